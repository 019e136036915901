/* Everything that stands on or rolls over a stage, added to a view's draw list. It owns the meshes,
 * which are built when first needed and again when the world dresses them otherwise. */
#ifndef GAME_RENDER_ACTORS_ACTORS_H
#define GAME_RENDER_ACTORS_ACTORS_H

#include "render/draw_list.h"
#include "render/world/world.h"

typedef struct actors actors;

/* NULL when out of memory. */
actors *actors_create(void);
void actors_destroy(actors *self);

void actors_add(actors *self, draw_list *list, const world_dress *dress);

#endif
