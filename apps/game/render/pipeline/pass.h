/* Draws a filled list in the order that shades the fewest pixels: solid things from near to far,
 * scenery, sky, and then what blends from far to near. */
#ifndef GAME_RENDER_PIPELINE_PASS_H
#define GAME_RENDER_PIPELINE_PASS_H

#include "render/painter.h"

typedef struct pass {
    draw_list list;
    frame_uniforms frame;
    mat4s to_scenery;
    target behind; /* a copy of the picture so far, for what refracts it */
} pass;

/* Empties the list, and aims it. `crop` is the part of the camera's picture that will be drawn,
 * from -1 to 1: left, bottom, right and top. */
void pass_begin(pass *self, const camera *view, vec4s crop);
/* Takes the light and the balls from the filled list. */
void pass_light(pass *self, float bloom);
/* `area` counts from the bottom left. It clears the depth there, within any scissor. */
void pass_draw(pass *self, painter *brush, const target *canvas, viewport area);
void pass_release(pass *self);

#define WHOLE_PICTURE ((vec4s){{-1, -1, 1, 1}})

#endif
