/* The sun's shadow map round one camera. A zeroed one is empty. */
#ifndef GAME_RENDER_PIPELINE_SHADOW_H
#define GAME_RENDER_PIPELINE_SHADOW_H

#include "render/painter.h"

typedef struct shadow {
    target map;
    mat4s to_map;
    /* What it was drawn for. */
    uint32_t scene;
    vec3s sun, centre;
    float reach;
} shadow;

/* Draws the list's casters, and puts the result in `frame` and on its texture unit. If `kept`, only
 * what never moves casts a shadow, and the map is drawn again only when the camera has gone some
 * way. False if the driver has no room for it. */
bool shadow_prepare(shadow *self, painter *brush, const draw_list *list, int size, bool kept,
                    frame_uniforms *frame);

#endif
