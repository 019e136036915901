/* What a zip file may hold to be a pack. libzip passes on any name and any size, so the rules that
 * keep a stranger's pack harmless are all here. */
#ifndef TR_FORMAT_PACK_ENTRIES_H
#define TR_FORMAT_PACK_ENTRIES_H

#include <zip.h>

#include "base/arena.h"
#include "base/list.h"
#include "base/report.h"

typedef struct tr_pack_entry {
    const char *name; /* from the stage's or course's folder */
    size_t size;      /* unpacked */
    zip_uint64_t index;
} tr_pack_entry;

/* Fills `entries` with the files of the stage or course. False after reporting what is wrong. */
bool tr_pack_list(zip_t *zip, const char *path, tr_arena *arena, tr_list *entries,
                  tr_report *report);

#endif
