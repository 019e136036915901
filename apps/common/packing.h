/* Makes a stage or a course into one file to share. */
#ifndef APPS_COMMON_PACKING_H
#define APPS_COMMON_PACKING_H

#include "common/folders.h"
#include "format/course/course.h"
#include "format/files/file.h"
#include "format/load.h"

/* A pack of a stage that loaded without errors: the files that it names, and its preview, author's
 * run, readme and licence. Nothing else in its folder is shared. NULL bytes after an error. */
tr_file pack_stage(const tr_loaded *loaded, tr_report *report);

/* The same with the file of a preview, or NULL, for one that has none of its own; and likewise for
 * a course that is checked, with all its stages inside. */
tr_file pack_pictured_stage(const tr_loaded *loaded, const char *picture, tr_report *report);
tr_file pack_course(tr_course *course, const char *picture, tr_report *report);

#endif
