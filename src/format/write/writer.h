/* What the files of the stage writer share. */
#ifndef TR_FORMAT_WRITE_WRITER_H
#define TR_FORMAT_WRITE_WRITER_H

#include "format/native/words.h"
#include "format/write/naming.h"
#include "format/write/tree.h"

#define TR_WRITTEN_MODEL "model"

/* An object of the OBJ file. Nodes share one if their materials divide their mesh alike. */
typedef struct tr_written_object {
    const char *name;
    const tr_document_node *node; /* the first to use it, whose materials name its slots */
} tr_written_object;

typedef struct tr_written_mesh {
    uint32_t first_object; /* counted from 1 */
    bool *used_slots;
} tr_written_mesh;

typedef struct tr_writer {
    const tr_document *document;
    tr_draft *draft;
    const char *folder;
    tr_arena *arena;
    bool failed; /* with an error in the report */

    /* The names in the file, by reference, so that each starts with NULL. */
    const char **textures, **materials, **animations, **clocks, **nodes;
    tr_names files, copies; /* the names taken, and by source the index into `paths`, from 1 */
    tr_list paths;

    tr_list objects;
    tr_names object_names, divisions;
    tr_written_mesh *meshes;
    uint32_t *first_slots; /* by material: scratch, zero between uses */
    size_t triangle_count;
} tr_writer;

void tr_put_materials(tr_writer *writer, tr_branch root);
void tr_put_animations(tr_writer *writer, tr_branch root);
/* Also lists the objects that the nodes need. */
json_t *tr_new_nodes(tr_writer *writer);
/* Puts `mesh`, `parameters`, `material` and `materials`. */
void tr_put_mesh(tr_writer *writer, tr_branch object, const tr_document_node *node);
/* The reference of what a slot is drawn with. */
uint32_t tr_slot_material(const tr_writer *writer, const tr_document_node *node, uint32_t slot);
void tr_write_model(tr_writer *writer);

#endif
