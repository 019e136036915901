/* All that a view shows besides the stage's own triangles: the world round it and the actors on it.
 * The renderer knows them only through these calls. */
#ifndef GAME_RENDER_COMPANY_H
#define GAME_RENDER_COMPANY_H

#include "render/draw_list.h"

typedef struct company company;

/* NULL when out of memory. */
company *company_create(quality level, tr_report *report);
void company_destroy(company *self);

/* Sets the list's lighting, and adds the sky, the scenery, the balls, objects and particles. */
void company_add(company *self, draw_list *list);

/* Gives one of the stage's batches the look of its role. `look` starts as its material at this
 * moment, with no pattern, and `placed` as its pose, with a white tint. */
void company_dress(company *self, const draw_list *list, const batch *source, style *look,
                   instance *placed);

#endif
