/* Builds small models from a few solids. Each call adds triangles at the shape's current placement,
 * in its current colour. */
#ifndef GAME_RENDER_SHAPE_H
#define GAME_RENDER_SHAPE_H

#include "render/mesh.h"

#define TINTED 0x1000000U /* added to 0xRRGGBB: multiplied by the instance's tint */
#define TINT (TINTED | 0xffffffU)

typedef struct shape {
    tr_list vertices;
    mat4s placement;
    uint32_t colour;
} shape;

/* A point of a profile that is turned about Y. */
typedef struct ring {
    float radius, height;
} ring;

void shape_at(shape *self, mat4s placement, uint32_t colour);
void shape_triangle(shape *self, vec3s a, vec3s b, vec3s c);
void shape_box(shape *self, vec3s centre, vec3s size);
/* The profile runs upwards on the outside. Its corners stay sharp. With under 8 sides, so do the
 * edges between them. */
void shape_lathe(shape *self, const ring *profile, size_t count, int sides);
void shape_cylinder(shape *self, float radius, float bottom, float top, int sides);
/* Centred on the origin. */
void shape_sphere(shape *self, float radius, int sides);
void shape_torus(shape *self, float radius, float thickness, int sides);
/* Five points in the XY plane, rising to a peak on each face. */
void shape_star(shape *self, float radius, float peak);
/* Along +Y, from the origin. */
void shape_arrow(shape *self, float length, float radius);

#define SHAPE_LATHE(self, sides, ...)                                                              \
    shape_lathe(self, (ring[]){__VA_ARGS__}, sizeof((ring[]){__VA_ARGS__}) / sizeof(ring), sides)

#endif
