#include "format/folder.h"

#include <stdio.h>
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
    assert_problem(TR_WARNING, "not_converted", "scene_graph[0].children[0]", "scale");
    assert_problem_count(6);
    write_json("course.json", "{'config_version': '0.3.0', 'stages': []}");
    load_path(in_folder("course.json"));
    assert_problem(TR_ERROR, "not_a_stage", "", "course");
}

/* One tetrahedron, then a goal. `node` and `data` are more keys, each with its comma. */
static void load_config(const char *spawn, const char *node, const char *data) {
    char text[1000];
    write_text("m.obj", "o T\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nusemtl A\n"
                        "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    (void)snprintf(
        text, sizeof text,
        "{'model_files': [{'name': 'm', 'file_path': '//m.obj'}], 'materials': [{'name': 'air', "
        "'base_material': 'rolledout:mat_surface_invisible'}], 'spawns': [{'transform_noscale': "
        "{%s}}], 'scene_graph': [{%s 'type': 'mesh_node', 'node_data': {%s 'mesh_reference': "
        "{'mesh_file_name': 'm', 'mesh_object_name': 'T'}}}, {'type': 'goal_node'}]}",
        spawn, node, data);
    write_json("config.json", text);
    load_path(in_folder("config.json"));
}

TEST(volumes_keep_their_materials) {
    load_config("", "", "'fallout_volume': true, 'goal_volume': true, 'material_slots': ['air'],");
    assert_clean();
    for (int index = 1; index <= 2; index++) {
        const tr_material *material =
            tr_document_material(loaded.document, &loaded.document->nodes[index], 0);
        assert_true(material && material->base == TR_BASE_INVISIBLE);
    }
}

TEST(settings_that_are_lost_are_named) {
    static const char *const rows[][4] = {
        {"'rotation': {'x': 0, 'y': 1, 'z': 0, 'w': 1}", "", "",
         "spawns[0].transform_noscale.rotation"},
        {"", "'transform': {'scale': {'x': 0, 'y': 0, 'z': 0}},", "", "scene_graph[0].node_data"},
        {"", "", "'fallout_volume': true, 'ice_surface': true,",
         "scene_graph[0].node_data.ice_surface"},
        {"", "", "'collision_enabled': false, 'sticky_surface': true,",
         "scene_graph[0].node_data.sticky_surface"},
        {"", "", "'gravity_surface': true, 'gravity_line_trace_enabled': false,",
         "scene_graph[0].node_data.gravity_line_trace_enabled"},
        {"", "", "'material_slots': ['air', 'air'],",
         "scene_graph[0].node_data.material_slots[1]"}};
    for (size_t index = 0; index < TR_COUNT_OF(rows); index++) {
        load_config(rows[index][0], rows[index][1], rows[index][2]);
        assert_problem(TR_WARNING, "not_converted", rows[index][3], "");
        assert_problem_count(1);
    }
    load_config("", "", "'gravity_volume': true, 'gravity_dir': {'x': 0, 'y': 0, 'z': 0},");
    assert_problem(TR_ERROR, "out_of_range", "scene_graph[0].node_data.gravity_dir", "zeros");
    assert_problem_count(1);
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
        FOLDER_TEST(volumes_keep_their_materials),
        FOLDER_TEST(settings_that_are_lost_are_named),
        FOLDER_TEST(community_stages_load_and_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
