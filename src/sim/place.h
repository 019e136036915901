/* Finding what a ball touches, and pushing it out of what it has sunk into. */
#ifndef TR_SIM_PLACE_H
#define TR_SIM_PLACE_H

#include "sim/tick.h"

/* Leaves the ball as clear as it can be at its flight's start, with its contacts and a lower bound
 * on its clearance in the flight. If a moving surface leaves it no room, it is crushed. */
void tr_place_ball(tr_tick *tick, uint32_t player);

/* Crushes a placed ball whose centre is nearer than `fatal` to a moving surface that it touches. */
bool tr_crush_if_pinned(tr_tick *tick, uint32_t player, tr_fixed fatal);

#endif
