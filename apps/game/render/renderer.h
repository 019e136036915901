/* Draws views of a scene: the far sides of wormholes, the sun's shadows, the picture, and bloom. It
 * needs a current OpenGL context, and only ever reads the simulation. */
#ifndef GAME_RENDER_RENDERER_H
#define GAME_RENDER_RENDERER_H

#include "render/drawing.h"

typedef struct renderer renderer;

/* What the last view took. */
typedef struct drawing_cost {
    size_t calls, triangles;
} drawing_cost;

/* Problems, now and while drawing, go to `report`, which must outlive it. NULL on failure. */
renderer *renderer_create(quality wanted, tr_report *report);
void renderer_destroy(renderer *self);

/* Scenes stay usable. */
void renderer_set_quality(renderer *self, quality wanted);

/* Makes the next frame draw everything, seen or not, so that the driver prepares its shaders then
 * and not during play. */
void renderer_warm_up(renderer *self);

/* Tells it how long a frame took. At automatic quality, slow frames lower the resolution. */
void renderer_note_frame(renderer *self, double seconds);

/* Leaves all of the output bound. False if the driver refused something. */
bool renderer_draw(renderer *self, const drawing *view);

drawing_cost renderer_cost(const renderer *self);

#endif
