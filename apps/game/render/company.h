/* All that a view shows besides the stage's own triangles: the world round it and the actors on it.
 * The renderer knows them only through these calls. */
#ifndef GAME_RENDER_COMPANY_H
#define GAME_RENDER_COMPANY_H

#include "render/draw_list.h"

typedef struct company company;

/* NULL when out of memory. */
company *company_create(void);
void company_destroy(company *self);

/* Sets the list's lighting, and adds the sky, the scenery, the balls, objects and particles. */
void company_add(company *self, draw_list *list);

#endif
