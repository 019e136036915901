#include "fixed/vector.h"

/* For components whose largest is from 2^59 to 2^60 in size. */
static tr_vector normalise_scaled(int64_t x, int64_t y, int64_t z) {
    tr_wide square = tr_wide_add(tr_wide_add(tr_wide_product(x, x), tr_wide_product(y, y)),
                                 tr_wide_product(z, z));
    bool small = tr_wide_high(square) < INT64_C(1) << 56;
    int64_t scaled = small ? tr_wide_shift(square, 58) : tr_wide_shift(square, 60);
    int64_t inverse = tr_inverse_root(scaled) >> (small ? 24 : 25);
    return (tr_vector){{tr_wide_round(tr_wide_product(x, inverse), 63)},
                       {tr_wide_round(tr_wide_product(y, inverse), 63)},
                       {tr_wide_round(tr_wide_product(z, inverse), 63)}};
}

tr_vector tr_normalise(tr_vector a) {
    int bits = tr_bit_length((uint64_t)tr_vector_largest(a).raw);
    if (bits == 0) {
        return a;
    }
    if (bits > 60) {
        int64_t divisor = INT64_C(1) << (bits - 60);
        return normalise_scaled(a.x.raw / divisor, a.y.raw / divisor, a.z.raw / divisor);
    }
    int64_t factor = INT64_C(1) << (60 - bits);
    return normalise_scaled(a.x.raw * factor, a.y.raw * factor, a.z.raw * factor);
}

tr_vector tr_unit_cross(tr_vector a, tr_vector b) {
    tr_wide parts[3] = {tr_wide_subtract(tr_product(a.y, b.z), tr_product(a.z, b.y)),
                        tr_wide_subtract(tr_product(a.z, b.x), tr_product(a.x, b.z)),
                        tr_wide_subtract(tr_product(a.x, b.y), tr_product(a.y, b.x))};
    int bits = 0;
    for (int axis = 0; axis < 3; axis++) {
        int length = tr_wide_bit_length(tr_wide_absolute(parts[axis]));
        bits = length > bits ? length : bits;
    }
    if (bits == 0) {
        return TR_ORIGIN;
    }
    return normalise_scaled(tr_wide_scale(parts[0], bits - 60), tr_wide_scale(parts[1], bits - 60),
                            tr_wide_scale(parts[2], bits - 60));
}

tr_vector tr_perpendicular(tr_vector unit) {
    bool along_x = tr_less(TR_RATIO(1, 2), tr_absolute(unit.x));
    return tr_unit_cross(unit, along_x ? tr_vector_whole(0, 1, 0) : tr_vector_whole(1, 0, 0));
}
