/* A stage's floors as the minimap draws them: plain coloured triangles, in pieces that can be left
 * out when they are far from the ball. Nothing is cut off by height. Where floors overlap, the one
 * nearest the ball's level shows, and its shade tells how far above or below it is. */
#ifndef GAME_UI_HUD_RELIEF_H
#define GAME_UI_HUD_RELIEF_H

#include "document/document.h"
#include "render/motion.h"

typedef struct relief relief;

/* A square of the stage, seen from above. */
typedef struct relief_view {
    vec3s centre;      /* at the level of the floor under the ball */
    vec3s forward, up; /* to the picture's top, and out of it */
    float reach;       /* m from the middle to a side */
} relief_view;

/* `subject` is the stage's subject_box. NULL on failure. */
relief *relief_create(const tr_document *document, const moment *start, bounds subject,
                      tr_report *report);
void relief_destroy(relief *self);

/* Whether a node, counted from 1, can move. */
bool relief_moves(const relief *self, uint32_t node);

/* Fills the bound target. Alpha is 0 where there is no floor, and else rises with the height.
 * Returns whether any of what it drew can move. */
bool relief_draw(const relief *self, const moment *now, const relief_view *view);

#endif
