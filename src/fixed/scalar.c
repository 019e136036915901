#include "fixed/scalar.h"

#include <stdio.h>

tr_fixed tr_ratio_of(tr_wide top, tr_wide bottom) {
    int top_bits = tr_wide_bit_length(tr_wide_absolute(top));
    int bottom_bits = tr_wide_bit_length(tr_wide_absolute(bottom));
    int excess = (top_bits > bottom_bits ? top_bits : bottom_bits) - 62;
    return tr_divide((tr_fixed){tr_wide_scale(top, excess)},
                     (tr_fixed){tr_wide_scale(bottom, excess)});
}

tr_fixed tr_decay(tr_fixed a) {
    if (a.raw >= 24 * TR_FIXED_ONE) {
        return TR_ZERO;
    }
    /* The series for e^(-a / 256) in Q60, then eight squarings. */
    const int64_t one = INT64_C(1) << 60;
    int64_t small = a.raw * (INT64_C(1) << 20);
    int64_t result = one;
    for (int term = 10; term > 0; term--) {
        result = one - tr_wide_round(tr_wide_product(result, small), 60) / term;
    }
    for (int squaring = 0; squaring < 8; squaring++) {
        result = tr_wide_round(tr_wide_product(result, result), 60);
    }
    return (tr_fixed){(result + (INT64_C(1) << 27)) >> 28};
}

tr_decimal tr_to_decimal(tr_fixed a) {
    tr_decimal decimal;
    int64_t count = tr_wide_round(tr_wide_absolute(tr_wide_product(a.raw, 10000)), 32);
    int length =
        snprintf(decimal.text, sizeof decimal.text, "%s%lu.%04d", a.raw < 0 && count > 0 ? "-" : "",
                 (unsigned long)(uint32_t)(count / 10000), (int)(count % 10000));
    while (decimal.text[length - 1] == '0') {
        length--;
    }
    decimal.text[decimal.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return decimal;
}
