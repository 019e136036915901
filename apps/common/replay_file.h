/* Replays on disk. One is written as play goes on, so that a killed program loses under a second.
 */
#ifndef APPS_COMMON_REPLAY_FILE_H
#define APPS_COMMON_REPLAY_FILE_H

#include "arcade/course_replay.h"

/* NULL, with the reason in the report, if the file is unreadable or damaged. */
tr_replay *replay_file_read(const char *path, tr_report *report);

/* A file of either kind. One of the two is set, or neither after an error. */
typedef struct any_replay {
    tr_replay *run;
    tr_course_replay *course;
} any_replay;

any_replay any_replay_read(const char *path, tr_report *report);
void any_replay_release(any_replay *replay);

typedef struct replay_writer replay_writer;

/* Replaces the file with a recording of a state at tick 0; `label` is as for tr_recorder_create.
 * Returns NULL on failure. The calls below do nothing with a NULL writer. */
replay_writer *replay_writer_open(const char *path, const tr_stage *stage, const tr_state *state,
                                  const char *label, tr_report *report);

/* Call after each tr_step. Ticks after the run's end are ignored. False once writing has failed;
 * replay_writer_close then reports why. */
bool replay_writer_add(replay_writer *writer, const tr_state *state, const tr_input *inputs);
void replay_writer_mark(replay_writer *writer, uint32_t marks);

/* Closes the recording and frees the writer. Call it before restarting the state. Returns whether
 * the whole replay was written. */
bool replay_writer_close(replay_writer *writer, const tr_state *state, tr_report *report);

#endif
