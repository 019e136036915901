/* The match screen's parts: the flow in match.c, and what is drawn over each view in overlay.c. */
#ifndef GAME_SCREENS_RACE_MATCH_H
#define GAME_SCREENS_RACE_MATCH_H

#include "screens/race/meet.h"

/* Leaves the canvas's viewport on the sight. */
void overlay_draw_view(const meet *self, const viewer_seat *view, const sight *seen);
void overlay_draw_connection(const meet *self, vec2s size);

#endif
