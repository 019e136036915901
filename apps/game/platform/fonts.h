/* Single characters from the system's fonts, at one large size. Each comes from the best font that
 * has it: M PLUS for Latin and Japanese, Comfortaa for Cyrillic and Greek, then any other. */
#ifndef GAME_PLATFORM_FONTS_H
#define GAME_PLATFORM_FONTS_H

#include <stdint.h>
#include <trundle/report.h>

#define FONTS_EM 128 /* pixels */

typedef struct fonts fonts;

typedef struct glyph_bitmap {
    int left, top; /* from the pen, on the baseline, with y down */
    int width, height;
    uint8_t *coverage; /* top row first, for the caller to free; NULL if nothing was drawn */
} glyph_bitmap;

/* NULL, with an error, if the system has no font. */
fonts *fonts_open(tr_report *report);
void fonts_close(fonts *self);

glyph_bitmap fonts_draw(fonts *self, uint32_t character);
/* How far the pen moves. */
int fonts_advance(fonts *self, uint32_t character);
/* What to add to that between two ASCII characters. */
int fonts_kerning(fonts *self, char first, char second);

#endif
