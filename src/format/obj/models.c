#include "format/obj/models.h"

#include <stdio.h>

#define UNUSABLE UINT32_MAX

void tr_models_add(tr_models *models, tr_reader *reader, tr_asset asset, bool with_libraries) {
    tr_model *model = TR_LIST_ADD(&models->models, tr_model);
    if (!model) {
        reader->arena->failed = true;
        return;
    }
    tr_model_read(model, reader, asset, with_libraries);
    tr_names_set(&models->names, reader->arena, asset.name, (uint32_t)models->models.count);
}

tr_model *tr_models_at(const tr_models *models, uint32_t number) {
    return (tr_model *)models->models.items + (number - 1);
}

static uint32_t find_object(tr_model *model, const tr_json *json, const char *object) {
    uint32_t run = tr_names_get(&model->objects, object);
    run = run ? run : tr_names_get(&model->groups, object);
    if (!run) {
        tr_hint hint = tr_names_suggest(&model->objects, object);
        hint = hint.text[0] ? hint : tr_names_suggest(&model->groups, object);
        tr_json_error(json, "broken_reference", "there is no object named \"%s\" in %s%s", object,
                      model->file, hint.text);
    }
    return run;
}

uint32_t tr_models_mesh(tr_models *models, const tr_json *json, uint32_t number,
                        const char *object) {
    tr_model *model = tr_models_at(models, number);
    bool searchable = !model->broken || model->runs.count > 0;
    uint32_t run = object && searchable ? find_object(model, json, object) : 0;
    if (model->broken || (object && !run)) {
        return 0;
    }
    char key[32];
    (void)snprintf(key, sizeof key, "%lu %lu", (unsigned long)number, (unsigned long)run);
    uint32_t mesh = tr_names_get(&models->meshes, key);
    if (!mesh) {
        tr_reader *reader = json->reader;
        const char *name =
            object ? tr_print(reader->arena, "%s:%s", model->name, object) : model->name;
        tr_json_path where = tr_json_where(json);
        mesh = tr_model_add_mesh(model, reader,
                                 (tr_place){reader->document->play.file, where.text, 0}, name, run);
        tr_names_set(&models->meshes, reader->arena, key, mesh ? mesh : UNUSABLE);
    }
    return mesh == UNUSABLE ? 0 : mesh;
}

void tr_models_release(tr_models *models) {
    for (uint32_t number = 1; number <= models->models.count; number++) {
        tr_model_release(tr_models_at(models, number));
    }
    tr_list_release(&models->models);
    tr_names_release(&models->names);
    tr_names_release(&models->meshes);
}
