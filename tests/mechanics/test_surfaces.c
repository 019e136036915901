/* Ice, quicksand, sticky and gravity floors, conveyors and springs. */
#include "mechanics/scene.h"

static const struct {
    const char *name;
    tr_surface surface;
    double drag, steering;
} surfaces[] = {{"normal", TR_SURFACE_NORMAL, DRAG, 1},
                {"ice", TR_SURFACE_ICE, DRAG / 10, 1},
                {"sticky", TR_SURFACE_STICKY, DRAG + 1.5, 1.5},
                {"gravity", TR_SURFACE_GRAVITY, DRAG, 1},
                {"quicksand", TR_SURFACE_QUICKSAND, DRAG + 3, 0.75}};

TEST(each_surface_has_its_own_drag) {
    for (size_t index = 0; index < TR_COUNT_OF(surfaces); index++) {
        PLAY(.spawns = thrown(0, 0.5, 0, 0, 0, -10),
             .nodes = text(FLOOR_WITH(",'surface':'%s'"), surfaces[index].name));
        run(1);
        assert_vector(ball(0).velocity, 0, 0, -10 * exp(-surfaces[index].drag), 1e-3);
        assert_int_equal(ball(0).surface, surfaces[index].surface);
        assert_int_equal(count_of(TR_EVENT_SURFACE), index > 0);
    }
}

/* v' = a - k v, so v = a / k (1 - e^-kt). */
TEST(each_surface_has_its_own_steering) {
    for (size_t index = 0; index < TR_COUNT_OF(surfaces); index++) {
        PLAY(.physics = "'tilt_lag':0",
             .nodes = text(FLOOR_WITH(",'surface':'%s'"), surfaces[index].name));
        steer(0, 0, 127);
        run(2);
        double drag = surfaces[index].drag;
        double speed = FULL_PULL * surfaces[index].steering / drag * (1 - exp(-2 * drag));
        assert_vector(ball(0).velocity, 0, 0, -speed, speed * 0.02);
    }
}

TEST(quicksand_and_sticky_floors_swallow_bounces) {
    for (size_t index = 0; index < TR_COUNT_OF(surfaces); index++) {
        PLAY(.physics = "'gravity':0", .spawns = thrown(0, 2, 0, 0, -20, 0),
             .nodes = text(FLOOR_WITH(",'surface':'%s'"), surfaces[index].name));
        assert_fixed(run_until(TR_EVENT_IMPACT).amount, 20, 1e-3);
        bool soft = surfaces[index].drag > DRAG;
        assert_vector(ball(0).velocity, 0, soft ? 0 : 0.5 * (20 - 2.94), 0, 1e-3);
    }
}

TEST(a_change_of_surface_is_announced_once) {
    PLAY(.spawns = thrown(0, 0.5, 2, 0, 0, -10),
         .nodes = "{" BOX "'position':[0,-0.5,2],'scale':[4,1,4]},"
                  "{" BOX "'position':[0,-0.5,-2],'scale':[4,1,4],'surface':'ice'},"
                  "{" BOX "'position':[0,-0.5,-14],'scale':[4,1,20]}");
    run(1.5);
    assert_int_equal(count_of(TR_EVENT_SURFACE), 2);
    assert_int_equal(event_of(TR_EVENT_SURFACE, 0).node, 2);
    assert_fixed(event_of(TR_EVENT_SURFACE, 0).amount, TR_SURFACE_ICE, 0);
    assert_fixed(event_of(TR_EVENT_SURFACE, 1).amount, TR_SURFACE_NORMAL, 0);
}

#define CEILING "{" BOX "'position':[0,3.5,0],'scale':[4,1,8],'surface':'%s'}"

TEST(a_gravity_floor_acts_just_above_it_and_for_good) {
    /* Thrown along a ceiling, 0.3 m short of touching it. */
    PLAY(.spawns = thrown(0, 2.2, 0, 0, 0, -2), .nodes = text(CEILING, "gravity"));
    step();
    assert_false(ball(0).touching);
    assert_vector(ball(0).down, 0, 1, 0, 1e-6);
    assert_vector(event_of(TR_EVENT_GRAVITY, 0).direction, 0, 1, 0, 1e-6);
    run(1);
    assert_fixed(ball(0).position.y, 2.5, 0.003);
    assert_vector(ball(0).camera_up, 0, -1, 0, 1e-3);
    assert_int_equal(count_of(TR_EVENT_GRAVITY), 1);

    PLAY(.spawns = thrown(0, 2.5, 0, 0, 0, -100), .nodes = text(CEILING, "gravity"));
    run(2);
    assert_vector(ball(0).down, 0, 1, 0, 1e-6);
    assert_between(real(ball(0).velocity.y), GRAVITY * 1.9, GRAVITY * 2);

    PLAY(.spawns = thrown(0, 1.9, 0, 0, 0, -2), .nodes = text(CEILING, "gravity"));
    run(1);
    assert_vector(ball(0).down, 0, -1, 0, 0);
}

TEST(a_sticky_floor_acts_only_in_contact) {
    PLAY(.spawns = thrown(0, 2.2, 0, 0, 0, -2), .nodes = text(CEILING, "sticky"));
    run(0.5);
    assert_int_equal(count_of(TR_EVENT_GRAVITY), 0);

    PLAY(.spawns = thrown(0, 2.2, 0, 0, 10, 0), .nodes = text(CEILING, "sticky"));
    run(2);
    assert_vector(ball(0).position, 0, 2.5, 0, 0.003);
    assert_vector(ball(0).down, 0, 1, 0, 1e-6);

    PLAY(.spawns = thrown(0, 2.5, 0, 0, 0, -100), .nodes = text(CEILING, "sticky"));
    run(0.2);
    assert_vector(ball(0).down, 0, -1, 0, 1e-6);
    assert_int_equal(count_of(TR_EVENT_GRAVITY), 2);
}

/* Steps, and returns how far the camera turned. */
static double camera_turn(void) {
    tr_player before = ball(0);
    step();
    assert_near(degrees_between(ball(0).camera_up, ball(0).camera_forward), 90, 0.01);
    return fmax(degrees_between(before.camera_up, ball(0).camera_up),
                degrees_between(before.camera_forward, ball(0).camera_forward));
}

TEST(the_camera_eases_onto_a_ceiling) {
    PLAY(.spawns = thrown(0, 1, 0, 0, 15, 0), .nodes = text(CEILING, "gravity"));
    while (now() < 1.5) {
        assert_between(camera_turn(), 0, 15);
    }
    assert_vector(ball(0).camera_up, 0, -1, 0, 1e-3);
    assert_vector(ball(0).camera_forward, 0, 0, -1, 1e-3);
}

TEST(holding_forward_goes_round_a_loop_with_a_smooth_camera) {
    static const char *const kinds[] = {"gravity", "sticky"};
    for (size_t index = 0; index < TR_COUNT_OF(kinds); index++) {
        PLAY(.spawns = thrown(0, -4.5, -0.1, 0, 0, 0),
             .nodes = text("{'type':'mesh','mesh':'builtin:loop','surface':'%s',"
                           "'parameters':{'radius':5,'width':3,'shift':0}}",
                           kinds[index]));
        steer(0, 0, 127);
        double lowest_up = 1;
        while (now() < 4) {
            /* At 23 m/s on a radius of 4.5 m the ball itself turns 2.4 degrees a tick. */
            assert_between(camera_turn(), 0, 2.6);
            assert_near(length_of(ball(0).position), 4.5, 0.01);
            lowest_up = fmin(lowest_up, real(ball(0).camera_up.y));
        }
        assert_near(lowest_up, -1, 0.01);
        assert_int_equal(count_of(TR_EVENT_GRAVITY), 0);
    }
}

TEST(a_ball_rolls_over_the_edge_of_a_gravity_or_sticky_cube) {
    static const char *const kinds[] = {"gravity", "sticky"};
    for (size_t index = 0; index < TR_COUNT_OF(kinds); index++) {
        PLAY(.spawns = thrown(0, 2.5, 0, 0, 0, 0),
             .nodes = text("{" BOX "'scale':[4,4,4],'surface':'%s'}", kinds[index]));
        steer(0, 0, 20);
        double lowest = 0;
        while (now() < 10) {
            step();
            assert_between(length_of(ball(0).position), 2.49, 2 * sqrt(2) + 1);
            lowest = fmin(lowest, real(ball(0).position.y));
        }
        assert_between(lowest, -3, -2.49);
    }
}

TEST(a_conveyor_draws_the_ball_up_to_its_speed_in_its_own_frame) {
    PLAY(.nodes = FLOOR_WITH(",'rotation':[0,90,0],'conveyor':{'velocity':[0,5,-4]}"));
    run(2);
    assert_vector(ball(0).ground_velocity, -4, 0, 0, 1e-5);
    assert_vector(ball(0).velocity, -4 * (1 - exp(-2 * DRAG)), 0, 0, 1e-3);
}

TEST(a_conveyor_follows_its_uvs_round_a_curve) {
    for (int degrees = 5; degrees < 90; degrees += 20) {
        double angle = degrees * DEGREE;
        PLAY(.spawns = thrown(10 * cos(angle), 0.5, -10 * sin(angle), 0, 0, 0),
             .nodes = "{'type':'mesh','mesh':'builtin:arc','parameters':{'radius':10,'width':1},"
                      "'conveyor':{'uv_velocity':[0,3]}}");
        step();
        assert_vector(ball(0).ground_velocity, -3 * sin(angle), 0, -3 * cos(angle), 0.2);
    }
}

TEST(a_spring_replaces_only_the_velocity_along_it) {
    PLAY(.physics = WEIGHTLESS, .spawns = thrown(0, 2, 0, 3, -40, 0),
         .nodes = FLOOR_WITH(",'spring':[0,12,0]"));
    tr_event launch = run_until(TR_EVENT_SPRING);
    assert_vector(ball(0).velocity, 3, 12, 0, 1e-4);
    assert_vector(launch.direction, 0, 1, 0, 1e-6);
    assert_fixed(launch.amount, 12, 1e-5);
}

TEST(a_spring_throws_a_resting_ball_again_and_again) {
    PLAY(.nodes = FLOOR_WITH(",'spring':[0,20,0]"));
    double highest = 0;
    while (now() < 3) {
        step();
        highest = fmax(highest, real(ball(0).position.y));
    }
    assert_near(highest, 0.5 + 20 * 20 / (2 * GRAVITY), 20 * TICK);
    assert_int_equal(count_of(TR_EVENT_SPRING), 3); /* a flight lasts 1.13 s */
}

TEST(a_spring_along_the_floor_is_heard_once) {
    PLAY(.nodes = FLOOR_WITH(",'spring':[0,0,-30]"));
    run(1);
    assert_vector(ball(0).position, 0, 0.5, -30, 0.01);
    assert_int_equal(count_of(TR_EVENT_SPRING), 1);
}

TEST(a_ball_steers_from_a_plain_floor_up_a_gravity_or_sticky_wall) {
    static const char *const kinds[] = {"gravity", "sticky"};
    for (size_t index = 0; index < TR_COUNT_OF(kinds); index++) {
        PLAY(.nodes = text(FLOOR ",{" BOX "'position':[0,50,-3],'scale':[9,100,1],'surface':'%s'}",
                           kinds[index]));
        steer(0, 0, 127);
        run(3);
        assert_vector(ball(0).down, 0, 0, -1, 1e-6);
        assert_vector(ball(0).camera_forward, 0, 1, 0, 1e-3);
        assert_between(real(ball(0).position.y), 10, 50);
        assert_int_equal(count_of(TR_EVENT_GRAVITY), 1);
    }
}

TEST(a_ball_turns_the_inner_corners_of_a_gravity_or_sticky_room_cleanly) {
    static const char *const kinds[] = {"gravity", "sticky"};
    for (size_t index = 0; index < TR_COUNT_OF(kinds); index++) {
        PLAY(.spawns = thrown(0, -4.5, 0, 0, 0, 0),
             .nodes = text("{" BOX "'scale':[10,10,10],'surface':'%s'}", kinds[index]));
        steer(0, 0, 127);
        for (int corner = 1; corner <= 4; corner++) {
            double angle = 90 * corner * DEGREE;
            assert_vector(run_until(TR_EVENT_GRAVITY).direction, 0, -cos(angle), -sin(angle), 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_surface_has_its_own_drag),
        cmocka_unit_test(each_surface_has_its_own_steering),
        cmocka_unit_test(quicksand_and_sticky_floors_swallow_bounces),
        cmocka_unit_test(a_change_of_surface_is_announced_once),
        cmocka_unit_test(a_gravity_floor_acts_just_above_it_and_for_good),
        cmocka_unit_test(a_sticky_floor_acts_only_in_contact),
        cmocka_unit_test(the_camera_eases_onto_a_ceiling),
        cmocka_unit_test(holding_forward_goes_round_a_loop_with_a_smooth_camera),
        cmocka_unit_test(a_ball_rolls_over_the_edge_of_a_gravity_or_sticky_cube),
        cmocka_unit_test(a_conveyor_draws_the_ball_up_to_its_speed_in_its_own_frame),
        cmocka_unit_test(a_conveyor_follows_its_uvs_round_a_curve),
        cmocka_unit_test(a_spring_replaces_only_the_velocity_along_it),
        cmocka_unit_test(a_spring_throws_a_resting_ball_again_and_again),
        cmocka_unit_test(a_spring_along_the_floor_is_heard_once),
        cmocka_unit_test(a_ball_steers_from_a_plain_floor_up_a_gravity_or_sticky_wall),
        cmocka_unit_test(a_ball_turns_the_inner_corners_of_a_gravity_or_sticky_room_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
