/* Each rule of the conversion, on levels that the test writes. */
#include "neverball/draft.h"
#include "neverball/installed.h"

#include "fixed/vector.h"

static tr_state *state;

static void start_play(void) {
    draft_load("level.sol");
    if (!loaded.stage) {
        print_problems(report);
        fail();
    }
    state = tr_state_create(loaded.stage, NULL);
}

static void assert_at(const char *node, double x, double y, double z) {
    assert_vector(state_of(state, node).pose.position, x, y, z, 1e-5);
}

/* Puts the ball at rest on the floor, and waits. */
static void stand_at(double x, uint32_t ticks) {
    place_ball(state, tr_vector_from_doubles(x, 0.25, 0), TR_ORIGIN);
    wait_ticks(state, ticks);
}

TEST(every_version_gives_the_same_stage) {
    for (int version = 7; version <= 9; version++) {
        draft_everything(version);
        draft_load(version == 8 ? "no extension" : "LEVEL.SOL");
        assert_non_null(loaded.stage);
        assert_hash_starts("16c53bbb1a7550d3");
        assert_fixed(facts()->time_limit.value, 12.5, 0);
        assert_fixed(facts()->fall_height, -1, 0);
        assert_int_equal(facts()->triangles, 24);
        assert_int_equal(facts()->coin_value, 5);
        assert_string_equal(tr_text_choose(&loaded.document->metadata.description, NULL),
                            "Caf\xc3\xa9\nTwo");
        assert_problem(TR_WARNING, "not_converted", "", "the fly-in, the motion of billboards");
        assert_problem_count(1);
    }
}

TEST(a_hull_is_exact_despite_spare_planes) {
    draft_start(8);
    draft_add(TR_SOL_PLANES, "ffff", 0.6, 0.8, 0.0, 6.0); /* touches one edge */
    draft_add(TR_SOL_PLANES, "ffff", 0.0, 0.6, 0.8, 0.0); /* slants through the top's middle */
    static const int planes[] = {0, 1, 2, 3, 4, 5, 6, 7, 7};
    for (size_t index = 0; index < TR_COUNT_OF(planes); index++) {
        draft_add(TR_SOL_REFERENCES, "i", planes[index]);
    }
    draft_add(TR_SOL_LUMPS, "iiiiiiiii", 0, 0, 0, 0, 0, 0, 0, 7, 9);
    draft_stop(0, -5, 0, 1, 0, true);
    draft_body(0, -1, 1);
    draft_load("level.sol");
    /* The top, the bottom, the back, two sides, and the slant twice. */
    double area = 200 + 215 + 20 + 2 * 10.375 + 2 * 25;
    assert_near(area_of(&mesh_of(find_node("body-1-solid") - 1)->shape), area, 1e-3);
    assert_near(area_of(&mesh_of(find_node("fixed-solid") - 1)->shape), 880, 1e-9);
}

TEST(a_route_leads_in_jumps_and_loops) {
    draft_start(8);
    draft_stop(0, 5, 0, 1, 1, true);
    draft_stop(2, 5, 0, 0.995, 2, true);
    draft_stop(4, 5, 0, 0.005, 3, true);
    draft_stop(900, 5, 0, 1, 1, true);
    draft_body(0, -1, draft_box(1, 0, 1));
    start_play();
    wait_ticks(state, 60);
    assert_at("body-1-solid", 1, 5, 0);
    wait_ticks(state, 240);
    assert_at("body-1-solid", 451, 5, 0);
    wait_ticks(state, 180);
    assert_at("body-1-solid", 900, 5, 0);
    tr_state_destroy(state);
}

TEST(a_lift_carries_the_ball_to_its_last_stop) {
    draft_start(8);
    draft_stop(0, 0, 0, 2, 1, true);
    draft_stop(0, 1, 0, 2, 2, false); /* nothing ever starts it again */
    draft_stop(0, 3, 0, 2, 0, true);
    draft_body(0, -1, draft_box(1, -0.5, 0));
    start_play();
    wait_ticks(state, 900);
    assert_at("body-1-solid", 0, 1, 0);
    assert_vector(tr_state_player(loaded.stage, state, 0).position, 0, 1.25, 0, 0.005);
    tr_state_destroy(state);
}

static void start_switched(double seconds, bool on) {
    draft_start(8);
    draft_stop(0, 5, 0, 100, 1, on);
    draft_stop(100, 5, 0, 1, 1, true);
    draft_body(0, -1, draft_box(1, 0, 1));
    draft_switch(2, 0, seconds, on);
    start_play();
}

TEST(a_toggle_needs_the_whole_ball_and_flips_each_time) {
    start_switched(0, false);
    stand_at(2.26, 120);
    assert_at("body-1-solid", 0, 5, 0);
    stand_at(2.24, 120);
    stand_at(0, 120);
    stand_at(2, 120);
    assert_at("body-1-solid", 2, 5, 0);
    tr_state_destroy(state);
}

TEST(a_timer_that_starts_on_pauses_its_route) {
    start_switched(0.5, true);
    stand_at(2, 1);
    stand_at(0, 239);
    assert_at("body-1-solid", 1.5, 5, 0);
    tr_state_destroy(state);
}

TEST(a_timer_fires_again_under_a_waiting_ball) {
    start_switched(0.5, false);
    stand_at(2, 150);
    stand_at(0, 120);
    assert_at("body-1-solid", 1.5, 5, 0);
    tr_state_destroy(state);
}

TEST(version_9_mounts_nest) {
    draft_start(9);
    draft_add(TR_SOL_STOPS, "ffffiiiiffff", 0.0, 5.0, 0.0, 1.0, 0, 1, 0, 1, sqrt(0.5), 0.0,
              sqrt(0.5), 0.0);
    draft_add(TR_SOL_STOPS, "ffffiiiiii", 0.0, 0.0, 0.0, 1.0, 2, 1, 0, 2, 0, -1);
    draft_add(TR_SOL_STOPS, "ffffiiiiii", 2.0, 0.0, 0.0, 1.0, 2, 1, 0, 2, 0, -1);
    draft_add(TR_SOL_ITEMS, "fffii", 1.0, 0.0, 0.0, TR_SOL_GROW, 0);
    draft_mount(TR_SOL_ITEMS, 1, -1);
    draft_add(TR_SOL_TELEPORTERS, "fffffff", 1.0, 0.0, 0.0, 7.0, 0.0, 0.0, 0.5);
    draft_mount(TR_SOL_TELEPORTERS, 1, 0);
    start_play();
    wait_ticks(state, 60);
    assert_at("item-0", 0, 5, -2);
    assert_int_equal(node_named("item-0")->effect, TR_EFFECT_GROW);
    assert_at("teleporter-0-exit", 7, 0.5, 0);
    assert_problem(TR_WARNING, "not_converted", "teleporter 0", "different mounts");
    tr_state_destroy(state);
}

TEST(what_does_not_carry_over_is_named) {
    draft_start(8);
    draft_entry("time", "soon");
    draft_material("mtrl/absent", 0);
    draft_stop(0, 5, 0, 1, 1, true);
    draft_stop(1, 5, 0, 1, 0, false);
    draft_body(0, -1, draft_box(1, 0, 1));
    draft_switch(2, 1, 0, false);
    draft_add(TR_SOL_ITEMS, "fffii", 0.0, 1.0, 0.0, TR_SOL_CLOCK, 5);
    draft_add(TR_SOL_GOALS, "ffff", 0.0, 0.0, -4.0, 0.2);
    start_play();
    assert_problem(TR_WARNING, "not_converted", "", "\"time\" is not a whole number");
    assert_problem(TR_WARNING, "not_converted", "path node 0", "waits there from the start");
    assert_problem(TR_WARNING, "not_converted", "item 0", "clock");
    assert_problem(TR_WARNING, "not_converted", "goal 0", "too narrow");
    assert_problem(TR_WARNING, "missing_file", "material 1", "mtrl/absent");
    assert_problem(TR_WARNING, "no_goal", "", "no goal");
    assert_at("body-1-solid", 1, 5, 0);
    tr_state_destroy(state);
}

TEST(textures_come_from_the_data_folder_alone) {
    write_text("data/textures/mtrl/Own.JPG", "");
    write_text("private.png", "");
    draft_start(8);
    draft_material("mtrl/own", TR_SOL_BLENDED);
    draft_body(-1, -1, draft_box(1, 0, 1));
    draft_material("../private", 0);
    draft_body(-1, -1, draft_box(1, 1, 2));
    draft_load("data/map-mine/level.sol");
    assert_int_equal(loaded.document->texture_count, 1);
    assert_string_equal(loaded.document->textures[0].path, "textures/mtrl/own.jpg");
    const tr_document_node *drawn = &loaded.document->nodes[find_node("fixed-drawn") - 1];
    const tr_material *material = tr_document_material(loaded.document, drawn, 1);
    assert_int_equal(material->textures[TR_MAP_COLOUR], 1);
    assert_int_equal(material->base, TR_BASE_TRANSLUCENT);
    assert_problem(TR_WARNING, "missing_file", "material 2", "../private");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_version_gives_the_same_stage),
        FOLDER_TEST(a_hull_is_exact_despite_spare_planes),
        FOLDER_TEST(a_route_leads_in_jumps_and_loops),
        FOLDER_TEST(a_lift_carries_the_ball_to_its_last_stop),
        FOLDER_TEST(a_toggle_needs_the_whole_ball_and_flips_each_time),
        FOLDER_TEST(a_timer_that_starts_on_pauses_its_route),
        FOLDER_TEST(a_timer_fires_again_under_a_waiting_ball),
        FOLDER_TEST(version_9_mounts_nest),
        FOLDER_TEST(what_does_not_carry_over_is_named),
        FOLDER_TEST(textures_come_from_the_data_folder_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
