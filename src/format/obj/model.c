#include "format/obj/model.h"

#include <string.h>

#include "format/files/path.h"
#include "format/obj/parser.h"

static void open_run(tr_obj_parser *state, tr_names *names, const char *name) {
    tr_model *model = state->model;
    tr_model_run *run = tr_obj_append(state, &model->runs, 1, sizeof *run);
    if (run) {
        uint32_t start = (uint32_t)model->faces.count;
        *run = (tr_model_run){start, start, tr_names_get(names, name)};
        tr_names_set(names, state->statements.reader->arena, name, (uint32_t)model->runs.count);
    }
}

static void close_runs(tr_obj_parser *state, uint32_t start, uint32_t end) {
    tr_model_run *runs = state->model->runs.items;
    for (uint32_t index = start; index < end; index++) {
        runs[index].end_face = (uint32_t)state->model->faces.count;
    }
}

static void close_object(tr_obj_parser *state) {
    close_runs(state, state->object_run ? state->object_run - 1 : 0, state->object_run);
}

static void read_object(tr_obj_parser *state) {
    close_object(state);
    open_run(state, &state->model->objects, tr_statement_name(&state->statements));
    state->object_run = (uint32_t)state->model->runs.count;
}

/* `g a b` is two groups to the standard, and one name with a space to many exporters. */
static void read_group(tr_obj_parser *state) {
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

static void read_material_use(tr_obj_parser *state) {
    const char *name = tr_statement_name(&state->statements);
    name = strcmp(name, "(null)") == 0 ? "" : name; /* Blender's word for no material */
    tr_model_material *material =
        tr_model_name_material(state->model, state->statements.reader, name);
    if (material) {
        state->material = tr_names_get(&state->model->material_names, name);
        material->line = material->line ? material->line : state->statements.place.line;
    }
}

static void read_smoothing(tr_obj_parser *state) {
    const char *word = tr_statement_word(&state->statements);
    if (!word || !tr_obj_take_index(&word, 0, &state->smoothing)) {
        state->smoothing = word && strcmp(word, "on") == 0;
    }
}

static void read_libraries(tr_obj_parser *state) {
    if (state->folder) {
        tr_model_read_libraries(state->model, state->statements.reader, state->statements.place,
                                state->folder, tr_statement_name(&state->statements));
    }
}

static void read_statement(tr_obj_parser *state) {
    static const struct {
        const char *keyword;
        void (*read)(tr_obj_parser *state); /* NULL for those that give no surface */
    } known[] = {{"v", tr_obj_read_position},
                 {"f", tr_obj_read_face},
                 {"vt", tr_obj_read_uv},
                 {"vn", tr_obj_read_normal},
                 {"o", read_object},
                 {"g", read_group},
                 {"s", read_smoothing},
                 {"usemtl", read_material_use},
                 {"l", NULL},
                 {"mtllib", read_libraries},
                 {"p", NULL},
                 {"vp", NULL}};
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

void tr_model_read(tr_model *model, tr_reader *reader, tr_asset asset, bool with_libraries) {
    *model = (tr_model){.name = asset.name, .file = asset.file};
    tr_obj_parser state = {.model = model};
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
        tr_obj_check_faces(&state);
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
