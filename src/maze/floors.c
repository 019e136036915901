/* Each kind of floor is one mesh for the whole maze, so that tiles join without a line. */
#include "maze/builder.h"

enum {
    BRIDGE_HALF_WIDTH = 100,
    BELT_SPEED = 500 /* cm/s */
};

static void lay_bend(tr_maze_model *model, uint32_t sides, bool bare) {
    model->turns = 0;
    while (sides != 3 && model->turns < TR_SIDES) {
        sides = (sides >> 1 | sides << 3) & 15;
        model->turns++;
    }
    for (int32_t step = 0; step < TR_BEND_STEPS; step++) {
        tr_spot from = tr_spot_on_bend(TR_MAZE_TILE, step + 1, 0);
        tr_spot to = tr_spot_on_bend(TR_MAZE_TILE, step, 0);
        tr_maze_triangle(model, (tr_spot){-TR_HALF_TILE, 0, TR_HALF_TILE}, from, to);
        if (bare) {
            tr_maze_skirt(model, from, to, -TR_SLAB_DEPTH);
        }
    }
}

/* Its thickness shows only where no wall or floor hides it. */
static void lay_square(tr_maze_model *model, const tr_maze *maze, uint32_t tile) {
    const int32_t half = TR_HALF_TILE;
    model->turns = 0;
    tr_maze_quad(model, (tr_spot){-half, 0, -half}, (tr_spot){-half, 0, half},
                 (tr_spot){half, 0, half}, (tr_spot){half, 0, -half});
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        if (maze->tiles[tile].bare >> side & 1 ||
            maze->tiles[tr_tile_beside(maze, tile, side)].floor >= TR_FLOOR_PIT) {
            model->turns = side;
            tr_maze_skirt(model, (tr_spot){half, 0, -half}, (tr_spot){-half, 0, -half},
                          -TR_SLAB_DEPTH);
        }
    }
}

static void lay_tile(tr_maze_model *model, const tr_maze *maze, uint32_t index) {
    const tr_tile *tile = &maze->tiles[index];
    uint32_t closed = tr_tile_closed_sides(maze, index);
    model->origin = tr_tile_spot(maze, index);
    model->slot = tile->room ? 1U + tile->room % 3U : 0;
    if (tile->floor == TR_FLOOR_BRIDGE) {
        model->turns = closed == TR_NORTH_AND_SOUTH;
        tr_maze_block(model, (tr_spot){-BRIDGE_HALF_WIDTH, -TR_SLAB_DEPTH / 2, -TR_HALF_TILE},
                      (tr_spot){BRIDGE_HALF_WIDTH, 0, TR_HALF_TILE});
    } else if (tr_sides_make_corner(closed)) {
        lay_bend(model, closed, tile->bare != 0);
    } else {
        lay_square(model, maze, index);
    }
}

static void add_floor(tr_maze_builder *builder, uint32_t floor) {
    static const char *const names[TR_FLOOR_COUNT] = {
        "floor",     "ice",        "sticky",    "quicksand", "belt-north",
        "belt-east", "belt-south", "belt-west", "pit",       "bridges"};
    static const tr_surface surfaces[TR_FLOOR_COUNT] = {[TR_FLOOR_ICE] = TR_SURFACE_ICE,
                                                        [TR_FLOOR_STICKY] = TR_SURFACE_STICKY,
                                                        [TR_FLOOR_QUICKSAND] =
                                                            TR_SURFACE_QUICKSAND};
    for (uint32_t slot = 0; floor == TR_FLOOR_PLAIN && slot < TR_MODEL_SLOTS; slot++) {
        builder->model.materials[slot] = TR_PAINT_CORRIDOR + slot;
    }
    uint32_t mesh = tr_maze_model_finish(&builder->model, builder->document, names[floor]);
    if (!mesh) {
        return;
    }
    uint32_t material = floor == TR_FLOOR_BRIDGE ? TR_PAINT_DOORWAY : 0;
    tr_document_node *node = tr_maze_add_mesh(builder, mesh, material, (tr_spot){0}, TR_NORTH);
    node->play.surface = surfaces[floor];
    if (floor >= TR_FLOOR_BELT && floor < TR_FLOOR_PIT) {
        node->play.conveyor_velocity =
            tr_spot_vector(tr_spot_turned((tr_spot){0, 0, -BELT_SPEED}, floor - TR_FLOOR_BELT));
    }
}

void tr_maze_lay_floors(tr_maze_builder *builder) {
    const tr_maze *maze = builder->maze;
    for (uint32_t floor = 0; floor < TR_FLOOR_COUNT; floor++) {
        for (uint32_t tile = 0; floor != TR_FLOOR_PIT && tile < maze->tile_count; tile++) {
            if (maze->tiles[tile].kind && maze->tiles[tile].floor == floor) {
                lay_tile(&builder->model, maze, tile);
            }
        }
        add_floor(builder, floor);
    }
}
