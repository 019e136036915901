#include "profile/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "common/course_finder.h"
#include "common/replace_file.h"
#include "common/replay_file.h"
#include "format/files/file.h"
#include "format/files/path.h"
#include "format/text/names.h"
#include "profile/record_table.h"
#include "profile/replays.h"
#include "profile/short_hash.h"
#include "replay/playback.h"

struct records {
    tr_list table;
};

bool best_replay_path(char path[PATH_SIZE], const best_run *best) {
    return best->replay[0] && saved_path(path, BEST_REPLAYS) && join_path(path, path, best->replay);
}

/* The name follows from the bytes, so two copies of the game never write different runs to one. */
static void name_replay(char name[BEST_NAME_SIZE], const run_result *run, tr_file file) {
    char hash[TR_STAGE_HASH_TEXT_SIZE];

    (void)snprintf(name, BEST_NAME_SIZE, "%.8s-%" PRIu64 "ms-%016" PRIx64 ".replay",
                   tr_stage_hash_text(hash, run->hash), run->time_ms,
                   short_hash(file.bytes, file.size));
}

static void save_replay(const best_run *best, tr_list *bytes, tr_report *report) {
    char folder[PATH_SIZE] = "";
    char path[PATH_SIZE];
    if (saved_path(folder, BEST_REPLAYS) && make_folders(folder, NULL) &&
        best_replay_path(path, best) && replace_file(path, bytes->items, bytes->count, NULL)) {
        tr_list_release(bytes);
    } else {
        tr_report_add(report, TR_WARNING, "records_not_saved", folder, NULL,
                      "the replay of a best run cannot be saved now");
    }
}

/* Replays go first: a record can be rebuilt from its replay, but not the other way round. */
static void save(records *self, tr_report *report) {
    bool changed = false;
    for (size_t index = 0; index < self->table.count; index++) {
        record_row *row = (record_row *)self->table.items + index;
        changed |= row->changed;
        for (measure by = 0; by < MEASURE_COUNT; by++) {
            if (row->unsaved_replays[by].count > 0) {
                save_replay(&row->value.best[by], &row->unsaved_replays[by], report);
            }
        }
    }
    if (changed) {
        table_synchronise(&self->table, false, report);
    }
}

static run_verdict challenge(record_row *row, const run_result *run, tr_file file) {
    best_run *bests = row->value.best;
    best_run entrant = {run->finished && !run->assisted, run->time_ms, run->score,
                        .splits = (uint64_t *)run->splits, .split_count = run->split_count};
    run_verdict verdict = {.had_time = bests[BY_TIME].set,
                           .previous_time_ms = bests[BY_TIME].time_ms};
    if (file.bytes) {
        name_replay(entrant.replay, run, file);
    }
    for (measure by = 0; by < MEASURE_COUNT; by++) {
        verdict.improved[by] = is_better(&entrant, &bests[by], by);
        if (verdict.improved[by]) {
            set_best(&bests[by], &entrant);
            tr_list_release(&row->unsaved_replays[by]);
            row->changed = true;
        }
        if (verdict.improved[by] && file.bytes) {
            tr_write_bytes(&row->unsaved_replays[by], file.bytes, file.size);
        }
    }
    return verdict;
}

run_verdict records_submit(records *self, const run_result *run, tr_report *report) {
    record_row *row = self ? row_find_or_add(&self->table, run->kind, run->hash) : NULL;
    if (!row) {
        return (run_verdict){0};
    }
    row->changed = true;
    row->value.attempts++;
    row->value.finishes += run->finished;
    if (!run->assisted && run->furthest > row->value.furthest) {
        row->value.furthest = run->furthest;
    }
    bool has_replay = run->finished && !run->assisted && run->replay && run->replay[0];
    tr_file file = has_replay ? tr_file_read(run->replay, TR_REPLAY_MAX_BYTES, NULL) : (tr_file){0};
    run_verdict verdict = challenge(row, run, file);
    free(file.bytes);
    if (run->finished || run->kind == RECORD_COURSE) {
        save(self, report);
    }
    return verdict;
}

/* Only a file that still has the name that it was given here counts as the player's own. */
static void adopt(records *self, const char *path) {
    tr_arena arena = {0};
    any_replay replay = any_replay_read(path, NULL);
    run_result run = result_of_replay(&replay, &arena);
    tr_file file = run.finished ? tr_file_read(path, TR_REPLAY_MAX_BYTES, NULL) : (tr_file){0};
    char name[BEST_NAME_SIZE] = "";
    if (file.bytes) {
        name_replay(name, &run, file);
    }
    record_row *row = strcmp(name, tr_path_name(path)) == 0
                          ? row_find_or_add(&self->table, run.kind, run.hash)
                          : NULL;
    if (row) {
        challenge(row, &run, file);
        row->value.attempts += row->value.attempts == 0;
        row->value.finishes += row->value.finishes == 0;
        row->value.furthest = run.furthest;
        for (measure by = 0; by < MEASURE_COUNT; by++) {
            tr_list_release(&row->unsaved_replays[by]);
        }
    }
    free(file.bytes);
    any_replay_release(&replay);
    tr_arena_release(&arena);
}

/* Best runs that the database does not know: it was damaged, busy or newer, or the game was killed
 * between the two writes. */
static void adopt_strays(records *self) {
    tr_arena arena = {0};
    tr_names known = {0};
    tr_list paths = {0};
    char folder[PATH_SIZE];
    for (size_t index = 0; index < self->table.count; index++) {
        const record_row *row = (const record_row *)self->table.items + index;
        for (measure by = 0; by < MEASURE_COUNT; by++) {
            tr_names_set(&known, &arena, row->value.best[by].replay, 1);
        }
    }
    if (saved_path(folder, BEST_REPLAYS)) {
        list_folder(&paths, &arena, folder);
    }
    for (size_t index = 0; index < paths.count; index++) {
        const char *path = ((const char **)paths.items)[index];
        if (!tr_names_get(&known, tr_path_name(path))) {
            adopt(self, path);
        }
    }
    tr_list_release(&paths);
    tr_names_release(&known);
    tr_arena_release(&arena);
}

records *records_open(tr_report *report) {
    records *self = calloc(1, sizeof *self);
    if (self) {
        bool usable = table_synchronise(&self->table, true, report);
        adopt_strays(self);
        if (usable) {
            save(self, report);
        }
    }
    return self;
}

void records_close(records *self, tr_report *report) {
    if (self) {
        save(self, report);
        table_release(&self->table);
        free(self);
    }
}

const record *records_find(const records *self, record_kind kind,
                           const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    static const record never_played;
    const record_row *row = self ? row_find(&self->table, kind, hash) : NULL;
    return row ? &row->value : &never_played;
}

tr_medal record_medal(const record *found, const tr_medals *medals) {
    const best_run *best = &found->best[BY_TIME];
    return best->set ? tr_medal_for(medals, best->time_ms) : TR_MEDAL_NONE;
}
