/* Courses on the command line. */
#ifndef APPS_CLI_COURSES_H
#define APPS_CLI_COURSES_H

#include "cli/command.h"
#include "common/course_finder.h"

/* Whether an operand is a course's path, or the id of a shipped or installed one and not a stage's.
 */
bool resolve_course(char path[PATH_SIZE], const char *name);

/* An object with a stage's `stage`, `ok` and `hash`. */
json_t *course_stage_as_json(const tr_course_stage *stage);
/* Sets `name` and `hash`; the hash is null unless the whole course is sound, which it returns. */
bool add_course_facts(json_t *result, const tr_course *course);

/* `trundle check` for a course. */
exit_status check_course(invocation *call, const char *path);

#endif
