/* A course as it is being played: the arcade rules, the splits, and the course replay, which is
 * written as each move is made. An endless run is one with no course, and no replay. */
#ifndef GAME_PROFILE_COURSE_RUN_H
#define GAME_PROFILE_COURSE_RUN_H

#include "arcade/course_replay.h"
#include "profile/records.h"

typedef struct course_run {
    const tr_course *course; /* NULL for an endless run */
    tr_course_heading heading;
    tr_arcade arcade;
    uint32_t *picks;        /* the course's stage at each place */
    uint64_t *splits;       /* as in a best run */
    best_run rival;         /* the best time when the run began */
    char replay[PATH_SIZE]; /* empty until the first attempt, or if it could not be saved */
    tr_course_recorder recorder;
    bool unrecordable, ended;
} course_run;

typedef struct course_start {
    const tr_course *course; /* checked, and borrowed; NULL for an endless run */
    const uint8_t *hash;
    const char *title;
    uint64_t seed;
    bool endless_lives;
} course_start;

/* False when out of memory. Release it either way. */
bool course_run_start(course_run *self, const course_start *start, const records *known);
void course_run_release(course_run *self);

bool course_run_is_bonus(const course_run *self, uint32_t place);
/* Whether that is the stage which the course's hash has at the present place. */
bool course_run_expects(const course_run *self, const tr_stage *stage);

/* The moves of the arcade rules. `replay` is the attempt's own closed file, or "". */
void course_run_attempt(course_run *self, const tr_claim *result, bool assisted,
                        const char *replay);
void course_run_advance(course_run *self);
bool course_run_continue(course_run *self);

/* Leaves a stage that is cleared, closes the replay and submits the run, however far it got. Later
 * calls do nothing. Warns if the replay could not be saved. */
run_verdict course_run_end(course_run *self, records *known, tr_report *report);

#endif
