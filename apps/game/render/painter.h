/* Draws meshes in a style. Each pattern with each combination of features is a shader of its own,
 * compiled when first needed, because a software renderer pays for every branch whether it is taken
 * or not. */
#ifndef GAME_RENDER_PAINTER_H
#define GAME_RENDER_PAINTER_H

#include <trundle/report.h>

#include "render/draw_list.h"

/* Texture units. Those before them hold a material's maps. */
enum {
    UNIT_SHADOW = TR_MAP_COUNT,
    UNIT_BEHIND,
    UNIT_FAR_SIDE
};

/* The Frame block of data/shaders/frame.glsl, which explains each field. */
typedef struct frame_uniforms {
    mat4s to_screen, to_shadow;
    vec4s eye, ball, down, sun, sun_light, sky_light, ground_light, zenith, horizon, haze, pulse;
    vec4s palette[PALETTE_SIZE];
    vec4s shadow_window, screen;
    vec4s contacts[2 * TR_MAX_PLAYERS];
} frame_uniforms;

/* Zeroed but for its report and quality, it is ready. */
typedef struct painter {
    tr_report *report;
    quality quality;
    bool failed;             /* a shader was refused, which has been reported */
    bool depth_only;         /* for the shadow map */
    bool glows;              /* the picture's alpha feeds bloom */
    bool software;           /* the driver draws with the processor */
    size_t balls;            /* that have contact shadows */
    size_t calls, triangles; /* counted up */
    GLuint frame_buffer, sampler;
    tr_list programs;
} painter;

void painter_set_frame(painter *self, const frame_uniforms *frame);
void painter_bind(int unit, GLuint texture);
/* Whether it needs the picture so far on UNIT_BEHIND. */
bool painter_refracts(const painter *self, const draw_item *item);
void painter_draw(painter *self, const draw_item *item, const instance *instances);
/* Undoes the state that other drawing code would not expect. */
void painter_finish(void);
/* Leaves it ready, for any quality. */
void painter_release(painter *self);

#endif
