/* What a ball does by itself, once a tick: tilt, gravity, size, heading and phase. */
#ifndef TR_SIM_BALL_H
#define TR_SIM_BALL_H

#include "sim/tick.h"
#include "stage/limits.h"

#define TR_TOP_SPEED TR_RATIO(TR_MAX_BALL_SPEED, TR_TICKS_PER_SECOND)

/* Before it moves: follows the stick, and gains the whole tick's gravity. */
void tr_begin_ball(tr_tick *tick, uint32_t player, tr_input input);

/* After it has moved. */
void tr_end_ball(tr_tick *tick, uint32_t player);

/* Turns gravity for the rest of the tick, and the heading with it. The camera follows later. */
void tr_turn_gravity(tr_tick *tick, uint32_t player, tr_vector down, tr_fixed time);

/* Turns its gravity, heading and camera at once. */
void tr_turn_ball(tr_ball *ball, const tr_basis *turn);

/* Ends its play at a time in the tick. `node` is the cause, or 0. */
void tr_finish(tr_tick *tick, uint32_t player, tr_phase phase, tr_fixed time, uint32_t node);

TR_INLINE tr_vector tr_limit_speed(tr_vector velocity) {
    return tr_less(tr_length_bound(velocity), TR_TOP_SPEED)
               ? velocity
               : tr_limit_length(velocity, TR_TOP_SPEED);
}

#endif
