/* Rooms and mazes: rooms, then corridors in all that is left, then doors, then no dead ends. While
 * it works, a tile's mark is its region, and `levels` joins regions into sets. */
#include "maze/grid.h"

enum {
    SPARE_ROOMS = 4, /* so that a small maze has enough for its switches and wormholes */
    TILES_PER_ROOM = 88,
    TRIES_PER_ROOM = 30,
    EXTRA_DOOR_PERCENT = 7
};

/* A part of the grid, counted in cells. */
typedef struct cell_area {
    uint32_t x, y, width, height;
} cell_area;

static uint32_t draw_side(tr_grid *grid, uint32_t most) {
    static const uint8_t cells[] = {2, 2, 2, 2, 3, 3, 3, 4};
    uint32_t side = cells[tr_grid_draw(grid, TR_COUNT_OF(cells))];
    return side < most ? side : most;
}

static void try_room(tr_grid *grid, cell_area within, uint32_t largest) {
    tr_maze *maze = grid->maze;
    uint32_t across = draw_side(grid, within.width < largest ? within.width : largest);
    uint32_t down = draw_side(grid, within.height < largest ? within.height : largest);
    tr_room room = {.width = 2 * across - 1, .height = 2 * down - 1};
    room.x = 2 * (within.x + tr_grid_draw(grid, within.width - across + 1)) + 1;
    room.y = 2 * (within.y + tr_grid_draw(grid, within.height - down + 1)) + 1;
    uint32_t first = room.y * maze->options.width + room.x;
    for (uint32_t y = 0; y < room.height; y++) {
        for (uint32_t x = 0; x < room.width; x++) {
            if (maze->tiles[first + y * maze->options.width + x].kind) {
                return;
            }
        }
    }
    maze->rooms[maze->room_count++] = room;
    for (uint32_t y = 0; y < room.height; y++) {
        for (uint32_t x = 0; x < room.width; x++) {
            uint32_t tile = first + y * maze->options.width + x;
            maze->tiles[tile] = (tr_tile){TR_TILE_ROOM, .room = (uint16_t)maze->room_count};
            grid->marks[tile] = first;
        }
    }
}

/* The first two go in opposite corners, so that there are always two and the maze spans its size.
 */
static void place_rooms(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    uint32_t wanted =
        maze->options.rooms ? maze->options.rooms : SPARE_ROOMS + maze->tile_count / TILES_PER_ROOM;
    maze->rooms = TR_ARENA_ARRAY(&maze->arena, tr_room, wanted);
    if (!maze->rooms) {
        return;
    }
    cell_area all = {0, 0, (maze->options.width - 1) / 2, (maze->options.height - 1) / 2};
    uint32_t largest = all.width * all.height < 200 ? 3 : 4;
    cell_area corner = {0, 0, all.width < 9 ? 2 : 3, all.height < 9 ? 2 : 3};
    corner.x = tr_grid_chance(grid, 50) ? all.width - corner.width : 0;
    try_room(grid, corner, largest);
    corner.x = all.width - corner.width - corner.x;
    corner.y = all.height - corner.height;
    try_room(grid, corner, largest);
    for (uint32_t tries = wanted * TRIES_PER_ROOM; tries && maze->room_count < wanted; tries--) {
        try_room(grid, all, largest);
    }
}

static bool can_dig(const tr_maze *maze, uint32_t cell, uint32_t side) {
    uint32_t x = cell % maze->options.width;
    uint32_t y = cell / maze->options.width;
    bool inside[TR_SIDES] = {y > 1, x + 3 < maze->options.width, y + 3 < maze->options.height,
                             x > 1};
    return inside[side] &&
           !maze->tiles[tr_tile_beside(maze, tr_tile_beside(maze, cell, side), side)].kind;
}

/* TR_SIDES if it cannot go on. */
static uint32_t choose_side(tr_grid *grid, uint32_t cell, uint32_t heading) {
    uint32_t turns[TR_SIDES];
    uint32_t count = 0;
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        if (side != heading && can_dig(grid->maze, cell, side)) {
            turns[count++] = side;
        }
    }
    if (heading < TR_SIDES && can_dig(grid->maze, cell, heading) &&
        (count == 0 || !tr_grid_chance(grid, grid->maze->options.windiness))) {
        return heading;
    }
    return count ? turns[tr_grid_draw(grid, count)] : TR_SIDES;
}

/* A depth-first walk fills all the cells that it can reach. */
static void grow_corridors(tr_grid *grid, uint32_t first) {
    tr_maze *maze = grid->maze;
    maze->tiles[first].kind = TR_TILE_CORRIDOR;
    grid->marks[first] = first;
    grid->queue[0] = first;
    uint32_t heading = TR_SIDES;
    for (uint32_t depth = 1; depth > 0;) {
        uint32_t tile = grid->queue[depth - 1];
        heading = choose_side(grid, tile, heading);
        if (heading == TR_SIDES) {
            depth--;
            continue;
        }
        for (int step = 0; step < 2; step++) {
            tile = tr_tile_beside(maze, tile, heading);
            maze->tiles[tile].kind = TR_TILE_CORRIDOR;
            grid->marks[tile] = first;
        }
        grid->queue[depth++] = tile;
    }
}

static uint32_t find_set(tr_grid *grid, uint32_t tile) {
    uint32_t region = grid->marks[tile];
    while (grid->levels[region] != region) {
        grid->levels[region] = grid->levels[grid->levels[region]];
        region = grid->levels[region];
    }
    return region;
}

/* One of the two sides on which a link has its cells. */
static uint32_t link_side(const tr_maze *maze, uint32_t link) {
    return link % maze->options.width % 2 ? TR_NORTH : TR_EAST;
}

/* Shuffles into the queue every empty link between two regions, and counts them. */
static uint32_t list_connectors(tr_grid *grid) {
    const tr_maze *maze = grid->maze;
    uint32_t count = 0;
    for (uint32_t y = 1; y + 1 < maze->options.height; y++) {
        for (uint32_t x = 1 + y % 2; x + 1 < maze->options.width; x += 2) {
            uint32_t link = y * maze->options.width + x;
            uint32_t one = grid->marks[tr_tile_beside(maze, link, link_side(maze, link))];
            uint32_t other = grid->marks[tr_tile_beside(maze, link, link_side(maze, link) + 2)];
            if (one && other && one != other) {
                uint32_t place = tr_grid_draw(grid, count + 1);
                grid->queue[count++] = grid->queue[place];
                grid->queue[place] = link;
            }
        }
    }
    return count;
}

/* Two doors side by side would make a loop that leads nowhere. */
static bool is_near_door(const tr_maze *maze, uint32_t link) {
    bool near = false;
    for (uint32_t side = link_side(maze, link) + 1; side < 5; side += 2) {
        uint32_t other = tr_tile_beside(maze, tr_tile_beside(maze, link, side), side);
        near |= other < maze->tile_count && maze->tiles[other].kind == TR_TILE_DOOR;
    }
    return near;
}

static void open_doors(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        grid->levels[tile] = tile;
    }
    uint32_t count = list_connectors(grid);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t link = grid->queue[index];
        uint32_t one = find_set(grid, tr_tile_beside(maze, link, link_side(maze, link)));
        uint32_t other = find_set(grid, tr_tile_beside(maze, link, link_side(maze, link) + 2));
        if (one != other ||
            (!is_near_door(maze, link) && tr_grid_chance(grid, EXTRA_DOOR_PERCENT))) {
            maze->tiles[link].kind = TR_TILE_DOOR;
            grid->levels[one] = other;
        }
    }
}

/* Empties the tile if it is a dead end, and then those that led to it. */
static void remove_dead_end(tr_maze *maze, uint32_t tile) {
    while (maze->tiles[tile].kind) {
        uint32_t exits = 0;
        uint32_t next = tile;
        for (uint32_t side = 0; side < TR_SIDES; side++) {
            if (maze->tiles[tr_tile_beside(maze, tile, side)].kind) {
                next = tr_tile_beside(maze, tile, side);
                exits++;
            }
        }
        if (exits > 1) {
            return;
        }
        maze->tiles[tile].kind = TR_TILE_EMPTY;
        tile = next;
    }
}

void tr_grid_carve(tr_grid *grid) {
    tr_maze *maze = grid->maze;
    place_rooms(grid);
    for (uint32_t y = 1; y + 1 < maze->options.height; y += 2) {
        for (uint32_t x = 1; x + 1 < maze->options.width; x += 2) {
            if (!maze->tiles[y * maze->options.width + x].kind) {
                grow_corridors(grid, y * maze->options.width + x);
            }
        }
    }
    open_doors(grid);
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        remove_dead_end(maze, tile);
    }
}
