/* The rules of coming and going that a step follows, for those who must foresee them. */
#ifndef TR_SIM_STEP_H
#define TR_SIM_STEP_H

#include <trundle/sim.h>

/* Whether a button would bring a player who is not playing into the game, time allowing. */
bool tr_may_enter(const tr_state *state, uint32_t player);

#endif
