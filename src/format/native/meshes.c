/* A node's mesh, and the materials that it is drawn with. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/native/native.h"

#define BUILTIN_PREFIX "builtin:"

static bool read_parameters(tr_json json, tr_builtin *builtin) {
    tr_json_object object;
    bool valid = tr_json_open(json, &object) || !json.value;
    tr_json given[TR_PIECE_PARAMETER_COUNT] = {{0}};
    for (int index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        if (tr_builtin_takes(builtin->shape, (tr_builtin_parameter)index)) {
            given[index] = tr_json_get(&object, tr_builtin_parameter_names[index]);
            valid &=
                tr_json_optional(given[index], &builtin->parameters[index]) || !given[index].value;
        }
    }
    for (int index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        const char *rule = tr_builtin_check(builtin, (tr_builtin_parameter)index);
        if (rule) {
            valid = tr_json_out_of_range(&given[index], rule);
        }
    }
    tr_json_close(&object);
    return valid;
}

static uint32_t add_builtin(tr_native *native, const tr_json *json, const tr_builtin *builtin) {
    tr_reader *reader = native->reader;
    char key[20 * (TR_PIECE_PARAMETER_COUNT + 1)];
    int length = snprintf(key, sizeof key, "%d", (int)builtin->shape);
    for (int index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        if (builtin->parameters[index].given) {
            length +=
                snprintf(key + length, sizeof key - (size_t)length, " %x%llx", (unsigned)index,
                         (unsigned long long)builtin->parameters[index].value.raw);
        }
    }
    uint32_t mesh = tr_names_get(&native->builtins, key);
    if (mesh || reader->triangle_count > TR_MESH_TRIANGLE_LIMIT) {
        return mesh;
    }
    mesh = tr_document_add_recipe(reader->document, builtin);
    if (mesh) {
        tr_json_path where = tr_json_where(json);
        tr_reader_count_triangles(reader, (tr_place){reader->document->play.file, where.text, 0},
                                  tr_builtin_most_triangles(builtin));
        tr_names_set(&native->builtins, reader->arena, key, mesh);
    }
    return mesh;
}

static uint32_t read_builtin(tr_native *native, const tr_json *json, tr_json parameters) {
    const size_t skipped = strlen(BUILTIN_PREFIX);
    tr_spelling spelling = {.written = json_string_value(json->value) + skipped};
    for (int shape = 0; shape < TR_BUILTIN_COUNT; shape++) {
        if (strcmp(spelling.written, tr_builtin_names[shape] + skipped) == 0) {
            tr_builtin builtin = {.shape = (tr_builtin_shape)shape};
            return read_parameters(parameters, &builtin) ? add_builtin(native, json, &builtin) : 0;
        }
    }
    for (int shape = 0; shape < TR_BUILTIN_COUNT; shape++) {
        tr_spelling_offer(&spelling, tr_builtin_names[shape] + skipped);
    }
    tr_hint hint = spelling.nearest ? tr_did_you_mean(spelling.nearest - skipped)
                                    : tr_list_choices(tr_builtin_names);
    tr_json_error(json, "broken_reference", "there is no built-in mesh %s%s",
                  tr_json_show(json).text, hint.text);
    return 0;
}

static tr_hint suggest_model(tr_native *native, const char *name, const char *whole) {
    tr_hint hint = tr_names_suggest(&native->models.names, name);
    if (hint.text[0]) {
        return hint;
    }
    if (strpbrk(name, "./\\")) {
        return (tr_hint){"; list the file there under a name, and use that name here"};
    }
    char prefixed[64];
    (void)snprintf(prefixed, sizeof prefixed, "%s%.40s", strchr(whole, ':') ? "" : BUILTIN_PREFIX,
                   whole);
    tr_spelling spelling = {.written = prefixed};
    for (int shape = 0; shape < TR_BUILTIN_COUNT; shape++) {
        tr_spelling_offer(&spelling, tr_builtin_names[shape]);
    }
    return tr_did_you_mean(spelling.distance <= 1 ? spelling.nearest : NULL);
}

/* The model of "model" or "model:Object", counted from 1. */
static uint32_t find_model(tr_native *native, const tr_json *json, const char **object) {
    const char *written = json_string_value(json->value);
    uint32_t model = tr_names_get(&native->models.names, written);
    if (model) {
        return model;
    }
    size_t length = strcspn(written, ":");
    char *name = calloc(length + 1, 1);
    if (!name) {
        native->reader->arena->failed = true;
        return 0;
    }
    memcpy(name, written, length);
    model = tr_names_get(&native->models.names, name);
    if (!model) {
        tr_json_error(json, "broken_reference", "there is no model named \"%s\" in \"models\"%s",
                      name, suggest_model(native, name, written).text);
    }
    free(name);
    *object = written[length] ? written + length + 1 : NULL;
    return model;
}

static void check_material_map(tr_native *native, const tr_json *map, tr_model *model, bool known) {
    for (tr_json entry = {0}; tr_json_next(map, &entry);) {
        tr_json_reference(entry, "material", &native->reader->materials);
        if (known && !(model && tr_names_get(&model->material_names, entry.key))) {
            tr_json_warn(&entry, "missing_material", "the mesh has no material named \"%s\"%s",
                         entry.key,
                         model ? tr_names_suggest(&model->material_names, entry.key).text : "");
        }
    }
}

static const uint32_t *map_slots(tr_reader *reader, json_t *map, const tr_document_mesh *mesh) {
    uint32_t *materials = TR_ARENA_ARRAY(reader->arena, uint32_t, mesh->slot_count);
    for (uint32_t slot = 0; materials && slot < mesh->slot_count; slot++) {
        const char *name = json_string_value(json_object_get(map, mesh->slots[slot].name));
        materials[slot] = name ? tr_names_get(&reader->materials, name) : 0;
    }
    return materials;
}

/* Warns once of each `usemtl` name that nothing gives a look. */
static void check_slots(tr_reader *reader, tr_model *model, const tr_document_node *node) {
    const tr_document_mesh *mesh = &reader->document->meshes[node->play.mesh - 1];
    for (uint32_t slot = 0; slot < mesh->slot_count; slot++) {
        const char *name = mesh->slots[slot].name;
        if (!name[0] || tr_document_material(reader->document, node, slot)) {
            continue;
        }
        tr_model_material *material = tr_model_name_material(model, reader, name);
        if (material && material->line) {
            tr_reader_add(reader, TR_WARNING, "missing_material",
                          (tr_place){model->file, NULL, material->line},
                          "neither an MTL file nor the stage defines the material \"%s\"%s", name,
                          tr_names_suggest(&reader->materials, name).text);
            material->line = 0;
        }
    }
}

static void read_materials(tr_native *native, tr_json_object *object, tr_model *model,
                           tr_document_node *node) {
    tr_reader *reader = native->reader;
    tr_json material = tr_json_get(object, "material");
    node->material = tr_json_reference(material, "material", &reader->materials);
    tr_json map = tr_json_get(object, "materials");
    check_material_map(native, &map, model, node->play.mesh != 0);
    if (!model || !node->play.mesh || !tr_reader_count_slots(reader, node)) {
        return;
    }
    if (json_object_size(map.value) > 0) {
        node->materials =
            map_slots(reader, map.value, &reader->document->meshes[node->play.mesh - 1]);
    }
    if (!material.value && !model->library_missing && node->play.type == TR_NODE_MESH) {
        check_slots(reader, model, node);
    }
}

void tr_native_read_mesh(tr_native *native, tr_json_object *object, tr_document_node *node) {
    tr_json json = tr_json_need(object, "mesh");
    const char *written = tr_json_string(json);
    uint32_t model = 0;
    if (written && strncmp(written, BUILTIN_PREFIX, strlen(BUILTIN_PREFIX)) == 0) {
        node->play.mesh = read_builtin(native, &json, tr_json_get(object, "parameters"));
    } else if (written) {
        const char *part = NULL;
        model = find_model(native, &json, &part);
        node->play.mesh = model ? tr_models_mesh(&native->models, &json, model, part) : 0;
    }
    read_materials(native, object, model ? tr_models_at(&native->models, model) : NULL, node);
}

void tr_native_make_builtins(tr_native *native) {
    tr_document *document = native->reader->document;
    bool possible = native->reader->triangle_count <= TR_MESH_TRIANGLE_LIMIT;
    for (uint32_t index = 0; possible && index < document->mesh_count; index++) {
        tr_document_mesh *mesh = &document->meshes[index];
        possible = !mesh->builtin || tr_document_make_builtin(document, mesh);
    }
}
