/* The menus' look: deep blue panels over a bright sky, white words, and sunny yellow for whatever
 * has the focus. Colours are for rgba(). */
#ifndef GAME_UI_THEME_H
#define GAME_UI_THEME_H

#include "ui/canvas.h"

enum {
    THEME_INK = 0x14205a, /* outlines, and words on yellow */
    THEME_PANEL = 0x1b2f86,
    THEME_RAISED = 0x3558cf, /* a button or a row on a panel */
    THEME_WHITE = 0xffffff,
    THEME_MUTED = 0xb9ccff,
    THEME_YELLOW = 0xffd93b,
    THEME_ORANGE = 0xff9f1c,
    THEME_PINK = 0xff5d8f,
    THEME_GREEN = 0x4be08a,
    THEME_SKY = 0x4cc9ff,
    THEME_RED = 0xff5a52
};

/* In the canvas's units. */
enum {
    TEXT_SMALL = 18,
    TEXT_BODY = 22,
    TEXT_LARGE = 28,
    TEXT_HEADING = 42,
    THEME_ROW = 50,
    THEME_GAP = 8,
    THEME_ROUNDING = 14,
    THEME_MARGIN = 48
};

static inline text_style text_look(float size, float anchor, uint32_t colour) {
    return (text_style){.size = size, .anchor = anchor, .colour = rgba(colour, 1)};
}

/* Heavy and outlined, to stand on any picture. */
static inline text_style heading_look(float size, float anchor, uint32_t colour) {
    return (text_style){.size = size,
                        .anchor = anchor,
                        .colour = rgba(colour, 1),
                        .shadowed = true,
                        .heavy = true,
                        .outline = size / 10};
}

#endif
