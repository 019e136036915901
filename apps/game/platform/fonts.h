/* Turns a line of UTF-8 into a coverage bitmap with the system's fonts. Each character comes from
 * the best font that has it. */
#ifndef GAME_PLATFORM_FONTS_H
#define GAME_PLATFORM_FONTS_H

#include <stdint.h>
#include <trundle/report.h>

#define FONTS_MAX_TEXT 256 /* bytes, with the terminator; a longer line is cut */

typedef struct fonts fonts;

typedef struct text_bitmap {
    int width, height;
    uint8_t *coverage; /* top row first, for the caller to free; NULL if nothing was drawn */
} text_bitmap;

/* NULL, with an error, if the system has no font. */
fonts *fonts_open(tr_report *report);
void fonts_close(fonts *self);

/* `size` is the em, in pixels. The middle row of the bitmap is the middle of a capital letter. */
text_bitmap fonts_draw(fonts *self, const char *text, int size);

#endif
