/* Reads an OBJ file's vertices and faces. */
#include <math.h>
#include <string.h>
#include <trundle/real.h>

#include "format/obj/parser.h"
#include "format/obj/triangulate.h"

#define LARGEST_COORDINATE 1e6 /* keeps a face's exact area within 128 bits */

enum {
    ELEMENT_LIMIT = 3 * TR_MESH_TRIANGLE_LIMIT /* of each kind of vertex data, and of names */
};

TR_PRINTF(3, 4) static void fail(tr_obj_parser *state, const char *id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_reader_add_list(state->statements.reader, TR_ERROR, id, state->statements.place, format,
                       arguments);
    va_end(arguments);
    state->model->broken = true;
}

void *tr_obj_append(tr_obj_parser *state, tr_list *list, size_t count, size_t size) {
    if (list->count + count > ELEMENT_LIMIT) {
        fail(state, "too_large", "a model may have at most %d vertices or corners", ELEMENT_LIMIT);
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
static size_t read_coordinates(tr_obj_parser *state, size_t least, double numbers[7]) {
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

static void add_colour(tr_obj_parser *state, const double *colour) {
    tr_list *colours = &state->model->colours;
    size_t missing = state->model->positions.count - colours->count;
    tr_float3 *added = tr_obj_append(state, colours, missing, sizeof *added);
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

void tr_obj_read_position(tr_obj_parser *state) {
    double numbers[7] = {0};
    size_t count = read_coordinates(state, 3, numbers);
    tr_vector *position = tr_obj_append(state, &state->model->positions, 1, sizeof *position);
    if (position) {
        *position = tr_vector_from_doubles(numbers[0], numbers[1], numbers[2]);
        if (count >= 6) {
            add_colour(state, numbers + 3);
        }
    }
}

void tr_obj_read_uv(tr_obj_parser *state) {
    double numbers[7] = {0};
    read_coordinates(state, 1, numbers);
    tr_uv *uv = tr_obj_append(state, &state->model->uvs, 1, sizeof *uv);
    if (uv) {
        *uv = (tr_uv){tr_fixed_from_double(numbers[0]), tr_fixed_from_double(numbers[1])};
    }
}

void tr_obj_read_normal(tr_obj_parser *state) {
    double numbers[7] = {0};
    read_coordinates(state, 3, numbers);
    tr_float3 *normal = tr_obj_append(state, &state->model->normals, 1, sizeof *normal);
    if (normal) {
        *normal = (tr_float3){{(float)numbers[0], (float)numbers[1], (float)numbers[2]}};
    }
}

bool tr_obj_take_index(const char **text, size_t count, uint32_t *index) {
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
    bool valid = tr_obj_take_index(&at, model->positions.count, &corner->position);
    if (valid && *at == '/' && *++at != '/' && *at) {
        valid = tr_obj_take_index(&at, model->uvs.count, &corner->uv);
    }
    if (valid && *at == '/' && *++at) {
        valid = tr_obj_take_index(&at, model->normals.count, &corner->normal);
    }
    return valid && !*at;
}

void tr_obj_read_face(tr_obj_parser *state) {
    tr_model *model = state->model;
    size_t first = model->corners.count;
    for (const char *word = tr_statement_word(&state->statements); word;
         word = tr_statement_word(&state->statements)) {
        tr_model_corner *corner = tr_obj_append(state, &model->corners, 1, sizeof *corner);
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
        fail(state, count < 3 ? "obj_syntax" : "too_large",
             "a face must have from 3 to %d corners, but this has %zu", TR_POLYGON_LIMIT, count);
        return;
    }
    tr_model_face *face = tr_obj_append(state, &model->faces, 1, sizeof *face);
    if (face) {
        *face = (tr_model_face){(uint32_t)first, (uint32_t)count, state->material, state->smoothing,
                                state->statements.place.line};
    }
}

static bool check_index(tr_obj_parser *state, const char *kind, uint32_t index,
                        const tr_list *list) {
    if (index > list->count) {
        fail(state, "bad_index", "this face uses %s %lu, but the file has only %zu", kind,
             (unsigned long)index, list->count);
    }
    return index <= list->count;
}

void tr_obj_check_faces(tr_obj_parser *state) {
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
