/* Saving that cannot lose what was there: a crash, a full disk or a second program writing at the
 * same time leaves either the old file or a whole new one. */
#ifndef APPS_COMMON_REPLACE_FILE_H
#define APPS_COMMON_REPLACE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <trundle/report.h>

#include "common/folders.h"

/* The folder must exist. A link is followed, and the file keeps its permissions. False, with the
 * error "cannot_write", if nothing was changed. */
bool replace_file(const char *path, const void *bytes, size_t size, tr_report *report);

/* Gives a damaged file the first free name of the form "PATH.damaged-N", which is left in `aside`.
 */
bool set_aside(const char *path, char aside[PATH_SIZE]);

#endif
