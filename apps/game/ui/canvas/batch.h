/* The canvas's inside: triangles gathered for one shader, which covers a pixel by its distance from
 * a rounded box and from a glyph. A batch is drawn when the clip or the image changes. */
#ifndef GAME_UI_CANVAS_BATCH_H
#define GAME_UI_CANVAS_BATCH_H

#include "ui/audit.h"
#include "ui/canvas.h"
#include "ui/canvas/glyphs.h"

enum {
    BATCH_VERTICES = 6 * 2048,
    BATCH_CLIPS = 8
};

#define NO_RING 1e4F /* as a thickness */
/* In place of an image: only the colour, which costs a software renderer less than half. */
#define BATCH_PLAIN (~0U)

/* Lengths are in pixels. */
typedef struct batch_vertex {
    float position[2], local[2]; /* on the target; from the box's middle */
    float box[4];                /* half its width and height, its rounding, a ring's thickness */
    float texel[2];
    float field[2]; /* the distance from a glyph is [0] + [1] times the texture's value */
    float colour[4];
    float sharpness; /* 1 over the edge's width */
} batch_vertex;

struct canvas {
    glyphs *glyphs;
    GLuint programs[3]; /* for glyphs and shapes; for images; for BATCH_PLAIN */
    GLuint layout, buffer, image;
    GLint framebuffer;
    vec2s pixels, origin, shift; /* the shift is in units */
    float scale, opacity;        /* pixels a unit */
    rect clips[BATCH_CLIPS + 1]; /* in pixels; the first is the viewport */
    int clip_depth, draw_calls;
    text_audit *audit;
    size_t count;
    batch_vertex vertices[BATCH_VERTICES];
};

vec2s batch_point(const canvas *self, vec2s point);
rect batch_box(const canvas *self, rect box);
rect batch_clip(const canvas *self);
/* `image` is 0 for anything else. A quad's corners go in reading order. */
void batch_triangle(canvas *self, GLuint image, const batch_vertex corners[3]);
void batch_quad(canvas *self, GLuint image, const batch_vertex corners[4]);
void batch_paint(const canvas *self, batch_vertex *vertex, vec4s colour);

#endif
