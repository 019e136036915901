/* The records in memory, in the order of their keys, and what of each is still to be saved. */
#ifndef GAME_PROFILE_RECORD_TABLE_H
#define GAME_PROFILE_RECORD_TABLE_H

#include "base/list.h"
#include "profile/records.h"

typedef struct record_row {
    uint8_t key[1 + TR_STAGE_HASH_SIZE]; /* the kind, then the hash */
    record value;
    bool changed;
    uint64_t saved_attempts, saved_finishes;
    tr_list unsaved_replays[MEASURE_COUNT]; /* bytes that are not yet in replays/best/ */
} record_row;

/* `table` is a list of rows. NULL if there is none, or when out of memory. Adding moves rows. */
record_row *row_find(const tr_list *table, record_kind kind, const uint8_t *hash);
record_row *row_find_or_add(tr_list *table, record_kind kind, const uint8_t *hash);
void table_release(tr_list *table);

/* A tie in one measure goes to the other, and then to the run that came first. */
bool is_better(const best_run *challenger, const best_run *holder, measure by);
/* Copies the splits too. */
void set_best(best_run *best, const best_run *source);

/* Merges the changed rows into the database, where the better run wins, and then takes in all that
 * it holds. Replays that no record names any more are removed. If it fails, the table stays. */
bool table_synchronise(tr_list *table, bool thorough, tr_report *report);

#endif
