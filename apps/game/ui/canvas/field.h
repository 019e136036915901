/* Turns a glyph's coverage into distances from its edge, at half the resolution. */
#ifndef GAME_UI_CANVAS_FIELD_H
#define GAME_UI_CANVAS_FIELD_H

#include <stdbool.h>

#include "platform/fonts.h"

/* Fills `width` by `height` distances, negative inside, whose first `margin` columns and rows lie
 * before the bitmap. All are in texels of two pixels. False when out of memory. */
bool field_from_coverage(const glyph_bitmap *bitmap, int margin, int width, int height,
                         float *distances);

#endif
