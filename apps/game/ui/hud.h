/* What is written over play: the timer, coins, speed and stage name, a banner for the start, a
 * pause and each outcome, and a hint of the controls. */
#ifndef GAME_UI_HUD_H
#define GAME_UI_HUD_H

#include "render/motion.h"
#include "ui/canvas.h"

typedef enum hud_next {
    HUD_NEXT_NONE, /* a single stage */
    HUD_NEXT_STAGE,
    HUD_NEXT_RESTART /* the last of several */
} hud_next;

typedef struct hud {
    const char *stage_name;
    bool live; /* someone is playing, so the start's banner and the hints are shown */
    bool ready, paused, using_pad;
    hud_next next;
    uint64_t course_time_ms;
} hud;

/* On the bound target, whose size is in pixels. */
void hud_draw(canvas *surface, const hud *self, const moment *now, int width, int height);

#endif
