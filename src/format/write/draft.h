/* New files in a folder that had none. A draft only ever creates, and remembers what it created, so
 * a failure can be taken back without touching anything else. Zeroed, it is ready to start. */
#ifndef TR_FORMAT_WRITE_DRAFT_H
#define TR_FORMAT_WRITE_DRAFT_H

#include <stdio.h>

#include "base/arena.h"
#include "base/list.h"
#include "base/report.h"

typedef struct tr_draft {
    tr_report *report;
    tr_arena arena;
    tr_list created; /* paths, oldest first */
    bool failed;     /* something could not be written, so nothing more will be */
} tr_draft;

/* Makes the folder, with its parents, unless it is there and empty. One that has anything in it is
 * the error "not_empty". */
bool tr_draft_start(tr_draft *draft, const char *folder, tr_report *report);

/* Creates a file, and any folders that it needs. NULL after an error. */
FILE *tr_draft_open(tr_draft *draft, const char *path);
/* Closes the file that was opened last. False if any of it was not written. */
bool tr_draft_close(tr_draft *draft, FILE *stream);
/* Gives the file that was opened last its final name, which must be free. */
bool tr_draft_rename(tr_draft *draft, const char *path);
/* An unreadable `source` is an error, but leaves the draft usable. */
bool tr_draft_copy(tr_draft *draft, const char *source, const char *path);

/* Removes what was created after `created.count` was `kept`. */
void tr_draft_undo(tr_draft *draft, size_t kept);
/* Leaves the files. */
void tr_draft_release(tr_draft *draft);

#endif
