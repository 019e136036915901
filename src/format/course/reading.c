#define _XOPEN_SOURCE 700
#include "format/course/reading.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "format/files/listing.h"
#include "format/import/rolled_out/stage.h"
#include "format/pack/pack.h"
#include "format/text/encoding.h"

uint32_t tr_course_add_stage(tr_course_reader *course, const char *name, const char *file) {
    tr_reader *reader = &course->reader;
    uint32_t known = file ? tr_names_get(&course->files, file) : 0;
    tr_course_stage *stage = known ? NULL : TR_LIST_ADD(&course->stages, tr_course_stage);
    if (!stage) {
        return known - 1; /* without memory the course is dropped */
    }
    *stage = (tr_course_stage){.name = tr_reader_keep(reader, name), .file = file};
    if (file) {
        tr_names_set(&course->files, reader->arena, file, (uint32_t)course->stages.count);
    }
    return (uint32_t)course->stages.count - 1;
}

void tr_course_add_place(tr_course_reader *course, tr_course_place place) {
    tr_course_place *added = TR_LIST_ADD(&course->places, tr_course_place);
    if (added) {
        *added = place;
    }
}

tr_path tr_find_stage(tr_arena *arena, const char *folder, const char *written) {
    static const char *const files[] = {"stage.json", "config.json"};
    tr_path found = tr_path_resolve(arena, folder, written);
    for (size_t index = 0;
         index < TR_COUNT_OF(files) && found.status == TR_PATH_NOT_A_FILE && written[0]; index++) {
        tr_path inside = tr_path_resolve(arena, folder, tr_path_join(arena, written, files[index]));
        found = inside.status == TR_PATH_MISSING ? found : inside;
    }
    return found;
}

void tr_report_unfound_stage(tr_reader *reader, tr_place place, const char *written, tr_path found,
                             const char *more) {
    bool outside = found.status == TR_PATH_OUTSIDE;
    const char *cause = outside ? "is outside the course's folder" : tr_path_explain(found.status);
    cause = found.status == TR_PATH_NOT_A_FILE ? "is neither a file nor a stage's folder" : cause;
    tr_reader_add(reader, TR_ERROR, outside ? "path_outside_course" : "missing_stage", place,
                  "\"%s\" %s%s%s", written, cause, more, tr_did_you_mean(found.nearest).text);
}

json_t *tr_peek_json(const char *path) {
    tr_document document = {.play.file = path};
    tr_reader reader = {.document = &document, .arena = &document.arena};
    json_t *root = tr_json_parse(&reader);
    tr_arena_release(&document.arena);
    return root;
}

static bool lists_stages(const char *path) {
    json_t *root = tr_peek_json(path);
    bool found = json_object_get(root, "stages") && !json_object_get(root, "nodes") &&
                 !json_object_get(root, "scene_graph");
    json_decref(root);
    return found;
}

/* The usual names settle it, so that a stage is not parsed twice; nor is a pipe ever read. */
bool tr_is_course(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode) || tr_is_pack(path)) {
        tr_arena scratch = {0};
        bool found =
            tr_path_resolve(&scratch, path, "course.json").file && !tr_is_stage_folder(path);
        tr_arena_release(&scratch);
        return found;
    }
    const char *name = tr_path_name(path);
    if (tr_path_has_extension(name, ".txt") || tr_path_has_extension(name, ".sol")) {
        return tr_is_neverball_set(path);
    }
    return tr_equal_ignoring_case(name, "course.json") ||
           (!tr_equal_ignoring_case(name, "stage.json") && lists_stages(path));
}

static bool read_path(tr_course_reader *course, const char *path) {
    tr_reader *reader = &course->reader;
    tr_document *document = reader->document;
    bool folder = tr_path_is_folder(path);
    document->folder = folder ? tr_reader_keep(reader, path) : tr_path_folder(reader->arena, path);
    document->play.file = folder ? tr_path_resolve(reader->arena, path, "course.json").file
                                 : tr_reader_keep(reader, path);
    if (!document->play.file) {
        tr_reader_add(reader, TR_ERROR, "not_a_course", (tr_place){.file = path},
                      "this folder has no course.json");
        return false;
    }
    if (tr_is_neverball_set(document->play.file)) {
        return tr_read_neverball_set(course);
    }
    tr_json root = {.reader = reader, .value = tr_json_parse(reader)};
    bool read =
        root.value && (tr_is_rolled_out(root.value) ? tr_read_rolled_out_course(course, root)
                                                    : tr_read_native_course(course, root));
    json_decref(root.value);
    return read;
}

/* A course names many files, so its pack is opened, and each of its folders listed, only once. */
static bool visit_path(tr_course_reader *course, const char *path) {
    tr_pack_visit visit;
    tr_listings listings;
    tr_pack_enter(&visit, path, course->reader.report);
    tr_listings_remember(&listings);
    bool read = !visit.refused && read_path(course, path);
    tr_listings_forget(&listings);
    tr_pack_leave(&visit);
    return read;
}

static void *keep_list(tr_arena *arena, const tr_list *list, size_t size) {
    arena->failed |= list->failed;
    return list->count > 0 ? tr_arena_copy(arena, list->items, list->count, size) : NULL;
}

static tr_course *assemble(tr_course_reader *from, const tr_document *document) {
    tr_arena *arena = from->reader.arena;
    tr_course made = {.file = document->play.file,
                      .flawed = document->flawed,
                      .tagged_bonus = from->tagged_bonus,
                      .metadata = document->metadata,
                      .stages = keep_list(arena, &from->stages, sizeof(tr_course_stage)),
                      .pools = keep_list(arena, &from->pools, sizeof(tr_course_pool)),
                      .places = keep_list(arena, &from->places, sizeof(tr_course_place)),
                      .stage_count = (uint32_t)from->stages.count,
                      .pool_count = (uint32_t)from->pools.count,
                      .place_count = (uint32_t)from->places.count};
    tr_course *course = arena->failed ? NULL : malloc(sizeof *course);
    if (!course) {
        tr_report_no_memory(from->reader.report, made.file);
        return NULL;
    }
    *course = made;
    course->arena = *arena;
    *arena = (tr_arena){0};
    return course;
}

tr_course *tr_course_read(const char *path, const char *const *libraries, tr_report *report) {
    tr_document document = {0};
    tr_course_reader from = {
        .reader = {.document = &document, .arena = &document.arena, .report = report},
        .libraries = libraries};
    bool read = visit_path(&from, path);
    if (read && from.places.count == 0 && !document.flawed) {
        tr_reader_add(&from.reader, TR_ERROR, "no_stages", (tr_place){.file = document.play.file},
                      "a course needs at least one stage");
    }
    tr_course *course = read ? assemble(&from, &document) : NULL;
    tr_list_release(&from.stages);
    tr_list_release(&from.pools);
    tr_list_release(&from.places);
    tr_names_release(&from.files);
    tr_arena_release(&document.arena);
    return course;
}
