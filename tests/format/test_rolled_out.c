#include "format/folder.h"

#include <trundle/sim.h>

static const tr_document *trial(void) {
    load_path(TRUNDLE_SOURCE_FOLDER "/tests/format/stages/rolled_out");
    facts();
    return loaded.document;
}

TEST(space_is_converted) {
    const tr_document *document = trial();
    assert_vector(document->spawns[0].position, 2, 3, -1, 0);
    assert_vector(document->spawns[0].down, 0, -1, 0, 0);
    assert_fixed(document->spawns[0].yaw, -90, 1e-6); /* it faces the config's +Y, which is +X */
    assert_vector(document->nodes[0].play.position, 0, 0, -0.5, 0);
    assert_vector(document->nodes[0].play.scale, 3, 4, 2, 0);
    assert_false(facts()->time_limit.given);
    assert_string_equal(tr_text_choose(&document->metadata.name, "fr"), "Trial");
    assert_string_equal(document->world, "glacier");
}

TEST(children_take_their_parents_scale) {
    const tr_document_node *nodes = trial()->nodes;
    assert_vector(nodes[1].play.position, 3, 4, -2, 0);
    assert_vector(nodes[2].play.scale, 2, 4, 3, 1e-8);
    assert_true(nodes[2].play.parent == 1 && nodes[2].play.decoration);
    assert_true(facts()->triangles == 4 && facts()->coin_value == 10);
}

TEST(surfaces_volumes_and_materials_carry_over) {
    const tr_document *document = trial();
    const tr_document_node *nodes = document->nodes;
    assert_int_equal(nodes[0].play.surface, TR_SURFACE_ICE);
    assert_true(nodes[4].play.effect == TR_EFFECT_WIND &&
                nodes[5].play.effect == TR_EFFECT_GRAVITY);
    assert_vector(nodes[4].play.velocity, 0, 0, -5, 0);
    assert_vector(nodes[5].play.down, 1, 0, 0, 0);
    assert_true(nodes[6].play.warp == 3 && nodes[8].play.warp == 2 && facts()->goals == 2);
    assert_null(tr_document_material(document, nodes, 0));
    const tr_material *glass = tr_document_material(document, nodes, 1);
    assert_true(glass->base == TR_BASE_TRANSLUCENT && glass->unlit);
    assert_near(glass->looks.values[TR_LOOK_BLUE], 0.75, 0);
    assert_near(glass->looks.values[TR_LOOK_OPACITY], 0.5, 0);
    assert_int_equal(glass->textures[TR_MAP_COLOUR], 1);
}

TEST(all_that_is_left_out_is_named) {
    trial();
    assert_problem(TR_WARNING, "not_converted", "animations", "stands still");
    assert_problem(TR_WARNING, "not_converted", "materials[1].parameter_overrides.sparkle",
                   "sparkle");
    assert_problem(TR_WARNING, "not_converted", "scene_graph[0].node_data.spring", "units");
    assert_problem(TR_WARNING, "not_converted", "scene_graph[2].type", "bumper_node");
    assert_problem(TR_WARNING, "missing_file", "texture_files[0].file_path", "tiles.png");
    assert_problem_count(5);
    write_json("course.json", "{'config_version': '0.3.0', 'stages': []}");
    load_path(in_folder("course.json"));
    assert_problem(TR_ERROR, "not_a_stage", "", "course");
}

static void check_sample(const char *name, uint32_t triangles, uint32_t goals) {
    load_path(sample(name));
    assert_clean();
    assert_true(facts()->triangles == triangles && facts()->goals == goals);
    assert_vector(loaded.document->spawns[0].position, 0, 1.5, -4, 1e-6);
    assert_near(fabs(tr_fixed_to_double(loaded.document->spawns[0].yaw)), 180, 1e-3);
}

TEST(community_stages_load_and_play) {
    check_sample("rolled-out/cylinder/config.json", 294, 1);
    check_sample("rolled-out/dilemma", 66, 2);
    assert_vector(loaded.document->nodes[2].play.position, 0, 1, 11, 0);
    tr_state *state = tr_state_create(loaded.stage, NULL);
    while (!tr_state_ended(state)) {
        tr_step(loaded.stage, state, &(tr_input){.y = TR_STICK_FULL}, NULL);
    }
    tr_player player = tr_state_player(loaded.stage, state, 0);
    tr_state_destroy(state);
    assert_true(player.phase == TR_PHASE_GOAL && player.warp == 2);
    assert_near((double)player.time_ms, 1800, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(space_is_converted),
        FOLDER_TEST(children_take_their_parents_scale),
        FOLDER_TEST(surfaces_volumes_and_materials_carry_over),
        FOLDER_TEST(all_that_is_left_out_is_named),
        FOLDER_TEST(community_stages_load_and_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
