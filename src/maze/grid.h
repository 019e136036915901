/* What the steps that fill in a maze's grid share. Tiles whose coordinates are both odd are cells,
 * those with one odd coordinate are links between two cells, and the rest are pillars, which have a
 * floor only inside rooms. */
#ifndef TR_MAZE_GRID_H
#define TR_MAZE_GRID_H

#include "maze/maze.h"

#define TR_UNREACHED UINT32_MAX

enum {
    TR_NORTH,
    TR_EAST,
    TR_SOUTH,
    TR_WEST,
    TR_SIDES,
    TR_NORTH_AND_SOUTH = 1 << TR_NORTH | 1 << TR_SOUTH,
    TR_EAST_AND_WEST = 1 << TR_EAST | 1 << TR_WEST,
    TR_SCENERY_KINDS = 3
};

typedef struct tr_grid {
    tr_maze *maze;
    uint64_t random;
    uint32_t *queue, *distances, *marks, *levels; /* scratch, with an entry for each tile */
} tr_grid;

extern const uint32_t tr_lock_colours[TR_MAZE_MAX_LOCKS];

/* Never draw twice in one expression: compilers order such calls differently. */
uint32_t tr_grid_draw(tr_grid *grid, uint32_t count);
bool tr_grid_chance(tr_grid *grid, uint32_t percent);

/* Any number is a side, modulo four. */
uint32_t tr_tile_beside(const tr_maze *maze, uint32_t tile, uint32_t side);
/* A bit for each side of a floor tile that has nothing beyond it. */
uint32_t tr_tile_closed_sides(const tr_maze *maze, uint32_t tile);
bool tr_tile_is_link(const tr_maze *maze, uint32_t tile);
bool tr_sides_make_corner(uint32_t sides);
uint32_t tr_room_centre(const tr_maze *maze, uint32_t room);

/* Counts the steps from `from` to each tile, when only the first `open` locks are open. A tile that
 * is filled can be reached but not crossed. */
void tr_grid_measure(tr_grid *grid, uint32_t from, uint32_t open, uint32_t *distances);

/* The steps, in order. */
void tr_grid_carve(tr_grid *grid);
void tr_grid_place_ends(tr_grid *grid);
void tr_grid_place_locks(tr_grid *grid);
void tr_grid_place_wormholes(tr_grid *grid);
void tr_grid_furnish_rooms(tr_grid *grid);
void tr_grid_find_route(tr_grid *grid);
void tr_grid_furnish_corridors(tr_grid *grid);
void tr_grid_plant_scenery(tr_grid *grid);

#endif
