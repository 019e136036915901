/* Trades resolution for frame rate, a step at a time, where drawing is slow. A zeroed pace is at
 * full resolution. */
#ifndef GAME_RENDER_PACE_H
#define GAME_RENDER_PACE_H

typedef struct pace {
    int step;
    double slow_seconds, fast_seconds; /* for how long frames have been so, without a break */
} pace;

void pace_note(pace *self, double frame_seconds);
/* The share of each side of the picture to draw. */
float pace_scale(const pace *self);

#endif
