/* The player's records and progress, for each stage or course hash under this build's rules. They
 * are all held in memory, so reading one never waits, and saved in profile.sqlite with the best
 * runs in replays/best/. What cannot be saved now is kept, and saved at the next chance. For one
 * thread. Every call takes NULL records, and then knows and keeps nothing. */
#ifndef GAME_PROFILE_RECORDS_H
#define GAME_PROFILE_RECORDS_H

#include <trundle/replay.h>

#include "common/folders.h"
#include "document/medals.h"

typedef enum record_kind {
    RECORD_STAGE,
    RECORD_COURSE
} record_kind;

typedef enum measure {
    BY_TIME,
    BY_SCORE,
    MEASURE_COUNT
} measure;

enum {
    BEST_NAME_SIZE = 96
};

typedef struct best_run {
    bool set;
    uint64_t time_ms, score;
    char replay[BEST_NAME_SIZE]; /* in replays/best/; empty if there is none */
    uint64_t *splits;            /* of a course: the time on leaving each place, or TR_NO_SPLIT */
    uint32_t split_count;
} best_run;

typedef struct record {
    uint64_t attempts, finishes; /* assisted ones too */
    uint32_t furthest;           /* places of a course left behind, unassisted */
    best_run best[MEASURE_COUNT];
} record;

/* One attempt at a stage, or one run of a course, however it ended. */
typedef struct run_result {
    record_kind kind;
    const uint8_t *hash;
    bool finished, assisted;
    uint64_t time_ms, score;
    const char *replay; /* the path of its closed replay, which is copied; may be NULL or "" */
    const uint64_t *splits;
    uint32_t split_count, furthest;
} run_result;

typedef struct run_verdict {
    bool improved[MEASURE_COUNT];
    bool had_time; /* there was a best time before this run, */
    uint64_t previous_time_ms;
} run_verdict;

typedef struct records records;

/* Warns of a file that is damaged (it is set aside), from a newer version or unreadable (it is left
 * alone, and records last until the game ends). NULL only when out of memory. */
records *records_open(tr_report *report);
/* Saves what is still unsaved. */
void records_close(records *self, tr_report *report);

/* Counts the run and keeps it if it is a best. A finish or a course is saved at once, and the
 * warning "records_not_saved" says if that failed. Anything else touches no file. */
run_verdict records_submit(records *self, const run_result *run, tr_report *report);

/* Never NULL: all zero for what was never played. Valid until the next submit. */
const record *records_find(const records *self, record_kind kind,
                           const uint8_t hash[TR_STAGE_HASH_SIZE]);

/* The medal that its best time earns. */
tr_medal record_medal(const record *found, const tr_medals *medals);
/* Where a best run's replay is kept. False if it has none; the player may also have deleted it. */
bool best_replay_path(char path[PATH_SIZE], const best_run *best);

#endif
