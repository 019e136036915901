/* Shapes a gamepad's stick before the simulation sees it. A dead zone hides drift, a curve gives
 * fine control near the centre, and the round gate is stretched to a square so that a diagonal
 * tilts as far as two keys do. */
#ifndef GAME_PLATFORM_STICK_H
#define GAME_PLATFORM_STICK_H

#include <trundle/sim.h>

typedef struct stick_response {
    float dead_zone; /* a share of the travel */
    float curve;     /* an exponent: 1 is linear */
} stick_response;

#define STICK_DEFAULT_RESPONSE ((stick_response){0.12F, 1.6F}) /* half travel gives 27% */

/* Each axis is a share of the stick's travel, from -1 to 1. */
tr_input stick_shape(stick_response response, double right, double forward);
/* On each axis, whichever pushes further. */
tr_input stick_merge(tr_input first, tr_input second);

#endif
