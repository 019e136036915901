/* The game's name, with a ball, on a plank that rocks. */
#ifndef GAME_UI_LOGO_H
#define GAME_UI_LOGO_H

#include "ui/canvas.h"

/* It is about five times as wide as `size`, the em of its letters, and 1.4 times as high. */
void logo_draw(canvas *surface, vec2s centre, float size, double seconds);

#endif
