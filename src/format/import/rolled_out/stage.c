#include "format/import/rolled_out/stage.h"

#include <string.h>

#include "fixed/angle.h"
#include "fixed/rotation.h"
#include "format/common.h"

bool tr_rolled_out_numbers(tr_json json, size_t count, tr_fixed *numbers) {
    static const char *const keys[] = {"x", "y", "z", "w"};
    tr_json_object object;
    if (!tr_json_open(json, &object)) {
        return false;
    }
    bool valid = true;
    for (size_t index = 0; index < count && index < TR_COUNT_OF(keys); index++) {
        valid &= tr_json_fixed(tr_json_need(&object, keys[index]), &numbers[index]);
    }
    return valid;
}

bool tr_rolled_out_direction(tr_json json, tr_vector *direction) {
    tr_fixed parts[3] = {{0}};
    if (!tr_rolled_out_numbers(json, 3, parts)) {
        return false;
    }
    *direction = (tr_vector){parts[1], parts[2], tr_negate(parts[0])};
    return true;
}

bool tr_rolled_out_length(tr_json json, tr_vector *length) {
    if (!tr_rolled_out_direction(json, length)) {
        return false;
    }
    *length = tr_vector_over(*length, 100);
    return true;
}

bool tr_rolled_out_rotation(tr_json json, tr_quaternion *rotation) {
    tr_fixed parts[4] = {{0}};
    if (!tr_rolled_out_numbers(json, 4, parts)) {
        return false;
    }
    *rotation = (tr_quaternion){tr_negate(parts[1]), tr_negate(parts[2]), parts[0], parts[3]};
    return true;
}

void tr_rolled_out_leave(tr_json json, const char *consequence) {
    json_t *value = json.value;
    if (json_is_true(value) || json_array_size(value) > 0 || json_object_size(value) > 0 ||
        json_string_length(value) > 0 || json_number_value(value) != 0) {
        tr_json_warn(&json, "not_converted", "\"%s\" is not converted%s%s", json.key,
                     consequence[0] ? ": " : "", consequence);
    }
}

void tr_rolled_out_close(const tr_json_object *object) {
    for (tr_json entry = {0};
         json_is_object(object->json.value) && tr_json_next(&object->json, &entry);) {
        if (!tr_json_was_asked(object, entry.key)) {
            tr_rolled_out_leave(entry, "");
        }
    }
}

void tr_rolled_out_read_metadata(tr_json json, tr_metadata *metadata) {
    tr_json_object object;
    tr_json_open(json, &object);
    metadata->id = tr_json_keep(tr_json_get(&object, "uuid"));
    tr_json_get(&object, "creator_uuid"); /* not a name that could be shown */
    tr_read_metadata(&object, metadata);
    tr_rolled_out_close(&object);
}

static const char *read_world(tr_json json) {
    static const char *const pairs[][2] = {{"GrassyHillsMap", "meadow"},
                                           {"DesertTempleMap", "canyon"},
                                           {"CandyShopMap", "workshop"},
                                           {"GothicMap", "volcano"},
                                           {"VRMap", "neon"},
                                           {"IceCaveMap", "glacier"},
                                           {"VolcanoMap", "volcano"},
                                           {"SpookyMap", "neon"},
                                           {"ExtraMap", "glacier"},
                                           {"DesolationMap", "canyon"},
                                           {"MasterMap", "neon"},
                                           {"BonusMap", "workshop"},
                                           {"SupernovaMap", "neon"}};
    const char *name = tr_json_string(json);
    for (size_t index = 0; name && index < TR_COUNT_OF(pairs); index++) {
        if (strcmp(name, pairs[index][0]) == 0) {
            return pairs[index][1];
        }
    }
    if (name) {
        tr_json_warn(&json, "not_converted", "the background \"%s\" is unknown", name);
    }
    return NULL;
}

static tr_asset find_file(tr_json json, tr_severity absence) {
    const char *path = tr_json_string(json);
    if (!path) {
        return (tr_asset){0};
    }
    tr_json_path where = tr_json_where(&json);
    tr_place place = {json.reader->document->play.file, where.text, 0};
    return tr_reader_find(json.reader, place, path + (strncmp(path, "//", 2) == 0 ? 2 : 0),
                          absence);
}

/* The config gives every material, so MTL files are left unread. */
static void read_files(tr_rolled_out *import, tr_json list, bool models) {
    size_t count = tr_json_count(&list, TR_FILE_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_json_object object;
        tr_json_open(tr_json_item(&list, index), &object);
        tr_asset asset =
            find_file(tr_json_need(&object, "file_path"), models ? TR_ERROR : TR_WARNING);
        asset.name = tr_json_keep(tr_json_need(&object, "name"));
        if (asset.name && models) {
            tr_models_add(&import->models, import->reader, asset, false);
        } else if (asset.name) {
            tr_add_texture(import->reader, asset.name, asset);
        }
        tr_rolled_out_close(&object);
    }
}

static void read_spawn(tr_json json, tr_spawn_description *spawn) {
    tr_json_object object;
    tr_json_open(json, &object);
    spawn->label = tr_json_label(&json);
    tr_json_get(&object, "name");
    tr_rolled_out_direction(tr_json_get(&object, "gravity_vector"), &spawn->down);
    tr_json_object transform;
    tr_json_open(tr_json_need(&object, "transform_noscale"), &transform);
    tr_rolled_out_length(tr_json_get(&transform, "position"), &spawn->position);
    tr_quaternion rotation = TR_IDENTITY_QUATERNION;
    tr_json turn = tr_json_get(&transform, "rotation");
    tr_rolled_out_rotation(turn, &rotation);
    tr_basis basis = tr_basis_from_quaternion(tr_quaternion_normalise(rotation));
    spawn->yaw = tr_arctangent(basis.z.x, basis.z.z);
    if (tr_less(basis.y.y, TR_RATIO(999, 1000))) {
        tr_json_warn(&turn, "not_converted", "only a spawn's heading is converted, not its lean");
    }
    tr_rolled_out_close(&transform);
    tr_rolled_out_close(&object);
}

static void read_spawns(tr_json list) {
    size_t count = tr_json_count(&list, TR_PART_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_spawn_description *spawn = tr_document_add_spawn(list.reader->document);
        if (spawn) {
            read_spawn(tr_json_item(&list, index), spawn);
        }
    }
    tr_require_spawn(&list);
}

bool tr_is_rolled_out(const json_t *root) {
    return !json_object_get(root, "format") &&
           (json_object_get(root, "config_version") || json_object_get(root, "scene_graph"));
}

bool tr_read_rolled_out(tr_json root) {
    static const char *const moving[] = {"animations", "float_curves", "quaternion_curves",
                                         "touch_platform_groups"};
    tr_json_object object;
    tr_json_open(root, &object);
    tr_document *document = root.reader->document;
    tr_json_get(&object, "config_version");
    tr_rolled_out_read_metadata(tr_json_get(&object, "metadata"), &document->metadata);
    document->world = read_world(tr_json_get(&object, "background_map"));
    tr_read_time_limit(&object, "timer_seconds");
    tr_json_boolean(tr_json_get(&object, "bonus"), &document->play.bonus);
    for (size_t index = 0; index < TR_COUNT_OF(moving); index++) {
        tr_rolled_out_leave(tr_json_get(&object, moving[index]), "everything stands still");
    }
    tr_rolled_out import = {.reader = root.reader};
    read_files(&import, tr_json_get(&object, "model_files"), true);
    read_files(&import, tr_json_get(&object, "texture_files"), false);
    tr_rolled_out_read_materials(&import, tr_json_get(&object, "materials"));
    read_spawns(tr_json_need(&object, "spawns"));
    tr_json nodes = tr_json_need(&object, "scene_graph");
    tr_rolled_out_read_nodes(&import, nodes);
    tr_require_goal(&nodes, import.has_goal);
    tr_rolled_out_close(&object);
    tr_models_release(&import.models);
    tr_names_release(&import.stock_materials);
    return true;
}
