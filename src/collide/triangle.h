/* A triangle, baked into a frame of its own: X along its longest edge, Y towards the apex, Z its
 * normal. There every question is a flat one about unit directions, which needs no division and
 * is as well behaved for a sliver, a line or a point as for any other triangle. */
#ifndef TR_COLLIDE_TRIANGLE_H
#define TR_COLLIDE_TRIANGLE_H

#include "collide/sweep.h"
#include "fixed/rotation.h"

/* An edge from an end of the base to the apex. */
typedef struct tr_side {
    tr_fixed x, y; /* its direction */
    tr_fixed length;
} tr_side;

typedef struct tr_triangle {
    tr_pose frame;
    tr_fixed base;   /* the longest edge's length */
    tr_fixed height; /* of the apex */
    tr_side left, right;
    uint32_t object; /* for the owner's use */
    uint32_t belt;
} tr_triangle;

tr_triangle tr_triangle_make(tr_vector a, tr_vector b, tr_vector c);

/* Quick rejections skip rounding, and allow this many units for it. */
#define TR_ROUGH_ERROR 4

/* How far a point is above the triangle's plane, as a raw value. */
TR_INLINE int64_t tr_triangle_rough_altitude(const tr_triangle *triangle, tr_vector point) {
    return tr_wide_shift(tr_wide_dot(triangle->frame.rotation.z,
                                     tr_vector_subtract(point, triangle->frame.position)),
                         32);
}

/* From the triangle's nearest point to `point`, in the triangle's frame. Straight over the face, X
 * and Y are zero. */
tr_vector tr_triangle_offset(const tr_triangle *triangle, tr_vector point);

/* When a sphere first touches the triangle, as in sweep.h; 0 if it does at the start. */
tr_fixed tr_triangle_sweep(const tr_triangle *triangle, tr_vector start, tr_vector path,
                           tr_fixed radius);

/* A quick no: whether the sphere stays on one side of the triangle's plane, clear of it. */
TR_INLINE bool tr_triangle_is_passed(const tr_triangle *triangle, tr_vector start, tr_vector path,
                                     tr_fixed radius) {
    int64_t first = tr_triangle_rough_altitude(triangle, start);
    int64_t last = first + tr_wide_shift(tr_wide_dot(triangle->frame.rotation.z, path), 32);
    int64_t clear = radius.raw + TR_ROUGH_ERROR;
    return (first > clear && last > clear) || (first < -clear && last < -clear);
}

#endif
