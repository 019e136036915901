/* Goals, pickups, bonus stages, the score, and the order of things within a tick. */
#include "mechanics/scene.h"

#define AT(z) "'position':[0,0.5," #z "]"
#define GATE(z, keys) "{'type':'goal','position':[0,0," #z "]" keys "}"
#define COIN(z, value) "{'type':'coin'," AT(z) ",'value':" #value "}"
#define POWERUP(z, effect) "{'type':'powerup'," AT(z) ",'effect':'" effect "'}"
#define PIT(z) "{" VOLUME AT(z) ",'scale':[4,4,0.1],'effect':'fallout'}"

static void fly(double speed, const char *root, const char *nodes) {
    PLAY(.root = root, .physics = WEIGHTLESS, .spawns = thrown(0, 0.5, 0, 0, 0, -speed),
         .nodes = nodes);
}

TEST(a_gate_is_crossed_either_way_and_timed_within_the_tick) {
    fly(7, NULL, GATE(-10, ",'warp':3"));
    assert_fixed(run_until(TR_EVENT_GOAL).amount, 3, 0);
    assert_int_equal(ball(0).time_ms, 1429);
    assert_int_equal(ball(0).warp, 3);
    fly(-5000, NULL, GATE(115, ""));
    run_until(TR_EVENT_GOAL);
    assert_int_equal(ball(0).time_ms, 23);
}

TEST(a_gates_posts_and_lintel_are_solid_and_outside_it_is_no_goal) {
    static const double places[][3] = {{1.1, 1, 1}, {-1.1, 1, 1}, {0, 2.1, 1},
                                       {1.8, 1, 0}, {0, 2.8, 0},  {0, -0.6, 0}};
    for (size_t index = 0; index < TR_COUNT_OF(places); index++) {
        PLAY(.physics = WEIGHTLESS, .nodes = GATE(0, ""),
             .spawns = thrown(places[index][0], places[index][1], 3, 0, 0, -10));
        run(1);
        assert_int_equal(ball(0).phase, TR_PHASE_PLAYING);
        assert_vector(ball(0).velocity, 0, 0, places[index][2] > 0 ? 0.5 * (10 - 2.94) : -10, 1e-3);
    }
}

TEST(a_quota_keeps_a_goal_shut_until_its_value_is_taken) {
    fly(10, NULL,
        COIN(-2, 4) "," GATE(-4, ",'coins':5") "," COIN(-6, 1) "," GATE(-8, ",'coins':5"));
    run(0.5);
    assert_int_equal(ball(0).phase, TR_PHASE_PLAYING);
    assert_false(node(2).active);
    assert_int_equal(run_until(TR_EVENT_GOAL_OPENED).node, 2);
    assert_int_equal(latest_events()->events[0].kind, TR_EVENT_COIN);
    assert_true(node(2).active);
    assert_int_equal(run_until(TR_EVENT_GOAL).node, 4);
    assert_int_equal(count_of(TR_EVENT_GOAL_OPENED), 2);
}

TEST(coins_of_any_value_are_taken_once) {
    fly(5000, NULL,
        COIN(-3, 0) "," COIN(-3, 7) "," COIN(-90, 1000000) ",{'type':'coin'," AT(0) "}");
    run(0.1);
    assert_int_equal(ball(0).coins, 1000008);
    assert_int_equal(count_of(TR_EVENT_COIN), 4);
    assert_fixed(event_of(TR_EVENT_COIN, 3).amount, 1000000, 0);
    assert_vector(event_of(TR_EVENT_COIN, 3).position, 0, 0.5, -89.25, 1e-4);
    assert_true(node(3).spent);
}

TEST(within_a_tick_things_happen_in_the_order_they_are_met) {
    fly(5000, NULL, PIT(-11) "," COIN(-12, 1) "," GATE(-10, "") "," COIN(-5, 2));
    step();
    assert_int_equal(ball(0).phase, TR_PHASE_GOAL);
    assert_int_equal(ball(0).coins, 2);
    fly(5000, NULL, GATE(-10, "") "," PIT(-9.9));
    step();
    assert_int_equal(ball(0).phase, TR_PHASE_FALLOUT);
    fly(5000, NULL, GATE(-10, ",'coins':1") "," COIN(-5, 1));
    step();
    assert_int_equal(ball(0).phase, TR_PHASE_GOAL);
    fly(5000, NULL, GATE(-10, ",'coins':1") "," COIN(-11, 1));
    step();
    assert_int_equal(ball(0).phase, TR_PHASE_PLAYING);
    fly(5000, NULL, GATE(-10, "") ",{" BOX AT(-8) "}");
    step();
    assert_int_equal(ball(0).phase, TR_PHASE_PLAYING);
}

TEST(a_goal_just_over_the_fall_height_counts_and_one_just_under_does_not) {
    for (int above = 0; above < 2; above++) {
        PLAY(.root = "'fall_height':-10", .spawns = thrown(0, 0, 0, 0, -5000, 0),
             .nodes = text("{'type':'goal','rotation':[90,0,0],'position':[0,%g,-1]}",
                           above ? -9.99 : -10.01));
        step();
        assert_int_equal(ball(0).phase, above ? TR_PHASE_GOAL : TR_PHASE_FALLOUT);
    }
}

TEST(a_goal_in_the_last_tick_beats_the_timer) {
    fly(10, "'time_limit':1", GATE(-9.99, ""));
    run(2);
    assert_int_equal(ball(0).phase, TR_PHASE_GOAL);
    fly(10, "'time_limit':1", GATE(-10.01, ""));
    run(2);
    assert_int_equal(ball(0).phase, TR_PHASE_TIMEOUT);
    assert_int_equal(ball(0).time_ms, 1000);
    assert_int_equal(count_of(TR_EVENT_TIMEOUT), 1);
}

TEST(the_score_counts_time_warp_speed_and_coins) {
    static const struct {
        int limit, warp, score;
    } cases[] = {{3, 1, 100 + 500},
                 {4, 1, 200 + 500},
                 {60, 1, 5800 * 2 + 500},
                 {3, 2, 10100 * 2 + 500},
                 {60, 3, 25800 * 3 * 2 + 500},
                 {3, 7, 20100 * 7 + 500}};
    for (size_t index = 0; index < TR_COUNT_OF(cases); index++) {
        fly(10, text("'time_limit':%d", cases[index].limit),
            text(COIN(-1, 5) "," GATE(-20, ",'warp':%d"), cases[index].warp));
        run_until(TR_EVENT_GOAL);
        assert_int_equal(ball(0).score, cases[index].score);
    }
    fly(10, "'time_limit':60", COIN(-1, 5) "," PIT(-5));
    run_until(TR_EVENT_FALLOUT);
    assert_int_equal(ball(0).score, 500);
}

TEST(a_bonus_stage_ends_at_its_last_coin) {
    fly(10, "'bonus':true", COIN(-2, 5) "," COIN(-5.75, 0));
    run_until(TR_EVENT_GOAL);
    assert_int_equal(ball(0).time_ms, 500);
    assert_int_equal(ball(0).warp, 1);
}

TEST(each_boost_raises_top_speed_by_a_quarter) {
    PLAY(.nodes = FLOOR "," POWERUP(0, "boost") "," POWERUP(-3, "boost"));
    steer(0, 0, 127);
    run(12);
    assert_vector(ball(0).velocity, 0, 0, -1.5 * FULL_PULL / DRAG, 0.15);
    assert_int_equal(ball(0).boosts, 2);
    assert_fixed(event_of(TR_EVENT_POWERUP, 1).amount, TR_EFFECT_BOOST, 0);
}

TEST(a_ball_grows_and_shrinks_in_steps_without_leaving_the_floor) {
    PLAY(.physics = "'drag':0", .spawns = thrown(0, 0.5, 0, 0, 0, -10),
         .nodes = FLOOR "," POWERUP(-2, "grow") "," POWERUP(-12, "grow") "," POWERUP(
             -22, "shrink") "," POWERUP(-32, "shrink") "," POWERUP(-42, "shrink"));
    static const double radii[] = {0.75, 0.75, 0.5, 0.25, 0.25};
    for (size_t index = 0; index < TR_COUNT_OF(radii); index++) {
        for (int tick = 0; tick < TR_TICKS_PER_SECOND; tick++) {
            step();
            assert_fixed(ball(0).position.y, real(ball(0).radius), 0.003);
        }
        assert_fixed(ball(0).radius, radii[index], 1e-6);
    }
    assert_vector(ball(0).velocity, 0, 0, -10, 1e-3);
}

TEST(a_ball_in_a_low_tunnel_grows_only_once_it_is_out) {
    PLAY(.physics = "'drag':0", .spawns = thrown(0, 0.5, 0, 0, 0, -5),
         .nodes = FLOOR "," POWERUP(0, "grow") ",{" BOX "'position':[0,1.7,0],'scale':[4,1,12]}");
    run(1);
    assert_fixed(ball(0).radius, 0.6, 0.01);
    run(2);
    assert_fixed(ball(0).radius, 0.75, 1e-6);
    assert_int_equal(ball(0).phase, TR_PHASE_PLAYING);
}

TEST(no_input_changes_a_finish) {
    fly(5000, "'time_limit':0.5", GATE(-10, "") "," PIT(-11));
    step();
    tr_player finished = ball(0);
    uint64_t seed = 190;
    for (int tick = 0; tick < 120; tick++) {
        steer(0, (int8_t)random_bits(&seed), (int8_t)random_bits(&seed));
        press(0, (uint8_t)random_bits(&seed));
        assert_int_equal(latest_events()->count, 0);
    }
    assert_int_equal(ball(0).phase, TR_PHASE_GOAL);
    assert_int_equal(ball(0).score, finished.score);
    assert_int_equal(ball(0).time_ms, 2);
    assert_vector(ball(0).position, 0, 0.5, -10, 1e-4);
}

TEST(no_pickup_survives_a_restart) {
    PLAY(.nodes = FLOOR "," POWERUP(0, "boost") "," POWERUP(0, "grow") "," COIN(0, 3));
    uint64_t fresh = state_hash();
    step();
    uint64_t taken = state_hash();
    assert_int_equal(ball(0).coins, 3);
    restart();
    assert_int_equal(state_hash(), fresh);
    step();
    assert_int_equal(state_hash(), taken);
}

TEST(a_finish_is_announced_even_when_events_overflow) {
    const char *nodes = GATE(-10, "");
    for (int coin = 0; coin < 200; coin++) {
        nodes = text("%s," COIN(-5, 1), nodes);
    }
    fly(5000, NULL, nodes);
    step();
    assert_int_equal(ball(0).coins, 200);
    assert_int_equal(latest_events()->events[TR_MAX_EVENTS - 1].kind, TR_EVENT_GOAL);
    assert_int_equal(latest_events()->dropped, 201 - TR_MAX_EVENTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_is_crossed_either_way_and_timed_within_the_tick),
        cmocka_unit_test(a_gates_posts_and_lintel_are_solid_and_outside_it_is_no_goal),
        cmocka_unit_test(a_quota_keeps_a_goal_shut_until_its_value_is_taken),
        cmocka_unit_test(coins_of_any_value_are_taken_once),
        cmocka_unit_test(within_a_tick_things_happen_in_the_order_they_are_met),
        cmocka_unit_test(a_goal_just_over_the_fall_height_counts_and_one_just_under_does_not),
        cmocka_unit_test(a_goal_in_the_last_tick_beats_the_timer),
        cmocka_unit_test(the_score_counts_time_warp_speed_and_coins),
        cmocka_unit_test(a_bonus_stage_ends_at_its_last_coin),
        cmocka_unit_test(each_boost_raises_top_speed_by_a_quarter),
        cmocka_unit_test(a_ball_grows_and_shrinks_in_steps_without_leaving_the_floor),
        cmocka_unit_test(a_ball_in_a_low_tunnel_grows_only_once_it_is_out),
        cmocka_unit_test(no_input_changes_a_finish),
        cmocka_unit_test(no_pickup_survives_a_restart),
        cmocka_unit_test(a_finish_is_announced_even_when_events_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
