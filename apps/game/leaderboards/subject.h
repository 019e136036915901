/* What a board belongs to: a stage or a course, loaded and checked. */
#ifndef GAME_LEADERBOARDS_SUBJECT_H
#define GAME_LEADERBOARDS_SUBJECT_H

#include "common/replay_file.h"
#include "format/files/file.h"
#include "platform/worker.h"
#include "replay/playback.h"

typedef struct board_subject {
    tr_loaded loaded; /* one of these two */
    tr_course *course;
    uint8_t hash[TR_STAGE_HASH_SIZE];
} board_subject;

/* These fill a zeroed subject, which is to be released either way. */
bool subject_open(board_subject *self, const char *path, tr_report *report);
/* The one with the replay's hash. */
bool subject_find(board_subject *self, const any_replay *replay, const char *replay_path,
                  tr_report *report);
void subject_close(board_subject *self);

/* Whether the replay was played there, and all that it claims is what happens. */
bool subject_verifies(const board_subject *self, const any_replay *replay, tr_report *report);
/* With a preview, which is rendered if need be, unless `task` is released meanwhile. That may be
 * NULL. NULL bytes after an error. */
tr_file subject_pack(const board_subject *self, const job *task, tr_report *report);

#endif
