/* A world's sky, ground and scenery, as they are drawn behind one stage. The stage is fitted into
 * the landscape's clearing, where the eye moves as it does over the stage: that gives parallax at
 * any size. Its meshes are made when first needed, for the quality in use. */
#ifndef GAME_RENDER_WORLD_BACKDROP_H
#define GAME_RENDER_WORLD_BACKDROP_H

#include "render/world/world.h"

typedef struct backdrop backdrop;
struct draw_list;

/* `outline` is some points round the stage, and `forward` and `up` are the view's at its start. The
 * world must outlive it. NULL when out of memory. */
backdrop *backdrop_create(const world *setting, const vec3s *outline, size_t count, vec3s forward,
                          vec3s up);
void backdrop_destroy(backdrop *self);

/* Sets the list's lighting too. */
void backdrop_add(backdrop *self, struct draw_list *list);

#endif
