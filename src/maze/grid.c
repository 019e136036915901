#include "maze/grid.h"

#include <string.h>

/* SplitMix64, without its last step. */
uint32_t tr_grid_draw(tr_grid *grid, uint32_t count) {
    grid->random += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = grid->random;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((bits >> 32) * count >> 32);
}

bool tr_grid_chance(tr_grid *grid, uint32_t percent) {
    return tr_grid_draw(grid, 100) < percent;
}

uint32_t tr_tile_beside(const tr_maze *maze, uint32_t tile, uint32_t side) {
    uint32_t step = side % 2 ? 1 : maze->options.width;
    return side % TR_SIDES == TR_EAST || side % TR_SIDES == TR_SOUTH ? tile + step : tile - step;
}

uint32_t tr_tile_closed_sides(const tr_maze *maze, uint32_t tile) {
    uint32_t sides = 0;
    for (uint32_t side = 0; side < TR_SIDES; side++) {
        sides |= maze->tiles[tr_tile_beside(maze, tile, side)].kind ? 0 : 1U << side;
    }
    return sides;
}

bool tr_tile_is_link(const tr_maze *maze, uint32_t tile) {
    return (tile % maze->options.width + tile / maze->options.width) % 2 == 1;
}

bool tr_sides_make_corner(uint32_t sides) {
    return sides == 3 || sides == 6 || sides == 12 || sides == 9;
}

uint32_t tr_room_centre(const tr_maze *maze, uint32_t room) {
    tr_room area = maze->rooms[room];
    return (area.y + area.height / 2) * maze->options.width + area.x + area.width / 2;
}

void tr_grid_measure(tr_grid *grid, uint32_t from, uint32_t open, uint32_t *distances) {
    const tr_maze *maze = grid->maze;
    memset(distances, 0xff, maze->tile_count * sizeof *distances);
    distances[from] = 0;
    grid->queue[0] = from;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
        for (uint32_t side = 0; side < TR_SIDES; side++) {
            uint32_t next = tr_tile_beside(maze, grid->queue[head], side);
            const tr_tile *tile = &maze->tiles[next];
            bool shut = tile->item == TR_ITEM_GATE && tile->link >= open;
            if (!tile->kind || shut || tile->floor == TR_FLOOR_PIT ||
                distances[next] != TR_UNREACHED) {
                continue;
            }
            distances[next] = distances[grid->queue[head]] + 1;
            if (tile->item < TR_ITEM_GOAL) {
                grid->queue[tail++] = next;
            }
        }
    }
}
