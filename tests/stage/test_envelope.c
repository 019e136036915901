/* What loads and what is refused, on each side of every limit, and the bounds of what loads. */
#include "support/sketch.h"

#include "stage/limits.h"

#include <string.h>

static void check_refusal(const tr_stage_description *description, const char *id,
                          const char *where, int line) {
    tr_report *report = tr_report_create();
    tr_stage *stage = tr_stage_create(description, report);
    const tr_problem *problem = find_problem(report, id);
    if (stage || !problem || strcmp(problem->where, where) != 0) {
        print_problems(report);
        print_error("expected %s at %s\n", id, where);
        _fail(__FILE__, line);
    }
    tr_report_destroy(report);
}

#define assert_refused(plan, id, where) check_refusal(&(plan)->stage, id, where, __LINE__)
#define assert_outside(plan) assert_refused(plan, "outside_envelope", "block")
#define assert_loads(plan) assert_true(sketch_facts(plan).triangles > 0)

static tr_node_description *start_block(sketch *plan, double x, double y, double z) {
    sketch_start(plan);
    sketch_node(plan, (tr_node_description){.label = "block",
                                            .type = TR_NODE_MESH,
                                            .mesh = SKETCH_CUBE,
                                            .scale = VECTOR(x, y, z)});
    return plan->nodes;
}

/* A cube, `size` from its centre to each face, on a channel that rises by `rate` a second. */
static sketch *moving(sketch *plan, double size, tr_channel channel, double rate) {
    start_block(plan, size, size, size)->animation = 1;
    sketch_ramp(plan, 1, channel, 1, rate);
    return plan;
}

TEST(a_cube_may_spin_at_50_turns_a_second) {
    sketch plan;
    for (tr_channel channel = TR_ROTATION_X; channel <= TR_ROTATION_Z; channel++) {
        assert_loads(moving(&plan, 2, channel, -50 * 360));
        assert_outside(moving(&plan, 2, channel, -50.1 * 360));
    }
}

TEST(a_surface_may_move_at_2000_metres_a_second) {
    sketch plan;
    assert_loads(moving(&plan, 1, TR_POSITION_Z, 2000));
    assert_outside(moving(&plan, 1, TR_POSITION_Z, 2005));
    sketch_ramp(moving(&plan, 1, TR_POSITION_X, 1200), 1, TR_POSITION_Y, 1, 1600);
    assert_loads(&plan);
    sketch_ramp(moving(&plan, 1, TR_POSITION_X, 1200), 1, TR_POSITION_Y, 1, 1610);
    assert_outside(&plan);
}

TEST(a_rim_is_measured_from_its_axis) {
    sketch plan;
    double turns = 2000 / (2 * M_PI * hypot(30, 40));
    for (int over = 0; over < 2; over++) {
        start_block(&plan, 30, 500, 40)->animation = 1;
        sketch_ramp(&plan, 1, TR_ROTATION_Y, 1, 360 * turns * (1 + 0.01 * over));
        sketch_ramp(&plan, 1, TR_ROTATION_X, 1, 0);
        if (over) {
            assert_outside(&plan);
        } else {
            assert_loads(&plan);
        }
    }
}

/* An eased move peaks at one and a half times its mean speed. */
TEST(a_bezier_counts_at_its_steepest) {
    sketch plan;
    moving(&plan, 1, TR_POSITION_X, 1333)->keys[0][TR_POSITION_X][0].interpolation = TR_BEZIER;
    assert_loads(&plan);
    plan.keys[0][TR_POSITION_X][1].point.value = FIXED(1340);
    assert_outside(&plan);
    plan.keys[0][TR_POSITION_X][0].interpolation = TR_CONSTANT;
    assert_loads(&plan);
}

TEST(a_parents_speed_adds_to_its_childs) {
    sketch plan;
    moving(&plan, 1, TR_POSITION_X, 1100)->nodes[0].label = "carrier";
    uint32_t child = sketch_node(&plan, plan.nodes[0]);
    plan.nodes[child - 1].label = "block";
    assert_loads(&plan);
    plan.nodes[child - 1].parent = 1;
    assert_outside(&plan);
    plan.nodes[child - 1].decoration = true;
    assert_loads(&plan);
}

TEST(each_clock_counts_at_its_fastest_action) {
    sketch plan;
    moving(&plan, 1, TR_POSITION_X, 100)->nodes[0].clock = 2;
    plan.clocks[1].speed = GIVEN(0);
    tr_action *action =
        &plan.actions[sketch_switch(&plan, VECTOR(9, 0, 0), (tr_action){.clock = 2}) - 1];
    action->speed = FIXED(-20);
    assert_loads(&plan);
    action->speed = FIXED(-20.1);
    assert_outside(&plan);
    action->clock = 1;
    assert_loads(&plan);
    *action = (tr_action){.clock = 2, .seconds = FIXED(1), .revert_speed = GIVEN(20.1)};
    assert_outside(&plan);
    *action = (tr_action){.clock = 2};
    plan.clocks[1].speed = GIVEN(-20.1);
    assert_outside(&plan);
}

TEST(everything_stays_within_10_kilometres) {
    sketch plan;
    start_block(&plan, 1, 1, 1)->position = VECTOR(9999, -9999, 9999);
    assert_loads(&plan);
    plan.nodes[0].position = VECTOR(0, -9999.1, 0);
    assert_outside(&plan);
    start_block(&plan, 10001, 1, 1);
    assert_outside(&plan);
    moving(&plan, 1, TR_POSITION_X, 0);
    sketch_key(&plan, 1, TR_POSITION_X, 100, 9999);
    assert_loads(&plan);
    sketch_key(&plan, 1, TR_POSITION_X, 101, 10000);
    assert_outside(&plan);
    start_block(&plan, 1, 1, 1);
    plan.spawns[0].position = VECTOR(0, 10001, 0);
    assert_refused(&plan, "out_of_range", "spawns[0].position");
    plan.spawns[0] = (tr_spawn_description){.velocity = VECTOR(3000, 0, 4000)};
    assert_loads(&plan);
    plan.spawns[0].velocity = VECTOR(3000, 100, 4000);
    assert_refused(&plan, "out_of_range", "spawns[0].velocity");
}

TEST(nesting_and_counts_are_limited) {
    sketch plan;
    moving(&plan, 1, TR_POSITION_X, 1);
    for (uint32_t depth = 1; depth <= TR_MAX_NESTING; depth++) {
        assert_loads(&plan);
        plan.nodes[sketch_node(&plan, plan.nodes[0]) - 1].parent = depth;
    }
    assert_refused(&plan, "too_deep", "block");

    start_block(&plan, 1, 1, 1);
    plan.stage.node_count = TR_MAX_NODES + 1;
    assert_refused(&plan, "too_large", "nodes");
    start_block(&plan, 1, 1, 1);
    plan.meshes[0].triangle_count = TR_MAX_TRIANGLES + 1;
    assert_refused(&plan, "too_large", "meshes[0]");
    moving(&plan, 1, TR_POSITION_X, 0)->keys[0][TR_POSITION_X][1].point.time = FIXED(1e-6);
    assert_refused(&plan, "outside_envelope", "block.animation");
}

TEST(mistakes_are_named_by_their_place) {
    sketch plan;
    start_block(&plan, 1, 1, 1)->clock = 4;
    assert_refused(&plan, "broken_reference", "block.clock");
    start_block(&plan, 1, 1, 1)->parent = 1;
    assert_refused(&plan, "broken_reference", "block.parent");
    start_block(&plan, 1, 1, 1)->type = TR_NODE_WORMHOLE;
    assert_refused(&plan, "broken_reference", "block.to");
    start_block(&plan, 1, 1, 1)->conveyor_uv_velocity.u = FIXED(1);
    assert_refused(&plan, "no_uvs", "block.conveyor.uv_velocity");
    start_block(&plan, 1, 1, 1)->type = TR_NODE_VOLUME;
    plan.nodes[0].effect = TR_EFFECT_GOAL;
    assert_int_equal(sketch_facts(&plan).goals, 1);
    plan.meshes[0].triangle_count = 11;
    assert_refused(&plan, "open_volume", "block.mesh");
    sketch_key(moving(&plan, 1, TR_POSITION_Y, 1), 1, TR_POSITION_Y, 0.5, 0);
    assert_refused(&plan, "key_order", "animations[0].channels.position.y[2]");
    sketch_key(moving(&plan, 1, TR_ROTATION_Y, 1), 1, TR_ROTATION, 0, 0);
    assert_refused(&plan, "conflict", "animations[0].channels.rotation");
    const tr_action actions[] = {{.clock = 1}, {.clock = 1, .speed = FIXED(1001)}};
    start_block(&plan, 1, 1, 1)->actions = actions;
    plan.nodes[0].action_count = 2;
    assert_refused(&plan, "out_of_range", "block.on_touch[1].speed");
    start_block(&plan, 1, 1, 1);
    plan.stage.spawn_count = 0;
    assert_refused(&plan, "no_spawn", "spawns");
}

TEST(the_fall_height_is_10_metres_under_the_lowest_solid_point) {
    sketch plan;
    start_block(&plan, 5, 2, 5)->position = VECTOR(0, -1, 0);
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_COIN, .position = VECTOR(0, -70, 0)});
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_MESH,
                                             .mesh = SKETCH_CUBE,
                                             .decoration = true,
                                             .position = VECTOR(0, -90, 0)});
    assert_fixed(sketch_facts(&plan).fall_height, -13, 0);
    plan.stage.fall_height = GIVEN(-2.5);
    assert_fixed(sketch_facts(&plan).fall_height, -2.5, 0);
    assert_fixed(sketch_facts(moving(&plan, 1, TR_POSITION_Y, -25)).fall_height, -36, 0);
    sketch_start(&plan);
    assert_fixed(sketch_facts(&plan).fall_height, -9.5, 0);
}

TEST(a_floor_that_turns_lowers_the_fall_height_only_as_far_as_it_goes) {
    const double sway = -10 - 40 * sin(M_PI / 18) - cos(M_PI / 18);
    sketch plan;
    start_block(&plan, 40, 1, 40)->animation = 1;
    sketch_ramp(&plan, 1, TR_ROTATION_Y, 9, 360);
    sketch_ramp(&plan, 1, TR_ROTATION_Z, 9, 0);
    assert_fixed(sketch_facts(&plan).fall_height, -11, 1e-4);
    plan.keys[0][TR_ROTATION_Z][1].point.value = FIXED(10);
    assert_fixed(sketch_facts(&plan).fall_height, sway, 1e-4);
    plan.keys[0][TR_ROTATION_Z][1].point.value = FIXED(-170);
    assert_fixed(sketch_facts(&plan).fall_height, -10 - hypot(40, 1), 1e-4);

    start_block(&plan, 40, 1, 40)->seesaw = (tr_seesaw_description){TR_AXIS_X, .limit = GIVEN(10)};
    assert_fixed(sketch_facts(&plan).fall_height, sway, 1e-4);

    start_block(&plan, 40, 1, 40)->animation = 1;
    sketch_key(&plan, 1, TR_ROTATION, 0, 0)->point.rotation.w = FIXED(1);
    sketch_key(&plan, 1, TR_ROTATION, 9, 0)->point.rotation.y = FIXED(1);
    assert_between(tr_fixed_to_double(sketch_facts(&plan).fall_height), -11.4, -11);
}

static tr_curve_point random_point(uint64_t *seed, double time, double size) {
    tr_curve_point point = {.time = FIXED(time), .value = FIXED(random_between(seed, -size, size))};
    tr_fixed *parts[] = {&point.rotation.x, &point.rotation.y, &point.rotation.z,
                         &point.rotation.w};
    for (int part = 0; part < 4; part++) {
        *parts[part] = FIXED(random_between(seed, -size, size) + (part == 3 ? 30 : 0));
    }
    return point;
}

static void add_random_keys(sketch *plan, uint64_t *seed, uint32_t animation, tr_channel channel) {
    double size = channel < TR_ROTATION_X ? 5 : random_between(seed, 0, 100);
    for (int time = 0; time < 3; time++) {
        tr_key *key = sketch_key(plan, animation, channel, 0, 0);
        key->point = random_point(seed, time, size);
        key->interpolation = (tr_interpolation)random_below(seed, 3);
        key->has_out = true;
        key->out = random_point(seed, time + 1 / 3.0, size);
    }
}

static void add_random_carrier(sketch *plan, uint64_t *seed, uint32_t level) {
    bool arcs = random_below(seed, 3) == 0;
    for (tr_channel channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        bool allowed = channel < TR_ROTATION_X || arcs == (channel == TR_ROTATION);
        if (allowed && (channel == TR_ROTATION || random_below(seed, 3) == 0)) {
            add_random_keys(plan, seed, level + 1, channel);
        }
    }
    tr_vector angles = {random_point(seed, 0, 180).value, FIXED(70), FIXED(-25)};
    sketch_node(plan, (tr_node_description){.parent = level,
                                            .position = VECTOR(1, 2, -3),
                                            .angles = angles,
                                            .animation = level + 1});
}

/* Collision skips a body whose bounds are far from the ball, so it must never leave them. */
TEST(a_moving_mesh_never_leaves_the_stages_bounds) {
    for (uint64_t trial = 0; trial < case_count(150, 20000); trial++) {
        uint64_t seed = trial;
        sketch plan;
        sketch_start(&plan);
        plan.stage.animation_count = SKETCH_ANIMATIONS;
        uint32_t depth = 1 + random_below(&seed, 2);
        for (uint32_t level = 0; level < depth; level++) {
            add_random_carrier(&plan, &seed, level);
        }
        sketch_node(&plan, (tr_node_description){
                               .parent = depth, .type = TR_NODE_MESH, .mesh = SKETCH_SQUARE});
        for (int corner = 0; corner < 4; corner++) {
            plan.square[corner] = VECTOR(corner & 1 ? 9 : -2, 3, corner & 2 ? 4 : -12);
            sketch_node(&plan,
                        (tr_node_description){.parent = depth, .position = plan.square[corner]});
        }
        sketch_run run = sketch_play(&plan);
        const tr_stage_facts *facts = tr_stage_get_facts(run.stage);
        for (uint32_t step = 0; step < 4 * 120; step++) {
            sketch_hold(run, step % 4 ? 0 : 2, 0, 0);
            tr_vector at =
                tr_state_node(run.stage, run.state, depth + 2 + step % 4, FIXED(0)).pose.position;
            const int64_t rounding = TR_FIXED_ONE / 100000;
            assert_true(at.x.raw > facts->low.x.raw - rounding &&
                        at.x.raw < facts->high.x.raw + rounding);
            assert_true(at.y.raw > facts->low.y.raw - rounding &&
                        at.y.raw < facts->high.y.raw + rounding);
            assert_true(at.z.raw > facts->low.z.raw - rounding &&
                        at.z.raw < facts->high.z.raw + rounding);
        }
        sketch_stop(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_may_spin_at_50_turns_a_second),
        cmocka_unit_test(a_surface_may_move_at_2000_metres_a_second),
        cmocka_unit_test(a_rim_is_measured_from_its_axis),
        cmocka_unit_test(a_bezier_counts_at_its_steepest),
        cmocka_unit_test(a_parents_speed_adds_to_its_childs),
        cmocka_unit_test(each_clock_counts_at_its_fastest_action),
        cmocka_unit_test(everything_stays_within_10_kilometres),
        cmocka_unit_test(nesting_and_counts_are_limited),
        cmocka_unit_test(mistakes_are_named_by_their_place),
        cmocka_unit_test(the_fall_height_is_10_metres_under_the_lowest_solid_point),
        cmocka_unit_test(a_floor_that_turns_lowers_the_fall_height_only_as_far_as_it_goes),
        cmocka_unit_test(a_moving_mesh_never_leaves_the_stages_bounds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
