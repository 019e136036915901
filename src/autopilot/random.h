/* Seeded streams of numbers, the same on every machine. */
#ifndef TR_AUTOPILOT_RANDOM_H
#define TR_AUTOPILOT_RANDOM_H

#include <stdint.h>

/* Folds a value into a key or a seed. */
static inline uint64_t tr_stir(uint64_t key, uint64_t value) {
    key = (key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15) + value + 1;
    key = (key ^ key >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return key ^ key >> 32;
}

/* The next of a seeded stream, from `low` to `high`. Never call it twice in one expression, whose
 * order is the compiler's choice. */
static inline int32_t tr_draw(uint64_t *seed, int32_t low, int32_t high) {
    *seed = tr_stir(*seed, 0);
    return low + (int32_t)((*seed >> 32) * (uint64_t)(high - low + 1) >> 32);
}

#endif
