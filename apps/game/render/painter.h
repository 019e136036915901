/* Draws meshes in a style. Each combination of features is a shader of its own, compiled when first
 * needed, because a software renderer pays for every branch whether it is taken or not. */
#ifndef GAME_RENDER_PAINTER_H
#define GAME_RENDER_PAINTER_H

#include <trundle/report.h>

#include "render/mesh.h"
#include "render/style.h"

enum {
    PAINTER_FEATURES = 5
};

/* The Frame block of data/shaders/frame.glsl, which explains each field. */
typedef struct frame_uniforms {
    mat4s to_screen, to_shadow;
    vec4s eye, ball, down, sun, haze;
} frame_uniforms;

typedef struct painter {
    tr_report *report;
    bool soft_shadows;
    bool failed;     /* a shader was refused, which has been reported */
    bool depth_only; /* for the shadow map */
    GLuint frame_buffer;
    struct painter_program {
        GLuint handle;
        GLint looks;
    } programs[PATTERN_COUNT][1 << PAINTER_FEATURES];
} painter;

void painter_set_frame(painter *self, const frame_uniforms *frame);
/* `cutaway` says whether any of it may hide the ball. */
void painter_draw(painter *self, const style *look, bool cutaway, const mesh *triangles,
                  const instance *instances, size_t count);
void painter_release(painter *self);

#endif
