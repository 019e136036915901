/* The containers of a search: a table from keys to numbers, and a queue that gives the least first.
 * Zeroed, both are empty. Neither's answers depend on the platform. */
#ifndef TR_AUTOPILOT_TABLE_H
#define TR_AUTOPILOT_TABLE_H

#include <stdint.h>

#include "base/list.h"

typedef struct tr_table {
    struct tr_table_row *rows;
    size_t count, capacity;
} tr_table;

/* 0 for a key that was never set. */
uint32_t tr_table_get(const tr_table *table, uint64_t key);
/* `value` is not 0. False when out of memory. */
bool tr_table_set(tr_table *table, uint64_t key, uint32_t value);
void tr_table_release(tr_table *table);

/* A queue is a list of uint64_t, each a cost above an item. */
void tr_queue_push(tr_list *queue, uint32_t cost, uint32_t item);
bool tr_queue_pop(tr_list *queue, uint32_t *cost, uint32_t *item);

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
