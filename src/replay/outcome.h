/* What recording and playing must agree on: when a run is over, and what it then claims. */
#ifndef TR_REPLAY_OUTCOME_H
#define TR_REPLAY_OUTCOME_H

#include <trundle/replay.h>

/* Nobody is playing, and no input could bring anybody back. */
bool tr_run_is_over(const tr_stage *stage, const tr_state *state);

tr_claim tr_claim_of(const tr_stage *stage, const tr_state *state, uint32_t player);

/* With `players` of 0 read as 1. */
uint8_t tr_player_count(tr_options options);

#endif
