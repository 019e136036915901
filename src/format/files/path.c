#define _XOPEN_SOURCE 700
#include "format/files/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "format/files/listing.h"
#include "format/pack/pack.h"
#include "format/text/encoding.h"

enum {
    PATH_SIZE = 4096
};

const char *tr_path_join(tr_arena *arena, const char *folder, const char *name) {
    size_t length = strlen(folder);
    bool separated = length == 0 || folder[length - 1] == '/';
    return tr_print(arena, "%s%s%s", folder, separated ? "" : "/", name);
}

const char *tr_path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

const char *tr_path_folder(tr_arena *arena, const char *path) {
    size_t length = (size_t)(tr_path_name(path) - path);
    if (length == 0) {
        return ".";
    }
    char *folder = tr_arena_string(arena, path);
    if (!folder) {
        return "";
    }
    folder[length > 1 ? length - 1 : 1] = '\0';
    return folder;
}

/* Whether the path is a file or runs through one, which can be a folder only as a pack. */
static bool meets_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? S_ISREG(facts.st_mode) : errno == ENOTDIR;
}

bool tr_path_is_folder(const char *path) {
    struct stat facts;
    if (!meets_file(path)) {
        return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
    }
    tr_arena scratch = {0};
    bool folder = tr_pack_resolve(&scratch, path, "").status == TR_PATH_NOT_A_FILE;
    tr_arena_release(&scratch);
    return folder;
}

bool tr_path_is_absolute(const char *written) {
    char letter = (char)(written[0] | 0x20);
    return written[0] == '/' || written[0] == '\\' ||
           (letter >= 'a' && letter <= 'z' && written[1] == ':');
}

/* Rewrites a path as names that each end in a zero byte, without "." or "..". Windows drops dots
 * and spaces from the end of a name. Returns the size, or -1 if the path climbs above its start. */
static ptrdiff_t split_names(const char *written, char *names) {
    ptrdiff_t size = 0;
    for (const char *at = written; *at; at += *at != '\0') {
        size_t length = strcspn(at, "/\\");
        size_t kept = length;
        while (kept > 0 && (at[kept - 1] == '.' || at[kept - 1] == ' ')) {
            kept--;
        }
        if (length == 2 && at[0] == '.' && at[1] == '.') {
            if (size == 0) {
                return -1;
            }
            for (size--; size > 0 && names[size - 1];) {
                size--;
            }
        } else if (kept > 0) {
            memcpy(names + size, at, kept);
            size += (ptrdiff_t)kept;
            names[size++] = '\0';
        }
        at += length;
    }
    return size;
}

/* Whether `path`, with its links followed, is `root` or lies under it. */
static tr_path_status check_inside(const char *root, const char *path) {
    char *real = realpath(path, NULL);
    if (!real) {
        return TR_PATH_MISSING;
    }
    size_t length = strlen(root);
    bool inside = strncmp(real, root, length) == 0 &&
                  (length == 1 || real[length] == '/' || real[length] == '\0');
    free(real);
    return inside ? TR_PATH_FOUND : TR_PATH_OUTSIDE;
}

static tr_path step_into(tr_arena *arena, const char *root, const char *folder, const char *name) {
    tr_path result = {TR_PATH_FOUND, tr_path_join(arena, folder, name), NULL};
    struct stat facts;
    if (lstat(result.file, &facts) != 0) {
        result = tr_search_folder(arena, folder, name);
    }
    if (result.status == TR_PATH_FOUND) {
        result.status = check_inside(root, result.file);
    }
    return result;
}

static const char *join_names(char *names, ptrdiff_t size) {
    for (ptrdiff_t at = 0; at < size - 1; at++) {
        if (!names[at]) {
            names[at] = '/';
        }
    }
    return size ? names : "";
}

tr_path tr_path_resolve(tr_arena *arena, const char *folder, const char *written) {
    char names[PATH_SIZE];
    if (strlen(written) >= sizeof names) {
        return (tr_path){.status = TR_PATH_MISSING};
    }
    ptrdiff_t size = tr_path_is_absolute(written) ? -1 : split_names(written, names);
    if (size < 0) {
        return (tr_path){.status = TR_PATH_OUTSIDE};
    }
    if (meets_file(folder)) {
        return tr_pack_resolve(arena, folder, join_names(names, size));
    }
    char *root = realpath(folder, NULL);
    tr_path result = {root ? TR_PATH_FOUND : TR_PATH_MISSING, folder, NULL};
    for (const char *name = names; root && name < names + size && result.status == TR_PATH_FOUND;
         name += strlen(name) + 1) {
        result = step_into(arena, root, result.file, name);
    }
    free(root);
    struct stat facts;
    if (result.status == TR_PATH_FOUND && (stat(result.file, &facts) || !S_ISREG(facts.st_mode))) {
        result.status = TR_PATH_NOT_A_FILE;
    }
    result.file = result.status == TR_PATH_FOUND ? result.file : NULL;
    result.nearest = result.status == TR_PATH_MISSING ? result.nearest : NULL;
    return result;
}

const char *tr_path_explain(tr_path_status status) {
    static const char *const causes[] = {
        [TR_PATH_FOUND] = "was found",
        [TR_PATH_MISSING] = "was not found",
        [TR_PATH_AMBIGUOUS] = "matches several files whose names differ only in letter case",
        [TR_PATH_OUTSIDE] = "is outside the stage's folder",
        [TR_PATH_NOT_A_FILE] = "is not a file"};
    return causes[status];
}

bool tr_path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && tr_equal_ignoring_case(dot, extension);
}

const char *tr_path_stem(tr_arena *arena, const char *path) {
    const char *name = tr_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? tr_print(arena, "%.*s", (int)(dot - name), name) : name;
}
