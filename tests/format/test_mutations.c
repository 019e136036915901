/* Damaged files either load or say why not, and what loads can be drawn and played. The sanitizers
 * do most of the judging. */
#include "format/folder.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <trundle/sim.h>

#include "format/files/file.h"

static const char *const files[] = {"everything/stage.json", "everything/parts.obj",
                                    "everything/parts.mtl", "rolled_out/config.json",
                                    "rolled_out/parts.obj"};

static tr_file copy_original(const char *name) {
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/tests/format/stages/%s", TRUNDLE_SOURCE_FOLDER, name);
    tr_file file = tr_file_read(path, 100000, NULL);
    write_bytes(name, file.bytes, file.size);
    return file;
}

static void copy_originals(void) {
    for (size_t index = 0; index < TR_COUNT_OF(files); index++) {
        free(copy_original(files[index]).bytes);
    }
}

static void check_looks(const tr_document *document) {
    for (const tr_document_node *node = document->nodes;
         node < document->nodes + document->node_count; node++) {
        const tr_material *material = tr_document_material(document, node, 0);
        if (material) {
            tr_looks looks = tr_document_looks(document, material, tr_fixed_from_double(2.5));
            assert_true(isfinite(looks.values[TR_LOOK_UV_OFFSET_X]));
        }
    }
}

/* True if it loaded. */
static bool try_stage(const char *file) {
    load_path(in_folder(file[0] == 'e' ? "everything" : "rolled_out"));
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        json_t *message = json_string(problem->message); /* NULL unless it is valid UTF-8 */
        assert_true(message && problem->message[0] && problem->file[0]);
        json_decref(message);
    }
    if (loaded.stage) {
        check_looks(loaded.document);
        tr_state *state = tr_state_create(loaded.stage, NULL);
        for (int tick = 0; tick < 10; tick++) {
            tr_step(loaded.stage, state, &(tr_input){.y = 100}, NULL);
        }
        tr_state_destroy(state);
    }
    return loaded.stage != NULL;
}

static void damage_bytes(uint64_t *seed, tr_file *file) {
    static const char likely[] = "0123456789-./\\#\"{}[],:e \n\r\0\xFF\xC3vfog";
    size_t at = random_below(seed, (uint32_t)file->size);
    size_t from = random_below(seed, (uint32_t)file->size);
    uint32_t kind = random_below(seed, 8);
    if (kind == 0) {
        file->size = at + 1;
    } else if (kind == 1) {
        size_t room = file->size - (at > from ? at : from);
        memmove(file->bytes + at, file->bytes + from, room < 20 ? room : 20);
    } else {
        file->bytes[at] = likely[random_below(seed, sizeof likely - 1)];
    }
}

TEST(damaged_bytes) {
    uint64_t seed = 1;
    uint32_t survivors = 0;
    uint32_t trials = case_count(600, 200000);
    copy_originals();
    for (uint32_t trial = 0; trial < trials; trial++) {
        const char *name = files[trial % TR_COUNT_OF(files)];
        tr_file file = copy_original(name);
        for (uint32_t count = random_below(&seed, 3); count < 3; count++) {
            damage_bytes(&seed, &file);
        }
        write_bytes(name, file.bytes, file.size);
        free(file.bytes);
        survivors += try_stage(name);
        free(copy_original(name).bytes);
    }
    assert_in_range(survivors, trials / 10, trials - trials / 10);
}

/* Replaces about one value in `rarity`, so that the file stays valid JSON. */
static void damage_values(uint64_t *seed, json_t *parent, json_t *spares, uint32_t rarity) {
    void *entry = json_object_iter(parent);
    for (size_t index = 0; entry || index < json_array_size(parent); index++) {
        json_t *spare =
            json_array_get(spares, random_below(seed, (uint32_t)json_array_size(spares)));
        if (random_below(seed, rarity) > 0) {
            damage_values(seed,
                          entry ? json_object_iter_value(entry) : json_array_get(parent, index),
                          spares, rarity);
        } else if (entry) {
            json_object_iter_set(parent, entry, spare);
        } else {
            json_array_set(parent, index, spare);
        }
        entry = json_object_iter_next(parent, entry);
    }
}

TEST(damaged_values) {
    json_t *spares =
        json_loads("[null, true, 0, -1, 2, 1e-9, 0.001, 999, 9999, 1e6, 1e9, -1e9, 1e300, \"\", "
                   "\"in\", \"volume\", \"parts\", \"builtin:rail\", [], [0, 0, 0], [[]], {}]",
                   0, NULL);
    uint64_t seed = 2;
    uint32_t survivors = 0;
    uint32_t trials = case_count(1000, 200000);
    copy_originals();
    for (uint32_t trial = 0; trial < trials; trial++) {
        const char *name = files[trial % 3 ? 0 : 3];
        tr_file file = copy_original(name);
        json_t *root = json_loads(file.bytes, 0, NULL);
        damage_values(&seed, root, spares, trial % 2 ? 20 : 150);
        assert_int_equal(json_dump_file(root, in_folder(name), 0), 0);
        json_decref(root);
        free(file.bytes);
        survivors += try_stage(name);
    }
    json_decref(spares);
    assert_in_range(survivors, trials / 20, trials - trials / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(damaged_bytes), FOLDER_TEST(damaged_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
