/* Flat drawing over the picture: panels and lines of text. It measures in units of which the
 * picture is at least 960 wide and 720 high, from the top left, and text is made anew for each
 * size, so it is crisp on any screen. */
#ifndef GAME_UI_CANVAS_H
#define GAME_UI_CANVAS_H

#include <trundle/report.h>

#include "render/space.h"

typedef struct canvas canvas;

typedef struct text_style {
    float size;   /* of the em */
    float anchor; /* 0: x is its left; 0.5: its middle; 1: its right */
    vec4s colour;
    float max_width; /* a longer line is squeezed; 0 for any */
    bool shadowed;
} text_style;

/* NULL, with the reason in the report, on failure. */
canvas *canvas_create(tr_report *report);
void canvas_destroy(canvas *self);

/* Starts to draw on the bound target, whose size is in pixels. Returns its size in units. */
vec2s canvas_begin(canvas *self, int width, int height);

void canvas_panel(canvas *self, float left, float top, float width, float height, float rounding,
                  vec4s colour);
/* `y` is the middle of a capital letter. */
void canvas_text(canvas *self, const char *text, float x, float y, text_style look);
float canvas_measure(canvas *self, const char *text, float size);

#endif
