#include "fixed/wide.h"

#define SATURATED (INT64_C(1) << 62)

int64_t tr_wide_scale(tr_wide a, int bits) {
    tr_wide size = tr_wide_absolute(a);
    int64_t result;
    if (bits <= 0) {
        result = (int64_t)(tr_wide_low(size) << -bits);
    } else if (bits < 64) {
        result = tr_wide_shift(size, bits);
    } else {
        result = tr_wide_high(size) >> (bits - 64);
    }
    return tr_wide_high(a) < 0 ? -result : result;
}

/* The quotient must fit in 63 bits. */
static uint64_t divide_unsigned(tr_wide a, uint64_t divisor) {
    uint64_t remainder = (uint64_t)tr_wide_high(a);
    uint64_t low = tr_wide_low(a);
    if (remainder == 0) {
        return low / divisor;
    }
#if defined(TR_NATIVE_WIDE)
    return (uint64_t)((tr_unsigned_wide)a / divisor);
#else
    for (int bit = 0; bit < 64; bit++) {
        remainder = remainder << 1 | low >> 63;
        low <<= 1;
        if (remainder >= divisor) {
            remainder -= divisor;
            low |= 1;
        }
    }
    return low;
#endif
}

int64_t tr_wide_divide(tr_wide a, int64_t b) {
    tr_wide size = tr_wide_absolute(a);
    uint64_t divisor = b < 0 ? 0 - (uint64_t)b : (uint64_t)b;
    bool fits =
        divisor != 0 && tr_wide_less(size, tr_wide_make((int64_t)(divisor >> 2), divisor << 62));
    int64_t quotient = fits ? (int64_t)divide_unsigned(size, divisor) : SATURATED;
    return (tr_wide_high(a) < 0) != (b < 0) ? -quotient : quotient;
}

/* Entry i is 2^16 / sqrt((i + 64.5) / 64). */
static const uint16_t first_guesses[192] = {
    65281, 64781, 64292, 63814, 63347, 62889, 62442, 62004, 61575, 61154, 60742, 60339, 59943,
    59555, 59175, 58801, 58435, 58075, 57722, 57376, 57035, 56700, 56372, 56049, 55731, 55419,
    55112, 54810, 54513, 54221, 53933, 53650, 53371, 53097, 52826, 52560, 52298, 52040, 51785,
    51535, 51288, 51044, 50804, 50567, 50333, 50103, 49876, 49652, 49430, 49212, 48997, 48784,
    48574, 48367, 48163, 47961, 47761, 47564, 47370, 47178, 46988, 46800, 46615, 46432, 46251,
    46072, 45895, 45720, 45547, 45376, 45207, 45040, 44875, 44711, 44550, 44390, 44232, 44075,
    43920, 43767, 43615, 43465, 43316, 43169, 43024, 42879, 42737, 42595, 42456, 42317, 42180,
    42044, 41910, 41776, 41644, 41514, 41384, 41256, 41129, 41003, 40878, 40754, 40631, 40510,
    40390, 40270, 40152, 40035, 39919, 39803, 39689, 39576, 39464, 39352, 39242, 39133, 39024,
    38916, 38810, 38704, 38599, 38494, 38391, 38289, 38187, 38086, 37986, 37887, 37788, 37690,
    37593, 37497, 37401, 37307, 37213, 37119, 37027, 36935, 36843, 36753, 36663, 36573, 36485,
    36397, 36309, 36222, 36136, 36051, 35966, 35882, 35798, 35715, 35632, 35550, 35469, 35388,
    35307, 35228, 35148, 35070, 34991, 34914, 34837, 34760, 34684, 34608, 34533, 34458, 34384,
    34310, 34237, 34164, 34092, 34020, 33949, 33878, 33807, 33737, 33668, 33599, 33530, 33461,
    33393, 33326, 33259, 33192, 33126, 33060, 32994, 32929, 32864, 32800};

TR_INLINE int64_t multiply_q60(int64_t a, int64_t b) {
    return tr_wide_shift(tr_wide_product(a, b), 60);
}

/* One step of y (1 + e/2 + 3e^2/8), where e = 1 - a y^2. It triples the correct bits. */
TR_INLINE int64_t refine(int64_t a, int64_t guess) {
    int64_t error = (INT64_C(1) << 60) - multiply_q60(a, multiply_q60(guess, guess));
    int64_t factor = (INT64_C(1) << 59) + 3 * (error >> 3);
    return guess + multiply_q60(multiply_q60(guess, error), factor);
}

int64_t tr_inverse_root(int64_t a) {
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): the range of `a` bounds it
    return refine(a, refine(a, (int64_t)first_guesses[(a >> 54) - 64] << 44));
}

int64_t tr_wide_root(tr_wide a) {
    if (!tr_wide_less(tr_wide_make(0, 0), a)) {
        return 0;
    }
    int half_shift = ((tr_wide_bit_length(a) + 1) >> 1) - 31;
    int64_t scaled = tr_wide_scale(a, 2 * half_shift);
    int64_t root = multiply_q60(scaled, tr_inverse_root(scaled)) >> (30 - half_shift);
    while (tr_wide_less(a, tr_wide_product(root, root))) {
        root--;
    }
    while (!tr_wide_less(a, tr_wide_product(root + 1, root + 1))) {
        root++;
    }
    return root;
}
