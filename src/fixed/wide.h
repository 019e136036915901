/* Signed 128-bit integers, for products that are rounded only once. Compilers without __int128, or
 * builds with TR_PORTABLE, get a fallback that gives the same bits. */
#ifndef TR_FIXED_WIDE_H
#define TR_FIXED_WIDE_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TR_INLINE static inline __attribute__((always_inline))
#else
#define TR_INLINE static inline
#endif

#if defined(__SIZEOF_INT128__) && !defined(TR_PORTABLE)
#define TR_NATIVE_WIDE 1

__extension__ typedef __int128 tr_wide;
__extension__ typedef unsigned __int128 tr_unsigned_wide;

TR_INLINE tr_wide tr_wide_make(int64_t high, uint64_t low) {
    return (tr_wide)((tr_unsigned_wide)high << 64 | low);
}

TR_INLINE int64_t tr_wide_high(tr_wide a) {
    return (int64_t)(a >> 64);
}

TR_INLINE uint64_t tr_wide_low(tr_wide a) {
    return (uint64_t)a;
}

TR_INLINE tr_wide tr_wide_product(int64_t a, int64_t b) {
    return (tr_wide)a * b;
}

TR_INLINE tr_wide tr_wide_add(tr_wide a, tr_wide b) {
    return a + b;
}

TR_INLINE tr_wide tr_wide_subtract(tr_wide a, tr_wide b) {
    return a - b;
}

TR_INLINE bool tr_wide_less(tr_wide a, tr_wide b) {
    return a < b;
}

/* The low 64 bits of floor(a / 2^bits), for 0 < bits < 64. */
TR_INLINE int64_t tr_wide_shift(tr_wide a, int bits) {
    return (int64_t)(a >> bits);
}

#else

typedef struct tr_wide {
    uint64_t low, high;
} tr_wide;

TR_INLINE tr_wide tr_wide_make(int64_t high, uint64_t low) {
    return (tr_wide){low, (uint64_t)high};
}

TR_INLINE int64_t tr_wide_high(tr_wide a) {
    return (int64_t)a.high;
}

TR_INLINE uint64_t tr_wide_low(tr_wide a) {
    return a.low;
}

static inline tr_wide tr_wide_product(int64_t a, int64_t b) {
    uint64_t a_low = (uint32_t)a;
    uint64_t a_high = (uint64_t)a >> 32;
    uint64_t b_low = (uint32_t)b;
    uint64_t b_high = (uint64_t)b >> 32;
    uint64_t bottom = a_low * b_low;
    uint64_t first = a_high * b_low + (bottom >> 32);
    uint64_t second = a_low * b_high + (uint32_t)first;
    uint64_t high = a_high * b_high + (first >> 32) + (second >> 32);
    high -= (a < 0 ? (uint64_t)b : 0) + (b < 0 ? (uint64_t)a : 0);
    return (tr_wide){second << 32 | (uint32_t)bottom, high};
}

TR_INLINE tr_wide tr_wide_add(tr_wide a, tr_wide b) {
    uint64_t low = a.low + b.low;
    return (tr_wide){low, a.high + b.high + (low < a.low)};
}

TR_INLINE tr_wide tr_wide_subtract(tr_wide a, tr_wide b) {
    return (tr_wide){a.low - b.low, a.high - b.high - (a.low < b.low)};
}

TR_INLINE bool tr_wide_less(tr_wide a, tr_wide b) {
    return a.high == b.high ? a.low < b.low : (int64_t)a.high < (int64_t)b.high;
}

TR_INLINE int64_t tr_wide_shift(tr_wide a, int bits) {
    return (int64_t)(a.low >> bits | a.high << (64 - bits));
}

#endif

/* a / 2^bits to nearest, halves away from zero, for 0 < bits < 64. */
TR_INLINE int64_t tr_wide_round(tr_wide a, int bits) {
    uint64_t half = (UINT64_C(1) << (bits - 1)) + (uint64_t)(tr_wide_high(a) >> 63);
    return tr_wide_shift(tr_wide_add(a, tr_wide_make(0, half)), bits);
}

TR_INLINE tr_wide tr_wide_absolute(tr_wide a) {
    return tr_wide_high(a) < 0 ? tr_wide_subtract(tr_wide_make(0, 0), a) : a;
}

/* How many bits a value needs: 0 for 0. */
TR_INLINE int tr_bit_length(uint64_t value) {
#if defined(__GNUC__) && !defined(TR_PORTABLE)
    return value ? 64 - __builtin_clzll(value) : 0;
#else
    int length = 0;
    for (int step = 32; step > 0; step /= 2) {
        if (value >> step) {
            value >>= step;
            length += step;
        }
    }
    return length + (int)value;
#endif
}

/* The index of the lowest set bit; there must be one. */
TR_INLINE unsigned tr_lowest_bit(uint64_t bits) {
#if defined(__GNUC__) && !defined(TR_PORTABLE)
    return (unsigned)__builtin_ctzll(bits);
#else
    return (unsigned)tr_bit_length(bits & (0 - bits)) - 1;
#endif
}

/* For a >= 0. */
TR_INLINE int tr_wide_bit_length(tr_wide a) {
    uint64_t high = (uint64_t)tr_wide_high(a);
    return high ? 64 + tr_bit_length(high) : tr_bit_length(tr_wide_low(a));
}

/* a / 2^bits rounded towards zero, for -63 < bits < 128. The result must fit. */
int64_t tr_wide_scale(tr_wide a, int bits);

/* a / b rounded towards zero. It saturates at +-2^62, also when b is 0. */
int64_t tr_wide_divide(tr_wide a, int64_t b);

/* floor(sqrt(a)), exactly, for a under 2^120; 0 for a negative. */
int64_t tr_wide_root(tr_wide a);

/* 2^90 / sqrt(a) to about 58 bits, for 2^60 <= a < 2^62. */
int64_t tr_inverse_root(int64_t a);

#endif
