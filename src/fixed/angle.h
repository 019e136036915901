/* Trigonometry in degrees, within one unit in the last place and exact at right angles. */
#ifndef TR_FIXED_ANGLE_H
#define TR_FIXED_ANGLE_H

#include "fixed/scalar.h"

typedef struct tr_sine_cosine {
    tr_fixed sine, cosine;
} tr_sine_cosine;

tr_sine_cosine tr_sine_and_cosine(tr_fixed degrees);

/* The angle of the point (x, y), from -180 to 180 degrees; 0 at the origin. */
tr_fixed tr_arctangent(tr_fixed y, tr_fixed x);

tr_fixed tr_radians(tr_fixed degrees);
tr_fixed tr_degrees(tr_fixed radians);

#endif
