/* Planning a ball's next straight line: sweeping it against solids and sensors, in the frame of
 * each body that is near, to find the first thing that it meets. */
#ifndef TR_SIM_FLIGHT_H
#define TR_SIM_FLIGHT_H

#include "sim/tick.h"

/* Sets the flight's end and sensor, for a ball that has just been placed. Unless it meets a
 * sensor, or the tick is over, the end is after the start. */
void tr_plan_flight(tr_tick *tick, uint32_t player);

TR_INLINE tr_vector tr_position_at(const tr_tick *tick, uint32_t player, tr_fixed time) {
    const tr_ball *ball = &tick->state->balls[player];
    tr_fixed elapsed = tr_subtract(time, tick->flights[player].start);
    return elapsed.raw == TR_FIXED_ONE ? tr_vector_add(ball->position, ball->velocity)
                                       : tr_vector_step(ball->position, ball->velocity, elapsed);
}

#endif
