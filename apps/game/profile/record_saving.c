/* The table of records, to and from the database. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arcade/arcade.h"
#include "base/bytes.h"
#include "profile/database.h"
#include "profile/record_table.h"

/* In every statement ?1 is the kind, ?2 the hash and ?3 the rules. */
#define KEY "kind = ?1 AND hash = ?2 AND rules = ?3"

typedef struct exchange {
    const tr_list *mine;
    tr_list stored;
    tr_list beaten; /* best_run, for their replays' names */
} exchange;

/* A course's records depend on the arcade rules as well. */
static int64_t rules_of(record_kind kind) {
    return TR_RULES_VERSION + (kind == RECORD_COURSE ? 65536 * TR_ARCADE_VERSION : 0);
}

/* `numbers` are bound from ?4 on. */
static int prepare(sqlite3 *database, const char *text, const uint8_t *key, const uint64_t *numbers,
                   int count, sqlite3_stmt **statement) {
    int code = sqlite3_prepare_v2(database, text, -1, statement, NULL);
    code = code ? code : sqlite3_bind_int(*statement, 1, key[0]);
    code = code ? code : sqlite3_bind_blob(*statement, 2, key + 1, TR_STAGE_HASH_SIZE, NULL);
    code = code ? code : sqlite3_bind_int64(*statement, 3, rules_of(key[0]));
    for (int index = 0; !code && index < count; index++) {
        code = sqlite3_bind_int64(*statement, 4 + index, (int64_t)numbers[index]);
    }
    return code;
}

/* Runs a statement that was prepared with the result `code`, and frees it. */
static int finish(sqlite3_stmt *statement, int code) {
    if (!code) {
        sqlite3_step(statement);
    }
    int last = sqlite3_finalize(statement);
    return code ? code : last;
}

static uint64_t number_at(sqlite3_stmt *statement, int column) {
    return (uint64_t)sqlite3_column_int64(statement, column);
}

/* From columns 0 to 3. A name is only ever that of a file in replays/best/. */
static void read_best(sqlite3_stmt *statement, best_run *best) {
    free(best->splits);
    *best = (best_run){true, number_at(statement, 0), .score = number_at(statement, 1)};
    const char *name = (const char *)sqlite3_column_text(statement, 2);
    (void)snprintf(best->replay, sizeof best->replay, "%s", name && !strchr(name, '/') ? name : "");
    tr_byte_reader bytes = {.next = sqlite3_column_blob(statement, 3)};
    bytes.left = (size_t)sqlite3_column_bytes(statement, 3);
    best->splits = bytes.left >= 8 ? malloc(bytes.left) : NULL;
    while (best->splits && bytes.left >= 8) {
        best->splits[best->split_count++] = tr_read_unsigned(&bytes, 8);
    }
}

static int write_best(sqlite3 *database, const record_row *row, measure by) {
    const best_run *best = &row->value.best[by];
    tr_list splits = {0};
    for (uint32_t index = 0; index < best->split_count; index++) {
        tr_write_unsigned(&splits, best->splits[index], 8);
    }
    sqlite3_stmt *statement = NULL;
    int code = prepare(database,
                       "REPLACE INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,"
                       " strftime('%s', 'now'))",
                       row->key, (uint64_t[]){by, best->time_ms, best->score}, 3, &statement);
    code = code ? code : sqlite3_bind_text(statement, 7, best->replay, -1, NULL);
    code = code ? code : sqlite3_bind_blob64(statement, 8, splits.items, splits.count, NULL);
    code = finish(statement, code);
    tr_list_release(&splits);
    return code;
}

static int merge_best(sqlite3 *database, exchange *self, const record_row *row, measure by) {
    const best_run *mine = &row->value.best[by];
    best_run stored = {0};
    sqlite3_stmt *statement = NULL;
    int code = prepare(
        database, "SELECT time_ms, score, replay, NULL FROM bests WHERE " KEY " AND measure = ?4",
        row->key, (uint64_t[]){by}, 1, &statement);
    if (!code && sqlite3_step(statement) == SQLITE_ROW) {
        read_best(statement, &stored);
    }
    int last = sqlite3_finalize(statement);
    code = code ? code : last;
    bool wins = is_better(mine, &stored, by);
    const best_run *loser = wins ? &stored : mine;
    bool replaced = mine->replay[0] && row->unsaved_replays[by].count == 0;
    best_run *noted = loser->replay[0] && replaced ? TR_LIST_ADD(&self->beaten, best_run) : NULL;
    if (noted) {
        memcpy(noted->replay, loser->replay, sizeof noted->replay);
    }
    free(stored.splits);
    return code || !wins ? code : write_best(database, row, by);
}

static int merge_row(sqlite3 *database, exchange *self, const record_row *row) {
    const uint64_t gains[] = {row->value.attempts - row->saved_attempts,
                              row->value.finishes - row->saved_finishes, row->value.furthest};
    sqlite3_stmt *statement = NULL;
    int code = prepare(database,
                       "INSERT INTO progress VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                       " ON CONFLICT (kind, hash, rules) DO UPDATE SET attempts = attempts + ?4,"
                       " finishes = finishes + ?5, furthest = max(furthest, ?6)",
                       row->key, gains, 3, &statement);
    code = finish(statement, code);
    for (measure by = 0; !code && by < MEASURE_COUNT; by++) {
        code = merge_best(database, self, row, by);
    }
    return code;
}

static int read_row(sqlite3_stmt *statement, record_kind kind, tr_list *table) {
    const uint8_t *hash = sqlite3_column_blob(statement, 4);
    uint64_t by = number_at(statement, 8);
    if (sqlite3_column_bytes(statement, 4) != TR_STAGE_HASH_SIZE || by >= MEASURE_COUNT) {
        return SQLITE_CORRUPT;
    }
    record_row *row = row_find_or_add(table, kind, hash);
    if (!row) {
        return SQLITE_NOMEM;
    }
    row->value.attempts = row->saved_attempts = number_at(statement, 5);
    row->value.finishes = row->saved_finishes = number_at(statement, 6);
    row->value.furthest = (uint32_t)number_at(statement, 7);
    if (sqlite3_column_type(statement, 8) != SQLITE_NULL) {
        read_best(statement, &row->value.best[by]);
    }
    return SQLITE_OK;
}

static int read_kind(sqlite3 *database, record_kind kind, tr_list *table) {
    const uint8_t key[1 + TR_STAGE_HASH_SIZE] = {(uint8_t)kind};
    sqlite3_stmt *statement = NULL;
    int code = prepare(database,
                       "SELECT time_ms, score, replay, splits, hash, attempts, finishes, furthest,"
                       " measure FROM progress LEFT JOIN bests USING (kind, hash, rules)"
                       " WHERE kind = ?1 AND rules = ?3 ORDER BY hash",
                       key, NULL, 0, &statement);
    while (!code && sqlite3_step(statement) == SQLITE_ROW) {
        code = read_row(statement, kind, table);
    }
    int last = sqlite3_finalize(statement);
    return code ? code : last;
}

static int exchange_rows(sqlite3 *database, void *context) {
    exchange *self = context;
    const record_row *rows = self->mine->items;
    int code = SQLITE_OK;
    for (size_t index = 0; !code && index < self->mine->count; index++) {
        code = rows[index].changed ? merge_row(database, self, &rows[index]) : SQLITE_OK;
    }
    code = code ? code : read_kind(database, RECORD_STAGE, &self->stored);
    return code ? code : read_kind(database, RECORD_COURSE, &self->stored);
}

static void remove_unless_named(const tr_list *table, const best_run *beaten) {
    const record_row *rows = table->items;
    for (size_t index = 0; index < table->count; index++) {
        for (measure by = 0; by < MEASURE_COUNT; by++) {
            if (strcmp(rows[index].value.best[by].replay, beaten->replay) == 0) {
                return;
            }
        }
    }
    char path[PATH_SIZE];
    if (best_replay_path(path, beaten)) {
        (void)unlink(path);
    }
}

/* A replay that could not be written yet must outlive its row. */
static void hand_over_replays(tr_list *from, const tr_list *to) {
    for (size_t index = 0; index < from->count; index++) {
        record_row *old = (record_row *)from->items + index;
        record_row *row = row_find(to, old->key[0], old->key + 1);
        for (measure by = 0; row && by < MEASURE_COUNT; by++) {
            if (strcmp(row->value.best[by].replay, old->value.best[by].replay) == 0) {
                row->unsaved_replays[by] = old->unsaved_replays[by];
                old->unsaved_replays[by] = (tr_list){0};
            }
        }
    }
}

static database_status try_exchange(tr_list *table, bool thorough, tr_report *report) {
    exchange self = {.mine = table};
    database_status status = database_transact(exchange_rows, &self, thorough, report);
    if (status == DATABASE_DONE) {
        hand_over_replays(table, &self.stored);
        table_release(table);
        *table = self.stored;
        for (size_t index = 0; index < self.beaten.count; index++) {
            remove_unless_named(table, (const best_run *)self.beaten.items + index);
        }
    } else {
        table_release(&self.stored);
    }
    tr_list_release(&self.beaten);
    return status;
}

bool table_synchronise(tr_list *table, bool thorough, tr_report *report) {
    database_status status = try_exchange(table, thorough, report);
    if (status == DATABASE_SET_ASIDE) {
        for (size_t index = 0; index < table->count; index++) {
            record_row *row = (record_row *)table->items + index;
            row->changed = true;
            row->saved_attempts = row->saved_finishes = 0;
        }
        status = try_exchange(table, false, report);
    }
    return status == DATABASE_DONE;
}
