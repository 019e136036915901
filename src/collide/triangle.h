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

/* How far a point is above the triangle's plane. */
TR_INLINE tr_fixed tr_triangle_altitude(const tr_triangle *triangle, tr_vector point) {
    return tr_dot(triangle->frame.rotation.z, tr_vector_subtract(point, triangle->frame.position));
}

/* From the triangle's nearest point to `point`, in the triangle's frame. Straight over the face, X
 * and Y are zero. */
tr_vector tr_triangle_offset(const tr_triangle *triangle, tr_vector point);

/* When a sphere first touches the triangle, as in sweep.h; 0 if it does at the start. */
tr_fixed tr_triangle_sweep(const tr_triangle *triangle, tr_vector start, tr_vector path,
                           tr_fixed radius);

#endif
