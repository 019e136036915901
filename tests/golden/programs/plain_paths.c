/* For platforms that lack libzip and utf8proc: no path leads into a pack, and names are ASCII. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "format/pack/pack.h"

char *tr_name_key(const char *name) {
    char *key = calloc(strlen(name) + 1, 1);
    for (size_t index = 0; key && name[index]; index++) {
        key[index] = (char)tolower((unsigned char)name[index]);
    }
    return key;
}

void tr_pack_enter(tr_pack_visit *visit, const char *path, tr_report *report) {
    (void)path, (void)report;
    *visit = (tr_pack_visit){0};
}

void tr_pack_leave(tr_pack_visit *visit) {
    (void)visit;
}

tr_path tr_pack_resolve(tr_arena *arena, const char *folder, const char *name) {
    (void)arena, (void)folder, (void)name;
    return (tr_path){.status = TR_PATH_MISSING};
}

int tr_archive_read(tr_archive *self, const char *name, size_t limit, tr_file *file,
                    const char **cause) {
    (void)self, (void)name, (void)limit, (void)file, (void)cause;
    return ENOENT;
}
