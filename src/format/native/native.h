/* The reader of Trundle's own stage format, which docs/formats/stage.md describes. The core checks
 * ranges, so this checks only types, names, and zeros that a description would take for defaults.
 */
#ifndef TR_FORMAT_NATIVE_NATIVE_H
#define TR_FORMAT_NATIVE_NATIVE_H

#include "format/native/words.h"
#include "format/obj/models.h"

enum {
    TR_STAGE_FORMAT = 1
};

/* False if the file is not one that this build can read at all. */
bool tr_read_native_stage(tr_json root);

/* The rest is shared by the reader's own files. */
typedef struct tr_node_link {
    uint32_t node;
    const char *to;
} tr_node_link;

typedef struct tr_native {
    tr_reader *reader;
    tr_models models;
    tr_names animations, clocks, builtins;
    tr_names nodes, repeated_nodes; /* the first node of each name, and the last of several */
    tr_list links;                  /* each `to`, until every node is known */
    bool has_goal;
} tr_native;

void tr_native_read_animations(tr_native *native, tr_json map);
void tr_native_read_materials(tr_native *native, tr_json map);
void tr_native_read_nodes(tr_native *native, tr_json list);
/* Reads the keys that belong to the node's type. False if it cannot stand as that type. */
bool tr_native_read_object(tr_native *native, tr_json_object *object, tr_document_node *node);
/* Warns of keys that do nothing on a node or a material, once it has been read. */
void tr_native_warn_of_idle_keys(tr_json_object *object, const tr_node_description *play);
void tr_native_warn_of_idle_material(tr_json_object *object, const tr_material *material);
/* Reads `mesh`, `parameters`, `material` and `materials`. */
void tr_native_read_mesh(tr_native *native, tr_json_object *object, tr_document_node *node);

/* Once every node has been read, so that too many triangles are refused before any is made. */
void tr_native_make_builtins(tr_native *native);

/* The material number that a channel such as "uv_offset.x" drives, or -1. */
int tr_native_look_of_channel(const char *channel);
void tr_native_offer_look_channels(tr_spelling *spelling);

#endif
