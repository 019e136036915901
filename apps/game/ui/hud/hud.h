/* What is written over one player's view: the timer, speed, coins, lives, score and stage name, and
 * the minimap. It keeps no state, as all its motion comes from the moment, so it fits live play, a
 * replay at any tick, and each part of a split screen. */
#ifndef GAME_UI_HUD_HUD_H
#define GAME_UI_HUD_HUD_H

#include "ui/hud/minimap.h"

#define HUD_MARGIN 22.0F
#define HUD_DIAL 84.0F /* the minimap's radius */

/* Zero leaves a part out. */
typedef struct hud {
    const char *stage_name, *caption;
    minimap *map;
    const moment *ghost;
    bool shows_score;
    uint64_t earlier_score; /* added to the attempt's own */
    bool shows_lives, endless_lives;
    uint32_t lives;
    uint64_t best_ms;
    const char *badge; /* under the timer */
} hud;

/* `size` is the canvas's, or its viewport's. */
void hud_draw(canvas *surface, vec2s size, const hud *self, const moment *now);

/* The input display: a stick's place in a square. Returns the square, whose sides are full tilt. */
rect hud_draw_stick(canvas *surface, vec2s size, tr_input stick);

/* The dark glass that every part stands on. */
void hud_plate(canvas *surface, rect box, float rounding);
/* Of heavy text. */
float hud_measure(canvas *surface, const char *text, float size);

#endif
