/* The round map, which turns with the heading. The floors round the ball are drawn on a sheet that
 * is kept while it serves, so most frames only turn that sheet and mark goals, coins and balls. */
#ifndef GAME_UI_HUD_MINIMAP_H
#define GAME_UI_HUD_MINIMAP_H

#include "document/document.h"
#include "render/motion.h"
#include "ui/canvas.h"

typedef struct minimap minimap;

/* `subject` is the stage's subject_box. The document must outlive it. NULL on failure. */
minimap *minimap_create(const tr_document *document, const moment *start, bounds subject,
                        tr_report *report);
void minimap_destroy(minimap *self);

/* Metres from the middle to the rim. */
float minimap_reach(const minimap *self);

/* For the moment's own player; each has a sheet. `ghost` may be NULL. */
void minimap_draw(minimap *self, canvas *surface, const moment *now, const moment *ghost,
                  vec2s centre, float radius);

#endif
