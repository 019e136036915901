#include "format/folder.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "fixed/vector.h"
#include "format/files/path.h"

tr_loaded loaded;
tr_report *report;
static tr_arena arena;
static char folder[4096];

int open_folder(void **unused __attribute__((unused))) {
    const char *base = getenv("TMPDIR");
    (void)snprintf(folder, sizeof folder, "%s/trundle-format-XXXXXX", base ? base : "/tmp");
    return mkdtemp(folder) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *entry __attribute__((unused)),
                        int kind __attribute__((unused)),
                        struct FTW *walk __attribute__((unused))) {
    return remove(path);
}

int close_folder(void **unused __attribute__((unused))) {
    tr_loaded_release(&loaded);
    tr_report_destroy(report);
    report = NULL;
    tr_arena_release(&arena);
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *in_folder(const char *name) {
    return tr_path_join(&arena, folder, name);
}

void write_bytes(const char *name, const void *bytes, size_t size) {
    char *path = tr_arena_string(&arena, in_folder(name));
    for (char *slash = strchr(path + strlen(folder), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, 0700);
        *slash = '/';
    }
    (void)remove(path);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *name, const char *text) {
    write_bytes(name, text, strlen(text));
}

void write_json(const char *name, const char *text) {
    char *copy = tr_arena_string(&arena, text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    write_text(name, copy);
}

void load_path(const char *path) {
    tr_loaded_release(&loaded);
    tr_report_destroy(report);
    report = tr_report_create();
    loaded = tr_load(path, report);
    assert_int_equal(loaded.stage == NULL, tr_report_error_count(report) > 0);
}

void load_json(const char *text) {
    write_json("stage.json", text);
    load_path(folder);
}

void load_nodes(const char *root, const char *nodes) {
    size_t size = strlen(root) + strlen(nodes) + 200;
    char *text = tr_arena_allocate(&arena, size, 1);
    (void)snprintf(text, size,
                   "{'format': 1, %s 'spawns': [{'position': [0, 50, 0]}], "
                   "'nodes': [%s%s {'type': 'goal'}]}",
                   root, nodes, nodes[0] ? "," : "");
    load_json(text);
}

void load_model(const char *text, const char *mesh) {
    char node[200];
    (void)snprintf(node, sizeof node, "{'type': 'mesh', 'mesh': '%s'}", mesh);
    write_text("m.obj", text);
    load_nodes("'models': {'m': 'm.obj'},", node);
}

const tr_document_mesh *mesh_of(uint32_t node_index) {
    assert_true(loaded.document && loaded.document->nodes[node_index].play.mesh);
    return &loaded.document->meshes[loaded.document->nodes[node_index].play.mesh - 1];
}

const tr_stage_facts *facts(void) {
    if (!loaded.stage) {
        print_problems(report);
        fail();
    }
    return tr_stage_get_facts(loaded.stage);
}

double area_of(const tr_mesh_description *mesh) {
    double area = 0;
    for (size_t first = 0; first < 3 * (size_t)mesh->triangle_count; first += 3) {
        tr_vector origin = mesh->vertices[mesh->corners[first]];
        tr_vector a = tr_vector_subtract(mesh->vertices[mesh->corners[first + 1]], origin);
        tr_vector b = tr_vector_subtract(mesh->vertices[mesh->corners[first + 2]], origin);
        area += tr_fixed_to_double(tr_length(tr_cross(a, b))) / 2;
    }
    return area;
}

void assert_problem_count(size_t count) {
    if (tr_report_count(report) != count) {
        print_problems(report);
    }
    assert_int_equal(tr_report_count(report), count);
}

void assert_clean(void) {
    assert_problem_count(0);
}

void assert_problem(tr_severity severity, const char *id, const char *where, const char *words) {
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        if (problem->severity == severity && strcmp(problem->id, id) == 0 && problem->file[0] &&
            strcmp(problem->where, where) == 0 && strstr(problem->message, words)) {
            return;
        }
    }
    print_problems(report);
    fail_msg("no %s at \"%s\" that says \"%s\"", id, where, words);
}

const char *sample(const char *name) {
    static const char samples[] = TRUNDLE_SOURCE_FOLDER "/../shared/samples";
    if (!tr_path_is_folder(samples)) {
        print_message("skipped: %s is absent\n", samples);
        skip();
    }
    return tr_path_join(&arena, samples, name);
}
