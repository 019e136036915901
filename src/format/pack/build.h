/* Makes packs. The same files always give the same bytes, whenever they were saved. */
#ifndef TR_FORMAT_PACK_BUILD_H
#define TR_FORMAT_PACK_BUILD_H

#include "format/files/file.h"

typedef struct tr_pack_member {
    const char *name; /* in the pack */
    const char *file; /* where to read it */
} tr_pack_member;

/* The bytes of a zip file, or NULL after an error. It sorts the members, and takes a name that is
 * given twice once. */
tr_file tr_pack_build(tr_pack_member *members, size_t count, tr_report *report);

#endif
