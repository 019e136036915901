/* A table from keys to numbers. Zeroed, it is empty. */
#ifndef TR_AUTOPILOT_TABLE_H
#define TR_AUTOPILOT_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct tr_table {
    struct tr_table_row *rows;
    size_t count, capacity;
} tr_table;

/* 0 for a key that was never set. */
uint32_t tr_table_get(const tr_table *table, uint64_t key);
/* `value` is not 0. False when out of memory. */
bool tr_table_set(tr_table *table, uint64_t key, uint32_t value);
void tr_table_release(tr_table *table);

#endif
