/* When a point moving in a straight line first comes within some distance of a simple shape. The
 * answer is a share of the path, rounded down, or TR_NEVER. */
#ifndef TR_COLLIDE_SWEEP_H
#define TR_COLLIDE_SWEEP_H

#include "fixed/vector.h"

#define TR_NEVER ((tr_fixed){2 * TR_FIXED_ONE})

TR_INLINE bool tr_happens(tr_fixed share) {
    return share.raw <= TR_FIXED_ONE;
}

/* A sphere round the origin. 0 if the point starts inside. */
tr_fixed tr_sweep_sphere(tr_vector start, tr_vector path, tr_fixed radius);

/* A cylinder standing on the origin, along Y. 0 if the point starts inside. */
tr_fixed tr_sweep_cylinder(tr_vector start, tr_vector path, tr_fixed radius, tr_fixed height);

#endif
