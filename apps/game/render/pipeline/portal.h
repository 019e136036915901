/* The view through a wormhole. Its far side is drawn by a second camera, which stands to the other
 * end as the first does to this one, into a picture that lines up with the screen. */
#ifndef GAME_RENDER_PIPELINE_PORTAL_H
#define GAME_RENDER_PIPELINE_PORTAL_H

#include "render/draw_list.h"

typedef struct portal {
    uint32_t entrance, exit; /* nodes */
    vec4s crop;              /* what it covers of the picture, as pass_begin takes it */
    float share;             /* of the picture */
    camera camera;
    vec4s plane; /* of the exit, in the world; what is shown lies on its positive side */
} portal;

/* Finds the wormholes that cover most of the list's view, and at least `least` of it. Returns how
 * many, up to `room`. */
size_t portals_find(const draw_list *list, mat4s to_screen, float least, portal *found,
                    size_t room);

/* Its camera's matrix, with the near plane laid in the exit so that nothing before it is drawn. */
mat4s portal_to_screen(const portal *self);

#endif
