/* The OBJ files that a stage names, and the meshes taken from them so far: each is taken once,
 * however many nodes use it. Zeroed, it is empty. */
#ifndef TR_FORMAT_OBJ_MODELS_H
#define TR_FORMAT_OBJ_MODELS_H

#include "format/json/json.h"
#include "format/obj/model.h"

typedef struct tr_models {
    tr_list models;  /* tr_model */
    tr_names names;  /* counted from 1 */
    tr_names meshes; /* references in the document */
} tr_models;

/* Reads the file found for `asset`. One that is missing or broken still takes its name. */
void tr_models_add(tr_models *models, tr_reader *reader, tr_asset asset, bool with_libraries);

tr_model *tr_models_at(const tr_models *models, uint32_t number);

/* The mesh of an object, or of the whole model for NULL. 0 if there is none: the cause has been
 * reported, at `json` or where the model was read. */
uint32_t tr_models_mesh(tr_models *models, const tr_json *json, uint32_t number,
                        const char *object);

void tr_models_release(tr_models *models);

#endif
