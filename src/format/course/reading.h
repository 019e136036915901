/* What the readers of courses share. They use a stage's reader, whose otherwise empty document
 * holds the file's name, its folder, the metadata and the memory until the course takes them over.
 */
#ifndef TR_FORMAT_COURSE_READING_H
#define TR_FORMAT_COURSE_READING_H

#include "base/list.h"
#include "format/course/course.h"
#include "format/files/path.h"
#include "format/json/json.h"

typedef struct tr_course_reader {
    tr_reader reader;
    const char *const *libraries;
    tr_list stages, pools, places;
    tr_names files; /* indices of stages, counted from 1 */
    bool tagged_bonus;
} tr_course_reader;

/* The index of the stage with that file, which is NULL for one that was not found. */
uint32_t tr_course_add_stage(tr_course_reader *course, const char *name, const char *file);
void tr_course_add_place(tr_course_reader *course, tr_course_place place);

/* The file of the stage that `written` names under `folder`, as a file or as a stage's folder. */
tr_path tr_find_stage(tr_arena *arena, const char *folder, const char *written);
/* Reports why a stage was not found. `more` ends the message. */
void tr_report_unfound_stage(tr_reader *reader, tr_place place, const char *written, tr_path found,
                             const char *more);

/* A JSON file, to be freed, or NULL; nothing is reported. */
json_t *tr_peek_json(const char *path);

/* Each is false if the file is not one that this build can read at all. */
bool tr_read_native_course(tr_course_reader *course, tr_json root);
bool tr_read_rolled_out_course(tr_course_reader *course, tr_json root);
bool tr_read_neverball_set(tr_course_reader *course);

bool tr_is_neverball_set(const char *path);

#endif
