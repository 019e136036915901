/* The camera's heading is part of the state, because the stick is read relative to it. */
#ifndef TR_SIM_CAMERA_H
#define TR_SIM_CAMERA_H

#include "sim/state.h"

/* One tick of turning towards the ball's motion, and of catching up with a turn of gravity. */
void tr_update_camera(const tr_rules *rules, tr_ball *ball);

#endif
