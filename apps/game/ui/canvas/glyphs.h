/* One texture of distance fields for the letters and icons in use, each made when first drawn. */
#ifndef GAME_UI_CANVAS_GLYPHS_H
#define GAME_UI_CANVAS_GLYPHS_H

#include <epoxy/gl.h>
#include <trundle/report.h>

#include "ui/rect.h"

enum {
    GLYPH_ATLAS_SIDE = 2048,
    GLYPH_EM = 64,              /* texels */
    GLYPH_MARGIN = 13,          /* texels round the ink; a texel of 0 is this far outside it */
    GLYPH_RANGE = 16,           /* texels of distance from a value of 0 to one of 1 */
    GLYPH_FIRST_ICON = 0x110000 /* icons follow the characters */
};

typedef struct glyphs glyphs;

typedef struct glyph {
    uint32_t code;
    float advance; /* ems */
    float swell;   /* ems by which it is drawn fatter, which rounds its corners */
    bool placed;
    rect cell;    /* in the texture, with the margin; empty if it has no ink */
    vec2s offset; /* texels from the pen to the cell */
} glyph;

/* NULL, with the reason in the report, on failure. */
glyphs *glyphs_create(tr_report *report);
void glyphs_destroy(glyphs *self);
GLuint glyphs_texture(const glyphs *self);

/* Its measures only. */
glyph glyphs_find(glyphs *self, uint32_t code);
/* With its cell, unless the texture is full: then draw what needs it, clear it, and ask again. */
glyph glyphs_place(glyphs *self, uint32_t code);
void glyphs_clear(glyphs *self);
/* In ems. */
float glyphs_kerning(glyphs *self, uint32_t first, uint32_t second);

#endif
