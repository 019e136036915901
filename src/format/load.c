#include "format/load.h"

#include <string.h>
#include <trundle/load.h>

#include "format/course/course.h"
#include "format/files/listing.h"
#include "format/import/neverball/level.h"
#include "format/import/rolled_out/stage.h"
#include "format/native/native.h"
#include "format/pack/pack.h"

static const char *find_stage_file(tr_arena *arena, const char *folder) {
    const char *file = tr_path_resolve(arena, folder, "stage.json").file;
    return file ? file : tr_path_resolve(arena, folder, "config.json").file;
}

bool tr_is_stage_folder(const char *path) {
    tr_arena scratch = {0};
    bool found = find_stage_file(&scratch, path) != NULL;
    tr_arena_release(&scratch);
    return found;
}

/* JSON formats are told apart by their keys, so the file may have any name. */
static bool read_json(tr_reader *reader) {
    tr_json root = {.reader = reader, .value = tr_json_parse(reader)};
    bool read = root.value && (tr_is_rolled_out(root.value) ? tr_read_rolled_out(root)
                                                            : tr_read_native_stage(root));
    json_decref(root.value);
    return read;
}

/* Windows editors add .txt to a name and then hide it, so a near miss is worth naming. */
static void report_no_stage(tr_reader *reader, const char *folder) {
    const char *nearest = tr_path_resolve(reader->arena, folder, "stage.json").nearest;
    tr_place place = {.file = folder};
    if (nearest) {
        tr_reader_add(reader, TR_ERROR, "not_a_stage", place,
                      "this folder has no stage.json; should \"%s\" have that name?", nearest);
    } else {
        tr_reader_add(reader, TR_ERROR, "not_a_stage", place,
                      "this folder has no stage.json, nor the config.json of a Rolled Out! stage");
    }
}

static bool read_path(tr_reader *reader, const char *path) {
    tr_document *document = reader->document;
    bool folder = tr_path_is_folder(path);
    document->folder = folder ? tr_reader_keep(reader, path) : tr_path_folder(reader->arena, path);
    document->play.file =
        folder ? find_stage_file(reader->arena, path) : tr_reader_keep(reader, path);
    if (!document->play.file) {
        report_no_stage(reader, path);
        return false;
    }
    tr_reader_add_source(reader, document->play.file);
    return tr_is_neverball_level(document->play.file) ? tr_read_neverball_level(reader)
                                                      : read_json(reader);
}

static tr_loaded load(const char *path, const char *text, tr_report *report) {
    if (!text && tr_is_course(path)) {
        tr_report_add(report, TR_ERROR, "not_a_stage", path, NULL,
                      "this is a course: give one of its stages, which `trundle check` lists");
        return (tr_loaded){0};
    }
    tr_document *document = tr_document_create();
    if (!document) {
        tr_report_no_memory(report, path);
        return (tr_loaded){0};
    }
    tr_reader reader = {
        .document = document, .arena = &document->arena, .report = report, .text = text};
    tr_listings listings;
    tr_listings_remember(&listings);
    bool read = read_path(&reader, path);
    tr_listings_forget(&listings);
    tr_reader_release(&reader);
    if (!read) {
        tr_document_destroy(document);
        return (tr_loaded){0};
    }
    return (tr_loaded){document, tr_document_compile(document, report)};
}

tr_loaded tr_load(const char *path, tr_report *report) {
    path = path ? path : "";
    tr_pack_visit visit;
    tr_pack_enter(&visit, path, report);
    tr_loaded loaded = visit.refused ? (tr_loaded){0} : load(path, NULL, report);
    tr_pack_leave(&visit);
    return loaded;
}

tr_loaded tr_load_text(const char *file, const char *text, tr_report *report) {
    return load(file, text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0), report);
}

void tr_loaded_release(tr_loaded *loaded) {
    tr_document_destroy(loaded->document);
    tr_stage_destroy(loaded->stage);
    *loaded = (tr_loaded){0};
}

tr_stage *tr_stage_load(const char *path, tr_report *report) {
    tr_loaded loaded = tr_load(path, report);
    tr_document_destroy(loaded.document);
    return loaded.stage;
}
