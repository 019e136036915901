/* Triangles on the graphics card. Stage geometry and models share one vertex layout, so that one
 * shader draws both, alone or as many instances. */
#ifndef GAME_RENDER_MESH_H
#define GAME_RENDER_MESH_H

#include <epoxy/gl.h>

#include "base/list.h"
#include "render/space.h"

typedef struct vertex {
    vec3s position, normal;
    vec2s uv;
    vec3s layout;      /* where it lies in its pattern, in metres; z is the pattern's own */
    uint8_t colour[4]; /* as on screen; the last is how much of the instance's tint it takes */
} vertex;

typedef struct instance {
    mat4s placement;
    vec4s tint;   /* as on screen, and opacity */
    vec4s custom; /* the pattern's own */
} instance;

static inline instance instance_at(mat4s placement) {
    return (instance){.placement = placement, .tint = {{1, 1, 1, 1}}};
}

/* The most that it stretches anything. */
static inline float instance_scale(const instance *self) {
    const vec4s *axes = self->placement.col;
    return sqrtf(
        fmaxf(glms_vec4_norm2(axes[0]), fmaxf(glms_vec4_norm2(axes[1]), glms_vec4_norm2(axes[2]))));
}

/* Some triangles in a row. */
typedef struct mesh_part {
    uint32_t first, count;
} mesh_part;

typedef struct mesh {
    GLuint array, buffers[3]; /* vertices, indices and instances */
    GLsizei index_count;
    bounds box;
} mesh;

/* Takes a list of three vertices a triangle, and releases it. False when out of memory. */
bool mesh_upload(mesh *self, tr_list *vertices);
void mesh_release(mesh *self);

static inline uint32_t mesh_triangles(const mesh *self) {
    return (uint32_t)self->index_count / 3;
}

void mesh_draw(const mesh *self, const instance *instances, size_t count);
void mesh_draw_part(const mesh *self, mesh_part part, const instance *instances, size_t count);

#endif
