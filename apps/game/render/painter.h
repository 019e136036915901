/* Draws meshes in a style. Each pattern with each combination of features is a shader of its own,
 * compiled when first needed, because a software renderer pays for every branch whether it is taken
 * or not. */
#ifndef GAME_RENDER_PAINTER_H
#define GAME_RENDER_PAINTER_H

#include <trundle/report.h>

#include "render/draw_list.h"

/* The Frame block of data/shaders/frame.glsl, which explains each field. */
typedef struct frame_uniforms {
    mat4s to_screen, to_shadow;
    vec4s eye, ball, down, sun, sun_light, sky_light, ground_light, zenith, horizon, haze, pulse;
    vec4s palette[PALETTE_SIZE];
} frame_uniforms;

typedef struct painter {
    tr_report *report;
    quality quality;
    bool failed;     /* a shader was refused, which has been reported */
    bool depth_only; /* for the shadow map */
    GLuint frame_buffer;
    tr_list programs;
} painter;

void painter_set_frame(painter *self, const frame_uniforms *frame);
void painter_draw(painter *self, const draw_item *item, const instance *instances);
void painter_release(painter *self);

#endif
