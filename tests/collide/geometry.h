/* Geometry in doubles, sharing nothing with the library, to judge it by. */
#ifndef TESTS_COLLIDE_GEOMETRY_H
#define TESTS_COLLIDE_GEOMETRY_H

#include "support/testing.h"

typedef struct triple {
    double x, y, z;
} triple;

static inline triple plus(triple a, triple b) {
    return (triple){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline triple minus(triple a, triple b) {
    return (triple){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline triple times(triple a, double factor) {
    return (triple){a.x * factor, a.y * factor, a.z * factor};
}

static inline double dot(triple a, triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline triple cross(triple a, triple b) {
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length(triple a) {
    return sqrt(dot(a, a));
}

static inline triple from_fixed(tr_vector a) {
    return (triple){tr_fixed_to_double(a.x), tr_fixed_to_double(a.y), tr_fixed_to_double(a.z)};
}

static inline tr_vector to_fixed(triple a) {
    return tr_vector_from_doubles(a.x, a.y, a.z);
}

/* About a unit axis. */
triple turned(triple a, triple axis, double degrees);
triple random_direction(uint64_t *seed);
/* Even in the logarithm. */
double random_scale(uint64_t *seed, double low, double high);

double distance_to_triangle(triple place, const triple corners[3]);
/* Signed by which way round it looks. */
double solid_angle(triple place, const triple corners[3]);

#endif
