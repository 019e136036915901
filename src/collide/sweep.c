#include "collide/sweep.h"

tr_fixed tr_sweep_sphere(tr_vector start, tr_vector path, tr_fixed radius) {
    if (!tr_longer_than(start, radius)) {
        return TR_ZERO;
    }
    tr_vector end = tr_vector_add(start, path);
    bool leaving = tr_wide_high(tr_wide_dot(start, path)) >= 0;
    bool still_nearing = tr_wide_high(tr_wide_dot(end, path)) < 0;
    if (leaving || (still_nearing && tr_longer_than(end, radius))) {
        return TR_NEVER;
    }
    /* By way of the nearest point, since the quadratic's fourth powers would lose precision. */
    tr_vector direction = tr_normalise(path);
    tr_fixed along = tr_negate(tr_dot(start, direction));
    tr_vector nearest = tr_vector_step(start, direction, along);
    if (tr_longer_than(nearest, radius)) {
        return TR_NEVER;
    }
    tr_fixed inside =
        tr_root_of(tr_wide_subtract(tr_square(radius), tr_wide_dot(nearest, nearest)));
    tr_fixed share = tr_divide(tr_subtract(along, inside), tr_dot(path, direction));
    return tr_clamp(share, TR_ZERO, TR_ONE);
}

tr_fixed tr_sweep_cylinder(tr_vector start, tr_vector path, tr_fixed radius, tr_fixed height) {
    tr_fixed enter = TR_ZERO;
    tr_fixed leave = TR_ONE;
    if (path.y.raw != 0) {
        tr_fixed at_base = tr_divide(tr_negate(start.y), path.y);
        tr_fixed at_top = tr_divide(tr_subtract(height, start.y), path.y);
        enter = tr_maximum(enter, tr_minimum(at_base, at_top));
        leave = tr_minimum(leave, tr_maximum(at_base, at_top));
    } else if (start.y.raw < 0 || tr_less(height, start.y)) {
        return TR_NEVER;
    }
    if (tr_less(leave, enter)) {
        return TR_NEVER;
    }
    start.y = TR_ZERO;
    path.y = TR_ZERO;
    tr_fixed share = tr_sweep_sphere(tr_vector_step(start, path, enter),
                                     tr_vector_scale(path, tr_subtract(leave, enter)), radius);
    return tr_happens(share) ? tr_mix(enter, leave, share) : TR_NEVER;
}
