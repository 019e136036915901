#include "profile/record_table.h"

#include <stdlib.h>
#include <string.h>

/* Where the key is, or would go. */
static size_t position_of(const tr_list *table, record_kind kind, const uint8_t *hash,
                          record_row *wanted) {
    const record_row *rows = table->items;
    *wanted = (record_row){.key = {(uint8_t)kind}};
    memcpy(wanted->key + 1, hash, TR_STAGE_HASH_SIZE);
    size_t low = 0;
    for (size_t high = table->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (memcmp(rows[middle].key, wanted->key, sizeof wanted->key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

record_row *row_find(const tr_list *table, record_kind kind, const uint8_t *hash) {
    record_row wanted;
    record_row *rows = table->items;
    size_t at = position_of(table, kind, hash, &wanted);
    return at < table->count && memcmp(rows[at].key, wanted.key, sizeof wanted.key) == 0 ? &rows[at]
                                                                                         : NULL;
}

record_row *row_find_or_add(tr_list *table, record_kind kind, const uint8_t *hash) {
    record_row wanted;
    record_row *found = row_find(table, kind, hash);
    size_t at = position_of(table, kind, hash, &wanted);
    if (found || !TR_LIST_ADD(table, record_row)) {
        return found;
    }
    record_row *row = (record_row *)table->items + at;
    memmove(row + 1, row, (table->count - 1 - at) * sizeof *row);
    *row = wanted;
    return row;
}

void table_release(tr_list *table) {
    record_row *rows = table->items;
    for (size_t index = 0; index < table->count; index++) {
        for (measure by = 0; by < MEASURE_COUNT; by++) {
            free(rows[index].value.best[by].splits);
            tr_list_release(&rows[index].unsaved_replays[by]);
        }
    }
    tr_list_release(table);
}

bool is_better(const best_run *challenger, const best_run *holder, measure by) {
    if (!challenger->set || !holder->set) {
        return challenger->set;
    }
    bool on_time =
        by == BY_TIME ? challenger->time_ms != holder->time_ms : challenger->score == holder->score;
    return on_time ? challenger->time_ms < holder->time_ms : challenger->score > holder->score;
}

void set_best(best_run *best, const best_run *source) {
    size_t size = source->split_count * sizeof *source->splits;
    uint64_t *splits = size ? malloc(size) : NULL;
    if (splits) {
        memcpy(splits, source->splits, size);
    }
    free(best->splits);
    *best = *source;
    best->splits = splits;
    best->split_count = splits ? source->split_count : 0;
}
