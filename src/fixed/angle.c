#include "fixed/angle.h"

#define RADIANS_PER_DEGREE_Q68 INT64_C(5151302725743731799)
#define DEGREES_PER_RADIAN_Q56 INT64_C(4128596020240314225)
#define ONE_Q62 (INT64_C(1) << 62)
#define RIGHT_ANGLE (90 * TR_FIXED_ONE)

tr_fixed tr_radians(tr_fixed degrees) {
    return (tr_fixed){tr_wide_round(tr_wide_product(degrees.raw, RADIANS_PER_DEGREE_Q68 >> 6), 62)};
}

tr_fixed tr_degrees(tr_fixed radians) {
    return (tr_fixed){tr_wide_round(tr_wide_product(radians.raw, DEGREES_PER_RADIAN_Q56), 56)};
}

TR_INLINE int64_t multiply_q62(int64_t a, int64_t b) {
    return tr_wide_shift(tr_wide_product(a, b), 62);
}

/* The high half of a product with a Q63 value: one fractional bit fewer than `a` has. */
TR_INLINE int64_t times_q63(int64_t a, int64_t q63) {
    return tr_wide_high(tr_wide_product(a, q63));
}

/* Taylor series from 0 to 45 degrees. Each step of Horner's rule drops a bit, from Q61 to Q56. */
TR_INLINE tr_sine_cosine first_octant(int64_t degrees) {
    int64_t angle = tr_wide_shift(tr_wide_product(degrees, RADIANS_PER_DEGREE_Q68), 37);
    int64_t square = times_q63(angle, angle) * 2;
    int64_t sine = (ONE_Q62 >> 1) / 39916800;
    int64_t cosine = (ONE_Q62 >> 1) / 3628800;
    static const int64_t factorials[5][2] = {
        {362880, 40320}, {5040, 720}, {120, 24}, {6, 2}, {1, 1}};
#pragma GCC unroll 5
    for (int step = 0; step < 5; step++) {
        sine = (ONE_Q62 >> (step + 2)) / factorials[step][0] - times_q63(sine, square);
        cosine = (ONE_Q62 >> (step + 2)) / factorials[step][1] - times_q63(cosine, square);
    }
    return (tr_sine_cosine){{(times_q63(sine, angle) + (1 << 22)) >> 23},
                            {(cosine + (1 << 23)) >> 24}};
}

tr_sine_cosine tr_sine_and_cosine(tr_fixed degrees) {
    int64_t size = tr_absolute(degrees).raw;
    if (size < RIGHT_ANGLE / 2) { /* as tilt nearly always is */
        tr_sine_cosine small = first_octant(size);
        return (tr_sine_cosine){degrees.raw < 0 ? tr_negate(small.sine) : small.sine, small.cosine};
    }
    int64_t quarters = (size + RIGHT_ANGLE / 2) / RIGHT_ANGLE;
    int64_t rest = size - quarters * RIGHT_ANGLE;
    tr_sine_cosine result = first_octant(rest < 0 ? -rest : rest);
    if (rest == -RIGHT_ANGLE / 2) { /* the two series differ in the last place */
        result.cosine = result.sine;
    }
    if (rest < 0) {
        result.sine = tr_negate(result.sine);
    }
    if (quarters & 1) {
        result = (tr_sine_cosine){result.cosine, tr_negate(result.sine)};
    }
    if (quarters & 2) {
        result = (tr_sine_cosine){tr_negate(result.sine), tr_negate(result.cosine)};
    }
    if (degrees.raw < 0) {
        result.sine = tr_negate(result.sine);
    }
    return result;
}

/* Degrees for a slope of top / bottom, at most 1/2 in size. */
static int64_t small_arctangent(int64_t top, int64_t bottom) {
    int64_t slope = tr_wide_divide(tr_wide_product(top, ONE_Q62), bottom);
    int64_t square = multiply_q62(slope, slope);
    int64_t sum = 0;
    for (int64_t power = 41; power > 0; power -= 2) {
        sum = ONE_Q62 / power - multiply_q62(square, sum);
    }
    int64_t radians_q41 = tr_wide_high(tr_wide_product(slope, sum)) >> 19;
    return tr_wide_round(tr_wide_product(radians_q41, DEGREES_PER_RADIAN_Q56 >> 2), 63);
}

tr_fixed tr_arctangent(tr_fixed y, tr_fixed x) {
    int64_t rise = tr_absolute(y).raw;
    int64_t run = tr_absolute(x).raw;
    int64_t angle;
    if (rise == 0) {
        angle = 0;
    } else if (rise <= run / 2) {
        angle = small_arctangent(rise, run);
    } else if (run <= rise / 2) {
        angle = RIGHT_ANGLE - small_arctangent(run, rise);
    } else {
        angle = RIGHT_ANGLE / 2 + small_arctangent(rise - run, rise + run);
    }
    angle = x.raw < 0 ? 2 * RIGHT_ANGLE - angle : angle;
    return (tr_fixed){y.raw < 0 ? -angle : angle};
}
