/* Moving the balls through one tick, taking all their meetings in order of time. */
#ifndef TR_SIM_TRAVEL_H
#define TR_SIM_TRAVEL_H

#include "sim/tick.h"

/* `playing` has a bit for each playing ball. Returns those that still are.
 *
 * There is no limit on the number of meetings. The loop ends because each one either uses up a
 * sensor for the tick, or comes after the ball has moved at least a skin relative to something. */
uint32_t tr_travel(tr_tick *tick, uint32_t playing);

#endif
