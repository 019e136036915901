/* What every reader and importer has while it fills a document. A reader goes on after an error,
 * putting something harmless in the broken part's place, so that one pass shows every mistake. */
#ifndef TR_FORMAT_READER_H
#define TR_FORMAT_READER_H

#include "base/report.h"
#include "document/document.h"
#include "format/text/names.h"
#include "stage/limits.h"

enum {
    TR_JSON_SIZE_LIMIT = 128 << 20,
    TR_MODEL_SIZE_LIMIT = 1 << 30,             /* all OBJ and MTL files of a stage together */
    TR_FILE_COUNT_LIMIT = 4096,                /* files that a stage names */
    TR_MESH_TRIANGLE_LIMIT = TR_MAX_TRIANGLES, /* all distinct meshes together */
    TR_NODE_COUNT_LIMIT = TR_MAX_NODES,
    TR_NODE_DEPTH_LIMIT = 64,
    TR_PART_COUNT_LIMIT = TR_MAX_NODES /* of each other kind: materials, animations and so on */
};

typedef struct tr_reader {
    tr_document *document;
    tr_arena *arena; /* the document's */
    tr_report *report;
    const char *text;             /* UTF-8 that stands in for the stage file; usually NULL */
    tr_names materials, textures; /* those that the stage file defines */
    tr_names model_textures;      /* by file */
    size_t file_count, node_count, model_bytes, triangle_count, slot_count;
} tr_reader;

/* A place in a file: a JSON path, or else a line. */
typedef struct tr_place {
    const char *file;
    const char *path;
    uint32_t line;
} tr_place;

/* An error also marks the document as flawed. */
void tr_reader_add(tr_reader *reader, tr_severity severity, const char *id, tr_place place,
                   const char *format, ...) TR_PRINTF(5, 6);
void tr_reader_add_list(tr_reader *reader, tr_severity severity, const char *id, tr_place place,
                        const char *format, va_list arguments) TR_PRINTF(5, 0);

/* Counts one more named file; false once there are too many. */
bool tr_reader_count_file(tr_reader *reader, tr_place place);

/* Counts a new mesh's triangles; false once there are too many. */
bool tr_reader_count_triangles(tr_reader *reader, tr_place place, size_t count);

/* Counts the material slots of a node's mesh; false once all nodes have too many. */
bool tr_reader_count_slots(tr_reader *reader, const tr_document_node *node);

/* Finds a file that the stage file names at `place`. Its absence is a problem of the given
 * severity; a path out of the folder is always an error. */
tr_asset tr_reader_find(tr_reader *reader, tr_place place, const char *path, tr_severity absence);

/* Lists a file, unless NULL, among the document's sources. */
void tr_reader_add_source(tr_reader *reader, const char *file);

/* A copy in the document; "" when out of memory. */
const char *tr_reader_keep(tr_reader *reader, const char *text);

void tr_reader_release(tr_reader *reader);

#endif
