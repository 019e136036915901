/* Every installed level loads, and three have the values that are known of them. */
#include "neverball/installed.h"

#include <string.h>
#include <time.h>

#include "format/import/neverball/sol.h"

typedef struct known_level {
    const char *name;
    uint32_t bodies, solid_lumps, lumps, drawn, coins, coin_value, quota, switches;
    double goal[3], start[3], seconds, fall_height;
} known_level;

static uint32_t count_nodes(tr_effect effect) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < loaded.document->node_count; index++) {
        count += loaded.document->nodes[index].play.effect == effect;
    }
    return count;
}

static uint32_t count_drawn(void) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < loaded.document->node_count; index++) {
        count += loaded.document->nodes[index].play.decoration
                     ? mesh_of(index)->shape.triangle_count
                     : 0;
    }
    return count;
}

static void check_records(const known_level *known) {
    tr_arena arena = {0};
    tr_sol level;
    assert_true(tr_sol_read(installed(known->name), &arena, NULL, &level));
    uint32_t solid = 0;
    for (uint32_t index = 0; index < level.counts[TR_SOL_LUMPS]; index++) {
        solid += level.lumps[index].solid;
    }
    assert_int_equal(level.counts[TR_SOL_BODIES], known->bodies);
    assert_int_equal(level.counts[TR_SOL_LUMPS], known->lumps);
    assert_int_equal(solid, known->solid_lumps);
    tr_arena_release(&arena);
}

TEST(three_levels_have_their_known_values) {
    static const known_level levels[] = {{"map-easy/easy.sol",
                                          33,
                                          83,
                                          85,
                                          2320,
                                          18,
                                          18,
                                          10,
                                          0,
                                          {1, 0, -17},
                                          {1, 0.2505, -1},
                                          90,
                                          -0.25},
                                         {"map-easy/mover.sol",
                                          38,
                                          92,
                                          94,
                                          2732,
                                          19,
                                          41,
                                          12,
                                          0,
                                          {1, 0, -17},
                                          {1, 0.2505, -1},
                                          60,
                                          -0.25},
                                         {"map-easy/roundcoins.sol",
                                          26,
                                          693,
                                          1177,
                                          11538,
                                          82,
                                          200,
                                          60,
                                          3,
                                          {0, 0, -11},
                                          {0, 0.2505, 2.5},
                                          120,
                                          -0.0625}};
    for (const known_level *known = levels; known < levels + TR_COUNT_OF(levels); known++) {
        check_records(known);
        load_level(installed(known->name));
        assert_int_equal(count_drawn(), known->drawn);
        assert_int_equal(facts()->coins, known->coins);
        assert_int_equal(facts()->coin_value, known->coin_value);
        assert_int_equal(facts()->goals, 1);
        assert_int_equal(count_nodes(TR_EFFECT_TRIGGER), known->switches);
        assert_int_equal(count_nodes(TR_EFFECT_TELEPORT), 0);
        assert_fixed(facts()->time_limit.value, known->seconds, 0);
        assert_fixed(facts()->fall_height, known->fall_height, 1e-4);
        const tr_node_description *goal = node_named("goal-0");
        assert_int_equal(goal->quota, known->quota);
        assert_vector(goal->position, known->goal[0], known->goal[1] + 0.75, known->goal[2], 1e-4);
        assert_vector(goal->scale, 1, 1.5, 1, 1e-4);
        assert_vector(loaded.document->spawns[0].position, known->start[0], known->start[1],
                      known->start[2], 1e-4);
        assert_fixed(loaded.document->play.physics.ball_radius.value, 0.25, 0);
    }
}

TEST(bodies_are_at_their_known_offsets) {
    load_level(installed("map-easy/mover.sol"));
    tr_state *state = tr_state_create(loaded.stage, NULL);
    assert_vector(state_of(state, "body-1-solid").pose.position, 1, -1, -9, 1e-4);
    wait_ticks(state, 150);
    assert_vector(state_of(state, "body-1-solid").pose.position, 0.0625, -1, -9, 1e-4);
    wait_ticks(state, 270);
    assert_vector(state_of(state, "body-1-drawn").pose.position, -3.704, -1, -9, 1e-4);
    tr_state_destroy(state);

    load_level(installed("map-easy/roundcoins.sol"));
    state = tr_state_create(loaded.stage, NULL);
    wait_ticks(state, 420);
    assert_vector(state_of(state, "body-23-route").pose.position, -4, 0, 0, 1e-4);
    static const char *const pairs[][2] = {{"switch-0", "body-23-route"},
                                           {"switch-1", "body-24-route"},
                                           {"switch-2", "body-25-route"}};
    for (size_t index = 0; index < TR_COUNT_OF(pairs); index++) {
        const tr_node_description *trigger = node_named(pairs[index][0]);
        assert_int_equal(trigger->action_count, 1);
        assert_fixed(trigger->actions[0].seconds, 6, 0);
        assert_int_equal(trigger->actions[0].clock, node_named(pairs[index][1])->clock);
    }
    assert_int_equal(find_node("switch-0-marker"), 0);
    tr_state_destroy(state);
}

/* A stage file can only hold nodes that come depth first, and tells them apart by name. */
static void check_nodes_can_be_written(void) {
    const tr_document_node *nodes = loaded.document->nodes;
    for (uint32_t index = 0; index < loaded.document->node_count; index++) {
        uint32_t ancestor = index;
        while (ancestor != nodes[index].play.parent) {
            assert_int_not_equal(ancestor, 0);
            ancestor = nodes[ancestor - 1].play.parent;
        }
        assert_int_equal(find_node(nodes[index].name), index + 1);
        assert_true(!nodes[index].play.mesh || mesh_of(index)->shape.triangle_count > 0);
    }
}

TEST(every_level_loads_with_its_textures) {
    double slowest = 0;
    uint32_t without_goal = 0;
    for (uint32_t index = 0; index < LEVEL_COUNT; index++) {
        const char *path = installed_level(index);
        clock_t start = clock();
        load_level(path);
        slowest = fmax(slowest, (double)(clock() - start) / CLOCKS_PER_SEC);
        assert_null(find_problem(report, "missing_file"));
        assert_true(loaded.document->texture_count > 0);
        without_goal += find_problem(report, "no_goal") != NULL;
        check_nodes_can_be_written();
    }
    assert_int_equal(without_goal, 3);
    print_message("the slowest level took %.3f s of CPU time\n", slowest);
}

TEST(glass_is_denser_and_smooth) {
    load_level(installed("map-mym/glasstower.sol"));
    int found = 0;
    for (uint32_t index = 0; index < loaded.document->material_count; index++) {
        const tr_material *material = &loaded.document->materials[index];
        if (strcmp(material->name, "glass-dark") == 0 && material->one_sided) {
            assert_near(material->looks.values[TR_LOOK_OPACITY], 0.75, 0.001);
            assert_between(material->looks.values[TR_LOOK_ROUGHNESS], 0, 0.39);
            found++;
        }
    }
    assert_int_equal(found, 1);
}

TEST(scenery_is_refused_as_such) {
    load_path(installed("item/coin/coin.sol"));
    assert_problem(TR_ERROR, "no_spawn", "", "scenery");
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(three_levels_have_their_known_values),
                                       FOLDER_TEST(bodies_are_at_their_known_offsets),
                                       FOLDER_TEST(every_level_loads_with_its_textures),
                                       FOLDER_TEST(glass_is_denser_and_smooth),
                                       FOLDER_TEST(scenery_is_refused_as_such)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
