/* Flat drawing over the picture, gathered into few draw calls. It measures in units of which the
 * picture is at least 1280 wide and 720 high, from the top left. Shapes, letters and icons are
 * distance fields, so they are crisp at any size, and animating a size costs nothing. */
#ifndef GAME_UI_CANVAS_H
#define GAME_UI_CANVAS_H

#include <trundle/report.h>

#include "ui/icons.h"
#include "ui/rect.h"

typedef struct canvas canvas;

typedef struct text_style {
    float size;   /* of the em */
    float anchor; /* 0: x is its left; 0.5: its middle; 1: its right */
    vec4s colour;
    float max_width; /* a longer line shrinks a little, then ends in an ellipsis; 0 for any */
    bool shadowed;
    bool heavy;
    bool may_cut;         /* it is a user's text, so an ellipsis is no fault of the layout */
    float outline;        /* its width, up to an eighth of the size */
    vec4s outline_colour; /* zero: dark blue */
    vec4s lower_colour;   /* at the baseline, for a gradient; zero for none */
    float angle;          /* radians clockwise, about x and y */
} text_style;

/* NULL, with the reason in the report, on failure. */
canvas *canvas_create(tr_report *report);
void canvas_destroy(canvas *self);

/* The size in units of a picture of that many pixels. */
vec2s canvas_extent(int width, int height);
/* Starts to draw on the bound target, whose size is in pixels. Returns its size in units. */
vec2s canvas_begin(canvas *self, int width, int height);
/* Draws what has been gathered. Call it at the end, and before any OpenGL of your own. */
void canvas_flush(canvas *self);
/* Since canvas_begin. */
int canvas_draw_calls(const canvas *self);

/* Makes a part of the picture, given in shares of it, the whole canvas until the next call. Returns
 * its size in units, at least 960 by 540 unless it is the whole picture. */
vec2s canvas_viewport(canvas *self, rect shares);
/* Moves and fades all that follows, until the next call. */
void canvas_shift(canvas *self, vec2s offset, float opacity);
/* Clips nest, up to eight deep. */
void canvas_clip(canvas *self, rect box);
void canvas_unclip(canvas *self);
/* A box in pixels of the target, from the bottom left, as OpenGL wants it. */
rect canvas_pixels(const canvas *self, rect box);

void canvas_panel(canvas *self, rect box, float rounding, vec4s colour);
void canvas_gradient(canvas *self, rect box, float rounding, vec4s top, vec4s bottom);
void canvas_gradient_across(canvas *self, rect box, float rounding, vec4s left, vec4s right);
/* Just inside the box. */
void canvas_outline(canvas *self, rect box, float rounding, float thickness, vec4s colour);
/* A panel whose edge fades over `blur`: a shadow or a glow. */
void canvas_glow(canvas *self, rect box, float rounding, float blur, vec4s colour);
void canvas_circle(canvas *self, vec2s centre, float radius, vec4s colour);
/* A part of a ring, inside `radius`. Angles are in turns, clockwise from the top. */
void canvas_arc(canvas *self, vec2s centre, float radius, float thickness, float from, float to,
                vec4s colour);
void canvas_line(canvas *self, vec2s from, vec2s to, float thickness, vec4s colour);
void canvas_triangle(canvas *self, vec2s first, vec2s second, vec2s third, vec4s colour);

/* A part of an OpenGL texture, in shares of it, times a colour. */
void canvas_image(canvas *self, rect box, float rounding, unsigned texture, rect part, vec4s tint);
#define IMAGE_FLIPPED ((rect){0, 1, 1, -1}) /* drawn by OpenGL */

/* Uses the style's size, colours, outline, shadow and angle. */
void canvas_icon(canvas *self, icon which, vec2s centre, text_style look);
/* One line. `y` is the middle of a capital letter. Returns its width. */
float canvas_text(canvas *self, const char *text, float x, float y, text_style look);
/* Of a line that is not heavy, which is 4% of its size wider for each letter. */
float canvas_measure(canvas *self, const char *text, float size);
/* Wraps from the top of the box, and ends in an ellipsis if it is full. Returns the height used. */
float canvas_paragraph(canvas *self, const char *text, rect box, text_style look);
float canvas_paragraph_height(canvas *self, const char *text, float width, float size);

/* From now on, each text that is clipped, squeezed or overlaps another is noted in the audit
 * (ui/audit.h). NULL ends that. Returns the audit that it replaces. */
struct text_audit;
struct text_audit *canvas_audit(canvas *self, struct text_audit *audit);
/* Says that all drawn so far lies under a dialog or the like, and is not to be read. */
void canvas_cover(canvas *self);

#endif
