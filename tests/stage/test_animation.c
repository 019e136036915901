/* Where animated nodes are, against poses worked out in double precision. */
#include "support/sketch.h"

#define DEGREE (M_PI / 180)

typedef struct motion {
    double position[3], angles[3];
    double speeds[6]; /* of each of those; 0 has no channel */
    double phase;
} motion;

static tr_pose pose_at(sketch_run run, uint32_t node, double seconds) {
    double ticks = seconds * TR_TICKS_PER_SECOND;
    assert_true(ticks >= tr_state_tick(run.state));
    sketch_hold(run, (uint32_t)ticks - tr_state_tick(run.state), 0, 0);
    return tr_state_node(run.stage, run.state, node, FIXED(fmod(ticks, 1))).pose;
}

/* Plays the first node, and checks its X at pairs of a time and a value. */
static void check_path(const sketch *plan, const double (*path)[2], size_t count, int line) {
    sketch_run run = sketch_play(plan);
    for (size_t index = 0; index < count; index++) {
        double x = tr_fixed_to_double(pose_at(run, 1, path[index][0]).position.x);
        check_between(x, path[index][1] - 1e-5, path[index][1] + 1e-5, "x", __FILE__, line);
    }
    sketch_stop(run);
}

#define assert_path(plan, ...)                                                                     \
    check_path(plan, (const double[][2]){__VA_ARGS__},                                             \
               sizeof((const double[][2]){__VA_ARGS__}) / sizeof(double[2]), __LINE__)

/* One node whose X rises 10 m a second for 4 s. */
static void start_slider(sketch *plan, tr_loop loop) {
    sketch_start(plan);
    sketch_ramp(plan, 1, TR_POSITION_X, 4, 40);
    plan->animations[0].loop = loop;
    sketch_node(plan, (tr_node_description){.animation = 1});
}

TEST(loops_repeat_stop_or_turn_back) {
    sketch plan;
    start_slider(&plan, TR_REPEAT);
    assert_path(&plan, {0, 0}, {3.999, 39.99}, {4, 0}, {9.5, 15}, {4001, 10});
    start_slider(&plan, TR_ONCE);
    assert_path(&plan, {1, 10}, {4, 40}, {100, 40});
    start_slider(&plan, TR_PINGPONG);
    assert_path(&plan, {3, 30}, {4, 40}, {5, 30}, {8, 0}, {9, 10}, {15.5, 5});
}

TEST(a_loop_start_plays_what_is_before_it_once) {
    sketch plan;
    start_slider(&plan, TR_REPEAT);
    plan.animations[0].loop_start = FIXED(1);
    assert_path(&plan, {0.5, 5}, {4, 10}, {6.5, 35}, {7.5, 15});
    plan.animations[0].loop = TR_PINGPONG;
    assert_path(&plan, {0.5, 5}, {5, 30}, {7, 10}, {8, 20});
    plan.animations[0].loop_start = FIXED(4);
    assert_path(&plan, {0.5, 5}, {7, 40});
}

TEST(a_loop_lasts_as_long_as_its_longest_channel_or_its_duration) {
    sketch plan;
    start_slider(&plan, TR_REPEAT);
    sketch_ramp(&plan, 1, TR_ROTATION_Y, 5, 90);
    assert_path(&plan, {4.5, 40}, {6, 10});
    plan.animations[0].duration = FIXED(7);
    assert_path(&plan, {6, 40}, {8, 10});
}

TEST(a_phase_shifts_a_node_either_way) {
    sketch plan;
    start_slider(&plan, TR_REPEAT);
    plan.nodes[0].phase = FIXED(1.5);
    assert_path(&plan, {0, 15}, {3, 5});
    plan.nodes[0].phase = FIXED(-1);
    assert_path(&plan, {0, 30}, {2, 10});
    plan.animations[0].loop = TR_ONCE;
    assert_path(&plan, {0.5, 0}, {2, 10}, {6, 40});
}

TEST(a_clock_runs_at_any_speed_and_backwards) {
    sketch plan;
    start_slider(&plan, TR_REPEAT);
    plan.nodes[0].clock = 1;
    assert_path(&plan, {1, 10});
    plan.clocks[0].speed = GIVEN(0);
    assert_path(&plan, {1, 0});
    plan.clocks[0].speed = GIVEN(2.5);
    assert_path(&plan, {1, 25}, {2, 10});
    plan.clocks[0].speed = GIVEN(-1);
    assert_path(&plan, {0.001, 39.99}, {1, 30}, {5.5, 25});
    plan.animations[0].loop = TR_PINGPONG;
    assert_path(&plan, {1, 10}, {5, 30}, {9, 10});
    plan.animations[0].loop = TR_ONCE;
    plan.nodes[0].phase = FIXED(3);
    assert_path(&plan, {0, 30}, {2, 10}, {9, 0});
}

TEST(constant_keys_and_keys_at_one_time_jump) {
    sketch plan;
    sketch_start(&plan);
    sketch_key(&plan, 1, TR_POSITION_X, 0.5, 3)->interpolation = TR_CONSTANT;
    sketch_key(&plan, 1, TR_POSITION_X, 1, 5);
    sketch_key(&plan, 1, TR_POSITION_X, 2, 6);
    sketch_key(&plan, 1, TR_POSITION_X, 2, -900);
    sketch_key(&plan, 1, TR_POSITION_X, 3, -901);
    sketch_node(&plan,
                (tr_node_description){.type = TR_NODE_MESH, .mesh = SKETCH_CUBE, .animation = 1});
    assert_path(&plan, {0, 3}, {0.9999, 3}, {1, 5}, {1.9999, 5.9999}, {2, -900}, {3.25, 3});
}

TEST(missing_handles_are_flat_and_a_third_long) {
    sketch plan;
    start_slider(&plan, TR_ONCE);
    plan.keys[0][TR_POSITION_X][0].interpolation = TR_BEZIER;
    assert_path(&plan, {1, 40 * (3 / 16.0 - 2 / 64.0)}, {2, 20}, {4, 40});
}

static tr_quaternion about(const double axis[3], double degrees, double scale) {
    double sine = scale * sin(degrees * DEGREE / 2);
    return (tr_quaternion){FIXED(axis[0] * sine), FIXED(axis[1] * sine), FIXED(axis[2] * sine),
                           FIXED(scale * cos(degrees * DEGREE / 2))};
}

static void turn_point(double point[3], const double axis[3], double degrees) {
    const double from[3] = {point[0], point[1], point[2]};
    double along = axis[0] * from[0] + axis[1] * from[1] + axis[2] * from[2];
    for (int i = 0; i < 3; i++) {
        double across =
            axis[(i + 1) % 3] * from[(i + 2) % 3] - axis[(i + 2) % 3] * from[(i + 1) % 3];
        point[i] = axis[i] * along + (from[i] - axis[i] * along) * cos(degrees * DEGREE) +
                   across * sin(degrees * DEGREE);
    }
}

/* The keys are at 20, 170 and 390 degrees, of any length and sign, so the last arc runs back. */
TEST(quaternion_keys_take_the_shortest_arc_at_an_even_rate) {
    const double axis[3] = {2 / 7.0, -3 / 7.0, 6 / 7.0};
    const double path[][2] = {{0, 20},     {0.3, 65},      {1, 170},
                              {1.25, 135}, {2.25, 51.875}, {2.5, 100}};
    sketch plan;
    sketch_start(&plan);
    sketch_key(&plan, 1, TR_ROTATION, 0, 0)->point.rotation = about(axis, 20, 1);
    sketch_key(&plan, 1, TR_ROTATION, 1, 0)->point.rotation = about(axis, 170, -3);
    tr_key *eased = sketch_key(&plan, 1, TR_ROTATION, 2, 0);
    eased->point.rotation = about(axis, 390, 0.5);
    eased->interpolation = TR_BEZIER;
    sketch_key(&plan, 1, TR_ROTATION, 3, 0)->point.rotation = about(axis, 170, 1);
    sketch_node(&plan, (tr_node_description){.animation = 1, .angles = VECTOR(10, 20, 30)});
    sketch_node(&plan, (tr_node_description){.parent = 1, .position = VECTOR(10, 0, 0)});
    sketch_run run = sketch_play(&plan);
    for (size_t index = 0; index < sizeof path / sizeof *path; index++) {
        double point[3] = {10, 0, 0};
        turn_point(point, axis, path[index][1]);
        assert_vector(pose_at(run, 2, path[index][0]).position, point[0], point[1], point[2], 1e-5);
    }
    sketch_stop(run);
}

/* A channel replaces one component, and the node keeps the rest. */
static motion add_random_level(sketch *plan, uint64_t *seed, uint32_t level) {
    motion made = {.phase = random_between(seed, 0, 5)};
    for (int part = 0; part < 6; part++) {
        double *start = part < 3 ? &made.position[part] : &made.angles[part - 3];
        double size = part < 3 ? 20 : 400;
        *start = random_between(seed, -size, size);
        if (random_below(seed, 2)) {
            made.speeds[part] = random_between(seed, -size, size);
            sketch_key(plan, level + 1, (tr_channel)part, 0, *start);
            sketch_key(plan, level + 1, (tr_channel)part, 20, *start + 20 * made.speeds[part]);
        }
    }
    double own[6];
    for (int part = 0; part < 6; part++) {
        own[part] = (part < 3 ? made.position[part] : made.angles[part - 3]) + made.speeds[part];
    }
    sketch_node(plan, (tr_node_description){.parent = level,
                                            .position = VECTOR(own[0], own[1], own[2]),
                                            .angles = VECTOR(own[3], own[4], own[5]),
                                            .scale = VECTOR(2, 3, 4),
                                            .animation = level + 1,
                                            .phase = FIXED(made.phase)});
    return made;
}

static void carry_point(double point[3], const motion *level, double time) {
    static const double axes[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    time += level->phase;
    for (int step = 0; step < 3; step++) {
        int axis = (step + 2) % 3;
        turn_point(point, axes[axis], level->angles[axis] + level->speeds[3 + axis] * time);
    }
    for (int axis = 0; axis < 3; axis++) {
        point[axis] += level->position[axis] + level->speeds[axis] * time;
    }
}

TEST(nested_nodes_compose_to_a_tenth_of_a_millimetre) {
    for (uint64_t trial = 0; trial < case_count(200, 20000); trial++) {
        uint64_t seed = trial;
        sketch plan;
        sketch_start(&plan);
        plan.stage.animation_count = SKETCH_ANIMATIONS;
        motion levels[SKETCH_ANIMATIONS];
        for (uint32_t level = 0; level < SKETCH_ANIMATIONS; level++) {
            levels[level] = add_random_level(&plan, &seed, level);
        }
        uint32_t leaf = sketch_node(
            &plan, (tr_node_description){.parent = SKETCH_ANIMATIONS, .position = VECTOR(3, 4, 5)});
        sketch_run run = sketch_play(&plan);
        for (int second = 0; second < 10; second++) {
            double time = second + random_between(&seed, 0, 1);
            double point[3] = {3, 4, 5};
            for (int level = SKETCH_ANIMATIONS; level-- > 0;) {
                carry_point(point, &levels[level], time);
            }
            assert_vector(pose_at(run, leaf, time).position, point[0], point[1], point[2], 1e-4);
        }
        sketch_stop(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loops_repeat_stop_or_turn_back),
        cmocka_unit_test(a_loop_start_plays_what_is_before_it_once),
        cmocka_unit_test(a_loop_lasts_as_long_as_its_longest_channel_or_its_duration),
        cmocka_unit_test(a_phase_shifts_a_node_either_way),
        cmocka_unit_test(a_clock_runs_at_any_speed_and_backwards),
        cmocka_unit_test(constant_keys_and_keys_at_one_time_jump),
        cmocka_unit_test(missing_handles_are_flat_and_a_third_long),
        cmocka_unit_test(quaternion_keys_take_the_shortest_arc_at_an_even_rate),
        cmocka_unit_test(nested_nodes_compose_to_a_tenth_of_a_millimetre)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
