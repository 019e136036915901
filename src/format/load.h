/* The one way from a path to a stage, whichever format it is in. */
#ifndef TR_FORMAT_LOAD_H
#define TR_FORMAT_LOAD_H

#include "document/document.h"

typedef struct tr_loaded {
    tr_document *document; /* as much as could be read; NULL if nothing could */
    tr_stage *stage;       /* NULL after any error */
} tr_loaded;

/* Reads and compiles a stage's folder, JSON file or pack, reporting every mistake. */
tr_loaded tr_load(const char *path, tr_report *report);
/* As if a JSON file held that text, in UTF-8. */
tr_loaded tr_load_text(const char *file, const char *text, tr_report *report);
void tr_loaded_release(tr_loaded *loaded);

/* Whether a folder has a file that tr_load would take for a stage. */
bool tr_is_stage_folder(const char *path);

#endif
