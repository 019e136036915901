/* A run being played and recorded, for the tests of replays. */
#ifndef TESTS_REPLAY_TAKES_H
#define TESTS_REPLAY_TAKES_H

#include "support/testing.h"

#include <trundle/replay.h>

#include "base/list.h"

typedef struct take {
    tr_stage *stage;
    tr_state *state;
    tr_recorder *recorder;
    tr_list bytes; /* all that has been drained */
} take;

/* An untimed floor, 2 km across, with a coin and then a goal that far ahead of the spawn. */
tr_stage *make_floor(double goal_distance);

take take_start(double goal_distance, tr_options options);
void take_step(take *run, const tr_input *inputs);
/* Holds the first player's stick. */
void take_hold(take *run, uint32_t ticks, int8_t x, int8_t y);
void take_drain(take *run);
void take_close(take *run);
void take_release(take *run);

/* Reads and verifies. Returns the id of the first error, or "" if there is none. */
const char *refusal(const tr_stage *stage, const void *bytes, size_t size);

#endif
