#include "render/shape.h"

void shape_at(shape *self, mat4s placement, uint32_t colour) {
    self->placement = placement;
    self->colour = colour;
}

static void add_vertex(shape *self, vec3s position, vec3s normal) {
    vertex *added = TR_LIST_ADD(&self->vertices, vertex);
    uint32_t colour = self->colour;
    if (!added) {
        return;
    }
    *added = (vertex){.position = glms_mat4_mulv3(self->placement, position, 1),
                      .normal = glms_vec3_normalize(glms_mat4_mulv3(self->placement, normal, 0)),
                      .colour = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                                 colour & TINTED ? 255 : 0}};
    added->layout = added->position;
}

void shape_triangle(shape *self, vec3s a, vec3s b, vec3s c) {
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
    add_vertex(self, a, normal);
    add_vertex(self, b, normal);
    add_vertex(self, c, normal);
}

void shape_box(shape *self, vec3s centre, vec3s size) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    bounds box = {along(centre, size, -0.5F), along(centre, size, 0.5F)};
    for (int face = 0; face < 6; face++) {
        for (int half = 1; half <= 2; half++) {
            shape_triangle(self, bounds_corner(box, faces[face][0]),
                           bounds_corner(box, faces[face][half]),
                           bounds_corner(box, faces[face][half + 1]));
        }
    }
}

static vec3s turned(ring point, float turns) {
    float angle = fraction(turns) * FULL_TURN;
    return xyz(point.radius * sinf(angle), point.height, point.radius * cosf(angle));
}

/* The surface between two rings, each with its normal. */
static void band(shape *self, const ring ends[2], const ring normals[2], int sides) {
    static const int corners[2][3][2] = {{{0, 0}, {0, 1}, {1, 1}}, {{1, 1}, {1, 0}, {0, 0}}};
    for (int side = 0; side < sides; side++) {
        for (int corner = 0; corner < 6; corner++) {
            const int *which = corners[corner / 3][corner % 3];
            float turns = (float)(side + which[1]) / (float)sides;
            float facing = sides < 8 ? ((float)side + 0.5F) / (float)sides : turns;
            if (ends[corner / 3].radius > 1e-5F) {
                add_vertex(self, turned(ends[which[0]], turns), turned(normals[which[0]], facing));
            }
        }
    }
}

void shape_lathe(shape *self, const ring *profile, size_t count, int sides) {
    for (const ring *low = profile; low + 1 < profile + count; low++) {
        ring normal = {low[1].height - low[0].height, low[0].radius - low[1].radius};
        band(self, low, (ring[]){normal, normal}, sides);
    }
}

void shape_cylinder(shape *self, float radius, float bottom, float top, int sides) {
    SHAPE_LATHE(self, sides, {0, bottom}, {radius, bottom}, {radius, top}, {0, top});
}

/* Turns an arc, which starts at its lowest point, of a circle `offset` from the axis. */
static void turn_arc(shape *self, float offset, float radius, float turns, int steps, int sides) {
    for (int step = 0; step < steps; step++) {
        ring ends[2];
        ring normals[2];
        for (int end = 0; end < 2; end++) {
            float angle = (float)(step + end) / (float)steps * turns * FULL_TURN;
            normals[end] = (ring){sinf(angle), -cosf(angle)};
            ends[end] = (ring){offset + radius * normals[end].radius, radius * normals[end].height};
        }
        band(self, ends, normals, sides);
    }
}

void shape_sphere(shape *self, float radius, int sides) {
    turn_arc(self, 0, radius, 0.5F, sides / 2, sides);
}

void shape_torus(shape *self, float radius, float thickness, int sides) {
    turn_arc(self, radius, thickness, 1, 8, sides);
}

void shape_star(shape *self, float radius, float peak) {
    vec3s points[11];
    for (int index = 0; index <= 10; index++) {
        float reach = index % 2 ? radius * 0.48F : radius;
        float angle = (float)index / 10 * FULL_TURN;
        points[index] = xyz(-reach * sinf(angle), reach * cosf(angle), 0);
    }
    for (int index = 0; index < 10; index++) {
        shape_triangle(self, points[index], points[index + 1], xyz(0, 0, peak));
        shape_triangle(self, points[index + 1], points[index], xyz(0, 0, -peak));
    }
}

void shape_arrow(shape *self, float length, float radius) {
    float shaft = radius * 0.42F;
    float neck = length * 0.45F;
    SHAPE_LATHE(self, 10, {0, 0}, {shaft, 0}, {shaft, neck}, {radius, neck}, {0, length});
}
