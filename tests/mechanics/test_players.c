/* Several balls: hits, what they share, where they start, and coming and going. */
#include "mechanics/scene.h"

#define TWO .options = {.players = 2}
#define EIGHT .options = {.players = 8}
#define RACE .options = {.players = 2, .mode = TR_MODE_RACE}
#define PIT "{" VOLUME "'position':[0,0,-4],'scale':[1,4,1],'effect':'fallout'}"

static double gap_between(uint32_t first, uint32_t second) {
    tr_vector one = ball(first).position;
    tr_vector other = ball(second).position;
    return length_of((tr_vector){
        {one.x.raw - other.x.raw}, {one.y.raw - other.y.raw}, {one.z.raw - other.z.raw}});
}

static void assert_apart(uint32_t players, double least) {
    for (uint32_t first = 0; first < players; first++) {
        for (uint32_t second = 0; second < first; second++) {
            assert_between(gap_between(first, second), least, INFINITY);
        }
    }
}

TEST(balls_meet_head_on_at_any_speed) {
    static const double speeds[] = {1, 10, 700, 5000};
    for (size_t index = 0; index < TR_COUNT_OF(speeds); index++) {
        double speed = speeds[index];
        PLAY(.physics = WEIGHTLESS, .nodes = "", TWO,
             .spawns = text("%s,%s", thrown(-3, 0, 0, speed, 0, 0), thrown(3, 0, 0, -speed, 0, 0)));
        tr_event hit = run_until(TR_EVENT_BALL_HIT);
        assert_near(fabs(real(hit.position.x)), 0.5, 0.002);
        assert_fixed(hit.amount, 2 * speed, 1e-3);
        double parting = fmax(0, 0.5 * (2 * speed - 2.94)) / 2;
        assert_vector(ball(0).velocity, -parting, 0, 0, 1e-3);
        assert_vector(ball(1).velocity, parting, 0, 0, 1e-3);
        assert_int_equal(count_of(TR_EVENT_BALL_HIT), 2);
    }
}

/* Met 0.6 m off centre, the line of centres is (0.8, 0, 0.6). */
TEST(a_glancing_hit_keeps_momentum) {
    PLAY(.physics = WEIGHTLESS ",'restitution':1,'bounce_threshold':0", .nodes = "", TWO,
         .spawns = text("%s,{'position':[0,0,0.6]}", thrown(-20, 0, 0, 5000, 0, 0)));
    step();
    assert_vector(ball(1).velocity, 4000 * 0.8, 0, 4000 * 0.6, 0.1);
    assert_vector(ball(0).velocity, 5000 - 4000 * 0.8, 0, -4000 * 0.6, 0.1);
}

TEST(one_ball_pushes_another_at_half_its_own_pace) {
    PLAY(.physics = "'tilt_lag':0", .root = "'camera':'fixed'", .nodes = FLOOR, TWO,
         .spawns = "{'position':[0,0.5,0]},{'position':[0,0.5,-1]}");
    steer(0, 0, 127);
    run(2);
    double speed = FULL_PULL / 2 / DRAG * (1 - exp(-2 * DRAG));
    assert_vector(ball(1).velocity, 0, 0, -speed, 0.02 * speed);
    assert_near(gap_between(0, 1), 1, 0.005);
}

TEST(eight_players_each_have_their_own_tilt) {
    const char *spawns = "{'position':[0,0.5,0]}";
    for (int player = 1; player < 8; player++) {
        spawns = text("%s,{'position':[%d,0.5,0]}", spawns, 3 * player);
    }
    PLAY(.physics = "'tilt_lag':0,'drag':0", .spawns = spawns, .nodes = FLOOR, EIGHT);
    for (uint32_t player = 0; player < 8; player++) {
        steer(player, 0, 30 * (int)player - 100);
    }
    run(1);
    for (uint32_t player = 0; player < 8; player++) {
        double tilt = 23 * DEGREE * (30.0 * player - 100) / 127;
        assert_vector(ball(player).velocity, 0, 0, -GRAVITY * sin(tilt), 1e-3);
    }
}

TEST(a_coin_goes_to_the_first_ball_and_opens_the_goal_for_all) {
    PLAY(.physics = WEIGHTLESS, .options = {.players = 3},
         .spawns = text("%s,%s,%s", thrown(-6, 0, 0, 1000, 0, 0), thrown(0, 0, 3, 0, 0, -1000),
                        thrown(50, 1, 7, 0, 0, -1000)),
         .nodes = "{'type':'coin','value':5},{'type':'goal','position':[50,0,0],'coins':5}");
    step();
    assert_int_equal(ball(0).coins, 0);
    assert_int_equal(ball(1).coins, 5);
    assert_int_equal(ball(2).phase, TR_PHASE_GOAL);
}

TEST(a_bonus_stage_ends_for_everyone) {
    PLAY(.root = "'bonus':true", .spawns = "{'position':[0,0.5,0]},{'position':[9,0.5,0]}", TWO,
         .nodes = FLOOR ",{'type':'coin','position':[9,0.5,0]}");
    step();
    assert_int_equal(count_of(TR_EVENT_GOAL), 2);
}

TEST(eight_balls_that_land_on_a_toggle_work_it_once) {
    PLAY(.root = "'clocks':{'a':{'speed':0}}", EIGHT,
         .nodes = FLOOR_WITH(",'clock':'a','on_touch':{'clock':'a','speed':1,'toggle':true}"));
    run(1);
    assert_fixed(node(1).clock, 1 - TICK, 1e-6);
}

TEST(players_without_a_spawn_stand_side_by_side) {
    PLAY(.spawns = "{'position':[0,0.5,0],'yaw':90}", .nodes = FLOOR, EIGHT);
    assert_apart(8, 1);
    for (uint32_t player = 0; player < 8; player++) {
        assert_fixed(ball(player).position.x, 0, 1e-6);
        assert_fixed(ball(player).position.z, 0, 4.5 + 1e-6);
    }
}

TEST(nobody_starts_over_a_drop_behind_a_wall_or_off_a_moving_platform) {
    static const char *const places[] = {
        "{" BOX "'position':[0,-0.5,0],'scale':[1.5,1,20]}",
        "{" BOX "'position':[0,-0.5,0],'scale':[1.5,1,20]},{" BOX
        "'position':[0,-4,0],'scale':[50,1,50]}",
        FLOOR ",{" BOX "'position':[2,0,0],'scale':[0.1,9,50]},{" BOX
              "'position':[-2,0,0],'scale':[0.1,9,50]}",
        "{" BOX "'position':[0,-0.5,0],'scale':[3,1,3],'animation':'turn'}"};
    for (size_t index = 0; index < TR_COUNT_OF(places); index++) {
        PLAY(.root = "'animations':{'turn':{'channels':{'rotation.y':[[0,0],[60,360]]}}}",
             .nodes = places[index], EIGHT);
        assert_apart(8, 1);
        run(0.5);
        for (uint32_t player = 0; player < 8; player++) {
            assert_fixed(ball(player).position.y, 0.5, 0.003);
            assert_fixed(ball(player).position.x, 0, 1.5);
        }
    }
}

TEST(balls_that_start_in_one_place_part_gently) {
    PLAY(.spawns = "{'position':[0,0.5,0]},{'position':[0,0.5,0]}", .nodes = FLOOR, TWO);
    run(0.5);
    assert_between(gap_between(0, 1), 0.99, 1.5);
}

TEST(an_absent_or_finished_ball_is_in_nobodys_way) {
    PLAY(.physics = WEIGHTLESS, .nodes = "{'type':'goal','position':[0,0,-5]}",
         .options = {.players = 3, .absent = 4},
         .spawns = text("%s,%s,{'position':[0,1,-3]}", thrown(0, 1, 0, 0, 0, -10),
                        thrown(0, 1, 5, 0, 0, -10)));
    run(1.1);
    assert_int_equal(ball(1).time_ms, 1000);
    assert_int_equal(count_of(TR_EVENT_BALL_HIT), 0);
}

TEST(a_racer_respawns_with_all_that_was_picked_up_while_the_clock_runs_on) {
    PLAY(.nodes = FLOOR "," PIT ",{'type':'coin','position':[0,0.5,-2]},"
                        "{'type':'powerup','effect':'boost','position':[0,0.5,-2]},"
                        "{'type':'powerup','effect':'shrink','position':[0,0.5,-2]}",
         RACE);
    steer(0, 0, 127);
    press(0, TR_BUTTON_RESPAWN);
    assert_int_equal(count_of(TR_EVENT_SPAWNED), 0);
    run(2);
    assert_int_equal(ball(0).phase, TR_PHASE_FALLOUT);
    steer(0, 0, 0);
    press(0, TR_BUTTON_RESPAWN);
    run(1 - 2 * TICK);
    assert_vector(ball(0).position, 0, 0.25, 0, 0.003);
    assert_int_equal(ball(0).coins, 1);
    assert_int_equal(ball(0).boosts, 1);
    assert_int_equal(ball(0).time_ms, 3000);
    assert_int_equal(count_of(TR_EVENT_SPAWNED), 1);
}

TEST(a_racer_may_drop_and_join_again) {
    PLAY(.nodes = FLOOR, RACE);
    run(0.5);
    press(1, TR_BUTTON_DROP);
    assert_int_equal(ball(1).phase, TR_PHASE_ABSENT);
    assert_int_equal(event_of(TR_EVENT_DROPPED, 0).player, 1);
    press(1, TR_BUTTON_JOIN);
    assert_int_equal(ball(1).phase, TR_PHASE_PLAYING);
}

TEST(in_an_attempt_a_latecomer_may_join_but_a_fall_or_a_drop_is_final) {
    PLAY(.nodes = FLOOR "," PIT, .options = {.players = 2, .absent = 2});
    steer(0, 0, 127);
    run_until(TR_EVENT_FALLOUT);
    press(0, TR_BUTTON_RESPAWN);
    press(0, TR_BUTTON_DROP);
    press(0, TR_BUTTON_JOIN);
    assert_int_equal(ball(0).phase, TR_PHASE_FALLOUT);
    assert_false(run_is_over());
    press(1, TR_BUTTON_JOIN);
    assert_int_equal(ball(1).phase, TR_PHASE_PLAYING);
    press(1, TR_BUTTON_DROP);
    assert_true(run_is_over());
    press(1, TR_BUTTON_JOIN);
    assert_int_equal(ball(1).phase, TR_PHASE_ABSENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_meet_head_on_at_any_speed),
        cmocka_unit_test(a_glancing_hit_keeps_momentum),
        cmocka_unit_test(one_ball_pushes_another_at_half_its_own_pace),
        cmocka_unit_test(eight_players_each_have_their_own_tilt),
        cmocka_unit_test(a_coin_goes_to_the_first_ball_and_opens_the_goal_for_all),
        cmocka_unit_test(a_bonus_stage_ends_for_everyone),
        cmocka_unit_test(eight_balls_that_land_on_a_toggle_work_it_once),
        cmocka_unit_test(players_without_a_spawn_stand_side_by_side),
        cmocka_unit_test(nobody_starts_over_a_drop_behind_a_wall_or_off_a_moving_platform),
        cmocka_unit_test(balls_that_start_in_one_place_part_gently),
        cmocka_unit_test(an_absent_or_finished_ball_is_in_nobodys_way),
        cmocka_unit_test(a_racer_respawns_with_all_that_was_picked_up_while_the_clock_runs_on),
        cmocka_unit_test(a_racer_may_drop_and_join_again),
        cmocka_unit_test(in_an_attempt_a_latecomer_may_join_but_a_fall_or_a_drop_is_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
