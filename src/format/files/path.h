/* Paths inside a stage work as they did on the author's Windows machine: either slash separates,
 * and letter case need not match where that is unambiguous. They never lead out of the stage's
 * folder, by ".." or by a link. A pack counts as a folder. */
#ifndef TR_FORMAT_FILES_PATH_H
#define TR_FORMAT_FILES_PATH_H

#include "base/arena.h"

typedef enum tr_path_status {
    TR_PATH_FOUND,
    TR_PATH_MISSING,
    TR_PATH_AMBIGUOUS, /* several names differ from it only in case */
    TR_PATH_OUTSIDE,
    TR_PATH_NOT_A_FILE
} tr_path_status;

typedef struct tr_path {
    tr_path_status status;
    const char *file;    /* when found: what to open */
    const char *nearest; /* when missing: a similar name in the same folder, or NULL */
} tr_path;

/* Finds the regular file that `written` names, starting from `folder`. */
tr_path tr_path_resolve(tr_arena *arena, const char *folder, const char *written);

/* Why it was not found, as the end of a sentence: "is outside the stage's folder". */
const char *tr_path_explain(tr_path_status status);

/* These return "" when out of memory. */
const char *tr_path_join(tr_arena *arena, const char *folder, const char *name);
/* All before the last slash of either kind, or ".". */
const char *tr_path_folder(tr_arena *arena, const char *path);
/* All after the last slash of either kind. */
const char *tr_path_name(const char *path);
/* The same without its extension. */
const char *tr_path_stem(tr_arena *arena, const char *path);
/* In any letter case. `extension` starts with its dot. */
bool tr_path_has_extension(const char *path, const char *extension);

/* What is equal for names that differ only in letter case, or in how accents are stored, as on
 * macOS. To be freed; NULL when out of memory. */
char *tr_name_key(const char *name);

bool tr_path_is_folder(const char *path);
/* Whether it starts with a slash of either kind or a drive letter. */
bool tr_path_is_absolute(const char *written);

#endif
