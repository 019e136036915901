#include "autopilot/table.h"

#include <stdlib.h>

typedef struct tr_table_row {
    uint64_t key;
    uint32_t value;
} row;

static row *find_row(const tr_table *table, uint64_t key) {
    size_t index = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (table->capacity - 1);
    while (table->rows[index].value && table->rows[index].key != key) {
        index = (index + 1) & (table->capacity - 1);
    }
    return &table->rows[index];
}

uint32_t tr_table_get(const tr_table *table, uint64_t key) {
    return table->rows ? find_row(table, key)->value : 0;
}

static bool grow(tr_table *table) {
    tr_table larger = {NULL, table->count, table->capacity ? table->capacity * 2 : 256};
    larger.rows = calloc(larger.capacity, sizeof(row));
    if (!larger.rows) {
        return false;
    }
    for (size_t index = 0; index < table->capacity; index++) {
        if (table->rows[index].value) {
            *find_row(&larger, table->rows[index].key) = table->rows[index];
        }
    }
    free(table->rows);
    *table = larger;
    return true;
}

bool tr_table_set(tr_table *table, uint64_t key, uint32_t value) {
    if (table->count * 2 >= table->capacity && !grow(table)) {
        return false;
    }
    row *found = find_row(table, key);
    table->count += !found->value;
    *found = (row){key, value};
    return true;
}

void tr_table_release(tr_table *table) {
    free(table->rows);
    *table = (tr_table){0};
}
