/* MTL files give a model its default looks. Nothing in one can affect play, so nothing is an error.
 */
#include <math.h>
#include <string.h>

#include "format/files/path.h"
#include "format/obj/model.h"
#include "format/obj/statement.h"

/* Exporters often write where a file lay on the author's disk, so its bare name is tried too. */
static tr_path find_file(tr_reader *reader, const char *folder, char *name, const char **path) {
    size_t length = strlen(name);
    if (length >= 2 && name[0] == '"' && strchr(name + 1, '"') == name + length - 1) {
        name[length - 1] = '\0';
        name++;
    }
    *path = tr_path_is_absolute(name) ? name : tr_path_join(reader->arena, folder, name);
    tr_path found = tr_path_resolve(reader->arena, reader->document->folder, *path);
    tr_reader_add_source(reader, found.file);
    if (found.file || tr_path_name(name) == name) {
        return found;
    }
    const char *beside = tr_path_join(reader->arena, folder, tr_path_name(name));
    tr_path second = tr_path_resolve(reader->arena, reader->document->folder, beside);
    tr_reader_add_source(reader, second.file);
    *path = second.file ? beside : *path;
    return second.file ? second : found;
}

static void warn_missing(tr_reader *reader, tr_place place, const char *kind, const char *name,
                         tr_path found) {
    tr_reader_add(reader, TR_WARNING, "missing_file", place, "the %s \"%s\" %s%s", kind,
                  name + (name[0] == '"'), tr_path_explain(found.status),
                  tr_did_you_mean(found.nearest).text);
}

static void read_numbers(tr_statements *statements, size_t count, float *values) {
    double numbers[3] = {0};
    size_t found = tr_statement_numbers(statements, count, numbers);
    if (found != count && (found != 1 || tr_statement_word(statements))) {
        tr_reader_add(statements->reader, TR_WARNING, "bad_number", statements->place,
                      "\"%s\" is ignored: it needs %s", statements->keyword,
                      count == 1 ? "a number" : "three numbers");
        return;
    }
    for (size_t index = 0; index < count; index++) {
        values[index] = (float)fmin(fmax(numbers[found == count ? index : 0], 0), 1e6);
    }
}

/* Reads the options that may stand before a texture's file name. */
static void read_map_options(tr_statements *statements, tr_looks *looks) {
    while (statements->rest[strspn(statements->rest, " \t")] == '-') {
        const char *option = tr_statement_word(statements);
        double numbers[3] = {0};
        size_t count = tr_statement_numbers(statements, 3, numbers);
        if (count == 0) {
            tr_statement_word(statements);
        } else if (strcmp(option, "-s") == 0 || strcmp(option, "-o") == 0) {
            float *pair =
                &looks->values[option[1] == 's' ? TR_LOOK_UV_SCALE_X : TR_LOOK_UV_OFFSET_X];
            for (size_t index = 0; index < count && index < 2; index++) {
                pair[index] = (float)fmin(fmax(numbers[index], -1e6), 1e6);
            }
        }
    }
}

static uint32_t read_map(tr_statements *statements, const char *folder, tr_looks *looks) {
    tr_reader *reader = statements->reader;
    read_map_options(statements, looks);
    char *name = tr_statement_name(statements);
    const char *key = tr_path_join(reader->arena, folder, name);
    uint32_t known = tr_names_get(&reader->model_textures, key);
    if (known || !tr_reader_count_file(reader, statements->place)) {
        return known;
    }
    const char *path = NULL;
    tr_path found = find_file(reader, folder, name, &path);
    if (!found.file) {
        warn_missing(reader, statements->place, "texture", name, found);
    }
    tr_asset *texture = tr_document_add_texture(reader->document);
    if (!texture) {
        return 0;
    }
    *texture = (tr_asset){key, tr_reader_keep(reader, path), found.file};
    tr_names_set(&reader->model_textures, reader->arena, key, reader->document->texture_count);
    return reader->document->texture_count;
}

static void read_property(tr_statements *statements, const char *folder, tr_material *material) {
    float *values = material->looks.values;
    float number = 0;
    tr_looks unused = {0};
    if (tr_statement_is(statements, "kd")) {
        read_numbers(statements, 3, &values[TR_LOOK_RED]);
    } else if (tr_statement_is(statements, "ke")) {
        read_numbers(statements, 3, &values[TR_LOOK_EMISSION_RED]);
    } else if (tr_statement_is(statements, "d")) {
        read_numbers(statements, 1, &values[TR_LOOK_OPACITY]);
        material->base = values[TR_LOOK_OPACITY] < 1 ? TR_BASE_TRANSLUCENT : TR_BASE_OPAQUE;
    } else if (tr_statement_is(statements, "ns")) {
        read_numbers(statements, 1, &number);
        values[TR_LOOK_ROUGHNESS] = 1 - sqrtf(fminf(number / 1000, 1));
    } else if (tr_statement_is(statements, "pr")) {
        read_numbers(statements, 1, &values[TR_LOOK_ROUGHNESS]);
    } else if (tr_statement_is(statements, "pm")) {
        read_numbers(statements, 1, &values[TR_LOOK_METAL]);
    } else if (tr_statement_is(statements, "map_kd")) {
        material->textures[TR_MAP_COLOUR] = read_map(statements, folder, &material->looks);
    } else if (tr_statement_is(statements, "map_ke")) {
        material->textures[TR_MAP_EMISSION] = read_map(statements, folder, &unused);
    } else if (tr_statement_is(statements, "norm")) {
        material->textures[TR_MAP_NORMAL] = read_map(statements, folder, &unused);
    }
}

/* NULL if the stage file or an earlier library has already defined it. */
static tr_material *start_material(tr_model *model, tr_statements *statements) {
    tr_reader *reader = statements->reader;
    tr_model_material *named = tr_model_name_material(model, reader, tr_statement_name(statements));
    if (!named || named->slot.material || reader->document->material_count >= TR_PART_COUNT_LIMIT) {
        return NULL;
    }
    tr_material *material = tr_document_add_material(reader->document);
    if (material) {
        material->name = named->slot.name;
        material->from_model = true;
        named->slot.material = reader->document->material_count;
    }
    return material;
}

static bool read_library(tr_model *model, tr_reader *reader, const char *file, const char *path) {
    tr_statements statements;
    if (!tr_statements_open(&statements, reader, file, NULL)) {
        return false;
    }
    const char *folder = tr_path_folder(reader->arena, path);
    tr_material *material = NULL;
    while (tr_statements_next(&statements)) {
        if (tr_statement_is(&statements, "newmtl")) {
            material = start_material(model, &statements);
        } else if (material) {
            read_property(&statements, folder, material);
        }
    }
    tr_statements_close(&statements);
    return true;
}

static void read_named_library(tr_model *model, tr_reader *reader, tr_place place,
                               const char *folder, char *name) {
    if (tr_names_get(&model->libraries, name) || !tr_reader_count_file(reader, place)) {
        return;
    }
    tr_names_set(&model->libraries, reader->arena, name, 1);
    const char *path = NULL;
    tr_path found = find_file(reader, folder, name, &path);
    if (!found.file) {
        warn_missing(reader, place, "material library", name, found);
        model->library_missing = true;
    } else if (!read_library(model, reader, found.file, path)) {
        tr_reader_add(reader, TR_WARNING, "unreadable_file", place,
                      "the material library \"%s\" cannot be read as text", name);
        model->library_missing = true;
    }
}

/* A space may part two files or be part of a name: only ".mtl" before it tells. */
void tr_model_read_libraries(tr_model *model, tr_reader *reader, tr_place place, const char *folder,
                             char *names) {
    char *start = names;
    for (char *at = names; *at; at++) {
        bool space = *at == ' ' || *at == '\t';
        if (space && at == start) {
            start++;
        } else if (space && at - start > 4 &&
                   (!strncmp(at - 4, ".mtl", 4) || !strncmp(at - 4, ".MTL", 4))) {
            *at = '\0';
            read_named_library(model, reader, place, folder, start);
            start = at + 1;
        }
    }
    if (*start) {
        read_named_library(model, reader, place, folder, start);
    }
}
