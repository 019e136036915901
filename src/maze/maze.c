#include <stdlib.h>

#include "maze/grid.h"

tr_maze_options tr_maze_defaults(void) {
    return (tr_maze_options){.width = 25, .height = 25, .windiness = 50, .difficulty = 3};
}

static bool is_within(uint32_t value, uint32_t low, uint32_t high) {
    return value >= low && value <= high;
}

static bool is_valid(const tr_maze_options *options) {
    return is_within(options->width, TR_MAZE_MIN_SIDE, TR_MAZE_MAX_SIDE) &&
           is_within(options->height, TR_MAZE_MIN_SIDE, TR_MAZE_MAX_SIDE) &&
           (!options->rooms || is_within(options->rooms, TR_MAZE_MIN_ROOMS, TR_MAZE_MAX_ROOMS)) &&
           is_within(options->difficulty, 1, TR_MAZE_DIFFICULTIES) && options->windiness <= 100 &&
           options->world < TR_MAZE_WORLDS;
}

/* Time to roll the route at an easy pace, and to take wrong turnings on the way. */
static uint32_t fitting_time(const tr_maze *maze) {
    static const uint8_t tenths_a_step[TR_MAZE_DIFFICULTIES] = {18, 16, 15, 14, 13};
    uint32_t tenths = 100 + maze->route_length * tenths_a_step[maze->options.difficulty - 1];
    for (uint32_t tile = 0; tile < maze->tile_count; tile++) {
        tenths += maze->tiles[tile].kind && !maze->tiles[tile].on_route;
    }
    return (tenths + 99) / 100 * 10;
}

tr_maze *tr_maze_create(const tr_maze_options *options) {
    static void (*const steps[])(tr_grid *) = {tr_grid_carve,
                                               tr_grid_place_ends,
                                               tr_grid_place_locks,
                                               tr_grid_place_wormholes,
                                               tr_grid_furnish_rooms,
                                               tr_grid_find_route,
                                               tr_grid_furnish_corridors,
                                               tr_grid_plant_scenery};
    tr_maze *maze = is_valid(options) ? calloc(1, sizeof *maze) : NULL;
    if (!maze) {
        return NULL;
    }
    maze->options = *options;
    size_t count = maze->tile_count = options->width * options->height;
    maze->tiles = TR_ARENA_ARRAY(&maze->arena, tr_tile, count);
    uint32_t *scratch = calloc(4 * count, sizeof *scratch);
    maze->arena.failed |= !scratch;
    if (scratch) {
        tr_grid grid = {maze,
                        options->seed,
                        scratch,
                        scratch + count,
                        scratch + 2 * count,
                        scratch + 3 * count};
        for (size_t step = 0; step < TR_COUNT_OF(steps) && !maze->arena.failed; step++) {
            steps[step](&grid);
        }
    }
    free(scratch);
    if (maze->arena.failed) {
        tr_maze_destroy(maze);
        return NULL;
    }
    maze->time_limit = fitting_time(maze);
    return maze;
}

void tr_maze_destroy(tr_maze *maze) {
    if (maze) {
        tr_arena_release(&maze->arena);
        free(maze);
    }
}
