/* The replay viewer's state, shared by its controls in watch.c and what is drawn in deck.c. */
#ifndef GAME_SCREENS_WATCH_VIEWER_H
#define GAME_SCREENS_WATCH_VIEWER_H

#include "screens/play/flight.h"
#include "screens/play/playback.h"
#include "screens/watch/reel.h"

typedef struct viewer {
    game *owner;
    reel reel;
    uint32_t shown; /* which of its runs */
    venue place;
    playback run;
    uint32_t player; /* who is followed */
    bool paused;
    int pace;     /* the speed is 2 to this power */
    double ahead; /* ticks earned and not yet run */
    flight flight;
    toolbar bar;
    rect track;          /* the seek bar, as last drawn; empty while it is hidden */
    bool scrubbing;      /* the mouse holds it */
    double idle_seconds; /* since the last touch of a control */
} viewer;

sight viewer_sight(const viewer *self);
void deck_draw(viewer *self);

#endif
