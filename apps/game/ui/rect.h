/* Rectangles, and layout by cutting strips off them. */
#ifndef GAME_UI_RECT_H
#define GAME_UI_RECT_H

#include "render/space.h"

typedef struct rect {
    float x, y, width, height; /* from the top left */
} rect;

static inline vec2s xy(float x, float y) {
    return (vec2s){{x, y}};
}

static inline vec2s rect_centre(rect box) {
    return xy(box.x + box.width / 2, box.y + box.height / 2);
}

static inline rect rect_around(vec2s centre, float width, float height) {
    return (rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline rect rect_inset(rect box, float across, float down) {
    return (rect){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static inline rect rect_moved(rect box, float across, float down) {
    return (rect){box.x + across, box.y + down, box.width, box.height};
}

static inline bool rect_holds(rect box, vec2s point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

/* Its width or height is 0 or less if they share nothing. */
static inline rect rect_shared(rect first, rect second) {
    float x = fmaxf(first.x, second.x);
    float y = fmaxf(first.y, second.y);
    return (rect){x, y, fminf(first.x + first.width, second.x + second.width) - x,
                  fminf(first.y + first.height, second.y + second.height) - y};
}

/* Each returns a strip, and takes it and a gap off `box`. */
static inline rect cut_top(rect *box, float height, float gap) {
    rect strip = {box->x, box->y, box->width, height};
    box->y += height + gap;
    box->height -= height + gap;
    return strip;
}

static inline rect cut_bottom(rect *box, float height, float gap) {
    box->height -= height + gap;
    return (rect){box->x, box->y + box->height + gap, box->width, height};
}

static inline rect cut_left(rect *box, float width, float gap) {
    rect strip = {box->x, box->y, width, box->height};
    box->x += width + gap;
    box->width -= width + gap;
    return strip;
}

static inline rect cut_right(rect *box, float width, float gap) {
    box->width -= width + gap;
    return (rect){box->x + box->width + gap, box->y, width, box->height};
}

#endif
