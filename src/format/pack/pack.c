#define _XOPEN_SOURCE 700
#include "format/pack/pack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static _Thread_local tr_pack_visit *innermost;

bool tr_is_pack(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
           (tr_path_has_extension(path, ".zip") || tr_file_starts_with(path, "PK\3\4") ||
            tr_file_starts_with(path, "PK\5\6"));
}

/* The leading part of a path that is a pack, to be freed; or NULL. */
static char *pack_part(const char *path) {
    char *part = strdup(path);
    struct stat facts;
    while (part && stat(part, &facts) != 0 && errno == ENOTDIR && strrchr(part, '/')) {
        *strrchr(part, '/') = '\0';
    }
    if (part && tr_is_pack(part)) {
        return part;
    }
    free(part);
    return NULL;
}

void tr_pack_enter(tr_pack_visit *visit, const char *path, tr_report *report) {
    *visit = (tr_pack_visit){.pack = pack_part(path), .outer = innermost};
    if (!visit->pack) {
        return;
    }
    visit->inside = path + strlen(visit->pack);
    visit->inside += strspn(visit->inside, "/");
    if (innermost && innermost->archive && strcmp(innermost->pack, visit->pack) == 0) {
        visit->archive = innermost->archive;
    } else {
        visit->archive = tr_archive_open(visit->pack, report);
        visit->owner = true;
    }
    visit->refused = !visit->archive;
    innermost = visit;
}

void tr_pack_leave(tr_pack_visit *visit) {
    innermost = visit->outer;
    if (visit->owner) {
        tr_archive_close(visit->archive);
    }
    free(visit->pack);
    *visit = (tr_pack_visit){0};
}

tr_path tr_pack_resolve(tr_arena *arena, const char *folder, const char *name) {
    tr_pack_visit visit;
    tr_pack_enter(&visit, folder, NULL);
    tr_path result = {.status = TR_PATH_MISSING};
    if (visit.archive) {
        const char *whole = *name ? tr_path_join(arena, visit.inside, name) : visit.inside;
        result = tr_archive_find(visit.archive, whole);
        const char *nearest =
            result.status == TR_PATH_MISSING ? tr_archive_nearest(visit.archive, whole) : NULL;
        result.file = result.file ? tr_path_join(arena, visit.pack, result.file) : NULL;
        result.nearest = nearest ? tr_arena_string(arena, nearest) : NULL;
    }
    tr_pack_leave(&visit);
    return result;
}
