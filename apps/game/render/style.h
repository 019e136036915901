/* How some triangles are painted. A pattern is a pair of shader files that work out a surface's
 * colour and may move its vertices; data/shaders/pattern.glsl says what they are given. A zeroed
 * style is not usable: start from style_of. */
#ifndef GAME_RENDER_STYLE_H
#define GAME_RENDER_STYLE_H

#include <epoxy/gl.h>

#include "document/material.h"
#include "render/space.h"

enum {
    STYLE_PARAMETERS = 4
};

typedef enum shading {
    SHADING_LIT,
    SHADING_UNLIT, /* still fogged and tone mapped */
    SHADING_RAW    /* the pattern's colour goes to the screen as it is, which costs least */
} shading;

typedef struct style {
    /* "folder/name" stands for name.frag and name.vert in data/shaders/folder, of which either may
     * be missing. "folder/name:ICE" also defines PATTERN_ICE. NULL is plain. It must outlive the
     * frame. */
    const char *pattern;
    tr_material_base base;
    shading shading;
    bool closed; /* only ever seen from outside */
    bool decal;  /* lies in the plane of another surface, and must win against it */
    GLuint textures[TR_MAP_COUNT];
    tr_looks looks;
    vec4s parameters[STYLE_PARAMETERS]; /* the pattern's own */
    const mat4s *joints; /* for its `joints` array, if it has one; must outlive the frame */
    GLsizei joint_count;
} style;

/* White, opaque and lit. */
static inline style style_of(const char *pattern) {
    return (style){.pattern = pattern, .looks = tr_material_default().looks};
}

static inline bool style_blends(const style *self) {
    return self->base == TR_BASE_TRANSLUCENT || self->base == TR_BASE_ADDITIVE;
}

#endif
