#include "format/obj/model.h"

#include <math.h>
#include <string.h>
#include <trundle/real.h>

#include "format/obj/statement.h"
#include "format/obj/triangulate.h"
#include "format/path.h"

#define LARGEST_COORDINATE 1e6 /* keeps a face's exact area within 128 bits */

enum {
    ELEMENT_LIMIT = 3 * TR_MESH_TRIANGLE_LIMIT /* of each kind of vertex data, and of names */
};

typedef struct parser {
    tr_statements statements;
    tr_model *model;
    const char *folder; /* for MTL files; NULL to leave them */
    uint32_t material, smoothing;
    uint32_t object_run;             /* the open one, counted from 1 */
    uint32_t group_start, group_end; /* the open ones, as a range of indices */
    bool stopped;
    tr_names ignored; /* keywords already warned of */
} parser;

TR_PRINTF(3, 4) static void fail(parser *state, const char *id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_reader_add_list(state->statements.reader, TR_ERROR, id, state->statements.place, format,
                       arguments);
    va_end(arguments);
    state->model->broken = true;
}

static void *append(parser *state, tr_list *list, size_t count, size_t size) {
    if (list->count + count > ELEMENT_LIMIT) {
        fail(state, "over_limit", "a model may have at most %d vertices or corners", ELEMENT_LIMIT);
        state->stopped = true;
        return NULL;
    }
    void *items = tr_list_grow(list, count, size);
    state->statements.reader->arena->failed |= !items;
    return items;
}

/* Exporters print an undefined UV or normal as their C library spells it. */
static bool is_undefined(const char *word) {
    word += *word == '-';
    return strncmp(word, "nan", 3) == 0 || strncmp(word, "NaN", 3) == 0;
}

/* Returns how many of at most 7 numbers there are; 0 after an error. */
static size_t read_coordinates(parser *state, size_t least, double numbers[7]) {
    size_t count = tr_statement_numbers(&state->statements, 7, numbers);
    const char *extra = count < 7 ? tr_statement_word(&state->statements) : NULL;
    if (extra && is_undefined(extra) && !tr_statement_is(&state->statements, "v")) {
        return 0;
    }
    if (extra) {
        fail(state, "bad_number", "\"%s\" is not a number%s", extra,
             strchr(extra, ',') ? "; use a point for decimals and spaces between numbers" : "");
        return 0;
    }
    if (count < least) {
        fail(state, "obj_syntax", "\"%s\" needs %zu numbers, but has %zu",
             state->statements.keyword, least, count);
        return 0;
    }
    for (size_t index = 0; index < count; index++) {
        if (fabs(numbers[index]) > LARGEST_COORDINATE) {
            fail(state, "out_of_range", "%.9g is more than a million from zero", numbers[index]);
            return 0;
        }
    }
    return count;
}

static void add_colour(parser *state, const double *colour) {
    tr_list *colours = &state->model->colours;
    size_t missing = state->model->positions.count - colours->count;
    tr_float3 *added = append(state, colours, missing, sizeof *added);
    if (!added) {
        return;
    }
    for (size_t index = 0; index + 1 < missing; index++) {
        added[index] = (tr_float3){{1, 1, 1}};
    }
    /* Exporters write sRGB, from 0 to 1 or in bytes. */
    double range = fmax(colour[0], fmax(colour[1], colour[2])) >= 2 ? 255 : 1;
    for (int part = 0; part < 3; part++) {
        added[missing - 1].values[part] = tr_linear_from_srgb((float)(colour[part] / range));
    }
}

static void read_position(parser *state) {
    double numbers[7] = {0};
    size_t count = read_coordinates(state, 3, numbers);
    tr_vector *position = append(state, &state->model->positions, 1, sizeof *position);
    if (position) {
        *position = tr_vector_from_doubles(numbers[0], numbers[1], numbers[2]);
        if (count >= 6) {
            add_colour(state, numbers + 3);
        }
    }
}

static void read_uv(parser *state) {
    double numbers[7] = {0};
    read_coordinates(state, 1, numbers);
    tr_uv *uv = append(state, &state->model->uvs, 1, sizeof *uv);
    if (uv) {
        *uv = (tr_uv){tr_fixed_from_double(numbers[0]), tr_fixed_from_double(numbers[1])};
    }
}

static void read_normal(parser *state) {
    double numbers[7] = {0};
    read_coordinates(state, 3, numbers);
    tr_float3 *normal = append(state, &state->model->normals, 1, sizeof *normal);
    if (normal) {
        *normal = (tr_float3){{(float)numbers[0], (float)numbers[1], (float)numbers[2]}};
    }
}

/* A negative index counts back from the `count` items so far. */
static bool take_index(const char **text, size_t count, uint32_t *index) {
    bool relative = **text == '-';
    int64_t value = 0;
    for (*text += relative || **text == '+'; **text >= '0' && **text <= '9'; ++*text) {
        value = value > INT32_MAX ? value : value * 10 + (**text - '0');
    }
    if (value == 0 || value > (relative ? (int64_t)count : INT32_MAX)) {
        return false;
    }
    *index = (uint32_t)(relative ? (int64_t)count + 1 - value : value);
    return true;
}

static bool parse_corner(const tr_model *model, const char *at, tr_model_corner *corner) {
    bool valid = take_index(&at, model->positions.count, &corner->position);
    if (valid && *at == '/' && *++at != '/' && *at) {
        valid = take_index(&at, model->uvs.count, &corner->uv);
    }
    if (valid && *at == '/' && *++at) {
        valid = take_index(&at, model->normals.count, &corner->normal);
    }
    return valid && !*at;
}

static void read_face(parser *state) {
    tr_model *model = state->model;
    size_t first = model->corners.count;
    for (const char *word = tr_statement_word(&state->statements); word;
         word = tr_statement_word(&state->statements)) {
        tr_model_corner *corner = append(state, &model->corners, 1, sizeof *corner);
        if (!corner) {
            return;
        }
        if (!parse_corner(model, word, corner)) {
            fail(state, "bad_index",
                 "the corner \"%s\" is not v, v/vt, v//vn or v/vt/vn with indices that count up "
                 "from 1 or back from -1; there are %zu vertices so far",
                 word, model->positions.count);
            return;
        }
    }
    size_t count = model->corners.count - first;
    if (count < 3 || count > TR_POLYGON_LIMIT) {
        fail(state, count < 3 ? "obj_syntax" : "over_limit",
             "a face must have from 3 to %d corners, but this has %zu", TR_POLYGON_LIMIT, count);
        return;
    }
    tr_model_face *face = append(state, &model->faces, 1, sizeof *face);
    if (face) {
        *face = (tr_model_face){(uint32_t)first, (uint32_t)count, state->material, state->smoothing,
                                state->statements.place.line};
    }
}

static void open_run(parser *state, tr_names *names, const char *name) {
    tr_model *model = state->model;
    tr_model_run *run = append(state, &model->runs, 1, sizeof *run);
    if (run) {
        uint32_t start = (uint32_t)model->faces.count;
        *run = (tr_model_run){start, start, tr_names_get(names, name)};
        tr_names_set(names, state->statements.reader->arena, name, (uint32_t)model->runs.count);
    }
}

static void close_runs(parser *state, uint32_t start, uint32_t end) {
    tr_model_run *runs = state->model->runs.items;
    for (uint32_t index = start; index < end; index++) {
        runs[index].end_face = (uint32_t)state->model->faces.count;
    }
}

static void close_object(parser *state) {
    close_runs(state, state->object_run ? state->object_run - 1 : 0, state->object_run);
}

static void read_object(parser *state) {
    close_object(state);
    open_run(state, &state->model->objects, tr_statement_name(&state->statements));
    state->object_run = (uint32_t)state->model->runs.count;
}

/* `g a b` is two groups to the standard, and one name with a space to many exporters. */
static void read_group(parser *state) {
    tr_model *model = state->model;
    close_runs(state, state->group_start, state->group_end);
    state->group_start = (uint32_t)model->runs.count;
    char *name = tr_statement_name(&state->statements);
    open_run(state, &model->groups, name);
    state->statements.rest = name;
    for (const char *word = tr_statement_word(&state->statements); word && !state->stopped;
         word = tr_statement_word(&state->statements)) {
        if (tr_names_get(&model->groups, word) <= state->group_start) {
            open_run(state, &model->groups, word);
        }
    }
    state->group_end = (uint32_t)model->runs.count;
}

tr_model_material *tr_model_name_material(tr_model *model, tr_reader *reader, const char *name) {
    uint32_t index = tr_names_get(&model->material_names, name);
    if (index || (!name[0] && model->materials.count > 0)) {
        return (tr_model_material *)model->materials.items + index;
    }
    tr_model_material *material = TR_LIST_ADD(&model->materials, tr_model_material);
    if (!material) {
        reader->arena->failed = true;
        return NULL;
    }
    material->slot =
        (tr_slot){tr_reader_keep(reader, name), tr_names_get(&reader->materials, name)};
    tr_names_set(&model->material_names, reader->arena, name, (uint32_t)model->materials.count - 1);
    return material;
}

static void read_material_use(parser *state) {
    const char *name = tr_statement_name(&state->statements);
    name = strcmp(name, "(null)") == 0 ? "" : name; /* Blender's word for no material */
    tr_model_material *material =
        tr_model_name_material(state->model, state->statements.reader, name);
    if (material) {
        state->material = tr_names_get(&state->model->material_names, name);
        material->line = material->line ? material->line : state->statements.place.line;
    }
}

static void read_smoothing(parser *state) {
    const char *word = tr_statement_word(&state->statements);
    if (!word || !take_index(&word, 0, &state->smoothing)) {
        state->smoothing = word && strcmp(word, "on") == 0;
    }
}

static void read_libraries(parser *state) {
    if (state->folder) {
        tr_model_read_libraries(state->model, state->statements.reader, state->statements.place,
                                state->folder, tr_statement_name(&state->statements));
    }
}

static void read_statement(parser *state) {
    static const struct {
        const char *keyword;
        void (*read)(parser *state); /* NULL for those that give no surface */
    } known[] = {{"v", read_position},  {"f", read_face},
                 {"vt", read_uv},       {"vn", read_normal},
                 {"o", read_object},    {"g", read_group},
                 {"s", read_smoothing}, {"usemtl", read_material_use},
                 {"l", NULL},           {"mtllib", read_libraries},
                 {"p", NULL},           {"vp", NULL}};
    tr_statements *statements = &state->statements;
    for (size_t index = 0; index < TR_COUNT_OF(known); index++) {
        if (tr_statement_is(statements, known[index].keyword)) {
            if (known[index].read) {
                known[index].read(state);
            }
            return;
        }
    }
    if (!tr_names_get(&state->ignored, statements->keyword)) {
        static const char *const long_keywords[] = {"usemtl", "mtllib", NULL};
        tr_names_set(&state->ignored, statements->reader->arena, statements->keyword, 1);
        tr_reader_add(statements->reader, TR_WARNING, "unknown_key", statements->place,
                      "lines that start with \"%s\" are ignored%s", statements->keyword,
                      tr_did_you_mean(tr_nearest_of(statements->keyword, long_keywords)).text);
    }
}

static bool check_index(parser *state, const char *kind, uint32_t index, const tr_list *list) {
    if (index > list->count) {
        fail(state, "bad_index", "this face uses %s %lu, but the file has only %zu", kind,
             (unsigned long)index, list->count);
    }
    return index <= list->count;
}

/* Left to the end, since a face may come before its vertices. */
static void check_faces(parser *state) {
    const tr_model *model = state->model;
    for (size_t index = 0; index < model->faces.count; index++) {
        const tr_model_face *face = (const tr_model_face *)model->faces.items + index;
        const tr_model_corner *corner =
            (const tr_model_corner *)model->corners.items + face->first_corner;
        state->statements.place.line = face->line;
        for (const tr_model_corner *end = corner + face->corner_count; corner < end; corner++) {
            if (!check_index(state, "vertex", corner->position, &model->positions) ||
                !check_index(state, "texture coordinate", corner->uv, &model->uvs) ||
                !check_index(state, "normal", corner->normal, &model->normals)) {
                break;
            }
        }
    }
}

void tr_model_read(tr_model *model, tr_reader *reader, tr_asset asset, bool with_libraries) {
    *model = (tr_model){.name = asset.name, .file = asset.file};
    parser state = {.model = model};
    if (!asset.file || !tr_model_name_material(model, reader, "") ||
        !tr_statements_open(&state.statements, reader, asset.file, reader->report)) {
        model->broken = reader->document->flawed = true;
        return;
    }
    state.folder = with_libraries ? tr_path_folder(reader->arena, asset.path) : NULL;
    while (!state.stopped && tr_statements_next(&state.statements)) {
        read_statement(&state);
    }
    close_object(&state);
    close_runs(&state, state.group_start, state.group_end);
    if (!state.stopped) {
        check_faces(&state);
    }
    model->broken |= reader->arena->failed;
    tr_statements_close(&state.statements);
    tr_names_release(&state.ignored);
}

void tr_model_release(tr_model *model) {
    tr_list *lists[] = {&model->positions,     &model->colours,   &model->uvs,
                        &model->normals,       &model->corners,   &model->faces,
                        &model->runs,          &model->materials, &model->vertex_marks,
                        &model->material_marks};
    for (size_t index = 0; index < TR_COUNT_OF(lists); index++) {
        tr_list_release(lists[index]);
    }
    tr_names_release(&model->objects);
    tr_names_release(&model->groups);
    tr_names_release(&model->material_names);
    tr_names_release(&model->libraries);
}
