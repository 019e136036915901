/* Where things are: the data that ships with the program, and the data that the player saves. */
#ifndef APPS_COMMON_FOLDERS_H
#define APPS_COMMON_FOLDERS_H

#include <stdbool.h>
#include <trundle/report.h>

#include "base/arena.h"
#include "base/list.h"

enum {
    PATH_SIZE = 4096
};

/* "FOLDER/NAME". False if it does not fit. `path` may be `folder` itself. */
bool join_path(char path[PATH_SIZE], const char *folder, const char *name);

/* A path under the shipped data/ folder, such as "stages". That folder is found from the
 * executable: ../share/trundle once installed, else data/ beside it or up to three levels above. */
bool shipped_path(char path[PATH_SIZE], const char *relative);

/* A path under $TRUNDLE_HOME, else $XDG_DATA_HOME/trundle, else ~/.local/share/trundle. */
bool saved_path(char path[PATH_SIZE], const char *relative);

enum {
    LIBRARY_COUNT = 2
};

/* The same path under the shipped data, for library 0, or under the saved data. That is the order
 * in which stages and courses are looked for. */
bool library_path(char path[PATH_SIZE], size_t library, const char *relative);

/* Makes a folder and its parents, unless they exist. */
bool make_folders(const char *folder, tr_report *report);

/* Whether both exist and are one file, by whatever links or spellings. */
bool same_file(const char *first, const char *second);

/* Appends the pointer to a list of strings. */
void add_path(tr_list *paths, const char *path);
/* Likewise the path of each thing in a folder that is not hidden, by name. */
void list_folder(tr_list *paths, tr_arena *arena, const char *folder);

#endif
