/* Finds courses: all that are shipped or installed, Neverball's sets among them, and the one that a
 * course replay names by its hash. */
#ifndef APPS_COMMON_COURSE_FINDER_H
#define APPS_COMMON_COURSE_FINDER_H

#include "arcade/course_replay.h"
#include "common/folders.h"

/* Reads it, finding ids among the shipped and installed stages. */
tr_course *read_course(const char *path, tr_report *report);

/* Whether a name is a course's path, or the id of a shipped or installed one and not a stage's. */
bool resolve_course(char path[PATH_SIZE], const char *name);

/* Appends the paths of Neverball's set files, easiest first. $TRUNDLE_NEVERBALL names its data
 * folder if that is in no usual place; set but empty, it hides them. */
void list_neverball_sets(tr_list *paths, tr_arena *arena);

/* The course with the replay's hash, with all its stages checked: a remembered one, the one in the
 * replay's folder, or a shipped or installed one. NULL, with the reason in the report, if none. */
tr_course *find_replay_course(const tr_course_replay *replay, tr_report *report);

#endif
