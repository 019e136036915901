/* A stage that is written and read again plays and looks the same, and warns of nothing new. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"
#include "format/files/path.h"
#include "format/folder.h"
#include "format/write/naming.h"
#include "format/write/write.h"

static tr_arena arena;

static void assert_same_file(const char *first, const char *second) {
    assert_int_equal(!first, !second);
    if (first && second) {
        tr_file a = tr_file_read(first, 1 << 28, NULL);
        tr_file b = tr_file_read(second, 1 << 28, NULL);
        assert_true(a.bytes && b.bytes && a.size == b.size && !memcmp(a.bytes, b.bytes, a.size));
        free(a.bytes);
        free(b.bytes);
    }
}

static void assert_same_text(const char *first, const char *second) {
    assert_string_equal(first ? first : "(none)", second ? second : "(none)");
}

static void assert_same_metadata(const tr_metadata *a, const tr_metadata *b) {
    static const char *const languages[] = {"en", "en-GB", "de", "ja", "xx"};
    for (size_t index = 0; index < TR_COUNT_OF(languages); index++) {
        const char *tag = languages[index];
        assert_string_equal(tr_text_choose(&a->name, tag), tr_text_choose(&b->name, tag));
        assert_string_equal(tr_text_choose(&a->description, tag),
                            tr_text_choose(&b->description, tag));
    }
    assert_same_text(a->id, b->id);
    assert_same_text(a->author, b->author);
    assert_same_text(a->difficulty_name, b->difficulty_name);
    assert_int_equal(a->difficulty.value.raw, b->difficulty.value.raw);
    assert_int_equal(a->tag_count, b->tag_count);
    for (uint32_t index = 0; index < a->tag_count; index++) {
        assert_string_equal(a->tags[index], b->tags[index]);
    }
}

/* A document, and the part of it that is being compared. */
typedef struct side {
    const tr_document *document;
    const tr_document_node *node;
    const tr_document_mesh *mesh;
} side;

static const char *texture_file(side from, uint32_t texture) {
    return texture ? from.document->textures[texture - 1].file : NULL;
}

static void assert_same_material(side a, const tr_material *first, side b,
                                 const tr_material *second) {
    assert_int_equal(!first, !second);
    if (!first || !second) {
        return;
    }
    assert_int_equal(first->base, second->base);
    assert_int_equal(first->unlit, second->unlit);
    assert_int_equal(first->one_sided, second->one_sided);
    for (int step = 0; step < 8; step++) {
        tr_fixed time = tr_fixed_from_double(step * step * 0.37);
        tr_looks before = tr_document_looks(a.document, first, time);
        tr_looks after = tr_document_looks(b.document, second, time);
        for (int look = 0; look < TR_LOOK_COUNT; look++) {
            assert_near(after.values[look], before.values[look], 0.0);
        }
    }
    for (int map = 0; map < TR_MAP_COUNT; map++) {
        assert_same_file(texture_file(a, first->textures[map]),
                         texture_file(b, second->textures[map]));
    }
}

static const tr_material *material_at(side from, uint32_t triangle) {
    const uint32_t *slots = from.mesh->triangle_slots;
    return tr_document_material(from.document, from.node, slots ? slots[triangle] : 0);
}

static double colour_at(const tr_document_mesh *mesh, size_t corner, size_t part) {
    return mesh->colours ? mesh->colours[3 * (size_t)mesh->shape.corners[corner] + part] : 1;
}

static void assert_same_corner(const tr_document_mesh *a, const tr_document_mesh *b,
                               size_t corner) {
    assert_memory_equal(&a->shape.vertices[a->shape.corners[corner]],
                        &b->shape.vertices[b->shape.corners[corner]], sizeof(tr_vector));
    if (a->shape.uvs) {
        assert_memory_equal(&a->shape.uvs[corner], &b->shape.uvs[corner], sizeof(tr_uv));
    }
    for (size_t part = 0; part < 3; part++) {
        assert_near(colour_at(b, corner, part), colour_at(a, corner, part), 1e-5);
        if (a->normals) {
            assert_near(b->normals[3 * corner + part], a->normals[3 * corner + part], 1e-5);
        }
    }
}

/* `matches` holds, for each material, the one that it has been found equal to. */
static void assert_same_mesh(side a, side b, const tr_material **matches) {
    assert_int_equal(a.mesh->shape.triangle_count, b.mesh->shape.triangle_count);
    assert_int_equal(!a.mesh->normals, !b.mesh->normals);
    assert_int_equal(!a.mesh->shape.uvs, !b.mesh->shape.uvs);
    for (uint32_t triangle = 0; triangle < a.mesh->shape.triangle_count; triangle++) {
        const tr_material *first = material_at(a, triangle);
        const tr_material *second = material_at(b, triangle);
        if (!first || !second || matches[first - a.document->materials] != second) {
            assert_same_material(a, first, b, second);
        }
        if (first) {
            matches[first - a.document->materials] = second;
        }
        for (size_t corner = 0; corner < 3; corner++) {
            assert_same_corner(a.mesh, b.mesh, 3 * (size_t)triangle + corner);
        }
    }
}

/* The hash says nothing of decorations. With all of them solid it covers how they stand and move.
 */
static void assert_same_hash_when_solid(tr_document *a, tr_document *b) {
    tr_document *documents[] = {a, b};
    tr_stage *stages[2];
    for (int which = 0; which < 2; which++) {
        for (uint32_t index = 0; index < documents[which]->node_count; index++) {
            documents[which]->nodes[index].play.decoration = false;
        }
        stages[which] = tr_document_compile(documents[which], NULL);
    }
    assert_int_equal(!stages[0], !stages[1]);
    if (stages[0]) {
        assert_memory_equal(tr_stage_get_facts(stages[0])->hash,
                            tr_stage_get_facts(stages[1])->hash, TR_STAGE_HASH_SIZE);
    }
    tr_stage_destroy(stages[0]);
    tr_stage_destroy(stages[1]);
}

static void assert_same_looks(const tr_document *a, const tr_document *b) {
    assert_same_metadata(&a->metadata, &b->metadata);
    assert_same_text(a->world, b->world);
    assert_same_file(a->music_intro.file, b->music_intro.file);
    assert_same_file(a->music_loop.file, b->music_loop.file);
    assert_same_file(a->sound_bank.file, b->sound_bank.file);
    assert_int_equal(a->node_count, b->node_count);
    const tr_material **matches = TR_ARENA_ARRAY(&arena, const tr_material *, a->material_count);
    for (uint32_t index = 0; index < a->node_count; index++) {
        const tr_document_node *first = &a->nodes[index];
        const tr_document_node *second = &b->nodes[index];
        assert_int_equal(first->play.type, second->play.type);
        assert_int_equal(first->play.parent, second->play.parent);
        assert_int_equal(first->play.decoration, second->play.decoration);
        assert_memory_equal(&first->play.position, &second->play.position, sizeof(tr_vector));
        assert_same_text(first->sound, second->sound);
        if (first->play.mesh) {
            assert_same_mesh((side){a, first, &a->meshes[first->play.mesh - 1]},
                             (side){b, second, &b->meshes[second->play.mesh - 1]}, matches);
        }
    }
}

static void assert_no_new_warnings(const tr_report *before, const tr_report *after) {
    for (size_t index = 0; index < tr_report_count(after); index++) {
        if (!find_problem(before, tr_report_problem(after, index)->id)) {
            print_problems(after);
            fail();
        }
    }
    assert_true(tr_report_count(after) <= tr_report_count(before));
}

static bool write_loaded(tr_draft *draft) {
    return tr_draft_start(draft, in_folder("copy"), report) &&
           tr_write_stage(draft, in_folder("copy"), &loaded);
}

static void round_trip(void) {
    const tr_stage_facts *original = facts();
    tr_draft draft = {0};
    if (!write_loaded(&draft)) {
        print_problems(report);
        fail();
    }
    tr_report *problems = tr_report_create();
    tr_loaded copy = tr_load(in_folder("copy"), problems);
    assert_no_new_warnings(report, problems);
    assert_memory_equal(tr_stage_get_facts(copy.stage)->hash, original->hash, TR_STAGE_HASH_SIZE);
    assert_same_looks(loaded.document, copy.document);
    assert_same_hash_when_solid(loaded.document, copy.document);
    tr_loaded_release(&copy);
    tr_report_destroy(problems);
    tr_draft_undo(&draft, 0);
    tr_draft_release(&draft);
    assert_false(tr_path_is_folder(in_folder("copy")));
    tr_arena_release(&arena);
}

/* Takes `most` of the matches, evenly spread, and returns how many that is. */
static size_t round_trip_matches(const char *pattern, size_t most) {
    glob_t found = {0};
    size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    size_t taken = count < most ? count : most;
    for (size_t index = 0; index < taken; index++) {
        load_path(found.gl_pathv[index * count / taken]);
        round_trip();
    }
    globfree(&found);
    return taken;
}

TEST(every_stage_in_the_repository) {
    assert_true(round_trip_matches(TRUNDLE_SOURCE_FOLDER "/*/stages/*/stage.json", SIZE_MAX) > 30);
    assert_true(round_trip_matches(TRUNDLE_SOURCE_FOLDER "/tests/*/stages/*/", SIZE_MAX) > 2);
}

TEST(the_rolled_out_samples) {
    const char *pattern = tr_path_join(&arena, sample("rolled-out"), "*/config.json");
    assert_int_equal(round_trip_matches(pattern, SIZE_MAX), 2);
}

TEST(neverball_levels) {
    if (!tr_path_is_folder("/usr/share/games/neverball")) {
        print_message("skipped: the package neverball-data is not installed\n");
        skip();
    }
    size_t total = 0;
    static const char *const sets[] = {"easy", "medium", "hard",  "mym",
                                       "mym2", "fwp",    "tones", "misc"};
    for (size_t index = 0; index < TR_COUNT_OF(sets); index++) {
        const char *pattern =
            tr_print(&arena, "/usr/share/games/neverball/map-%s/*.sol", sets[index]);
        total += round_trip_matches(pattern, case_count(1, 25));
    }
    assert_int_equal(total, case_count(8, 183));
}

/* Nodes that share a mesh give its three slots any materials, or none. */
static const char *random_nodes(uint64_t *seed) {
    static const char *const names[] = {"a b", "A_B", "(null)", "#", "one", "\\u00e9\\n\\\\"};
    static const char *const slots[] = {"one", "two", "three"};
    const char *nodes = "{'type': 'group'}";
    for (int node = 0; node < 6; node++) {
        const char *map = "";
        for (int slot = 0; slot < 3; slot++) {
            if (random_below(seed, 2)) {
                map = tr_print(&arena, "%s%s'%s': '%s'", map, map[0] ? "," : "", slots[slot],
                               names[random_below(seed, 6)]);
            }
        }
        const char *whole = random_below(seed, 3) ? ""
                                                  : tr_print(&arena, ", 'material': '%s'",
                                                             names[random_below(seed, 6)]);
        nodes = tr_print(&arena, "%s, {'type': 'mesh', 'mesh': 'm', 'materials': {%s}%s}", nodes,
                         map, whole);
    }
    return nodes;
}

TEST(any_materials_on_a_shared_mesh) {
    write_text("m.obj",
               "v 0 0 0 1 0.5 0.01\nv 1 0 0\nv 0 0 1\nv 0.1 1 0.7\nf 1 2 4\nusemtl one\nf 1 2 3\n"
               "usemtl two\ns 1\nf 2 3 4\nusemtl three\nf 1 3 4\nusemtl one\nf 3 2 1\n");
    uint64_t seed = 1;
    for (uint32_t index = 0; index < case_count(100, 2000); index++) {
        load_nodes(
            "'models': {'m': 'm.obj'}, 'materials': {'a b': {'metal': 0.1}, 'A_B': {'metal': 0.2},"
            "'(null)': {'metal': 0.3}, '#': {'metal': 0.4}, 'one': {'metal': 0.5},"
            "'\\u00e9\\n\\\\': {'metal': 0.6}},",
            random_nodes(&seed));
        round_trip();
    }
}

TEST(files_that_share_a_name_and_one_that_is_missing) {
    write_text("a/Wood.png", "first");
    write_text("b/wood.png", "second");
    load_nodes(
        "'textures': {'a': 'a/Wood.png', 'b': 'b/wood.png', 'c': 'a/wood.PNG', 'd': 'wood.png'},"
        "'music': {'intro': 'a/Wood.png', 'loop': 'b/wood.png'},"
        "'materials': {'m': {'texture': 'a', 'normal_map': 'b', 'metal_texture': 'c', "
        "'emission_texture': 'd'}},",
        "{'type': 'mesh', 'mesh': 'builtin:box', 'material': 'm'}");
    round_trip();
}

TEST(links_to_nodes_without_a_name_of_their_own) {
    load_nodes("", "{'type': 'wormhole', 'name': 'a', 'to': 'b'}, {'type': 'wormhole', 'name': "
                   "'b', 'to': 'a', 'position': [9, 0, 0]},"
                   "{'type': 'group', 'name': 'exit'}");
    loaded.document->nodes[0].name = NULL;
    loaded.document->nodes[1].name = "exit";
    round_trip();
}

TEST(a_copy_that_would_play_differently_is_refused) {
    load_nodes("", "{'type': 'coin'}");
    loaded.document->nodes[0].play.position.x.raw++;
    tr_draft draft = {0};
    assert_false(write_loaded(&draft));
    assert_problem(TR_ERROR, "not_writable", "", "would play differently");
    assert_int_equal(draft.created.count, 1);
    tr_draft_release(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(every_stage_in_the_repository),
                                       FOLDER_TEST(the_rolled_out_samples),
                                       FOLDER_TEST(neverball_levels),
                                       FOLDER_TEST(any_materials_on_a_shared_mesh),
                                       FOLDER_TEST(files_that_share_a_name_and_one_that_is_missing),
                                       FOLDER_TEST(links_to_nodes_without_a_name_of_their_own),
                                       FOLDER_TEST(a_copy_that_would_play_differently_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
