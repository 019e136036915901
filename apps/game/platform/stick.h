/* Shapes a gamepad's stick before the simulation sees it. A dead zone hides drift, a curve gives
 * fine control near the centre, and the round gate is stretched to a square so that a diagonal
 * tilts as far as two keys do. */
#ifndef GAME_PLATFORM_STICK_H
#define GAME_PLATFORM_STICK_H

#include <trundle/sim.h>

/* Each axis is a share of the stick's travel, from -1 to 1. */
tr_input stick_shape(double right, double forward);

#endif
