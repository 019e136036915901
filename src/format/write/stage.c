#include <string.h>
#include <trundle/load.h>

#include "format/files/path.h"
#include "format/native/native.h"
#include "format/script.h"
#include "format/write/write.h"
#include "format/write/writer.h"

static const char **make_names(tr_writer *writer, uint32_t count) {
    return TR_ARENA_ARRAY(writer->arena, const char *, (size_t)count + 1);
}

static const char *take_name(tr_writer *writer, tr_names *taken, const char *wanted,
                             const char *kind) {
    return tr_unique_name(writer->arena, taken, tr_safe_name(writer->arena, wanted, kind));
}

static void name_parts(tr_writer *writer) {
    const tr_document *document = writer->document;
    tr_names taken[4] = {{0}};
    for (uint32_t index = 0; index < document->texture_count; index++) {
        const char *name = document->textures[index].name;
        writer->textures[index + 1] =
            take_name(writer, &taken[0], name ? tr_path_name(name) : NULL, "texture");
    }
    for (uint32_t index = 0; index < document->material_count; index++) {
        writer->materials[index + 1] =
            take_name(writer, &taken[1], document->materials[index].name, "material");
    }
    for (uint32_t index = 0; index < document->animation_count; index++) {
        writer->animations[index + 1] =
            take_name(writer, &taken[2], document->animations[index].name, "animation");
    }
    for (uint32_t index = 0; index < document->clock_count; index++) {
        writer->clocks[index + 1] =
            take_name(writer, &taken[3], document->clocks[index].name, "clock");
    }
    for (size_t index = 0; index < TR_COUNT_OF(taken); index++) {
        tr_names_release(&taken[index]);
    }
}

/* Copies a file in, once, and gives its new path. A missing one gets a path to be put at. */
static const char *copy_asset(tr_writer *writer, const char *folder, tr_asset asset) {
    tr_arena *arena = writer->arena;
    const char *source = asset.file ? asset.file : asset.path;
    if (!source) {
        return NULL;
    }
    uint32_t known = asset.file ? tr_names_get(&writer->copies, source) : 0;
    if (known) {
        return ((const char **)writer->paths.items)[known - 1];
    }
    const char *dot = strrchr(tr_path_name(source), '.');
    const char *stem = take_name(writer, &writer->files, tr_path_stem(arena, source), "file");
    const char *path = tr_print(arena, "%s/%s.%.8s", folder, stem, tr_safe_name(arena, dot, "bin"));
    path = tr_valid_text(arena, path); /* cutting the extension may have split a character */
    const char **kept = asset.file ? TR_LIST_ADD(&writer->paths, const char *) : NULL;
    arena->failed |= writer->paths.failed;
    if (kept && !arena->failed) {
        *kept = path;
        tr_names_set(&writer->copies, arena, source, (uint32_t)writer->paths.count);
        writer->failed |=
            !tr_draft_copy(writer->draft, source, tr_path_join(arena, writer->folder, path));
    }
    return path;
}

/* A bank or a music description gets a folder, in which its files lie as they did. */
static const char *copy_sounds(tr_writer *writer, const char *folder, tr_asset asset) {
    tr_arena *arena = writer->arena;
    const char *const *files = tr_script_files(arena, asset.file);
    if (!*files) {
        return copy_asset(writer, "audio", asset);
    }
    const char *target = tr_path_join(arena, writer->folder, folder);
    size_t shared = strlen(tr_path_folder(arena, asset.file));
    for (; *files; files++) {
        const char *name = *files + shared + strspn(*files + shared, "/");
        writer->failed |= !tr_draft_copy(writer->draft, *files, tr_path_join(arena, target, name));
    }
    const char *name = tr_valid_text(arena, tr_path_name(asset.file));
    writer->failed |= !tr_draft_copy(writer->draft, asset.file, tr_path_join(arena, target, name));
    return tr_path_join(arena, folder, name);
}

static void put_audio(tr_writer *writer, tr_branch root) {
    const tr_document *document = writer->document;
    const char *intro = copy_asset(writer, "audio", document->music_intro);
    const char *loop = copy_sounds(writer, "music", document->music_loop);
    if (intro) {
        tr_branch music = tr_new_object(writer->arena);
        tr_put_text(music, "intro", intro);
        tr_put_text(music, "loop", loop);
        tr_put_branch(root, "music", music);
    } else {
        tr_put_text(root, "music", loop);
    }
    tr_put_text(root, "sounds", copy_sounds(writer, "sounds", document->sound_bank));
}

static void put_textures(tr_writer *writer, tr_branch root) {
    tr_branch map = tr_new_object(writer->arena);
    for (uint32_t index = 0; index < writer->document->texture_count; index++) {
        const char *path = copy_asset(writer, "textures", writer->document->textures[index]);
        tr_put_text(map, writer->textures[index + 1], path);
    }
    tr_put_branch(root, "textures", map);
}

static void put_rules(tr_branch root, const tr_stage_description *play) {
    if (play->untimed) {
        tr_set(root, "time_limit", json_null());
    } else if (play->time_limit.value.raw != 60 * TR_FIXED_ONE) {
        tr_put_optional(root, "time_limit", play->time_limit);
    }
    tr_put_flag(root, "bonus", play->bonus);
    tr_put_optional(root, "fall_height", play->fall_height);
    tr_put_text(root, "camera", play->fixed_camera ? "fixed" : NULL);
    tr_branch physics = tr_new_object(root.arena);
    tr_put_optional(physics, "gravity", play->physics.gravity);
    tr_put_optional(physics, "max_tilt", play->physics.max_tilt);
    tr_put_optional(physics, "tilt_lag", play->physics.tilt_lag);
    tr_put_optional(physics, "drag", play->physics.drag);
    tr_put_optional(physics, "restitution", play->physics.restitution);
    tr_put_optional(physics, "bounce_threshold", play->physics.bounce_threshold);
    tr_put_optional(physics, "ball_radius", play->physics.ball_radius);
    tr_put_branch(root, "physics", physics);
}

static void put_clocks(tr_writer *writer, tr_branch root) {
    tr_branch map = tr_new_object(writer->arena);
    for (uint32_t index = 0; index < writer->document->clock_count; index++) {
        tr_branch clock = tr_new_object(writer->arena);
        tr_put_optional(clock, "speed", writer->document->clocks[index].play.speed);
        tr_set(map, writer->clocks[index + 1], clock.value);
    }
    tr_put_branch(root, "clocks", map);
}

static void put_spawns(tr_branch root, const tr_document *document) {
    tr_branch list = tr_new_list(root.arena);
    for (uint32_t index = 0; index < document->spawn_count; index++) {
        const tr_spawn_description *spawn = &document->spawns[index];
        tr_branch object = tr_new_object(root.arena);
        tr_set(object, "position", tr_new_vector(root.arena, spawn->position));
        tr_put_fixed(object, "yaw", spawn->yaw);
        tr_put_vector(object, "velocity", spawn->velocity);
        if (spawn->down.x.raw || spawn->down.z.raw || spawn->down.y.raw != -TR_FIXED_ONE) {
            tr_put_vector(object, "down", spawn->down);
        }
        tr_append(list, object.value);
    }
    tr_set(root, "spawns", list.value);
}

static void put_route(tr_branch root, const tr_document *document) {
    tr_branch list = tr_new_list(root.arena);
    for (uint32_t index = 0; index < document->route_count; index++) {
        tr_append(list, tr_new_vector(root.arena, document->route[index]));
    }
    tr_put_branch(root, "route", list);
}

static tr_branch build_root(tr_writer *writer) {
    const tr_document *document = writer->document;
    tr_branch root = tr_new_object(writer->arena);
    writer->textures = make_names(writer, document->texture_count);
    writer->materials = make_names(writer, document->material_count);
    writer->animations = make_names(writer, document->animation_count);
    writer->clocks = make_names(writer, document->clock_count);
    writer->nodes = make_names(writer, document->node_count);
    writer->meshes = TR_ARENA_ARRAY(writer->arena, tr_written_mesh, document->mesh_count);
    writer->first_slots =
        TR_ARENA_ARRAY(writer->arena, uint32_t, (size_t)document->material_count + 1);
    if (writer->arena->failed) {
        return root;
    }
    name_parts(writer);
    json_t *nodes = tr_new_nodes(writer);
    tr_put_whole(root, "format", TR_STAGE_FORMAT);
    tr_put_metadata(root, &document->metadata);
    tr_put_text(root, "world", document->world);
    put_audio(writer, root);
    put_rules(root, &document->play);
    if (writer->objects.count > 0) {
        tr_set(root, "models", json_pack("{ss}", TR_WRITTEN_MODEL, TR_WRITTEN_MODEL ".obj"));
        tr_write_model(writer);
    }
    put_textures(writer, root);
    tr_put_materials(writer, root);
    tr_put_animations(writer, root);
    put_clocks(writer, root);
    put_spawns(root, document);
    put_route(root, document);
    tr_set(root, "nodes", nodes);
    return root;
}

/* A document can hold what a file cannot, and records depend on the hash. */
static bool reads_back(const char *path, const tr_loaded *loaded, tr_report *report,
                       tr_stage_facts *facts) {
    tr_report *problems = tr_report_create();
    tr_stage *copy = tr_stage_load(path, problems);
    if (copy) {
        *facts = *tr_stage_get_facts(copy);
    }
    bool same =
        copy && (!loaded->stage || memcmp(facts->hash, tr_stage_get_facts(loaded->stage)->hash,
                                          TR_STAGE_HASH_SIZE) == 0);
    const char *cause = "it would play differently";
    for (size_t index = problems ? tr_report_count(problems) : 0; index > 0; index--) {
        const tr_problem *problem = tr_report_problem(problems, index - 1);
        cause = problem->severity == TR_ERROR ? problem->message : cause;
    }
    if (!same) {
        tr_report_add(report, TR_ERROR, "not_writable", loaded->document->play.file, NULL,
                      "this stage cannot be written in format %d: %s", TR_STAGE_FORMAT, cause);
    }
    tr_stage_destroy(copy);
    tr_report_destroy(problems);
    return same;
}

bool tr_write_document(tr_draft *draft, const char *folder, const tr_loaded *loaded,
                       tr_stage_facts *facts) {
    tr_arena arena = {0};
    tr_writer writer = {
        .document = loaded->document, .draft = draft, .folder = folder, .arena = &arena};
    size_t kept = draft->created.count;
    const char *path = tr_path_join(&arena, folder, "stage.json");
    const char *partial = tr_write_json(draft, path, build_root(&writer));
    bool written = partial && !writer.failed && reads_back(partial, loaded, draft->report, facts) &&
                   tr_draft_rename(draft, path);
    if (!written) {
        tr_draft_undo(draft, kept);
    }
    tr_names_release(&writer.files);
    tr_names_release(&writer.copies);
    tr_names_release(&writer.object_names);
    tr_names_release(&writer.divisions);
    tr_list_release(&writer.paths);
    tr_list_release(&writer.objects);
    tr_arena_release(&arena);
    return written;
}

bool tr_write_stage(tr_draft *draft, const char *folder, const tr_loaded *loaded) {
    tr_stage_facts facts;
    return tr_write_document(draft, folder, loaded, &facts);
}
