/* The referee, coin hunts, and when events are told. */
#include "rollback/herald.h"
#include "rollback/referee.h"
#include "support/sketch.h"

/* Two lanes side by side. The first has one coin and the second two, and both end in a goal. */
static sketch_run start_lanes(uint8_t mode) {
    sketch plan;
    sketch_start(&plan);
    plan.spawns[1] = (tr_spawn_description){.position = VECTOR(4, 0.5, 0)};
    plan.stage.spawn_count = 2;
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_MESH,
                                             .mesh = SKETCH_SQUARE,
                                             .scale = VECTOR(99, 1, 99)});
    for (int lane = 0; lane < 2; lane++) {
        sketch_node(&plan, (tr_node_description){.type = TR_NODE_GOAL,
                                                 .position = VECTOR(4 * lane, 0, -10)});
        sketch_node(&plan, (tr_node_description){.type = TR_NODE_COIN,
                                                 .position = VECTOR(4 * lane, 0.5, -5)});
    }
    sketch_node(&plan,
                (tr_node_description){.type = TR_NODE_COIN, .position = VECTOR(4, 0.5, -20)});
    sketch_run run = sketch_play(&plan);
    tr_state_destroy(run.state);
    run.state = tr_state_create(run.stage, &(tr_options){.players = 3, .absent = 4, .mode = mode});
    return run;
}

static uint32_t play_out(sketch_run run, int8_t first, int8_t second) {
    while (!tr_referee_is_over(run.stage, run.state)) {
        tr_step(run.stage, run.state, (tr_input[]){{0, first, 0}, {0, second, 0}, {0}}, NULL);
    }
    return tr_state_tick(run.state);
}

static void assert_places(sketch_run run, uint32_t first, uint32_t second) {
    assert_int_equal(tr_referee_place(run.state, 0), first);
    assert_int_equal(tr_referee_place(run.state, 1), second);
    assert_int_equal(tr_referee_place(run.state, 2), 3);
    sketch_stop(run);
}

TEST(a_race_ends_when_all_are_home_and_goes_by_time) {
    sketch_run run = start_lanes(TR_MODE_RACE);
    assert_between(play_out(run, 100, 127), 150, 240);
    assert_places(run, 2, 1);
    run = start_lanes(TR_MODE_RACE);
    play_out(run, 127, 127);
    assert_places(run, 1, 1);
}

TEST(a_race_does_not_wait_long_for_a_straggler) {
    sketch_run run = start_lanes(TR_MODE_RACE);
    uint32_t ticks = play_out(run, 127, 0);
    assert_near(ticks / 120.0, (double)tr_state_player(run.stage, run.state, 0).time_ms / 1000 + 20,
                0.01);
    assert_places(run, 1, 2);
    run = start_lanes(TR_MODE_RACE);
    assert_int_equal(play_out(run, 0, 0), 60 * 120);
    assert_places(run, 1, 1);
}

TEST(a_hunt_ignores_goals_and_ends_with_the_last_coin) {
    sketch_run run = start_lanes(TR_MODE_HUNT);
    assert_between(play_out(run, 127, 100), 240, 360);
    assert_near(tr_fixed_to_double(tr_state_player(run.stage, run.state, 1).position.z), -19.3,
                0.2);
    assert_places(run, 2, 1);
}

static tr_events impact_at(uint32_t tick) {
    return (tr_events){.count = 1, .events = {{tick, TR_EVENT_IMPACT, .player = 1, .node = 7}}};
}

TEST(an_impact_that_a_correction_moves_is_told_once) {
    tr_herald herald = {.seat = 1};
    tr_events first = impact_at(10);
    tr_events moved = impact_at(14);
    tr_events second = impact_at(20);
    tr_herald_predict(&herald, &first);
    assert_int_equal(herald.news.count, 1);
    tr_herald_roll_back(&herald);
    tr_herald_predict(&herald, &moved);
    assert_int_equal(herald.news.count, 1);
    tr_herald_predict(&herald, &second);
    assert_int_equal(herald.news.count, 2);
    tr_herald_confirm(&herald, &moved, 14);
    tr_herald_confirm(&herald, &second, 20);
    assert_int_equal(herald.news.count, 2);
    tr_herald_confirm(&herald, &second, 21); /* one that the prediction missed */
    assert_int_equal(herald.news.count, 3);
}

TEST(an_impact_that_never_happened_does_not_silence_a_later_one) {
    tr_herald herald = {.seat = 1};
    tr_events imagined = impact_at(10);
    tr_events later = impact_at(90);
    tr_herald_predict(&herald, &imagined);
    tr_herald_roll_back(&herald);
    tr_herald_confirm(&herald, &(tr_events){0}, 60);
    tr_herald_predict(&herald, &later);
    assert_int_equal(herald.news.count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_ends_when_all_are_home_and_goes_by_time),
        cmocka_unit_test(a_race_does_not_wait_long_for_a_straggler),
        cmocka_unit_test(a_hunt_ignores_goals_and_ends_with_the_last_coin),
        cmocka_unit_test(an_impact_that_a_correction_moves_is_told_once),
        cmocka_unit_test(an_impact_that_never_happened_does_not_silence_a_later_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
