/* Which maze each of the game's three ways to choose one stands for. Records depend on these. */
#ifndef GAME_LIBRARY_MAZES_H
#define GAME_LIBRARY_MAZES_H

#include <time.h>

#include "maze/maze.h"

/* As `trundle maze --seed SEED --difficulty N` makes it. The seed chooses the world. */
tr_maze_options seeded_maze(uint32_t seed, uint32_t difficulty);
/* The maze of middling difficulty whose seed is the UTC date, such as 20261225. */
tr_maze_options daily_maze(time_t now);
/* The one at a depth, from 0, of an endless run. They grow in size and difficulty. */
tr_maze_options endless_maze(uint64_t run_seed, uint32_t depth);

/* A number stands for itself, and any other text for its hash. */
uint32_t typed_seed(const char *text);
/* What the records of endless runs are kept under, as those of a course. */
void endless_hash(uint8_t hash[TR_STAGE_HASH_SIZE]);

#endif
