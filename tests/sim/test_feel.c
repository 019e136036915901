/* The figures that give the game its feel, against values worked out from their definitions. */
#include "support/sketch.h"

#define GRAVITY 35.28
#define DEGREE (M_PI / 180)

static double real(tr_fixed value) {
    return tr_fixed_to_double(value);
}

static void start_on_floor(sketch *plan) {
    sketch_start(plan);
    sketch_node(plan, (tr_node_description){.type = TR_NODE_MESH,
                                            .mesh = SKETCH_SQUARE,
                                            .scale = VECTOR(2000, 1, 2000)});
}

static void start_in_air(sketch *plan) {
    sketch_start(plan);
    plan->stage.fall_height = GIVEN(-90000);
    plan->stage.fixed_camera = true;
}

/* Degrees to the right of -Z. */
static double heading(tr_player player) {
    return atan2(real(player.camera_forward.x), -real(player.camera_forward.z)) / DEGREE;
}

TEST(full_stick_reaches_the_classic_speeds) {
    sketch plan;
    start_on_floor(&plan);
    sketch_run run = sketch_play(&plan);
    const double speeds[] = {9.8, 15.7, 18.9};
    for (int second = 0; second < 3; second++) {
        assert_vector(sketch_hold(run, 120, 0, 127).velocity, 0, 0, -speeds[second],
                      0.03 * speeds[second]);
    }
    tr_player player = sketch_hold(run, 30 * 120, 0, 127);
    assert_vector(player.velocity, 0, 0, -22.8, 0.2);
    assert_fixed(player.position.y, 0.5, 0.001);
    assert_fixed(player.radius, 0.5, 0);
    assert_true(player.touching);
    sketch_stop(run);
}

TEST(a_ball_at_rest_stays_put) {
    sketch plan;
    start_on_floor(&plan);
    sketch_run run = sketch_play(&plan);
    tr_player player = sketch_hold(run, 1200, 0, 0);
    assert_vector(player.position, 0, 0.5, 0, 1e-6);
    assert_vector(player.velocity, 0, 0, 0, 1e-6);
    sketch_stop(run);
}

TEST(the_air_has_gravity_and_no_drag) {
    sketch plan;
    start_in_air(&plan);
    plan.spawns[0].velocity = VECTOR(7, 0, -20);
    sketch_run run = sketch_play(&plan);
    tr_player player = sketch_hold(run, 240, 0, 0);
    assert_vector(player.velocity, 7, -2 * GRAVITY, -20, 1e-4);
    assert_fixed(player.position.y, 0.5 - 2 * GRAVITY, GRAVITY / 120 + 0.001);
    assert_false(player.touching);
    sketch_stop(run);
}

TEST(the_stick_tilts_gravity_from_the_cameras_heading) {
    static const struct {
        int8_t x, y;
        double yaw, lean, bearing;
    } cases[] = {{0, 127, 0, 23, 0},
                 {127, 0, 0, 23, 90},
                 {-128, 0, 0, 23, -90},
                 {127, 127, 0, 32.1, 45},
                 {0, 127, 90, 23, -90},
                 {-127, -127, 0, 32.1, -135},
                 {0, 64, 0, 23.0 * 64 / 127, 0}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        sketch plan;
        start_in_air(&plan);
        plan.spawns[0].yaw = FIXED(cases[index].yaw);
        sketch_run run = sketch_play(&plan);
        tr_vector before = sketch_hold(run, 240, cases[index].x, cases[index].y).velocity;
        tr_vector after = sketch_hold(run, 120, cases[index].x, cases[index].y).velocity;
        double right = real(after.x) - real(before.x);
        double down = real(before.y) - real(after.y);
        double forward = real(before.z) - real(after.z);
        assert_near(hypot(hypot(right, forward), down), GRAVITY, 0.001);
        assert_near(atan2(hypot(right, forward), down) / DEGREE, cases[index].lean, 0.05);
        assert_near(atan2(right, forward) / DEGREE, cases[index].bearing, 0.001);
        sketch_stop(run);
    }
}

TEST(tilt_follows_the_stick_in_75_milliseconds) {
    sketch plan;
    start_in_air(&plan);
    sketch_run run = sketch_play(&plan);
    tr_player player = sketch_hold(run, 9, -127, 127);
    assert_fixed(player.tilt_forward, 23 * (1 - exp(-1)), 0.001);
    assert_fixed(player.tilt_right, -23 * (1 - exp(-1)), 0.001);
    assert_fixed(sketch_hold(run, 400, 0, 127).tilt_forward, 23, 0);
    assert_fixed(sketch_hold(run, 18, 0, 0).tilt_forward, 23 * exp(-2), 0.001);
    assert_fixed(sketch_hold(run, 400, 0, 0).tilt_forward, 0, 0);
    sketch_stop(run);
}

TEST(drag_decays_speed_relative_to_the_surface) {
    for (int carried = 0; carried <= 4; carried += 4) {
        sketch plan;
        start_on_floor(&plan);
        sketch_ramp(&plan, 1, TR_POSITION_X, 10, 10 * carried);
        plan.nodes[0].animation = 1;
        plan.spawns[0].velocity = VECTOR(0, 0, -10);
        sketch_run run = sketch_play(&plan);
        double kept = exp(-0.603 * 2);
        assert_vector(sketch_hold(run, 240, 0, 0).velocity, carried * (1 - kept), 0, -10 * kept,
                      0.02);
        sketch_stop(run);
    }
}

TEST(a_bounce_is_half_the_impact_past_a_threshold) {
    const double impacts[] = {1, 2.9, 3.5, 10, 100, 4000};
    for (size_t index = 0; index < sizeof impacts / sizeof *impacts; index++) {
        sketch plan;
        start_on_floor(&plan);
        plan.stage.physics.gravity = GIVEN(0);
        plan.spawns[0].position = VECTOR(0, 1, 0);
        plan.spawns[0].velocity = VECTOR(0, -impacts[index], 0);
        sketch_run run = sketch_play(&plan);
        assert_vector(sketch_hold(run, 120, 0, 0).velocity, 0,
                      fmax(0, 0.5 * (impacts[index] - 2.94)), 0, 0.001);
        sketch_stop(run);
    }
}

TEST(a_dropped_ball_rebounds_by_the_same_rule_and_settles) {
    sketch plan;
    start_on_floor(&plan);
    plan.spawns[0].position = VECTOR(0, 10.5, 0);
    sketch_run run = sketch_play(&plan);
    sketch_hold(run, 95, 0, 0);
    double peak = 0;
    for (int tick = 0; tick < 600; tick++) {
        peak = fmax(peak, real(sketch_hold(run, 1, 0, 0).position.y) - 0.5);
    }
    double height = pow(0.5 * (sqrt(2 * GRAVITY * 10) - 2.94), 2) / (2 * GRAVITY);
    assert_near(peak, height, 0.05 * height);
    assert_vector(sketch_hold(run, 0, 0, 0).velocity, 0, 0, 0, 1e-6);
    sketch_stop(run);
}

TEST(the_camera_follows_motion_at_up_to_170_degrees_a_second) {
    sketch plan;
    start_on_floor(&plan);
    plan.spawns[0].velocity = VECTOR(20, 0, 0);
    sketch_run run = sketch_play(&plan);
    double last = 0;
    double fastest = 0;
    for (int tick = 0; tick < 360; tick++) {
        double now = heading(sketch_hold(run, 1, 0, 0));
        assert_between(now, last, 90.001);
        fastest = fmax(fastest, 120 * (now - last));
        last = now;
    }
    assert_between(fastest, 169, 170.01);
    assert_near(last, 90, 1);
    sketch_stop(run);
}

TEST(a_fixed_camera_keeps_the_spawns_heading) {
    sketch plan;
    start_on_floor(&plan);
    plan.stage.fixed_camera = true;
    plan.spawns[0].yaw = FIXED(30);
    sketch_run run = sketch_play(&plan);
    assert_near(heading(sketch_hold(run, 240, 127, -40)), -30, 1e-5);
    sketch_stop(run);
}

/* Coasts at 10 m/s through a coin and then a goal, and runs on to the end of a minute. */
static tr_player coast_to_goal(double seconds, uint32_t warp, double coin) {
    sketch plan;
    start_on_floor(&plan);
    plan.stage.physics.drag = GIVEN(0);
    plan.spawns[0].velocity = VECTOR(0, 0, -10);
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_COIN,
                                             .position = VECTOR(0, 0.5, -3),
                                             .value = GIVEN(coin)});
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_GOAL,
                                             .position = VECTOR(0, 0, -10 * seconds),
                                             .warp = warp});
    sketch_run run = sketch_play(&plan);
    tr_player player = sketch_hold(run, 61 * 120, 0, 0);
    sketch_stop(run);
    return player;
}

TEST(finish_times_are_interpolated_to_the_millisecond) {
    for (uint32_t milliseconds = 1230; milliseconds < 1242; milliseconds++) {
        tr_player player = coast_to_goal(milliseconds / 1000.0, 1, 0);
        assert_int_equal(player.phase, TR_PHASE_GOAL);
        assert_int_equal(player.time_ms, milliseconds);
    }
}

TEST(the_score_counts_time_warps_and_coins) {
    assert_int_equal(coast_to_goal(40, 1, 0).score, 2000);
    assert_int_equal(coast_to_goal(40.25, 1, 7).score, 1975 + 700);
    assert_int_equal(coast_to_goal(30, 1, 0).score, 3000);
    assert_int_equal(coast_to_goal(29.99, 1, 0).score, 3001 * 2);
    assert_int_equal(coast_to_goal(40, 2, 0).score, (2000 + 10000) * 2);
    assert_int_equal(coast_to_goal(10, 3, 1).score, (5000 + 20000) * 3 * 2 + 100);
    assert_int_equal(coast_to_goal(40, 7, 0).score, (2000 + 20000) * 7);
}

TEST(a_goal_in_the_last_tick_counts_and_one_after_it_does_not) {
    assert_int_equal(coast_to_goal(59.999, 1, 0).phase, TR_PHASE_GOAL);
    tr_player late = coast_to_goal(60.001, 1, 2);
    assert_int_equal(late.phase, TR_PHASE_TIMEOUT);
    assert_int_equal(late.time_ms, 60000);
    assert_int_equal(late.score, 200);
}

TEST(the_timer_ends_an_attempt_on_its_tick) {
    sketch plan;
    start_on_floor(&plan);
    plan.stage.time_limit = GIVEN(2.5);
    sketch_run run = sketch_play(&plan);
    assert_int_equal(sketch_hold(run, 299, 0, 127).phase, TR_PHASE_PLAYING);
    assert_false(tr_state_ended(run.state));
    tr_player ended = sketch_hold(run, 1, 0, 127);
    assert_int_equal(ended.phase, TR_PHASE_TIMEOUT);
    assert_true(tr_state_ended(run.state));
    tr_player later = sketch_hold(run, 100, 127, 0);
    assert_int_equal(later.time_ms, 2500);
    assert_memory_equal(&later.position, &ended.position, sizeof ended.position);

    tr_state_destroy(run.state);
    run.state = tr_state_create(run.stage, &(tr_options){.rules = TR_RULE_NO_TIMER});
    assert_int_equal(sketch_hold(run, 600, 0, 0).phase, TR_PHASE_PLAYING);
    sketch_stop(run);
    plan.stage.untimed = true;
    run = sketch_play(&plan);
    assert_int_equal(sketch_hold(run, 61 * 120, 0, 0).time_ms, 61000);
    sketch_stop(run);
}

TEST(a_ball_below_the_fall_height_has_fallen_out) {
    sketch plan;
    start_on_floor(&plan);
    plan.spawns[0].position = VECTOR(2100, 0, 0);
    sketch_run run = sketch_play(&plan);
    tr_player player = sketch_hold(run, 240, 0, 0);
    assert_int_equal(player.phase, TR_PHASE_FALLOUT);
    assert_near((double)player.time_ms, 1000 * sqrt(2 * 10 / GRAVITY), 9);
    sketch_stop(run);
}

/* A walled floor with tumbled blocks and a spinning one, reflected in X if `side` is -1. */
static sketch_run play_yard(uint64_t seed, double side) {
    sketch plan;
    sketch_start(&plan);
    sketch_ramp(&plan, 1, TR_ROTATION_Y, 4, side * 360);
    for (int index = 0; index < 12; index++) {
        double draws[5];
        for (int draw = 0; draw < 5; draw++) {
            draws[draw] = random_between(&seed, -1, 1);
        }
        tr_node_description block = {.type = TR_NODE_MESH,
                                     .mesh = SKETCH_CUBE,
                                     .position = VECTOR(0, 12, 0),
                                     .scale = VECTOR(side * 12, 12, 12)};
        if (index > 0) {
            block.position =
                VECTOR(side * 10 * draws[0], -0.3, copysign(3, draws[1]) + 7 * draws[1]);
            block.angles = VECTOR(40 * draws[2], side * 90 * draws[3], side * 40 * draws[4]);
            block.scale = VECTOR(side * 1.5, 0.6, 1);
            block.animation = index == 1;
        }
        sketch_node(&plan, block);
    }
    return sketch_play(&plan);
}

static void assert_mirrored(tr_vector left, tr_vector right) {
    assert_int_equal(left.x.raw, -right.x.raw);
    assert_int_equal(left.y.raw, right.y.raw);
    assert_int_equal(left.z.raw, right.z.raw);
}

TEST(mirrored_input_on_a_mirrored_stage_plays_exactly_mirrored) {
    for (uint64_t trial = 0; trial < case_count(10, 500); trial++) {
        sketch_run left = play_yard(trial, -1);
        sketch_run right = play_yard(trial, 1);
        uint64_t seed = trial;
        for (int move = 0; move < 60; move++) {
            int x = (int)random_below(&seed, 255) - 127;
            int8_t y = (int8_t)((int)random_below(&seed, 200) - 72);
            tr_player one = sketch_hold(left, 40, (int8_t)-x, y);
            tr_player other = sketch_hold(right, 40, (int8_t)x, y);
            assert_mirrored(one.position, other.position);
            assert_mirrored(one.velocity, other.velocity);
            assert_mirrored(one.camera_forward, other.camera_forward);
        }
        sketch_stop(left);
        sketch_stop(right);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_stick_reaches_the_classic_speeds),
        cmocka_unit_test(a_ball_at_rest_stays_put),
        cmocka_unit_test(the_air_has_gravity_and_no_drag),
        cmocka_unit_test(the_stick_tilts_gravity_from_the_cameras_heading),
        cmocka_unit_test(tilt_follows_the_stick_in_75_milliseconds),
        cmocka_unit_test(drag_decays_speed_relative_to_the_surface),
        cmocka_unit_test(a_bounce_is_half_the_impact_past_a_threshold),
        cmocka_unit_test(a_dropped_ball_rebounds_by_the_same_rule_and_settles),
        cmocka_unit_test(the_camera_follows_motion_at_up_to_170_degrees_a_second),
        cmocka_unit_test(a_fixed_camera_keeps_the_spawns_heading),
        cmocka_unit_test(finish_times_are_interpolated_to_the_millisecond),
        cmocka_unit_test(the_score_counts_time_warps_and_coins),
        cmocka_unit_test(a_goal_in_the_last_tick_counts_and_one_after_it_does_not),
        cmocka_unit_test(the_timer_ends_an_attempt_on_its_tick),
        cmocka_unit_test(a_ball_below_the_fall_height_has_fallen_out),
        cmocka_unit_test(mirrored_input_on_a_mirrored_stage_plays_exactly_mirrored)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
