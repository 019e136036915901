/* The controls of the free camera. The stick, or a drag of the mouse, either turns the camera round
 * its focus or moves the focus; one action swaps the two. A second stick always turns. */
#ifndef GAME_SCREENS_PLAY_FLIGHT_H
#define GAME_SCREENS_PLAY_FLIGHT_H

#include "screens/play/toolbar.h"
#include "screens/play/venue.h"

/* A zeroed one is off. */
typedef struct flight {
    bool on;
    bool moving;     /* or else turning */
    free_camera rig; /* whose focus is measured from the ball, so that it follows a replay */
} flight;

void flight_toggle(flight *self, const game *owner, const moment *now);
/* `mouse_busy` says that it is holding something else. */
void flight_steer(flight *self, const input_frame *frame, bool mouse_busy, double seconds);
/* Replaces the sight's camera, if it is on. */
void flight_apply(const flight *self, const game *owner, sight *view);
void flight_add_buttons(const flight *self, toolbar *bar);

#endif
