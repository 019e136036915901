/* Clocks, and the actions that drive them. A change of speed waits for the end of the tick, so that
 * within one every pose is a smooth function of time, the same for all balls. */
#ifndef TR_SIM_CLOCKS_H
#define TR_SIM_CLOCKS_H

#include "sim/tick.h"

/* A switch must be left alone this long before a touch counts as a new one, so that a ball that
 * hops on it does not work it twice. */
#define TR_SWITCH_RELEASE_TICKS 24

/* A clock through the coming tick. */
typedef struct tr_reading {
    tr_fixed time; /* seconds, at the start */
    tr_fixed speed;
} tr_reading;

/* `clock` counts from 1; 0 is the stage's time. */
tr_reading tr_read_clock(const tr_state *state, uint32_t clock);

/* How far a clock at some speed runs in a share of a tick, rounded towards zero. */
TR_INLINE tr_fixed tr_clock_run(tr_fixed speed, tr_fixed share) {
    return tr_over((tr_fixed){tr_wide_scale(tr_product(speed, share), 32)}, TR_TICKS_PER_SECOND);
}

TR_INLINE tr_fixed tr_reading_at(tr_reading reading, tr_fixed share) {
    return share.raw == 0 ? reading.time : tr_add(reading.time, tr_clock_run(reading.speed, share));
}

/* Tells an action of a touch. Returns whether it did anything. */
bool tr_touch_action(tr_tick *tick, uint32_t action, bool new_touch);

/* Reverts the timed actions that run out in the next tick. */
void tr_expire_actions(tr_tick *tick);

#endif
