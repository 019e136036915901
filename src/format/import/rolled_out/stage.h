/* Converts a static stage of Rolled Out! from its config.json; docs/making/importing.md says what
 * carries over. The config is in centimetres, left-handed, with Z up. Each number is rounded to
 * fixed point once, and converted there. Records depend on the result, so it must never change. */
#ifndef TR_FORMAT_IMPORT_ROLLED_OUT_STAGE_H
#define TR_FORMAT_IMPORT_ROLLED_OUT_STAGE_H

#include "format/obj/models.h"

bool tr_is_rolled_out(const json_t *root);
/* False if the file is not one that this build can read at all. */
bool tr_read_rolled_out(tr_json root);

/* The rest is shared by the importer's own files. */
typedef struct tr_rolled_out {
    tr_reader *reader;
    tr_models models;
    tr_names stock_materials; /* those that stand for the world's own */
    bool has_goal;
} tr_rolled_out;

/* An object with the first `count` of the keys x, y, z and w, as it stands. */
bool tr_rolled_out_numbers(tr_json json, size_t count, tr_fixed *numbers);
/* These convert to Trundle's axes. A length is also turned into metres. */
bool tr_rolled_out_direction(tr_json json, tr_vector *direction);
bool tr_rolled_out_length(tr_json json, tr_vector *length);
bool tr_rolled_out_rotation(tr_json json, tr_quaternion *rotation);

/* Warns that `json` is not converted, unless it is absent, false or empty. */
void tr_rolled_out_leave(tr_json json, const char *consequence);
/* Warns of each key that was not asked for and has something in it. */
void tr_rolled_out_close(const tr_json_object *object);

void tr_rolled_out_read_metadata(tr_json json, tr_metadata *metadata);
void tr_rolled_out_read_materials(tr_rolled_out *import, tr_json list);
void tr_rolled_out_read_nodes(tr_rolled_out *import, tr_json list);

#endif
