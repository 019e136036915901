/* Something to draw into: colour, depth or both. A zeroed target with a size is the window. */
#ifndef GAME_RENDER_TARGET_H
#define GAME_RENDER_TARGET_H

#include <epoxy/gl.h>

#include "format/image/image.h"

/* In pixels. */
typedef struct viewport {
    int x, y, width, height;
} viewport;

typedef enum target_kind {
    TARGET_COLOUR,       /* in a texture, with no depth */
    TARGET_PICTURE,      /* colour in a texture, and depth */
    TARGET_MULTISAMPLED, /* four samples a pixel, and no texture */
    TARGET_SHADOW        /* depth in a texture that compares */
} target_kind;

typedef struct target {
    int width, height;
    GLuint framebuffer, texture, buffers[2];
} target;

/* Makes it anew unless it has that size. False if the driver cannot. */
bool target_prepare(target *self, target_kind kind, int width, int height);
void target_release(target *self);

static inline viewport target_area(const target *self) {
    return (viewport){0, 0, self->width, self->height};
}

void target_bind(const target *self);
bool target_has_depth(const target *self);
/* Copies colour, stretched if need be. The areas count from the bottom left. */
void target_copy(const target *source, viewport from, const target *destination, viewport to);
/* False when out of memory. */
bool target_read(const target *self, tr_image *image);

#endif
