/* Finds stages: by what a person types, and by the hash that a replay names. Shipped stages are in
 * data/stages, and installed ones in stages/ under the saved data. */
#ifndef APPS_COMMON_STAGE_FINDER_H
#define APPS_COMMON_STAGE_FINDER_H

#include <trundle/replay.h>

#include "common/folders.h"

/* Turns STAGE (a path, else the id of a shipped or installed stage or course) into a path. */
bool resolve_stage(char path[PATH_SIZE], const char *name, tr_report *report);

/* Notes where a stage is, so that its replays can find it. Call it when recording one. It is only a
 * convenience, so failing is not an error. */
void remember_stage(const tr_stage *stage, const char *path);
/* The same for a stage or a course with that hash, and the way back. It may have changed since. */
void remember_path(const uint8_t hash[TR_STAGE_HASH_SIZE], const char *path);
bool recall_path(char path[PATH_SIZE], const uint8_t hash[TR_STAGE_HASH_SIZE]);

/* The path of a remembered stage, or of a shipped or installed one whose author's run has that
 * hash. It loads no other stage. */
bool find_stage_quickly(char path[PATH_SIZE], const uint8_t hash[TR_STAGE_HASH_SIZE]);

/* The path of a stage with the replay's hash: a remembered one, the one in the folder of
 * `replay_path`, or a shipped or installed one. */
bool find_replay_stage(char path[PATH_SIZE], const tr_replay *replay, const char *replay_path,
                       tr_report *report);

#endif
