#include "format/reader.h"

#include <stdio.h>

#include "format/files/path.h"

void tr_reader_add_list(tr_reader *reader, tr_severity severity, const char *id, tr_place place,
                        const char *format, va_list arguments) {
    char line[24] = "";
    if (place.line) {
        (void)snprintf(line, sizeof line, "line %lu", (unsigned long)place.line);
    }
    reader->document->flawed |= severity == TR_ERROR;
    tr_report_add_list(reader->report, severity, id, place.file, place.path ? place.path : line,
                       format, arguments);
}

void tr_reader_add(tr_reader *reader, tr_severity severity, const char *id, tr_place place,
                   const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_reader_add_list(reader, severity, id, place, format, arguments);
    va_end(arguments);
}

bool tr_reader_count_file(tr_reader *reader, tr_place place) {
    if (reader->file_count++ == TR_FILE_COUNT_LIMIT) {
        tr_reader_add(reader, TR_ERROR, "too_large", place, "a stage may name at most %d files",
                      TR_FILE_COUNT_LIMIT);
    }
    return reader->file_count <= TR_FILE_COUNT_LIMIT;
}

bool tr_reader_count_triangles(tr_reader *reader, tr_place place, size_t count) {
    if (reader->triangle_count > TR_MESH_TRIANGLE_LIMIT) {
        return false;
    }
    reader->triangle_count += count;
    if (reader->triangle_count > TR_MESH_TRIANGLE_LIMIT) {
        tr_reader_add(reader, TR_ERROR, "too_large", place,
                      "this makes %zu triangles in the stage's meshes, and the limit is %d",
                      reader->triangle_count, TR_MESH_TRIANGLE_LIMIT);
    }
    return reader->triangle_count <= TR_MESH_TRIANGLE_LIMIT;
}

bool tr_reader_count_slots(tr_reader *reader, const tr_document_node *node) {
    if (reader->slot_count > TR_MESH_TRIANGLE_LIMIT) {
        return false;
    }
    reader->slot_count += reader->document->meshes[node->play.mesh - 1].slot_count;
    if (reader->slot_count > TR_MESH_TRIANGLE_LIMIT) {
        tr_reader_add(reader, TR_ERROR, "too_large",
                      (tr_place){reader->document->play.file, node->play.label, 0},
                      "the stage's nodes may use at most %d materials in all",
                      TR_MESH_TRIANGLE_LIMIT);
    }
    return reader->slot_count <= TR_MESH_TRIANGLE_LIMIT;
}

tr_asset tr_reader_find(tr_reader *reader, tr_place place, const char *path, tr_severity absence) {
    tr_asset asset = {.path = tr_reader_keep(reader, path)};
    if (!tr_reader_count_file(reader, place)) {
        return asset;
    }
    tr_path found = tr_path_resolve(reader->arena, reader->document->folder, path);
    if (found.status != TR_PATH_FOUND) {
        bool outside = found.status == TR_PATH_OUTSIDE;
        tr_reader_add(reader, outside ? TR_ERROR : absence,
                      outside ? "path_outside_stage" : "missing_file", place, "\"%s\" %s%s", path,
                      tr_path_explain(found.status), tr_did_you_mean(found.nearest).text);
    }
    tr_reader_add_source(reader, found.file);
    asset.file = found.file;
    return asset;
}

void tr_reader_add_source(tr_reader *reader, const char *file) {
    const char **source = file ? tr_document_add_source(reader->document) : NULL;
    if (source) {
        *source = file;
    }
}

const char *tr_reader_keep(tr_reader *reader, const char *text) {
    const char *copy = tr_arena_string(reader->arena, text);
    return copy ? copy : "";
}

void tr_reader_release(tr_reader *reader) {
    tr_names_release(&reader->materials);
    tr_names_release(&reader->textures);
    tr_names_release(&reader->model_textures);
}
