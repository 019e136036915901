/* The guarantee in the places where engines are known to fail. */
#include "collide/draft.h"

#include "fixed/vector.h"

#define NOWHERE ((triple){0, 0, 0})

static void start_frictionless(draft *scene) {
    draft_start(scene);
    scene->description.physics.drag = given(0);
}

static void add_floor(draft *scene, uint32_t parent) {
    add_box(scene, parent, (triple){0, -0.5, 0}, (triple){400, 1, 400});
}

/* Rolls for 2 s, and checks that nothing lifts or slows the ball. */
static void assert_rolls_smoothly(draft *scene, triple from, triple velocity) {
    add_spawn(scene, from, velocity);
    draft_build(scene);
    for (int tick = 0; tick < 240; tick++) {
        tr_player ball = play(scene, 1, 0, 0);
        assert_true(tr_fixed_to_double(ball.velocity.y) < 0.001);
        assert_fixed(ball.position.y, from.y, 0.001);
        assert_fixed(ball.velocity.x, velocity.x, 0.001);
        assert_fixed(ball.velocity.z, velocity.z, 0.001);
    }
    draft_release(scene);
}

TEST(seams_between_boxes_do_not_show) {
    for (int speed = 1; speed < 14; speed += 3) {
        draft scene;
        start_frictionless(&scene);
        for (int tile = 0; tile < 60; tile++) {
            add_box(&scene, 0, (triple){tile % 2 ? 4 : -4, -0.5, -floor(tile / 2.0)},
                    (triple){8, 1, 1});
        }
        assert_rolls_smoothly(&scene, (triple){speed % 2 ? 0 : -1, 0.5, 0},
                              (triple){speed % 2 ? 0 : 1, 0, -speed});
    }
}

TEST(t_junctions_cracks_and_tiny_steps_do_not_show) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 20; trial++) {
        draft scene;
        start_frictionless(&scene);
        for (int row = 0; row < 24; row++) {
            double split = random_between(&seed, -0.3, 0.3);
            double depth = 1 - random_between(&seed, 0, 0.001);
            double height = random_between(&seed, -0.0004, 0.0004);
            add_quad(&scene, 0, (triple){split, height, 0.5 - row}, (triple){5, 0, 0},
                     (triple){0, 0, -depth});
            add_quad(&scene, 0, (triple){split, height, 0.5 - row}, (triple){-5, 0, 0},
                     (triple){0, 0, -depth});
        }
        assert_rolls_smoothly(&scene, (triple){0, 0.5, 0},
                              (triple){0, 0, -random_between(&seed, 0.5, 11)});
    }
}

TEST(slivers_and_empty_triangles_in_a_floor_do_not_show) {
    uint64_t seed = 2;
    draft scene;
    start_frictionless(&scene);
    add_floor(&scene, 0);
    triple corners[3 * 400];
    for (size_t index = 0; index < 400; index++) {
        triple *three = corners + 3 * index;
        three[0] = (triple){-1, 0, -0.005 * (double)index};
        three[1] = index % 4 ? (triple){1, 0, three[0].z} : three[0];
        three[2] =
            plus((triple){0, 0, three[0].z}, times(random_direction(&seed), index % 3 ? 1e-6 : 0));
    }
    add_triangles(&scene, 0, corners, 400);
    assert_rolls_smoothly(&scene, (triple){0, 0.5, 0}, (triple){0, 0, -1});
}

TEST(the_seam_to_a_turntable_does_not_show) {
    draft scene;
    start_frictionless(&scene);
    add_floor(&scene, 0);
    uint32_t table = add_box(&scene, 0, (triple){1, -0.5, -10}, (triple){8, 1, 8});
    animate(&scene, table, TR_ROTATION_Y, 0, 360, 0.1, TR_LINEAR, TR_REPEAT);
    assert_rolls_smoothly(&scene, (triple){0, 0.5, 0}, (triple){0, 0, -10});
}

TEST(rails_carry_a_ball_over_their_joints) {
    draft scene;
    start_frictionless(&scene);
    for (int piece = 0; piece < 50; piece++) {
        add_box(&scene, 0, (triple){piece % 2 ? 0.35 : -0.35, -0.05, -floor(piece / 2.0)},
                (triple){0.1, 0.1, 1});
    }
    assert_rolls_smoothly(&scene, (triple){0, 0.4, 0}, (triple){0, 0, -10}); /* 0.3, 0.4, 0.5 */
}

TEST(a_corridor_just_as_wide_as_the_ball_lets_it_through) {
    draft scene;
    start_frictionless(&scene);
    add_floor(&scene, 0);
    add_quad(&scene, 0, (triple){0.5, 0, 1}, (triple){-1e-6, 0, -30}, (triple){0, 2, 0});
    add_quad(&scene, 0, (triple){-0.5, 0, 1}, (triple){0, 0, -30}, (triple){0, 2, 0});
    assert_rolls_smoothly(&scene, (triple){0, 0.5, 0}, (triple){0, 0, -10});
}

TEST(a_fixed_wedge_stops_the_ball_at_any_speed) {
    static const double half_angles[] = {0.1, 1, 10, 30};
    static const double speeds[] = {1, 100, 5000};
    for (int index = 0; index < 12; index++) {
        double angle = half_angles[index / 3] * M_PI / 180;
        double stop = 0.5 / sin(angle);
        draft scene;
        draft_start(&scene);
        scene.description.physics.restitution = given(0);
        add_quad(&scene, 0, (triple){0, 0, -5}, (triple){400 * sin(angle), 400 * cos(angle), 0},
                 (triple){0, 0, 10});
        add_quad(&scene, 0, (triple){0, 0, -5}, (triple){-400 * sin(angle), 400 * cos(angle), 0},
                 (triple){0, 0, 10});
        add_spawn(&scene, (triple){0, stop + 3, 0}, (triple){0, -speeds[index % 3], 0});
        draft_build(&scene);
        tr_player ball = play(&scene, 240, 0, 0);
        assert_int_equal(ball.phase, TR_PHASE_PLAYING);
        assert_fixed(tr_multiply(ball.position.y, tr_fixed_from_double(sin(angle))), 0.5, 0.002);
        assert_vector(ball.velocity, 0, 0, 0, 0.01);
        draft_release(&scene);
    }
}

/* More faces touch the ball than the list of contacts can hold. */
TEST(a_fine_funnel_holds_a_ball_that_is_wider_than_its_hole) {
    enum {
        SIDES = 192
    };
    for (int moving = 0; moving < 2; moving++) {
        triple corners[3 * SIDES];
        for (size_t side = 0; side < SIDES; side++) {
            corners[3 * side] = NOWHERE;
            corners[3 * side + 1] =
                turned((triple){1.5, 10, 0}, (triple){0, 1, 0}, 360.0 * (double)side / SIDES);
            corners[3 * side + 2] = turned(corners[3 * side + 1], (triple){0, 1, 0}, 360.0 / SIDES);
        }
        draft scene;
        draft_start(&scene);
        uint32_t funnel = add_triangles(&scene, 0, corners, SIDES);
        if (moving) {
            animate(&scene, funnel, TR_POSITION_Y, 0, 0.002, 2, TR_BEZIER, TR_PINGPONG);
        }
        add_spawn(&scene, (triple){0.1, 9, 0.05}, NOWHERE);
        draft_build(&scene);
        tr_player ball = play(&scene, 360, 0, 0);
        assert_int_equal(ball.phase, TR_PHASE_PLAYING);
        assert_vector(ball.position, 0, 0.5 * hypot(1.5, 10) / 1.5, 0, 0.02);
        assert_vector(ball.velocity, 0, 0, 0, 0.05);
        draft_release(&scene);
    }
}

TEST(a_belt_or_ice_laid_flush_with_the_floor_acts) {
    for (int ice = 0; ice < 2; ice++) {
        draft scene;
        draft_start(&scene);
        add_floor(&scene, 0);
        tr_node_description *patch =
            &scene.nodes[add_box(&scene, 0, (triple){0, -0.5, 0}, (triple){30, 1, 4}) - 1];
        patch->surface = ice ? TR_SURFACE_ICE : TR_SURFACE_NORMAL;
        patch->conveyor_velocity.x = tr_whole(ice ? 0 : 5);
        add_spawn(&scene, (triple){0, 0.5, 0}, (triple){ice ? 5 : 0, 0, 0});
        draft_build(&scene);
        assert_fixed(play(&scene, 120, 0, 0).velocity.x, 5 * (ice ? exp(-0.0603) : 1 - exp(-0.603)),
                     0.01);
        draft_release(&scene);
    }
}

TEST(a_jump_from_afar_acts_in_the_tick_that_it_lands) {
    for (int wraps = 0; wraps < 2; wraps++) {
        draft scene;
        start_frictionless(&scene);
        scene.description.physics.gravity = given(0);
        uint32_t carrier = add_node(&scene, TR_NODE_GROUP, 0, NOWHERE);
        uint32_t wall =
            add_quad(&scene, carrier, (triple){0, -5, -5}, (triple){0, 10, 0}, (triple){0, 0, 10});
        animate(&scene, wall, TR_POSITION_Y, 0, 0.1, 1, TR_LINEAR, TR_PINGPONG);
        if (wraps) {
            animate(&scene, carrier, TR_POSITION_X, 0, 100, 100, TR_LINEAR, TR_REPEAT);
            scene.nodes[carrier - 1].phase = tr_fixed_from_double(99.999);
        } else {
            animate(&scene, carrier, TR_POSITION_X, 100, 0, 0.001, TR_CONSTANT, TR_ONCE);
        }
        add_spawn(&scene, (triple){-3, 0, 0}, (triple){500, 0, 0});
        draft_build(&scene);
        assert_between(tr_fixed_to_double(play(&scene, 1, 0, 0).position.x), -3, -0.5);
        draft_release(&scene);
    }
}

TEST(a_constant_key_on_a_tick_acts_on_that_tick) {
    for (int tick = 1; tick < 40; tick++) {
        draft scene;
        draft_start(&scene);
        uint32_t slab = add_box(&scene, 0, NOWHERE, (triple){1, 1, 1});
        animate(&scene, slab, TR_POSITION_X, 5, 9, tick / 120.0, TR_CONSTANT, TR_ONCE);
        add_spawn(&scene, NOWHERE, NOWHERE);
        draft_build(&scene);
        play(&scene, tick, 0, 0);
        assert_fixed(tr_state_node(scene.stage, scene.state, slab, TR_ZERO).pose.position.x, 9, 0);
        draft_release(&scene);
    }
}

TEST(a_corner_sends_the_ball_straight_back) {
    draft scene;
    start_frictionless(&scene);
    scene.description.physics.gravity = given(0);
    scene.description.physics.bounce_threshold = given(0);
    add_box(&scene, 0, NOWHERE, (triple){100, 100, 100});
    add_spawn(&scene, (triple){40, 40, 40}, (triple){2800, 2800, 2800});
    draft_build(&scene);
    assert_vector(play(&scene, 1, 0, 0).velocity, -1400, -1400, -1400, 0.1);
    draft_release(&scene);
}

TEST(a_line_and_a_point_are_solid) {
    for (int half = 0; half < 2; half++) {
        draft scene;
        start_frictionless(&scene);
        scene.description.physics.gravity = given(0);
        add_triangles(&scene, 0, (triple[]){{-half, 0, 0}, {half, 0, 0}, {0, 0, 0}}, 1);
        add_spawn(&scene, (triple){0, 0, 20}, (triple){0, 0, -5000});
        draft_build(&scene);
        assert_vector(play(&scene, 1, 0, 0).velocity, 0, 0, 0.5 * (5000 - 2.94), 0.01);
        draft_release(&scene);
    }
}

TEST(a_blade_at_fifty_turns_a_second_strikes_with_its_own_speed) {
    draft scene;
    start_frictionless(&scene);
    scene.description.physics.gravity = given(0);
    uint32_t blade = add_quad(&scene, 0, (triple){0, -1, 0}, (triple){6, 0, 0}, (triple){0, 2, 0});
    animate(&scene, blade, TR_ROTATION_Y, 0, 360, 0.02, TR_LINEAR, TR_REPEAT);
    add_spawn(&scene, (triple){0.5, 0, -5.5}, NOWHERE);
    draft_build(&scene);
    double impact = 100 * M_PI * 5.5;
    assert_fixed(tr_length(play(&scene, 1, 0, 0).velocity), impact + 0.5 * (impact - 2.94),
                 0.005 * impact);
    draft_release(&scene);
}

/* Peaks at 22 m/s and 30 m/s^2, just under gravity. */
static void ride_lift(int balls) {
    draft scene;
    draft_start(&scene);
    uint32_t lift = add_box(&scene, 0, (triple){0, -0.5, 0}, (triple){8, 1, 8});
    animate(&scene, lift, TR_POSITION_Y, -0.5, 44.5, 3, TR_BEZIER, TR_PINGPONG);
    for (int ball = 0; ball < balls; ball++) {
        add_spawn(&scene, (triple){ball - 1.5, 0.5, 0}, NOWHERE);
    }
    draft_build(&scene);
    for (int tick = 1; tick <= 60 * TR_TICKS_PER_SECOND; tick++) {
        play(&scene, 1, 0, 0);
        double share = 1 - fabs(1 - fmod(tick / 360.0, 2));
        for (int ball = 0; ball < balls; ball++) {
            tr_player rider = tr_state_player(scene.stage, scene.state, (uint32_t)ball);
            assert_vector(rider.position, ball - 1.5, 0.5 + 45 * share * share * (3 - 2 * share), 0,
                          0.003);
            assert_true(rider.touching);
        }
    }
    draft_release(&scene);
}

TEST(one_and_four_balls_ride_a_fast_lift) {
    ride_lift(1);
    ride_lift(4);
}

TEST(a_platform_carries_the_ball_and_flings_it) {
    draft scene;
    draft_start(&scene);
    uint32_t platform = add_box(&scene, 0, (triple){0, -0.5, 0}, (triple){40, 1, 40});
    animate(&scene, platform, TR_POSITION_X, 0, 8, 2, TR_LINEAR, TR_ONCE);
    animate(&scene, platform, TR_POSITION_Y, -0.5, 3.5, 2, TR_LINEAR, TR_ONCE);
    add_spawn(&scene, (triple){0, 0.5, 0}, NOWHERE);
    draft_build(&scene);
    double carried = 4 * (1 - exp(-0.603 * 2));
    assert_vector(play(&scene, 240, 0, 0).velocity, carried, 2, 0, 0.01);
    tr_player ball = play(&scene, 6, 0, 0);
    assert_vector(ball.velocity, carried, 2 - 35.28 * 0.05, 0, 0.02);
    assert_false(ball.touching);
    draft_release(&scene);
}

/* The piston's face starts 3 m from a wall, with the balls between them, and stops at `gap`. */
static void start_piston(draft *scene, int balls, double gap, double speed) {
    draft_start(scene);
    add_floor(scene, 0);
    add_box(scene, 0, (triple){-0.5, 2, 0}, (triple){1, 4, 40});
    if (balls > 1) { /* without a roof, one would climb over the other */
        add_box(scene, 0, (triple){0, 1.5, 0}, (triple){40, 1, 40});
    }
    uint32_t piston = add_box(scene, 0, (triple){3.5, 2, 0}, (triple){1, 4, 40});
    animate(scene, piston, TR_POSITION_X, 3.5, gap + 0.5, (3 - gap) / speed, TR_LINEAR, TR_ONCE);
    for (int ball = 0; ball < balls; ball++) {
        add_spawn(scene, (triple){0.75 + 1.25 * ball, 0.5, 0}, NOWHERE);
    }
    draft_build(scene);
}

TEST(a_piston_crushes_at_half_a_diameter) {
    static const double speeds[] = {0.5, 5, 100, 2000};
    for (int index = 0; index < 4; index++) {
        draft scene;
        start_piston(&scene, 1, 0, speeds[index]);
        tr_player ball = play(&scene, 720, 0, 0);
        assert_int_equal(ball.phase, TR_PHASE_CRUSHED);
        assert_near((double)ball.time_ms, 2500 / speeds[index], 1 + 15 / speeds[index]);
        assert_vector(ball.position, 0.25, 0.5, 0, 0.01);
        draft_release(&scene);

        start_piston(&scene, 1, 0.52, speeds[index]);
        ball = play(&scene, 720, 0, 0);
        assert_int_equal(ball.phase, TR_PHASE_PLAYING);
        assert_vector(ball.position, 0.26, 0.5, 0, 0.01);
        draft_release(&scene);
    }
}

TEST(a_piston_crushes_two_balls_in_a_row) {
    for (int speed = 1; speed <= 1000; speed *= 10) {
        draft scene;
        start_piston(&scene, 2, 0, speed);
        play(&scene, 480, 0, 0);
        tr_player first = tr_state_player(scene.stage, scene.state, 0);
        tr_player second = tr_state_player(scene.stage, scene.state, 1);
        assert_true(first.phase == TR_PHASE_CRUSHED && second.phase == TR_PHASE_CRUSHED);
        assert_true(first.position.x.raw > 0 && tr_less(first.position.x, second.position.x));
        draft_release(&scene);
    }
}

TEST(closing_scissors_squirt_the_ball_out) {
    draft scene;
    draft_start(&scene);
    add_floor(&scene, 0);
    uint32_t jaw = add_quad(&scene, 0, (triple){0, 0, -5}, (triple){6, 0, 0}, (triple){0, 0, 10});
    animate(&scene, jaw, TR_ROTATION_Z, 40, 0, 0.1, TR_LINEAR, TR_ONCE);
    add_spawn(&scene, (triple){3, 0.5, 0}, NOWHERE);
    draft_build(&scene);
    tr_player ball = play(&scene, 24, 0, 0);
    assert_int_equal(ball.phase, TR_PHASE_PLAYING);
    assert_true(tr_fixed_to_double(ball.position.x) > 6);
    draft_release(&scene);
}

/* A slab that jumps from far above to where its underside is at `height`. */
static tr_player after_jump(double height, double spawn_height) {
    draft scene;
    draft_start(&scene);
    scene.description.physics.gravity = given(0);
    add_floor(&scene, 0);
    uint32_t slab = add_box(&scene, 0, NOWHERE, (triple){20, 10, 20});
    animate(&scene, slab, TR_POSITION_Y, 50, height + 5, 0.104, TR_CONSTANT, TR_ONCE);
    add_spawn(&scene, (triple){0, spawn_height, 0}, NOWHERE);
    draft_build(&scene);
    tr_player ball = play(&scene, 30, 0, 0);
    draft_release(&scene);
    return ball;
}

TEST(a_jump_is_not_swept_and_pushes_clear_or_crushes) {
    assert_vector(after_jump(2, 20).position, 0, 20, 0, 0);
    tr_player pushed = after_jump(5.01, 5);
    assert_vector(pushed.position, 0, 4.51, 0, 0.002);
    assert_vector(pushed.velocity, 0, 0, 0, 1e-6);
    assert_int_equal(pushed.phase, TR_PHASE_PLAYING);
    assert_int_equal(after_jump(0.6, 0.5).phase, TR_PHASE_PLAYING);
}

TEST(a_jump_that_leaves_no_room_crushes) {
    draft scene;
    draft_start(&scene);
    add_floor(&scene, 0);
    uint32_t slab = add_box(&scene, 0, NOWHERE, (triple){20, 0.3, 20});
    animate(&scene, slab, TR_POSITION_Y, 50, 0.45, 0.104, TR_CONSTANT, TR_ONCE);
    add_spawn(&scene, (triple){0, 0.5, 0}, NOWHERE);
    draft_build(&scene);
    tr_player ball = play(&scene, 30, 0, 0);
    assert_int_equal(ball.phase, TR_PHASE_CRUSHED);
    assert_int_equal(ball.time_ms, 104);
    draft_release(&scene);
}

TEST(a_ball_spawned_in_the_floor_rises_out_of_it) {
    for (int tenths = 0; tenths < 5; tenths++) {
        draft scene;
        draft_start(&scene);
        add_floor(&scene, 0);
        add_spawn(&scene, (triple){0, tenths / 10.0, 0}, NOWHERE);
        draft_build(&scene);
        tr_player ball = play(&scene, 2, 0, 0);
        assert_vector(ball.position, 0, 0.5, 0, 0.001);
        assert_vector(ball.velocity, 0, 0, 0, 0.001);
        draft_release(&scene);
    }
}

TEST(fixed_walls_never_crush_however_tight) {
    for (int millimetres = 1; millimetres < 1000; millimetres *= 3) {
        draft scene;
        draft_start(&scene);
        add_box(&scene, 0, NOWHERE, (triple){10, millimetres / 1000.0, 10});
        add_spawn(&scene, NOWHERE, (triple){30, 300, 0});
        draft_build(&scene);
        tr_player ball = play(&scene, 120, 127, 50);
        assert_int_equal(ball.phase, TR_PHASE_PLAYING);
        assert_fixed(ball.position.y, 0, millimetres / 2000.0);
        assert_vector(ball.position, 0, 0, 0, 5);
        draft_release(&scene);
    }
}

TEST(a_ball_with_no_bounce_threshold_comes_to_rest) {
    draft scene;
    draft_start(&scene);
    scene.description.physics = (tr_physics_description){
        .gravity = given(9.8), .restitution = given(0.7), .bounce_threshold = given(0)};
    add_floor(&scene, 0);
    add_spawn(&scene, (triple){0, 2, 0}, NOWHERE);
    draft_build(&scene);
    play(&scene, 600, 0, 0);
    for (int tick = 0; tick < 10; tick++) {
        assert_vector(play(&scene, 1, 0, 0).position, 0, 0.5, 0, 1e-5);
    }
    draft_release(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seams_between_boxes_do_not_show),
        cmocka_unit_test(t_junctions_cracks_and_tiny_steps_do_not_show),
        cmocka_unit_test(slivers_and_empty_triangles_in_a_floor_do_not_show),
        cmocka_unit_test(the_seam_to_a_turntable_does_not_show),
        cmocka_unit_test(rails_carry_a_ball_over_their_joints),
        cmocka_unit_test(a_corridor_just_as_wide_as_the_ball_lets_it_through),
        cmocka_unit_test(a_fixed_wedge_stops_the_ball_at_any_speed),
        cmocka_unit_test(a_fine_funnel_holds_a_ball_that_is_wider_than_its_hole),
        cmocka_unit_test(a_belt_or_ice_laid_flush_with_the_floor_acts),
        cmocka_unit_test(a_jump_from_afar_acts_in_the_tick_that_it_lands),
        cmocka_unit_test(a_constant_key_on_a_tick_acts_on_that_tick),
        cmocka_unit_test(a_corner_sends_the_ball_straight_back),
        cmocka_unit_test(a_line_and_a_point_are_solid),
        cmocka_unit_test(a_blade_at_fifty_turns_a_second_strikes_with_its_own_speed),
        cmocka_unit_test(one_and_four_balls_ride_a_fast_lift),
        cmocka_unit_test(a_platform_carries_the_ball_and_flings_it),
        cmocka_unit_test(a_piston_crushes_at_half_a_diameter),
        cmocka_unit_test(a_piston_crushes_two_balls_in_a_row),
        cmocka_unit_test(closing_scissors_squirt_the_ball_out),
        cmocka_unit_test(a_jump_is_not_swept_and_pushes_clear_or_crushes),
        cmocka_unit_test(a_jump_that_leaves_no_room_crushes),
        cmocka_unit_test(a_ball_spawned_in_the_floor_rises_out_of_it),
        cmocka_unit_test(fixed_walls_never_crush_however_tight),
        cmocka_unit_test(a_ball_with_no_bounce_threshold_comes_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
