/* What commands tell of courses. */
#ifndef APPS_CLI_COURSES_H
#define APPS_CLI_COURSES_H

#include "cli/command.h"
#include "common/course_finder.h"

/* An object with a stage's `stage`, `ok` and `hash`. */
json_t *course_stage_as_json(const tr_course_stage *stage);
/* Sets `name` and `hash`; the hash is null unless the whole course is sound, which it returns. */
bool add_course_facts(json_t *result, const tr_course *course);

/* Its name, else its id, else its file. */
const char *course_title(const tr_course *course);
/* "finished", "game_over" or "playing". */
const char *course_outcome(const tr_arcade *arcade);

#endif
