/* Bumpers, mines and wormholes. */
#include "mechanics/scene.h"

#define WORMHOLES(entry, exit)                                                                     \
    "{'type':'wormhole','name':'a','to':'b'" entry "},{'type':'wormhole','name':'b','to':'a'" exit \
    "}"

TEST(a_bumper_adds_its_kick_to_the_bounce) {
    static const double speeds[] = {1, 10, 4000};
    for (size_t index = 0; index < TR_COUNT_OF(speeds); index++) {
        PLAY(.physics = "'drag':0", .spawns = thrown(0, 0.5, 2, 0, 0, -speeds[index]),
             .nodes = FLOOR ",{'type':'bumper'}");
        tr_event bump = run_until(TR_EVENT_BUMPER);
        assert_vector(ball(0).velocity, 0, 0, fmax(0, 0.5 * (speeds[index] - 2.94)) + 3, 0.01);
        assert_vector(bump.position, 0, 0.5, 1, 0.005);
        assert_fixed(bump.amount, 3, 1e-5);
        run(0.1);
        assert_int_equal(count_of(TR_EVENT_BUMPER), 1);
    }
}

/* Met 30 degrees off centre, the normal is (1/2, 0, sqrt 3 / 2). */
TEST(a_glancing_ball_leaves_a_bumper_as_it_would_a_true_cylinder) {
    PLAY(.physics = WEIGHTLESS, .spawns = thrown(1.25, 0.5, 5, 0, 0, -10),
         .nodes = "{'type':'bumper','radius':2,'kick':7}");
    run_until(TR_EVENT_BUMPER);
    double impact = 10 * sqrt(3) / 2;
    double change = impact + 0.5 * (impact - 2.94) + 7;
    assert_vector(ball(0).velocity, change / 2, 0, change * sqrt(3) / 2 - 10, 0.05);
}

TEST(a_bumpers_top_is_a_floor_and_one_with_no_kick_is_quiet) {
    PLAY(.spawns = thrown(0.2, 1.6, 0, 0, 0, 0), .nodes = "{'type':'bumper'}");
    run(1);
    assert_vector(ball(0).position, 0.2, 1.5, 0, 0.003);
    assert_int_equal(count_of(TR_EVENT_BUMPER), 0);

    PLAY(.nodes = FLOOR ",{'type':'bumper','position':[0,0,-1],'kick':0}");
    steer(0, 0, 127);
    run(0.2);
    assert_int_equal(count_of(TR_EVENT_BUMPER), 0);
}

/* They touch with their centres 1 m apart, so the blast is along (0, 0.6, 0.8). */
TEST(a_mine_goes_off_once_and_throws_the_ball_from_its_centre) {
    PLAY(.physics = WEIGHTLESS, .spawns = thrown(0, 0.6, 3, 0, 0, -10), .nodes = "{'type':'mine'}");
    assert_false(node(1).spent);
    assert_vector(run_until(TR_EVENT_MINE).direction, 0, 0.6, 0.8, 1e-4);
    assert_vector(ball(0).velocity, 0, (8 + 15) * 0.6, (8 + 15) * 0.8 - 10, 1e-3);
    assert_true(node(1).spent);

    PLAY(.nodes = FLOOR ",{'type':'mine','position':[0,0.5,0],'kick':10,'radius':1}");
    step();
    assert_vector(ball(0).velocity, 0, 10, 0, 1e-3);
    run(3);
    assert_int_equal(count_of(TR_EVENT_MINE), 1);
}

TEST(a_wormhole_keeps_place_momentum_and_heading_from_either_side) {
    for (int side = -1; side <= 1; side += 2) {
        /* Turned a quarter about Y, the exit takes -Z to -X and +X to -Z. */
        PLAY(.root = "'camera':'fixed'", .physics = WEIGHTLESS,
             .spawns = thrown(0, 0.7, side * 5, 1, 0, side * -10),
             .nodes = WORMHOLES("", ",'position':[100,20,0],'rotation':[0,90,0]"));
        run(1);
        assert_vector(ball(0).position, 100 - side * 5, 20.7, -1, 1e-3);
        assert_vector(ball(0).velocity, side * -10, 0, -1, 1e-5);
        assert_vector(ball(0).camera_forward, -1, 0, 0, 1e-5);
        assert_int_equal(ball(0).teleports, 1);
        assert_vector(event_of(TR_EVENT_WARP_IN, 0).position, 0.5, 0.7, 0, 1e-3);
        assert_vector(event_of(TR_EVENT_WARP_OUT, 0).position, 100, 20.7, -0.5, 1e-3);
    }
}

TEST(a_wormhole_onto_a_ceiling_turns_gravity_and_the_camera_at_once) {
    PLAY(.physics = "'drag':0", .spawns = thrown(0, 0.5, 2, 0, 0, -5),
         .nodes = FLOOR ",{" BOX "'position':[0,10.5,0],'scale':[40,1,40]}," WORMHOLES(
             "", ",'position':[0,10,0],'rotation':[0,0,180]"));
    run_until(TR_EVENT_WARP_OUT);
    assert_vector(ball(0).camera_up, 0, -1, 0, 1e-6);
    run(1);
    assert_vector(ball(0).velocity, 0, 0, -5, 1e-3);
    assert_fixed(ball(0).position.y, 9.5, 0.003);
    assert_int_equal(count_of(TR_EVENT_IMPACT), 0);
}

TEST(a_ball_that_misses_the_opening_stays) {
    static const double places[][2] = {{1.05, 1}, {-1.05, 1}, {0, 2.05}, {0, -0.05}};
    for (size_t index = 0; index < TR_COUNT_OF(places); index++) {
        PLAY(.physics = WEIGHTLESS,
             .spawns = thrown(places[index][0], places[index][1], 1, 0, 0, -5),
             .nodes = WORMHOLES("", ",'position':[100,0,0]"));
        run(1);
        assert_int_equal(ball(0).teleports, 0);
    }
}

TEST(speed_is_kept_relative_to_moving_wormholes) {
    /* The entry runs onto a still ball at 4 m/s, and the exit rises at 3 m/s. */
    PLAY(.root = "'animations':{'run':{'channels':{'position.z':[[0,-2],[10,38]]}},"
                 "'rise':{'channels':{'position.y':[[0,0],[10,30]]}}}",
         .physics = WEIGHTLESS,
         .nodes = WORMHOLES(",'animation':'run'", ",'animation':'rise','position':[50,0,0]"));
    run(2);
    assert_vector(ball(0).velocity, 0, 3, -4, 1e-4);
    assert_vector(ball(0).position, 50, 6.5, -6, 0.02);
    assert_int_equal(ball(0).teleports, 1);
}

TEST(a_corridor_of_wormholes_loops_many_times_in_a_tick) {
    PLAY(.physics = WEIGHTLESS, .spawns = thrown(0, 1, 1, 0, 0, -4800),
         .nodes = WORMHOLES("", ",'position':[0,0,2]"));
    run(0.1);
    assert_int_equal(ball(0).teleports, 240);
    assert_vector(ball(0).position, 0, 1, 1, 0.02);
}

TEST(a_slow_ball_goes_through_once_and_can_come_back) {
    PLAY(.spawns = thrown(0, 0.5, 0.01, 0, 0, -0.05),
         .nodes = FLOOR "," WORMHOLES("", ",'position':[30,0,0]"));
    run(2);
    assert_int_equal(ball(0).teleports, 1);
    steer(0, 0, -127);
    run(1);
    assert_int_equal(ball(0).teleports, 2);
    assert_fixed(ball(0).position.x, 0, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bumper_adds_its_kick_to_the_bounce),
        cmocka_unit_test(a_glancing_ball_leaves_a_bumper_as_it_would_a_true_cylinder),
        cmocka_unit_test(a_bumpers_top_is_a_floor_and_one_with_no_kick_is_quiet),
        cmocka_unit_test(a_mine_goes_off_once_and_throws_the_ball_from_its_centre),
        cmocka_unit_test(a_wormhole_keeps_place_momentum_and_heading_from_either_side),
        cmocka_unit_test(a_wormhole_onto_a_ceiling_turns_gravity_and_the_camera_at_once),
        cmocka_unit_test(a_ball_that_misses_the_opening_stays),
        cmocka_unit_test(speed_is_kept_relative_to_moving_wormholes),
        cmocka_unit_test(a_corridor_of_wormholes_loops_many_times_in_a_tick),
        cmocka_unit_test(a_slow_ball_goes_through_once_and_can_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
