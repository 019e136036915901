/* A small stage description with room to add to, for tests that write theirs by hand. It starts as
 * one spawn, at (0, 0.5, 0), and two meshes that no node uses yet. It points into itself, so it
 * must not be copied. */
#ifndef TESTS_SUPPORT_SKETCH_H
#define TESTS_SUPPORT_SKETCH_H

#include "support/testing.h"

#include <trundle/sim.h>

enum {
    SKETCH_CUBE = 1,   /* from -1 to 1 */
    SKETCH_SQUARE = 2, /* from -1 to 1 in X and Z, with UVs */
    SKETCH_NODES = 40,
    SKETCH_ANIMATIONS = 4,
    SKETCH_KEYS = 6
};

typedef struct sketch {
    tr_stage_description stage;
    tr_spawn_description spawns[2];
    tr_vector cube[8], square[4];
    tr_mesh_description meshes[2];
    tr_animation_description animations[SKETCH_ANIMATIONS];
    tr_key keys[SKETCH_ANIMATIONS][TR_CHANNEL_COUNT][SKETCH_KEYS];
    tr_clock_description clocks[3]; /* all three are declared */
    tr_node_description nodes[SKETCH_NODES];
    tr_action actions[SKETCH_NODES];
} sketch;

#define FIXED(value) tr_fixed_from_double(value)
#define VECTOR(x, y, z) tr_vector_from_doubles(x, y, z)
#define GIVEN(value) ((tr_optional){true, tr_fixed_from_double(value)})

void sketch_start(sketch *plan);
/* Each returns the new node's reference. */
uint32_t sketch_node(sketch *plan, tr_node_description node);
uint32_t sketch_switch(sketch *plan, tr_vector position, tr_action action);
/* Appends a linear key to an animation, counted from 1, which need not exist yet. */
tr_key *sketch_key(sketch *plan, uint32_t animation, tr_channel channel, double time, double value);
/* Two keys: 0 at the start, and `value` at `time`. */
void sketch_ramp(sketch *plan, uint32_t animation, tr_channel channel, double time, double value);

/* A state on a stage of its own. */
typedef struct sketch_run {
    tr_stage *stage;
    tr_state *state;
} sketch_run;

/* Fails the test if the stage is refused. */
sketch_run sketch_play(const sketch *plan);
void sketch_stop(sketch_run run);
/* Holds the stick, and returns the player as it then is. */
tr_player sketch_hold(sketch_run run, uint32_t ticks, int8_t x, int8_t y);
/* Fails the test if the stage is refused. */
tr_stage_facts sketch_facts(const sketch *plan);

#endif
