/* An open zip file whose every entry has been checked. Names count from the folder that holds its
 * stage or course, wherever the zip's maker put that, and what Windows and macOS add is left out.
 */
#ifndef TR_FORMAT_PACK_ARCHIVE_H
#define TR_FORMAT_PACK_ARCHIVE_H

#include "format/files/file.h"
#include "format/files/path.h"

enum {
    TR_PACK_ENTRY_LIMIT = 10000,
    TR_PACK_NAME_LIMIT = 1024,   /* bytes */
    TR_PACK_SIZE_LIMIT = 1 << 30 /* of the file, and of its contents unpacked */
};

typedef struct tr_archive tr_archive;

/* NULL, with every reason in the report, unless it is a sound pack. */
tr_archive *tr_archive_open(const char *path, tr_report *report);
void tr_archive_close(tr_archive *self);

/* Names have "/" between their parts, and no "." or "..". What is returned lives as long as the
 * archive: `file` is the entry's own spelling. A folder, "" too, is TR_PATH_NOT_A_FILE. */
tr_path tr_archive_find(tr_archive *self, const char *name);
/* A name like it in the same folder, or NULL. */
const char *tr_archive_nearest(tr_archive *self, const char *name);

/* Returns 0, an errno value, or -1 with the cause of the damage in `cause`. */
int tr_archive_read(tr_archive *self, const char *name, size_t limit, tr_file *file,
                    const char **cause);

#endif
