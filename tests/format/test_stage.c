#include "format/folder.h"

#include <stdlib.h>
#include <string.h>
#include <trundle/load.h>

#include "format/files/file.h"

#define EVERYTHING TRUNDLE_SOURCE_FOLDER "/tests/format/stages/everything"

static const tr_document *everything(void) {
    load_path(EVERYTHING);
    assert_clean();
    return loaded.document;
}

TEST(root_keys_are_read) {
    const tr_document *document = everything();
    assert_string_equal(tr_text_choose(&document->metadata.name, "de_AT"), "Alles");
    assert_string_equal(tr_text_choose(&document->metadata.description, "de"), "Every key");
    assert_string_equal(document->metadata.tags[1], "long");
    assert_string_equal(document->world, "meadow");
    assert_fixed(document->metadata.difficulty.value, 2.5, 0);
    assert_fixed(facts()->time_limit.value, 12.5, 0);
    assert_fixed(facts()->fall_height, -30, 0);
    assert_true(document->play.fixed_camera);
    const tr_physics_description *physics = &document->play.physics;
    assert_fixed(physics->gravity.value, 9.75, 0);
    assert_fixed(physics->max_tilt.value, 20, 0);
    assert_true(physics->tilt_lag.given);
    assert_fixed(physics->drag.value, 0.25, 0);
    assert_fixed(physics->restitution.value, 0.75, 0);
    assert_fixed(physics->bounce_threshold.value, 1.5, 0);
    assert_fixed(physics->ball_radius.value, 0.125, 0);
    assert_vector(document->spawns[0].position, 1, 2, 3, 0);
    assert_vector(document->spawns[0].velocity, 4, 5, 6, 0);
    assert_vector(document->spawns[0].down, 0, 0, -1, 0);
    assert_fixed(document->spawns[0].yaw, 90, 0);
    assert_true(document->clocks[0].play.speed.given && !document->clocks[1].play.speed.given);
}

TEST(the_tree_is_flattened_parents_first) {
    const tr_document_node *nodes = everything()->nodes;
    assert_vector(nodes[0].play.position, 7, 8, 9, 0);
    assert_vector(nodes[0].play.angles, 10, 20, 30, 0);
    assert_fixed(nodes[0].play.phase, 0.5, 0);
    assert_true(nodes[0].play.animation == 2 && nodes[0].play.clock == 1);
    assert_string_equal(nodes[0].sound, "hum");
    assert_fixed(nodes[1].play.quaternion.y, 1, 0);
    assert_fixed(nodes[1].play.radius, 0.75, 0);
    assert_string_equal(nodes[2].play.label, "nodes[0].children[1]");
    assert_true(nodes[2].play.parent == 1 && nodes[3].play.parent == 0);
    assert_true(nodes[2].play.warp == 3 && nodes[2].play.quota == 4);
    assert_true(facts()->goals == 2 && facts()->coins == 1 && facts()->coin_value == 5);
}

TEST(mesh_keys_are_read) {
    const tr_document_node *nodes = everything()->nodes;
    const tr_node_description *floor = &nodes[3].play;
    assert_vector(floor->scale, 1, 2, 3, 0);
    assert_int_equal(floor->surface, TR_SURFACE_QUICKSAND);
    assert_vector(floor->conveyor_velocity, 0, 0, -2, 0);
    assert_vector(floor->spring, 0, 9, 0, 0);
    assert_int_equal(floor->seesaw.axis, TR_AXIS_Z);
    assert_fixed(floor->seesaw.sensitivity.value, 2, 0);
    assert_fixed(floor->seesaw.spring.value, 3, 0);
    assert_fixed(floor->seesaw.friction.value, 4, 0);
    assert_fixed(floor->seesaw.limit.value, 5, 0);
    assert_int_equal(floor->action_count, 2);
    assert_fixed(floor->actions[0].speed, -1, 0);
    assert_fixed(floor->actions[0].seconds, 3, 0);
    assert_fixed(floor->actions[0].revert_speed.value, 0.5, 0);
    assert_true(floor->actions[0].repeat && floor->actions[1].toggle &&
                floor->actions[1].clock == 2);
    assert_fixed(nodes[4].play.conveyor_uv_velocity.v, 3, 0);
    assert_true(nodes[5].play.decoration);
    assert_vector(nodes[5].play.scale, 2, 2, 2, 0);
    assert_int_equal(facts()->triangles, 4 + (8 * 4 + 2) * 2); /* 15 degrees are 8 of 192 facets */
}

TEST(object_keys_are_read) {
    const tr_document_node *nodes = everything()->nodes;
    static const tr_effect effects[] = {TR_EFFECT_FALLOUT, TR_EFFECT_WIND,    TR_EFFECT_GRAVITY,
                                        TR_EFFECT_GOAL,    TR_EFFECT_TRIGGER, TR_EFFECT_TELEPORT,
                                        TR_EFFECT_SHRINK};
    for (size_t index = 0; index < TR_COUNT_OF(effects); index++) {
        assert_int_equal(nodes[6 + index].play.effect, effects[index]);
    }
    assert_vector(nodes[7].play.velocity, 1, 0, 2, 0);
    assert_vector(nodes[8].play.down, 1, 0, 0, 0);
    assert_true(nodes[8].play.lasting && nodes[9].play.warp == 2 && nodes[9].play.quota == 1);
    assert_true(nodes[10].play.action_count == 1 && nodes[11].play.target == 1);
    assert_true(nodes[13].play.type == TR_NODE_BUMPER && nodes[13].play.kick.given);
    assert_true(nodes[14].play.type == TR_NODE_MINE && nodes[15].play.type == TR_NODE_SWITCH);
    assert_true(nodes[16].play.target == 18 && nodes[17].play.target == 17);
}

TEST(animation_keys_are_read) {
    const tr_document_animation *animations = everything()->animations;
    const tr_animation_description *lift = &animations[1].play;
    assert_int_equal(lift->loop, TR_ONCE);
    assert_fixed(lift->duration, 9, 0);
    assert_fixed(lift->loop_start, 1, 0);
    const tr_key *keys = lift->channels[TR_POSITION_Y].keys;
    assert_true(keys[0].interpolation == TR_BEZIER && keys[0].has_out && !keys[0].has_in);
    assert_true(keys[1].interpolation == TR_CONSTANT && keys[2].interpolation == TR_LINEAR);
    assert_fixed(keys[0].out.value, 1.25, 0);
    assert_fixed(keys[1].in.time, 1.5, 0);
    assert_fixed(animations[2].play.channels[TR_ROTATION].keys[0].out.rotation.y, 0.25, 0);
}

TEST(materials_follow_their_animations) {
    const tr_document *document = everything();
    const tr_material *glow = tr_document_material(document, &document->nodes[3], 0);
    assert_true(glow->base == TR_BASE_ADDITIVE && glow->unlit && glow->one_sided);
    const float expected[TR_LOOK_COUNT] = {1, 0.2159F, 0.5F,   0.5F, 1, 2,     3,    0.25F,
                                           1, 0,       0.125F, 4,    4, 0.25F, 0.75F};
    for (int lap = 0; lap < 2; lap++) {
        tr_looks looks = tr_document_looks(document, glow, tr_fixed_from_double(lap ? 3.5 : 0.5));
        for (int look = 0; look < TR_LOOK_COUNT; look++) {
            assert_near(looks.values[look], expected[look], 1e-4);
        }
    }
}

TEST(looks_and_names_leave_the_hash_alone) {
    load_nodes("", "{'type': 'mesh', 'mesh': 'builtin:box'}");
    tr_stage_facts plain = *facts();
    write_text("a.png", "");
    write_text("a.ogg", "");
    load_nodes(
        "'metadata': {'name': 'New'}, 'textures': {'t': 'A.PNG'}, 'music': {'intro': 'a.ogg', "
        "'loop': 'a.ogg'}, 'animations': {'a': {'channels': {'opacity': [[0, 0], [1, 1]]}}}, "
        "'materials': {'m': {'texture': 't', 'animation': 'a'}}, 'time_limit': 60,",
        "{'type': 'mesh', 'mesh': 'builtin:box', 'name': 'n', 'material': 'm', 'clock': null}");
    assert_clean();
    assert_memory_equal(facts()->hash, plain.hash, sizeof plain.hash);
    assert_string_equal(loaded.document->music_intro.file, in_folder("a.ogg"));
    load_nodes("'time_limit': null,", "{'type': 'mesh', 'mesh': 'builtin:box'}");
    assert_false(facts()->time_limit.given);
    assert_memory_not_equal(facts()->hash, plain.hash, sizeof plain.hash);
}

TEST(the_public_call_takes_a_folder_or_a_file_and_needs_no_report) {
    everything();
    tr_stage *stage = tr_stage_load(EVERYTHING "/stage.json", NULL);
    assert_memory_equal(tr_stage_get_facts(stage)->hash, facts()->hash, TR_STAGE_HASH_SIZE);
    tr_stage_destroy(stage);
    assert_false(tr_is_stage_folder(in_folder("")));
    write_json("STAGE.JSON", "{'format': 1, 'spawns': [{}], 'nodes': [{'type': 'gaol'}]}");
    assert_true(tr_is_stage_folder(in_folder("")));
    assert_null(tr_stage_load(in_folder(""), NULL));
}

TEST(the_manuals_example_loads) {
    tr_file page = tr_file_read(TRUNDLE_SOURCE_FOLDER "/docs/formats/stage.md", 100000, NULL);
    const char *example = strstr(page.bytes, "```json") + strlen("```json");
    write_bytes("stage.json", example, strcspn(example, "`"));
    free(page.bytes);
    load_path(in_folder(""));
    assert_clean();
    assert_int_equal(facts()->goals, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(root_keys_are_read),
        FOLDER_TEST(the_tree_is_flattened_parents_first),
        FOLDER_TEST(mesh_keys_are_read),
        FOLDER_TEST(object_keys_are_read),
        FOLDER_TEST(animation_keys_are_read),
        FOLDER_TEST(materials_follow_their_animations),
        FOLDER_TEST(looks_and_names_leave_the_hash_alone),
        FOLDER_TEST(the_public_call_takes_a_folder_or_a_file_and_needs_no_report),
        FOLDER_TEST(the_manuals_example_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
