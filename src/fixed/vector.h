/* Vectors of three. Sums of products are exact until their one rounding. */
#ifndef TR_FIXED_VECTOR_H
#define TR_FIXED_VECTOR_H

#include "fixed/scalar.h"

#define TR_ORIGIN ((tr_vector){{0}, {0}, {0}})

TR_INLINE tr_vector tr_vector_whole(int64_t x, int64_t y, int64_t z) {
    return (tr_vector){tr_whole(x), tr_whole(y), tr_whole(z)};
}

/* `axis` is 0, 1 or 2. */
TR_INLINE tr_fixed tr_component(tr_vector a, int axis) {
    return axis == 0 ? a.x : (axis == 1 ? a.y : a.z);
}

TR_INLINE tr_vector tr_vector_along(int axis, tr_fixed amount) {
    return (tr_vector){axis == 0 ? amount : TR_ZERO, axis == 1 ? amount : TR_ZERO,
                       axis == 2 ? amount : TR_ZERO};
}

TR_INLINE bool tr_vector_is_zero(tr_vector a) {
    return (a.x.raw | a.y.raw | a.z.raw) == 0;
}

TR_INLINE tr_vector tr_vector_add(tr_vector a, tr_vector b) {
    return (tr_vector){tr_add(a.x, b.x), tr_add(a.y, b.y), tr_add(a.z, b.z)};
}

TR_INLINE tr_vector tr_vector_subtract(tr_vector a, tr_vector b) {
    return (tr_vector){tr_subtract(a.x, b.x), tr_subtract(a.y, b.y), tr_subtract(a.z, b.z)};
}

TR_INLINE bool tr_vector_equal(tr_vector a, tr_vector b) {
    return a.x.raw == b.x.raw && a.y.raw == b.y.raw && a.z.raw == b.z.raw;
}

TR_INLINE tr_vector tr_vector_negate(tr_vector a) {
    return (tr_vector){tr_negate(a.x), tr_negate(a.y), tr_negate(a.z)};
}

TR_INLINE tr_vector tr_vector_scale(tr_vector a, tr_fixed factor) {
    return (tr_vector){tr_multiply(a.x, factor), tr_multiply(a.y, factor),
                       tr_multiply(a.z, factor)};
}

/* Component by component. */
TR_INLINE tr_vector tr_vector_multiply(tr_vector a, tr_vector b) {
    return (tr_vector){tr_multiply(a.x, b.x), tr_multiply(a.y, b.y), tr_multiply(a.z, b.z)};
}

TR_INLINE tr_vector tr_vector_times(tr_vector a, int64_t factor) {
    return (tr_vector){tr_times(a.x, factor), tr_times(a.y, factor), tr_times(a.z, factor)};
}

/* To nearest, for a positive divisor. */
TR_INLINE tr_vector tr_vector_over(tr_vector a, int64_t divisor) {
    return (tr_vector){tr_over_rounded(a.x, divisor), tr_over_rounded(a.y, divisor),
                       tr_over_rounded(a.z, divisor)};
}

/* start + direction * amount */
TR_INLINE tr_vector tr_vector_step(tr_vector start, tr_vector direction, tr_fixed amount) {
    return tr_vector_add(start, tr_vector_scale(direction, amount));
}

TR_INLINE tr_vector tr_vector_minimum(tr_vector a, tr_vector b) {
    return (tr_vector){tr_minimum(a.x, b.x), tr_minimum(a.y, b.y), tr_minimum(a.z, b.z)};
}

TR_INLINE tr_vector tr_vector_maximum(tr_vector a, tr_vector b) {
    return (tr_vector){tr_maximum(a.x, b.x), tr_maximum(a.y, b.y), tr_maximum(a.z, b.z)};
}

TR_INLINE tr_vector tr_vector_absolute(tr_vector a) {
    return (tr_vector){tr_absolute(a.x), tr_absolute(a.y), tr_absolute(a.z)};
}

/* The size of the largest component. */
TR_INLINE tr_fixed tr_vector_largest(tr_vector a) {
    return tr_maximum(tr_maximum(tr_absolute(a.x), tr_absolute(a.y)), tr_absolute(a.z));
}

/* A cheap bound: from 1 to 1.74 times the length. */
TR_INLINE tr_fixed tr_length_bound(tr_vector a) {
    return tr_add(tr_add(tr_absolute(a.x), tr_absolute(a.y)), tr_absolute(a.z));
}

TR_INLINE tr_wide tr_wide_dot(tr_vector a, tr_vector b) {
    return tr_wide_add(tr_wide_add(tr_product(a.x, b.x), tr_product(a.y, b.y)),
                       tr_product(a.z, b.z));
}

TR_INLINE tr_fixed tr_dot(tr_vector a, tr_vector b) {
    return tr_narrow(tr_wide_dot(a, b));
}

TR_INLINE tr_vector tr_cross(tr_vector a, tr_vector b) {
    return (tr_vector){tr_multiply_subtract(a.y, b.z, a.z, b.y),
                       tr_multiply_subtract(a.z, b.x, a.x, b.z),
                       tr_multiply_subtract(a.x, b.y, a.y, b.x)};
}

TR_INLINE tr_fixed tr_length(tr_vector a) {
    return tr_root_of(tr_wide_dot(a, a));
}

TR_INLINE bool tr_longer_than(tr_vector a, tr_fixed length) {
    return tr_wide_less(tr_square(length), tr_wide_dot(a, a));
}

/* The part of `a` at right angles to a unit vector. */
TR_INLINE tr_vector tr_flatten(tr_vector a, tr_vector unit) {
    return tr_vector_step(a, unit, tr_negate(tr_dot(a, unit)));
}

/* Full precision however short `a` is. Zero stays zero. */
tr_vector tr_normalise(tr_vector a);

/* The direction of the exact cross product, or zero if the two are parallel. */
tr_vector tr_unit_cross(tr_vector a, tr_vector b);

/* Some unit vector at right angles to a unit vector. */
tr_vector tr_perpendicular(tr_vector unit);

/* `a`, shortened to `length` if it is longer. */
TR_INLINE tr_vector tr_limit_length(tr_vector a, tr_fixed length) {
    return tr_longer_than(a, length) ? tr_vector_scale(tr_normalise(a), length) : a;
}

#endif
