/* A world's sky, ground and scenery, made ready to draw behind one stage. The stage is fitted into
 * the landscape's clearing, and the eye moves there as it moves over the stage, which gives
 * parallax at any size. It is lit, fogged and tone mapped by its own shaders. */
#ifndef GAME_RENDER_WORLD_BACKDROP_H
#define GAME_RENDER_WORLD_BACKDROP_H

#include "render/camera.h"
#include "render/world/world.h"

typedef struct backdrop backdrop;

/* `stage` is the box round the stage, and `forward` the heading at its start. `detailed` is false
 * for the low preset. The world must outlive it. NULL on failure, which is reported. */
backdrop *backdrop_create(const world *setting, bounds stage, vec3s forward, bool detailed,
                          tr_report *report);
void backdrop_destroy(backdrop *self);

/* Fills every pixel whose depth is clear, and writes depth, at the far end of which the sky lies.
 * `pulse` runs from 0 to 1 with the music. Returns how many draw calls it made. */
int backdrop_draw(backdrop *self, const camera *view, double seconds, float pulse);

#endif
