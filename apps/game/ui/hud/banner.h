/* The big words that call the start and each outcome. Each bursts in on a ribbon. */
#ifndef GAME_UI_HUD_BANNER_H
#define GAME_UI_HUD_BANNER_H

#include "render/motion.h"
#include "ui/canvas.h"

typedef struct banner {
    const char *text;
    const char *detail;     /* a small line under it; may be NULL */
    uint32_t colour, lower; /* at the top of the letters, and at their feet */
    float age;              /* seconds since it came */
    float leaving;          /* from 0 while it stays, to 1 when it is gone */
} banner;

void banner_draw(canvas *surface, vec2s size, const banner *self);

void banner_ready(canvas *surface, vec2s size, float age, const char *detail);
/* "Go!" at the start, and the outcome at the end; between them, nothing. */
void banner_for(canvas *surface, vec2s size, const moment *now);

/* From 0 to 1, overshooting on the way, in about half a second. */
static inline float spring_in(float seconds) {
    return seconds > 0 ? 1 - expf(-9 * seconds) * cosf(15 * seconds) : 0;
}

#endif
