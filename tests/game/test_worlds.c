/* Reading worlds, and where their scenery goes. None of it needs OpenGL. */
#include <string.h>

#include "game/harness.h"
#include "render/world/layout.h"
#include "render/world/paint.h"
#include "render/world/scenery_set.h"
#include "render/world/world.h"

static const char *const names[] = {"meadow",  "canyon", "glacier", "workshop",
                                    "volcano", "neon",   "bonus"};

static world *read_text(const char *text, tr_report *report) {
    world *made = world_read(write_json("world.json", text), "test", report);
    assert_non_null(made);
    return made;
}

TEST(each_shipped_world_loads_cleanly_with_a_look_of_its_own) {
    unsigned motifs = 0;
    for (size_t index = 0; index < TR_COUNT_OF(names); index++) {
        tr_report *report = tr_report_create();
        world *loaded = world_load(names[index], report);
        print_problems(report);
        assert_int_equal(tr_report_count(report), 0);
        assert_string_equal(loaded->name, names[index]);
        assert_true(loaded->landscape->layer_count >= 5);
        motifs |= 1U << loaded->dress.motif;
        world_destroy(loaded);
        tr_report_destroy(report);
    }
    assert_int_equal(motifs, (1U << MOTIF_COUNT) - 1);
}

TEST(a_bonus_stage_has_its_own_world_whatever_it_chose) {
    assert_string_equal(world_name_for(&(tr_document){.world = NULL}), "meadow");
    assert_string_equal(world_name_for(&(tr_document){.world = "neon"}), "neon");
    assert_string_equal(world_name_for(&(tr_document){.world = "neon", .play.bonus = true}),
                        "bonus");
}

static void expect_stand_in(world *made, tr_report *report, const char *id, const char *where) {
    const tr_problem *problem = find_problem(report, id);
    if (!problem) {
        print_problems(report);
        fail_msg("no %s at %s", id, where);
        return;
    }
    assert_non_null(strstr(problem->file, "world.json"));
    assert_string_equal(problem->where, where);
    assert_non_null(find_problem(report, "unusable_world"));
    assert_int_equal(tr_report_error_count(report), 0);
    assert_true(made->landscape->sky.gradient.count > 0 && made->landscape->layer_count == 0);
    world_destroy(made);
    tr_report_destroy(report);
}

#define ROCK "'models': {'rock': {'parts': [{'shape': 'box'}]}}"
#define MANY(name) "{'parts': [{'model': '" name "', 'copies': 64}]}"

TEST(a_damaged_or_missing_world_is_explained_and_a_plain_one_stands_in) {
    static const char *const cases[][3] = {
        {"'fog': }", "json_syntax", "line 1"},
        {"'fog': 0", "out_of_range", "fog"},
        {"'fog': 1e300", "out_of_range", "fog"},
        {"'floor': {'trim': 'red'}", "wrong_type", "floor.trim"},
        {"'light': {'sun': [1, 1]}", "wrong_type", "light.sun"},
        {"'dress': {'motif': 'flour'}", "unknown_name", "dress.motif"},
        {"'sky': {'gradient': []}", "wrong_type", "sky.gradient"},
        {"'sky': {'gradient': [[1, '#000000'], [0, '#000000']]}", "out_of_range",
         "sky.gradient[1]"},
        {"'models': {'a': {'parts': [{'model': 'b'}]}}", "broken_reference",
         "models.a.parts[0].model"},
        {"'models': {'a': " MANY("a") "}", "circular_reference", "models.a.parts[0].model"},
        {"'models': {'a': " MANY("b") ", 'b': " MANY("a") "}", "circular_reference",
         "models.b.parts[0].model"},
        {ROCK ", 'scenery': [{'model': 'rock', 'distance': 99, 'count': 4001}]", "out_of_range",
         "scenery[0].count"},
        {"'models': {'a': {'parts': []}, 'b': " MANY("a") ", 'c': " MANY("b") ", 'd': " MANY(
             "c") "}",
         "too_large", "models.d"}};
    for (size_t index = 0; index < TR_COUNT_OF(cases); index++) {
        tr_report *report = tr_report_create();
        expect_stand_in(read_text(text_of("{'format': 1, %s}", cases[index][0]), report), report,
                        cases[index][1], cases[index][2]);
    }
    tr_report *report = tr_report_create();
    expect_stand_in(read_text("{'format': 2}", report), report, "newer_format", "format");
    report = tr_report_create();
    expect_stand_in(world_load("atlantis", report), report, "missing_file", "");
}

/* An item that many times, parted by commas. The first # stands for its number. */
static const char *repeated(const char *item, int count) {
    const char *mark = strchr(item, '#');
    const char *text = "";
    for (int index = 0; index < count; index++) {
        const char *next =
            mark ? text_of("%.*s%d%s", (int)(mark - item), item, index, mark + 1) : item;
        text = text_of("%s%s%s", text, index ? "," : "", next);
    }
    return text;
}

TEST(a_world_at_each_limit_is_used_and_one_past_it_is_not) {
    static const struct {
        const char *before, *item, *after;
        int limit;
        const char *where;
    } lists[] = {
        {"'models': {", "'m#': {'parts': []}", "}", FIGURE_LIMIT, "models"},
        {"'models': {'a': {'parts': [", "{'shape': 'box'}", "]}}", PART_LIMIT, "models.a.parts"},
        {"'models': {'a': {'parts': [{'shape': 'lathe', 'profile': [", "[1, #]", "]}]}}",
         PROFILE_LIMIT, "models.a.parts[0].profile"},
        {"'models': {'a': {'parts': [{'shape': 'box', 'outline': [", "1", "]}]}}", PROFILE_LIMIT,
         "models.a.parts[0].outline"},
        {"'models': {'a': {'parts': [{'shape': 'box', 'color': [", "'tint'", "]}]}}", COLOUR_LIMIT,
         "models.a.parts[0].color"},
        {"'sky': {'gradient': [", "[#, '#000000']", "]}", RAMP_LIMIT, "sky.gradient"},
        {ROCK ", 'scenery': [", "{'model': 'rock', 'distance': 99}", "]", LAYER_LIMIT, "scenery"},
        {ROCK ", 'scenery': [{'model': 'rock', 'distance': 99, 'count': 2000},",
         "{'model': 'rock', 'distance': 99, 'count': 1000}", "]", 48, "scenery"},
        {"'models': {'a': {'parts': [", "{'shape': 'cylinder', 'sides': 125, 'copies': 4}", "]}}",
         25, "models.a"},
        {"'models': {'a': {'parts': [{'shape': 'box', 'sides': ", NULL, "}]}}", SIDE_LIMIT,
         "models.a.parts[0].sides"},
        {"'models': {'a': {'parts': [{'shape': 'box', 'copies': ", NULL, "}]}}", COPY_LIMIT,
         "models.a.parts[0].copies"},
        {ROCK ", 'scenery': [{'model': 'rock', 'distance': 99, 'count': ", NULL, "}]", CROWD_LIMIT,
         "scenery[0].count"}};
    for (size_t index = 0; index < 2 * TR_COUNT_OF(lists); index++) {
        const char *item = lists[index / 2].item;
        int count = lists[index / 2].limit + (int)(index % 2);
        tr_report *report = tr_report_create();
        world *made = read_text(text_of("{'format': 1, %s%s%s}", lists[index / 2].before,
                                        item ? repeated(item, count) : text_of("%d", count),
                                        lists[index / 2].after),
                                report);
        if (index % 2) {
            expect_stand_in(made, report, item ? "too_large" : "out_of_range",
                            lists[index / 2].where);
        } else {
            print_problems(report);
            assert_int_equal(tr_report_count(report), 0);
            world_destroy(made);
            tr_report_destroy(report);
        }
    }
}

TEST(the_order_of_models_in_a_file_does_not_matter) {
    static const char *const models[] = {
        "'leaf': {'parts': [{'shape': 'box'}]}",
        "'twig': {'parts': [{'shape': 'cone'}, {'model': 'leaf', 'copies': 3, 'step': 1}]}",
        "'tree': {'parts': [{'model': 'twig', 'copies': 2}, {'model': 'leaf'}]}"};
    scenery_set *sets[2];
    world *worlds[2];
    for (size_t way = 0; way < 2; way++) {
        worlds[way] = read_text(text_of("{'format': 1, 'scenery': [{'model': 'tree', 'distance': "
                                        "99}], 'models': {%s, %s, %s}}",
                                        models[2 * way], models[1], models[2 - 2 * way]),
                                NULL);
        sets[way] = scenery_set_create(worlds[way]->landscape, true);
        assert_int_equal(sets[way]->pieces.count, 1);
        scenery_set_pose(sets[way], sets[way]->pieces.items, glms_mat4_identity(), 0);
        assert_int_equal(sets[way]->instances[0].count, 7);
    }
    assert_memory_equal(sets[0]->extents, sets[1]->extents, sizeof sets[0]->extents);
    assert_memory_equal(sets[0]->instances[0].items, sets[1]->instances[0].items,
                        7 * sizeof(instance));
    for (size_t way = 0; way < 2; way++) {
        scenery_set_destroy(sets[way]);
        world_destroy(worlds[way]);
    }
}

TEST(a_world_with_only_warnings_is_used) {
    tr_report *report = tr_report_create();
    const char *bank = write_bytes("bank.txt", "", 0);
    world *made =
        read_text("\xef\xbb\xbf{'format': 1,\r\n'sounds': 'Bank.TXT', 'music': 'gone.ogg',"
                  "'floor': {'trim': '#12aB56', 'drak': '#000000'}}",
                  report);
    assert_int_equal(made->floor.trim, 0x12ab56);
    assert_string_equal(made->sounds, bank);
    assert_null(made->music);
    assert_non_null(strstr(find_problem(report, "unknown_key")->message, "dark"));
    assert_int_equal(tr_report_count(report), 2);
    world_destroy(made);
    tr_report_destroy(report);
}

static bool is_in_clearing(vec3s point) {
    return hypotf(point.x, point.z) < CLEARING_RADIUS && fabsf(point.y) < CLEARING_HEIGHT;
}

static void pose_all(scenery_set *set, double seconds) {
    const piece *pieces = set->pieces.items;
    for (size_t index = 0; index < FIGURE_LIMIT; index++) {
        set->instances[index].count = 0;
    }
    for (size_t index = 0; index < set->pieces.count; index++) {
        scenery_set_pose(set, &pieces[index], piece_placement(&pieces[index], seconds), seconds);
    }
}

/* Tries each triangle's corners and the middles of its edges. */
static void expect_clear(const tr_list *vertices, mat4s placement) {
    const vertex *corners = vertices->items;
    for (size_t index = 0; index < vertices->count; index++) {
        vec3s corner = corners[index].position;
        vec3s middle =
            glms_vec3_center(corner, corners[index - index % 3 + (index + 1) % 3].position);
        if (is_in_clearing(glms_mat4_mulv3(placement, corner, 1)) ||
            is_in_clearing(glms_mat4_mulv3(placement, middle, 1))) {
            fail_msg("scenery is in the clearing");
        }
    }
}

static void expect_always_clear(scenery_set *set, uint64_t *seed, uint32_t moments) {
    for (uint32_t moment = 0; moment < moments; moment++) {
        pose_all(set, random_between(seed, 0, 1e5));
        for (size_t which = 0; which < set->land->figure_count; which++) {
            const instance *placed = set->instances[which].items;
            for (size_t index = 0; index < set->instances[which].count; index++) {
                expect_clear(&set->vertices[which], placed[index].placement);
            }
        }
    }
}

TEST(shipped_scenery_keeps_out_of_the_clearing_and_every_layer_is_there) {
    uint64_t seed = 1;
    for (size_t index = 0; index < 2 * TR_COUNT_OF(names); index++) {
        world *loaded = world_load(names[index / 2], NULL);
        scenery_set *set = scenery_set_create(loaded->landscape, index % 2);
        expect_always_clear(set, &seed, case_count(2, 100));
        tr_list ground[TERRAIN_PATCHES] = {0};
        terrain_build(&set->ground, loaded->light.sun, ground);
        for (size_t patch = 0; patch < TERRAIN_PATCHES; patch++) {
            expect_clear(&ground[patch], glms_mat4_identity());
            tr_list_release(&ground[patch]);
        }
        uint32_t placed[LAYER_LIMIT] = {0};
        for (size_t next = 0; next < set->pieces.count; next++) {
            placed[((piece *)set->pieces.items)[next].layer - set->land->layers]++;
        }
        for (size_t number = 0; number < set->land->layer_count; number++) {
            const layer *plan = &set->land->layers[number];
            if (placed[number] * 2 < (set->detailed ? plan->count : plan->low_count)) {
                fail_msg("%s has room for %u of scenery[%zu]", loaded->name, placed[number],
                         number);
            }
        }
        scenery_set_destroy(set);
        world_destroy(loaded);
    }
}

static const char *random_motion(uint64_t *seed) {
    static const char *const keys[] = {"spin", "sway", "bob", "travel"};
    double most = random_between(seed, 5, 150);
    return text_of("'%s': [%f, %f, %f]", keys[random_below(seed, 4)],
                   random_between(seed, -most, most) * random_below(seed, 2),
                   random_between(seed, -most, most) * random_below(seed, 2),
                   random_between(seed, -most, most));
}

TEST(scenery_that_is_aimed_at_the_clearing_keeps_out_too) {
    uint64_t seed = 2;
    size_t placed = 0;
    for (uint32_t round = 0; round < case_count(30, 2000); round++) {
        const char *inner = random_motion(&seed);
        const char *outer = random_motion(&seed);
        world *made = read_text(
            text_of(
                "{'format': 1, 'models': {'ring': {'parts': [{'shape': 'torus', 'sides': 5,"
                "'rotation': [90, 0, 0], 'scale': 4}]}, 'pole': {'parts': [{'shape': 'box',"
                "'scale': [1, 9, 1]}, {'model': 'ring', 'scale': 0.1, 'motion': {%s}}]}},"
                "'scenery': [{'model': 'pole', 'count': 20, 'distance': [0, 150], 'size': [1, 5],"
                "'height': [-70, 70], 'lean': [0, %u], 'motion': {%s, 'orbit': %u}},"
                "{'model': 'ring', 'count': 9, 'distance': [0, 60], 'size': [5, 40], 'facing': 0,"
                "'motion': {'travel': [0, 0, %u]}}]}",
                inner, round % 3 * 40, outer, round % 2 * 9, 1 + round % 7 * 150),
            NULL);
        scenery_set *set = scenery_set_create(made->landscape, true);
        expect_always_clear(set, &seed, 20);
        placed += set->pieces.count;
        scenery_set_destroy(set);
        world_destroy(made);
    }
    assert_true(placed > 500);
}

TEST(the_eye_moves_in_the_clearing_over_a_stage_of_any_size) {
    uint64_t seed = 3;
    for (uint32_t round = 0; round < case_count(500, 100000); round++) {
        float size = (float)(5 * pow(2000, random_between(&seed, 0, 1)));
        vec3s low = glms_vec3_scale(scatter_in_cube(round, 0), size);
        bounds stage = {low, glms_vec3_add(low, xyz(size, size * scatter(round, 9), size))};
        vec3s far = along(low, glms_vec3_subs(scatter_in_cube(round, 1), 0.5F), 50 * size);
        assert_true(is_in_clearing(clearing_eye(stage, far)));
        /* Crossing a small stage moves it as far, and a large one across most of the clearing. */
        float crossed = clearing_eye(stage, stage.high).x - clearing_eye(stage, stage.low).x;
        assert_between(crossed, 0.83 * fminf(size, 57), size + 0.01);
    }
}

TEST(scenery_is_the_same_each_time_and_moves) {
    for (size_t index = 0; index < TR_COUNT_OF(names); index++) {
        world *loaded = world_load(names[index], NULL);
        scenery_set *first = scenery_set_create(loaded->landscape, false);
        scenery_set *second = scenery_set_create(loaded->landscape, false);
        assert_int_equal(first->pieces.count, second->pieces.count);
        size_t moving = 0;
        for (size_t next = 0; next < first->pieces.count; next++) {
            mat4s now = piece_placement((piece *)first->pieces.items + next, 7);
            mat4s again = piece_placement((piece *)second->pieces.items + next, 7);
            mat4s later = piece_placement((piece *)first->pieces.items + next, 8);
            assert_memory_equal(&now, &again, sizeof now);
            moving += !glms_vec4_eqv(now.col[3], later.col[3]);
        }
        assert_true(moving >= 20);
        scenery_set_destroy(first);
        scenery_set_destroy(second);
        world_destroy(loaded);
    }
}

TEST(the_inside_of_a_loop_is_a_top_all_the_way_round_and_follows_the_track) {
    tr_document *document = tr_document_create();
    tr_document_add_builtin(document, &(tr_builtin){.shape = TR_BUILTIN_LOOP});
    baking job = {.mesh = document->meshes,
                  .node = &(tr_node_description){0},
                  .placement = glms_mat4_identity()};
    size_t faces[3] = {0};
    for (uint32_t triangle = 0; triangle < job.mesh->shape.triangle_count; triangle++) {
        vertex corners[3];
        assert_true(bake_triangle(&job, triangle, corners));
        float nearest = FLT_MAX;
        float furthest = 0;
        for (int corner = 0; corner < 3; corner++) {
            float radius = hypotf(corners[corner].position.y, corners[corner].position.z);
            nearest = fminf(nearest, radius);
            furthest = fmaxf(furthest, radius);
            assert_near(corners[corner].layout.y, corners[corner].uv.y, 1e-6);
        }
        floor_face face = furthest < 0.51F  ? FACE_TOP
                          : nearest > 0.51F ? FACE_UNDERSIDE
                                            : FACE_SIDE;
        assert_int_equal((int)corners[0].layout.z, face);
        faces[face]++;
    }
    assert_true(faces[FACE_TOP] > 20 && faces[FACE_SIDE] > 20 && faces[FACE_UNDERSIDE] > 20);
    tr_document_destroy(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shipped_world_loads_cleanly_with_a_look_of_its_own),
        cmocka_unit_test(a_bonus_stage_has_its_own_world_whatever_it_chose),
        cmocka_unit_test(a_damaged_or_missing_world_is_explained_and_a_plain_one_stands_in),
        cmocka_unit_test(a_world_at_each_limit_is_used_and_one_past_it_is_not),
        cmocka_unit_test(the_order_of_models_in_a_file_does_not_matter),
        cmocka_unit_test(a_world_with_only_warnings_is_used),
        cmocka_unit_test(shipped_scenery_keeps_out_of_the_clearing_and_every_layer_is_there),
        cmocka_unit_test(scenery_that_is_aimed_at_the_clearing_keeps_out_too),
        cmocka_unit_test(the_eye_moves_in_the_clearing_over_a_stage_of_any_size),
        cmocka_unit_test(scenery_is_the_same_each_time_and_moves),
        cmocka_unit_test(the_inside_of_a_loop_is_a_top_all_the_way_round_and_follows_the_track),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
