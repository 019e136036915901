/* A document to an editable folder in Trundle's own format: stage.json, model.obj, and copies of
 * the textures and sounds. The folder plays and looks as the document does. */
#ifndef TR_FORMAT_WRITE_WRITE_H
#define TR_FORMAT_WRITE_WRITE_H

#include "format/course/course.h"
#include "format/write/draft.h"

/* Writes a stage that loaded without errors. stage.json comes last, and only once the files have
 * been read back as a stage with the same hash. After an error nothing of it is left. Nodes must be
 * in the order of a file's tree: each one's descendants directly after it. */
bool tr_write_stage(tr_draft *draft, const char *folder, const tr_loaded *loaded);

/* The same, and gives the facts of what was read back. A generated document need not be compiled
 * first: with no stage in `loaded`, the files have only to load. */
bool tr_write_document(tr_draft *draft, const char *folder, const tr_loaded *loaded,
                       tr_stage_facts *facts);

/* Writes course.json alone. `names` has an id or a path for each stage, or NULL to leave it out. */
bool tr_write_course(tr_draft *draft, const char *folder, const tr_course *course,
                     const char *const *names);

#endif
