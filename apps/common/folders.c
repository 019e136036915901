#include "common/folders.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/report.h"
#include "format/files/path.h"

bool join_path(char path[PATH_SIZE], const char *folder, const char *name) {
    char joined[PATH_SIZE];
    bool separated = *folder && folder[strlen(folder) - 1] == '/';
    int length = snprintf(joined, sizeof joined, "%s%s%s", folder, separated ? "" : "/", name);
    if (length < 0 || length >= PATH_SIZE) {
        return false;
    }
    memcpy(path, joined, (size_t)length + 1);
    return true;
}

static bool executable_folder(char folder[PATH_SIZE]) {
    char *slash = realpath("/proc/self/exe", folder) ? strrchr(folder, '/') : NULL;
    if (slash) {
        *slash = '\0';
    }
    return slash != NULL;
}

bool shipped_path(char path[PATH_SIZE], const char *relative) {
    static const char *const places[] = {"../share/trundle", "data", "../data", "../../data",
                                         "../../../data"};
    char executable[PATH_SIZE];
    if (!executable_folder(executable)) {
        return false;
    }
    for (size_t index = 0; index < TR_COUNT_OF(places); index++) {
        char place[PATH_SIZE];
        char data[PATH_SIZE];
        if (join_path(place, executable, places[index]) && realpath(place, data) &&
            join_path(place, data, "stages") && tr_path_is_folder(place)) {
            return join_path(path, data, relative);
        }
    }
    return false;
}

bool saved_path(char path[PATH_SIZE], const char *relative) {
    const char *own = getenv("TRUNDLE_HOME");
    if (own && *own) {
        return join_path(path, own, relative);
    }
    const char *shared = getenv("XDG_DATA_HOME");
    if (shared && *shared == '/') { /* XDG says to ignore a relative one */
        return join_path(path, shared, "trundle") && join_path(path, path, relative);
    }
    const char *home = getenv("HOME");
    return home && *home && join_path(path, home, ".local/share/trundle") &&
           join_path(path, path, relative);
}

bool library_path(char path[PATH_SIZE], size_t library, const char *relative) {
    return library == 0 ? shipped_path(path, relative) : saved_path(path, relative);
}

bool make_folders(const char *folder, tr_report *report) {
    char path[PATH_SIZE];
    int error = join_path(path, folder, "") ? 0 : ENAMETOOLONG;
    for (char *slash = error ? NULL : strchr(path + 1, '/'); slash && !error;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        error = mkdir(path, 0777) == 0 ? 0 : errno;
        error = error && tr_path_is_folder(path) ? 0 : error;
        error = error == EEXIST ? ENOTDIR : error;
        *slash = '/';
    }
    if (error) {
        tr_report_add(report, TR_ERROR, "cannot_write", folder, NULL, "cannot make the folder: %s",
                      strerror(error));
    }
    return !error;
}

bool same_file(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return first && second && stat(first, &one) == 0 && stat(second, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

void add_path(tr_list *paths, const char *path) {
    const char **added = TR_LIST_ADD(paths, const char *);
    if (added) {
        *added = path;
    }
}

static int by_text(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

void list_folder(tr_list *paths, tr_arena *arena, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    size_t first = paths->count;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.') {
            add_path(paths, tr_path_join(arena, folder, entry->d_name));
        }
    }
    closedir(listing);
    if (paths->count > first) {
        qsort((const char **)paths->items + first, paths->count - first, sizeof(char *), by_text);
    }
}
