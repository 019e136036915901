/* Chooses each tile's piece from its eight neighbours. A piece is a set of bits: a wall on each
 * side with nothing beyond it, a post in each corner that two walls of other tiles meet at, and an
 * arch over a door. Pieces that differ only by a turn share a mesh. */
#include "fixed/scalar.h"
#include "maze/builder.h"

enum {
    WALLS = 0x0f,
    POSTS = 0xf0, /* each is clockwise of its side */
    ARCH = 0x100,
    PIECES = 0x200,

    WALL_HEIGHT = 80, /* over the ball's centre, and under the camera */
    POST_HEIGHT = 130,
    ARCH_HEIGHT = 380,
    THICKNESS = 50,
    INSIDE = TR_HALF_TILE - THICKNESS
};

static uint32_t choose_piece(const tr_maze *maze, uint32_t tile) {
    if (!maze->tiles[tile].kind) {
        return 0;
    }
    uint32_t closed = tr_tile_closed_sides(maze, tile);
    uint32_t piece = closed & ~(uint32_t)maze->tiles[tile].bare;
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        uint32_t diagonal = tr_tile_beside(maze, tr_tile_beside(maze, tile, side), side + 1);
        bool open = !(closed & (1U << side | 1U << (side + 1) % TR_SIDES));
        piece |= open && !maze->tiles[diagonal].kind ? 0x10U << side : 0;
    }
    bool arched = maze->tiles[tile].kind == TR_TILE_DOOR || maze->tiles[tile].item == TR_ITEM_GATE;
    return piece | (arched ? ARCH : 0);
}

/* The least of its four turns, and how far that must be turned to give it. */
static uint32_t base_piece(uint32_t piece, uint32_t *turns) {
    uint32_t least = piece;
    *turns = 0;
    for (uint32_t turn = 1; turn < TR_SIDES; turn++) {
        piece = (piece & ARCH) | (piece >> 1 & 0x77) | (piece << 3 & 0x88);
        if (piece < least) {
            least = piece;
            *turns = turn;
        }
    }
    return least;
}

static const char *piece_name(uint32_t base) {
    if (base & ARCH) {
        return "doorway";
    }
    if (tr_sides_make_corner(base & WALLS)) {
        return base & POSTS ? "corner" : "room-corner";
    }
    if (base & POSTS) {
        return "junction";
    }
    return base == TR_NORTH_AND_SOUTH ? "straight" : "wall";
}

static void model_bend(tr_maze_model *model) {
    for (int32_t step = 0; step < TR_BEND_STEPS; step++) {
        tr_spot inner = tr_spot_on_bend(TR_MAZE_TILE - THICKNESS, step, WALL_HEIGHT);
        tr_spot next_inner = tr_spot_on_bend(TR_MAZE_TILE - THICKNESS, step + 1, WALL_HEIGHT);
        tr_spot outer = tr_spot_on_bend(TR_MAZE_TILE, step, WALL_HEIGHT);
        tr_spot next_outer = tr_spot_on_bend(TR_MAZE_TILE, step + 1, WALL_HEIGHT);
        tr_maze_quad(model, inner, next_inner, next_outer, outer);
        tr_maze_skirt(model, inner, next_inner, -TR_SLAB_DEPTH);
        tr_maze_skirt(model, next_outer, outer, -TR_SLAB_DEPTH);
        if (step == 0) {
            tr_maze_skirt(model, outer, inner, -TR_SLAB_DEPTH);
        } else if (step == TR_BEND_STEPS - 1) {
            tr_maze_skirt(model, next_inner, next_outer, -TR_SLAB_DEPTH);
        }
    }
}

static void model_arch(tr_maze_model *model) {
    model->slot = 1;
    for (model->turns = 0; model->turns < TR_SIDES; model->turns += 2) {
        tr_maze_block(model, (tr_spot){-30, WALL_HEIGHT, -TR_HALF_TILE},
                      (tr_spot){30, ARCH_HEIGHT, -INSIDE});
    }
    tr_spot low = {-45, ARCH_HEIGHT, -TR_HALF_TILE - 40};
    tr_spot high = {45, ARCH_HEIGHT + THICKNESS, TR_HALF_TILE + 40};
    tr_maze_block(model, low, high);
    tr_maze_quad(model, low, (tr_spot){high.x, low.y, low.z}, (tr_spot){high.x, low.y, high.z},
                 (tr_spot){low.x, low.y, high.z});
}

static uint32_t model_piece(tr_maze_builder *builder, uint32_t base) {
    tr_maze_model *model = &builder->model;
    model->materials[0] = TR_PAINT_WALL;
    model->materials[1] = TR_PAINT_DOORWAY;
    bool bends = tr_sides_make_corner(base & WALLS);
    for (model->turns = 0; model->turns < TR_SIDES; model->turns++) {
        bool walled = base >> model->turns & 1;
        if (walled && !bends) {
            tr_maze_block(model, (tr_spot){-TR_HALF_TILE, -TR_SLAB_DEPTH, -TR_HALF_TILE},
                          (tr_spot){TR_HALF_TILE, WALL_HEIGHT, -INSIDE});
        } else if (walled && base >> (model->turns + 1) % TR_SIDES & 1) {
            model_bend(model);
        }
        if (base >> model->turns & 0x10) {
            tr_maze_block(model, (tr_spot){INSIDE, -TR_SLAB_DEPTH, -TR_HALF_TILE},
                          (tr_spot){TR_HALF_TILE, POST_HEIGHT, -INSIDE});
        }
    }
    if (base & ARCH) {
        model_arch(model);
    }
    return tr_maze_model_finish(model, builder->document, piece_name(base));
}

/* A line of the same straight piece is one stretched node. 0 for all but the first of the line. */
static int32_t line_length(const tr_maze *maze, uint32_t tile, uint32_t piece, uint32_t side) {
    if (choose_piece(maze, tr_tile_beside(maze, tile, side + 2)) == piece) {
        return 0;
    }
    int32_t length = 0;
    for (; choose_piece(maze, tile) == piece; tile = tr_tile_beside(maze, tile, side)) {
        length++;
    }
    return length;
}

void tr_maze_raise_walls(tr_maze_builder *builder) {
    const tr_maze *maze = builder->maze;
    uint32_t meshes[PIECES] = {0};
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        uint32_t piece = choose_piece(maze, tile);
        uint32_t turns = 0;
        uint32_t base = base_piece(piece, &turns);
        uint32_t side = turns % 2 ? TR_SOUTH : TR_EAST;
        bool straight = base == 1 << TR_NORTH || base == TR_NORTH_AND_SOUTH;
        int32_t length = straight ? line_length(maze, tile, piece, side) : 1;
        if (!piece || !length) {
            continue;
        }
        meshes[base] = meshes[base] ? meshes[base] : model_piece(builder, base);
        tr_spot place = tr_tile_spot(maze, tile);
        *(side == TR_EAST ? &place.x : &place.z) += (length - 1) * TR_HALF_TILE;
        tr_document_node *node = tr_maze_add_mesh(builder, meshes[base], 0, place, turns);
        if (length > 1) {
            node->play.scale = (tr_vector){tr_whole(length), TR_ONE, TR_ONE};
        }
    }
}
