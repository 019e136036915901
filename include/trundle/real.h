/* The one doorway between floating point and the simulation's numbers. */
#ifndef TRUNDLE_REAL_H
#define TRUNDLE_REAL_H

#include <trundle/fixed.h>

/* Rounds to nearest, halves away from zero. Every step is exact, so all machines agree. Values past
 * +-2^30, and NaN, saturate there, which is outside every limit of a stage. */
static inline tr_fixed tr_fixed_from_double(double value) {
    const double largest = 1073741824.0;
    double bounded = value < -largest ? -largest : (value <= largest ? value : largest);
    int64_t truncated = (int64_t)(bounded * 4294967296.0);
    double rest = bounded * 4294967296.0 - (double)truncated;
    tr_fixed result = {truncated + (rest >= 0.5) - (rest <= -0.5)};
    return result;
}

/* Exact within two million of zero. */
static inline double tr_fixed_to_double(tr_fixed value) {
    return (double)value.raw / 4294967296.0;
}

/* Rounds each as tr_fixed_from_double does. */
static inline tr_vector tr_vector_from_doubles(double x, double y, double z) {
    tr_vector result = {tr_fixed_from_double(x), tr_fixed_from_double(y), tr_fixed_from_double(z)};
    return result;
}

#endif
