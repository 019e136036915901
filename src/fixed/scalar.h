/* Q32.32 arithmetic. Rounding is symmetric about zero, so a mirrored stage plays mirrored. Nothing
 * here checks for overflow: the stage's limits keep values small, and squares are kept wide. */
#ifndef TR_FIXED_SCALAR_H
#define TR_FIXED_SCALAR_H

#include <trundle/fixed.h>

#include "fixed/wide.h"

/* The raw value nearest to a ratio of positive integers under 2^30; a constant expression. */
#define TR_RAW_RATIO(top, bottom) (((int64_t)(top)*TR_FIXED_ONE + (bottom) / 2) / (bottom))
#define TR_RATIO(top, bottom) ((tr_fixed){TR_RAW_RATIO(top, bottom)})
#define TR_ZERO ((tr_fixed){0})
#define TR_ONE ((tr_fixed){TR_FIXED_ONE})

TR_INLINE tr_fixed tr_whole(int64_t value) {
    return (tr_fixed){value * TR_FIXED_ONE};
}

TR_INLINE tr_fixed tr_add(tr_fixed a, tr_fixed b) {
    return (tr_fixed){a.raw + b.raw};
}

TR_INLINE tr_fixed tr_subtract(tr_fixed a, tr_fixed b) {
    return (tr_fixed){a.raw - b.raw};
}

TR_INLINE tr_fixed tr_negate(tr_fixed a) {
    return (tr_fixed){-a.raw};
}

TR_INLINE tr_fixed tr_absolute(tr_fixed a) {
    return (tr_fixed){a.raw < 0 ? -a.raw : a.raw};
}

TR_INLINE bool tr_less(tr_fixed a, tr_fixed b) {
    return a.raw < b.raw;
}

TR_INLINE tr_fixed tr_minimum(tr_fixed a, tr_fixed b) {
    return (tr_fixed){a.raw < b.raw ? a.raw : b.raw};
}

TR_INLINE tr_fixed tr_maximum(tr_fixed a, tr_fixed b) {
    return (tr_fixed){a.raw > b.raw ? a.raw : b.raw};
}

TR_INLINE tr_fixed tr_clamp(tr_fixed a, tr_fixed low, tr_fixed high) {
    return tr_minimum(tr_maximum(a, low), high);
}

/* The exact product, in Q64.64. */
TR_INLINE tr_wide tr_product(tr_fixed a, tr_fixed b) {
    return tr_wide_product(a.raw, b.raw);
}

TR_INLINE tr_wide tr_square(tr_fixed a) {
    return tr_product(a, a);
}

/* Q64.64 to nearest. */
TR_INLINE tr_fixed tr_narrow(tr_wide a) {
    return (tr_fixed){tr_wide_round(a, 32)};
}

TR_INLINE tr_fixed tr_multiply(tr_fixed a, tr_fixed b) {
    return tr_narrow(tr_product(a, b));
}

/* a b + c d, rounded once. */
TR_INLINE tr_fixed tr_multiply_add(tr_fixed a, tr_fixed b, tr_fixed c, tr_fixed d) {
    return tr_narrow(tr_wide_add(tr_product(a, b), tr_product(c, d)));
}

/* a b - c d, rounded once. */
TR_INLINE tr_fixed tr_multiply_subtract(tr_fixed a, tr_fixed b, tr_fixed c, tr_fixed d) {
    return tr_narrow(tr_wide_subtract(tr_product(a, b), tr_product(c, d)));
}

/* Towards zero; saturates at +-2^30, also when b is 0. */
TR_INLINE tr_fixed tr_divide(tr_fixed a, tr_fixed b) {
    return (tr_fixed){tr_wide_divide(tr_product(a, TR_ONE), b.raw)};
}

/* a b / c with an exact product, otherwise as tr_divide. */
TR_INLINE tr_fixed tr_multiply_divide(tr_fixed a, tr_fixed b, tr_fixed c) {
    return (tr_fixed){tr_wide_divide(tr_product(a, b), c.raw)};
}

/* The ratio of two Q64.64 values, otherwise as tr_divide. */
tr_fixed tr_ratio_of(tr_wide top, tr_wide bottom);

TR_INLINE tr_fixed tr_times(tr_fixed a, int64_t factor) {
    return (tr_fixed){a.raw * factor};
}

/* a / divisor towards zero. */
TR_INLINE tr_fixed tr_over(tr_fixed a, int64_t divisor) {
    return (tr_fixed){a.raw / divisor};
}

/* a / divisor to nearest, for a positive divisor. */
TR_INLINE tr_fixed tr_over_rounded(tr_fixed a, int64_t divisor) {
    return (tr_fixed){(a.raw + (a.raw < 0 ? -(divisor / 2) : divisor / 2)) / divisor};
}

TR_INLINE tr_fixed tr_mix(tr_fixed from, tr_fixed to, tr_fixed share) {
    return tr_add(from, tr_multiply(tr_subtract(to, from), share));
}

/* The square root of a Q64.64 value, rounded down. */
TR_INLINE tr_fixed tr_root_of(tr_wide square) {
    return (tr_fixed){tr_wide_root(square)};
}

TR_INLINE tr_fixed tr_root(tr_fixed a) {
    return tr_root_of(tr_product(a, TR_ONE));
}

TR_INLINE int64_t tr_floor(tr_fixed a) {
    return a.raw >> 32;
}

TR_INLINE int64_t tr_ceiling(tr_fixed a) {
    return -(-a.raw >> 32);
}

/* e^-a, for a >= 0. */
tr_fixed tr_decay(tr_fixed a);

/* A value as decimal text for messages: at most four decimals, without trailing zeros. */
typedef struct tr_decimal {
    char text[24];
} tr_decimal;
tr_decimal tr_to_decimal(tr_fixed a);

#endif
