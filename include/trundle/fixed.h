/* The numbers that the simulation reads and writes. They are integers, so every machine agrees on
 * them. Space is right-handed with Y up; forward is -Z. <trundle/real.h> converts them. */
#ifndef TRUNDLE_FIXED_H
#define TRUNDLE_FIXED_H

#include <stdint.h>

/* Q32.32: the value is raw / 2^32. */
typedef struct tr_fixed {
    int64_t raw;
} tr_fixed;

#define TR_FIXED_ONE INT64_C(0x100000000)

typedef struct tr_vector {
    tr_fixed x, y, z;
} tr_vector;

typedef struct tr_quaternion {
    tr_fixed x, y, z, w;
} tr_quaternion;

/* A rotation, as the unit vectors that it turns the three axes into. */
typedef struct tr_basis {
    tr_vector x, y, z;
} tr_basis;

/* A rigid placement: rotate, then move by `position` metres. */
typedef struct tr_pose {
    tr_basis rotation;
    tr_vector position;
} tr_pose;

#endif
