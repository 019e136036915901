/* The levels of Debian's neverball-data, and ways to look into the one that is loaded. */
#ifndef TESTS_NEVERBALL_INSTALLED_H
#define TESTS_NEVERBALL_INSTALLED_H

#include <trundle/sim.h>

#include "format/folder.h"

#define DATA_FOLDER "/usr/share/games/neverball/"

enum {
    LEVEL_COUNT = 183
};

/* A path such as "map-easy/easy.sol", in the data folder. These skip the test if that is absent. */
const char *installed(const char *name);
const char *installed_level(uint32_t index);

/* Loads a level that must have no errors. */
void load_level(const char *path);

/* `digits` are the first 16 of the stage hash. */
void assert_hash_starts(const char *digits);

/* The node of that name, counted from 1; 0 if there is none. */
uint32_t find_node(const char *name);
/* It must exist. */
const tr_node_description *node_named(const char *name);
tr_node_state state_of(const tr_state *state, const char *name);

/* Steps with the stick centred. */
void wait_ticks(tr_state *state, uint32_t ticks);
/* Starts the ball somewhere else. The velocity is in m/s. */
void place_ball(tr_state *state, tr_vector position, tr_vector velocity);

#endif
