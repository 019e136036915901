#include <string.h>

#include "fixed/vector.h"
#include "format/common.h"
#include "format/native/heading.h"
#include "format/native/native.h"
#include "format/script.h"

/* A world is only a look, so one from a later version leaves the stage playable. */
enum {
    ROUTE_LIMIT = 1000 /* points */
};

static const char *read_world(tr_json json) {
    const char *name = tr_json_keep(json);
    const char *const *known = tr_world_words;
    while (name && *known && strcmp(*known, name) != 0) {
        known++;
    }
    if (!*known) {
        tr_json_warn(&json, "unknown_name", "unknown world %s, so \"%s\" stands in%s",
                     tr_json_show(&json).text, tr_world_words[0],
                     tr_suggest_choice(name, tr_world_words).text);
    }
    return name;
}

/* What a bank or a music description names is part of the stage too. */
static tr_asset read_sounds(tr_json json) {
    tr_asset asset = tr_json_asset(json, TR_WARNING);
    for (const char *const *file = tr_script_files(json.reader->arena, asset.file); *file; file++) {
        tr_reader_add_source(json.reader, *file);
    }
    return asset;
}

static void read_music(tr_json json, tr_document *document) {
    tr_json_object object;
    if (json_is_string(json.value)) {
        document->music_loop = read_sounds(json);
    } else if (!json_is_object(json.value)) {
        tr_json_mistyped(&json, "a path, or an object with \"intro\" and \"loop\"");
    } else if (tr_json_open(json, &object)) {
        document->music_intro = tr_json_asset(tr_json_get(&object, "intro"), TR_WARNING);
        document->music_loop = tr_json_asset(tr_json_get(&object, "loop"), TR_WARNING);
        tr_json_close(&object);
    }
}

static void read_physics(tr_json json, tr_physics_description *physics) {
    tr_json_object object;
    tr_json_open(json, &object);
    tr_json_optional(tr_json_get(&object, "gravity"), &physics->gravity);
    tr_json_optional(tr_json_get(&object, "max_tilt"), &physics->max_tilt);
    tr_json_optional(tr_json_get(&object, "tilt_lag"), &physics->tilt_lag);
    tr_json_optional(tr_json_get(&object, "drag"), &physics->drag);
    tr_json_optional(tr_json_get(&object, "restitution"), &physics->restitution);
    tr_json_optional(tr_json_get(&object, "bounce_threshold"), &physics->bounce_threshold);
    tr_json_optional(tr_json_get(&object, "ball_radius"), &physics->ball_radius);
    tr_json_close(&object);
}

static void read_rules(tr_json_object *root, tr_stage_description *play) {
    static const char *const cameras[] = {"follow", "fixed", NULL};
    tr_read_time_limit(root, "time_limit");
    tr_json_boolean(tr_json_get(root, "bonus"), &play->bonus);
    tr_json_optional(tr_json_get(root, "fall_height"), &play->fall_height);
    play->fixed_camera = tr_json_choice(tr_json_get(root, "camera"), "camera", cameras) == 1;
    read_physics(tr_json_get(root, "physics"), &play->physics);
}

static void read_textures(tr_json map) {
    for (tr_json entry = {0}; tr_json_next(&map, &entry);) {
        tr_add_texture(map.reader, entry.key, tr_json_asset(entry, TR_WARNING));
    }
}

static void read_models(tr_native *native, tr_json map) {
    for (tr_json entry = {0}; tr_json_next(&map, &entry);) {
        if (strcmp(entry.key, "builtin") == 0) {
            tr_json_error(&entry, "reserved_name", "a model may not be named \"builtin\"");
        }
        tr_asset asset = tr_json_asset(entry, TR_ERROR);
        asset.name = tr_reader_keep(native->reader, entry.key);
        tr_models_add(&native->models, native->reader, asset, true);
    }
}

static void read_clocks(tr_native *native, tr_json map) {
    tr_reader *reader = native->reader;
    for (tr_json entry = {0}; tr_json_next(&map, &entry);) {
        tr_document_clock *clock = tr_document_add_clock(reader->document);
        if (!clock) {
            return;
        }
        clock->name = tr_reader_keep(reader, entry.key);
        clock->play.label = tr_json_label(&entry);
        tr_names_set(&native->clocks, reader->arena, entry.key, reader->document->clock_count);
        tr_json_object object;
        tr_json_open(entry, &object);
        tr_json_optional(tr_json_get(&object, "speed"), &clock->play.speed);
        tr_json_close(&object);
    }
}

static void read_spawns(tr_json list) {
    size_t count = tr_json_count(&list, TR_PART_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_spawn_description *spawn = tr_document_add_spawn(list.reader->document);
        if (!spawn) {
            return;
        }
        tr_json_object object;
        tr_json_open(tr_json_item(&list, index), &object);
        spawn->label = tr_json_label(&object.json);
        tr_json_vector(tr_json_get(&object, "position"), &spawn->position);
        tr_json_fixed(tr_json_get(&object, "yaw"), &spawn->yaw);
        tr_json_vector(tr_json_get(&object, "velocity"), &spawn->velocity);
        tr_json_direction(tr_json_get(&object, "down"), &spawn->down);
        tr_json_close(&object);
    }
    tr_require_spawn(&list);
}

static void read_route(tr_json list) {
    tr_document *document = list.reader->document;
    size_t count = tr_json_count(&list, ROUTE_LIMIT);
    tr_vector *points = TR_ARENA_ARRAY(&document->arena, tr_vector, count);
    for (size_t index = 0; points && index < count; index++) {
        tr_json point = tr_json_item(&list, index);
        if (tr_json_vector(point, &points[index]) &&
            tr_less(tr_whole(TR_MAX_COORDINATE), tr_vector_largest(points[index]))) {
            tr_json_error(&point, "out_of_range", "must be within %d m of the origin",
                          TR_MAX_COORDINATE);
        }
    }
    document->route = points;
    document->route_count = points ? (uint32_t)count : 0;
}

static void release(tr_native *native) {
    tr_models_release(&native->models);
    tr_names_release(&native->animations);
    tr_names_release(&native->clocks);
    tr_names_release(&native->builtins);
    tr_names_release(&native->nodes);
    tr_names_release(&native->repeated_nodes);
    tr_list_release(&native->links);
}

bool tr_read_native_stage(tr_json root) {
    tr_json_object object;
    if (!tr_json_open(root, &object) ||
        !tr_native_read_heading(&object, "stage", TR_STAGE_FORMAT)) {
        return false;
    }
    tr_document *document = root.reader->document;
    document->world = read_world(tr_json_get(&object, "world"));
    read_music(tr_json_get(&object, "music"), document);
    document->sound_bank = read_sounds(tr_json_get(&object, "sounds"));
    read_rules(&object, &document->play);

    /* Each of these may name the ones before it. */
    tr_native native = {.reader = root.reader};
    read_textures(tr_json_get(&object, "textures"));
    tr_native_read_animations(&native, tr_json_get(&object, "animations"));
    tr_native_read_materials(&native, tr_json_get(&object, "materials"));
    read_models(&native, tr_json_get(&object, "models"));
    read_clocks(&native, tr_json_get(&object, "clocks"));
    read_spawns(tr_json_need(&object, "spawns"));
    read_route(tr_json_get(&object, "route"));
    tr_json nodes = tr_json_need(&object, "nodes");
    tr_native_read_nodes(&native, nodes);
    tr_native_make_builtins(&native);
    tr_require_goal(&nodes, native.has_goal);
    tr_json_close(&object);
    release(&native);
    return true;
}
