/* How some triangles are painted. A pattern is a colour worked out in the shader, which tells the
 * player what a surface does; a stage's material is mixed into it. */
#ifndef GAME_RENDER_STYLE_H
#define GAME_RENDER_STYLE_H

#include <epoxy/gl.h>

#include "document/material.h"

/* Each is PATTERN_name here and in data/shaders/patterns.glsl. */
#define PATTERNS(X)                                                                                \
    X(PLAIN)                                                                                       \
    X(TRIM)                                                                                        \
    X(CHECKER)                                                                                     \
    X(ICE)                                                                                         \
    X(STICKY)                                                                                      \
    X(GRAVITY)                                                                                     \
    X(QUICKSAND)                                                                                   \
    X(CONVEYOR)                                                                                    \
    X(SPRING)                                                                                      \
    X(SEESAW)                                                                                      \
    X(TOUCH)                                                                                       \
    X(VOLUME)                                                                                      \
    X(MODEL)                                                                                       \
    X(BALL)                                                                                        \
    X(BUBBLE)                                                                                      \
    X(PORTAL)                                                                                      \
    X(TAPE)                                                                                        \
    X(SKY)

typedef enum pattern {
#define X(name) PATTERN_##name,
    PATTERNS(X)
#undef X
    PATTERN_COUNT
} pattern;

typedef struct style {
    pattern pattern;
    tr_material_base base;
    bool unlit;
    bool closed;    /* only ever seen from outside */
    GLuint texture; /* or 0 */
    tr_looks looks;
} style;

static inline bool style_blends(const style *self) {
    return self->base == TR_BASE_TRANSLUCENT || self->base == TR_BASE_ADDITIVE;
}

#endif
