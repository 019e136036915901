/* Any description is either refused with a reason, or safe to step. Under the sanitizers this finds
 * overflows. Arguments give the first case and how many to run, and each is then named as it
 * starts. */
#include "support/sketch.h"

#include "stage/limits.h"

#include <stdlib.h>

static uint64_t first_case;
static uint64_t cases;
static bool listing;

typedef struct dice {
    uint64_t seed;
    uint32_t calm; /* one value in this many is extreme */
} dice;

static bool one_in(dice *roll, uint32_t count) {
    return random_below(&roll->seed, count) == 0;
}

/* Mostly up to `usual`. Else at the limit, minute, of any size between, or beyond all reason. */
static tr_fixed size_of(dice *roll, double usual, double limit) {
    if (!one_in(roll, roll->calm)) {
        return FIXED(random_between(&roll->seed, 0, usual));
    }
    if (one_in(roll, 150)) {
        return (tr_fixed){one_in(roll, 2) ? INT64_MAX : -INT64_MAX};
    }
    const tr_fixed choices[] = {{0},
                                {1},
                                FIXED(limit),
                                FIXED(limit),
                                FIXED(limit * exp(random_between(&roll->seed, -25, 0))),
                                FIXED(limit * exp(random_between(&roll->seed, -6, 0)))};
    return choices[random_below(&roll->seed, sizeof choices / sizeof *choices)];
}

static tr_fixed number(dice *roll, double usual, double limit) {
    tr_fixed size = size_of(roll, usual, limit);
    return one_in(roll, 2) ? size : (tr_fixed){size.raw == INT64_MAX ? INT64_MIN : -size.raw};
}

static tr_optional optional(dice *roll, double usual, double limit) {
    tr_fixed size = size_of(roll, usual, limit);
    return (tr_optional){one_in(roll, 2), size};
}

static tr_vector vector(dice *roll, double usual, double limit) {
    tr_fixed x = number(roll, usual, limit);
    tr_fixed y = number(roll, usual, limit);
    return (tr_vector){x, y, number(roll, usual, limit)};
}

static tr_vector rare_vector(dice *roll, double usual, double limit) {
    return one_in(roll, 4) ? vector(roll, usual, limit) : VECTOR(0, 0, 0);
}

static tr_quaternion quaternion(dice *roll) {
    tr_vector part = vector(roll, 1, TR_MAX_MESH_COORDINATE);
    return (tr_quaternion){part.x, part.y, part.z, number(roll, 1, TR_MAX_MESH_COORDINATE)};
}

static tr_curve_point curve_point(dice *roll, tr_channel channel, double time) {
    tr_curve_point point = {.time = FIXED(time), .rotation = quaternion(roll)};
    point.value = channel < TR_ROTATION_X ? number(roll, 3, TR_MAX_MESH_COORDINATE)
                                          : number(roll, 400, TR_MAX_ANGLE);
    return point;
}

static double seconds(dice *roll) {
    return tr_fixed_to_double(size_of(roll, 1, TR_MAX_SECONDS / 2.0));
}

static void invent_animation(dice *roll, sketch *plan, uint32_t animation) {
    bool arcs = one_in(roll, 3);
    for (tr_channel channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
        bool used =
            (channel < TR_ROTATION_X || arcs == (channel == TR_ROTATION)) && one_in(roll, 3);
        double time = one_in(roll, 4) ? -seconds(roll) : 0;
        for (uint32_t left = used ? 1 + random_below(&roll->seed, 3) : 0; left > 0; left--) {
            tr_key *key = sketch_key(plan, animation, channel, 0, 0);
            key->point = curve_point(roll, channel, time);
            key->interpolation = (tr_interpolation)random_below(&roll->seed, 3);
            key->has_in = one_in(roll, 4);
            key->has_out = one_in(roll, 4);
            key->in = curve_point(roll, channel, time - seconds(roll));
            key->out = curve_point(roll, channel, time + seconds(roll));
            time += seconds(roll);
        }
    }
    tr_animation_description *made = &plan->animations[animation - 1];
    made->loop = (tr_loop)random_below(&roll->seed, 3);
    if (one_in(roll, 3)) {
        made->duration = size_of(roll, 3, TR_MAX_SECONDS);
        made->loop_start.raw = made->duration.raw / (1 + random_below(&roll->seed, 3));
    }
}

static void invent_action(dice *roll, tr_action *action) {
    action->clock = 1 + random_below(&roll->seed, 3);
    action->speed = number(roll, 2, TR_MAX_CLOCK_SPEED);
    action->seconds = optional(roll, 0.5, TR_MAX_SECONDS).value;
    action->toggle = one_in(roll, 3);
    action->repeat = one_in(roll, 3);
    action->revert_speed = optional(roll, 2, TR_MAX_CLOCK_SPEED);
}

static void invent_behaviour(dice *roll, tr_node_description *node) {
    bool volume = node->type == TR_NODE_VOLUME;
    node->effect = (tr_effect)(volume ? TR_EFFECT_FALLOUT + random_below(&roll->seed, 6)
                                      : TR_EFFECT_BOOST + random_below(&roll->seed, 3));
    node->mesh = volume || one_in(roll, 2) ? SKETCH_CUBE : SKETCH_SQUARE;
    node->decoration = one_in(roll, 8);
    node->surface = (tr_surface)random_below(&roll->seed, TR_SURFACE_COUNT);
    node->conveyor_velocity = rare_vector(roll, 5, 1150);
    tr_vector flow = rare_vector(roll, 1, 10000);
    node->conveyor_uv_velocity =
        node->mesh == SKETCH_SQUARE ? (tr_uv){flow.x, flow.y} : (tr_uv){{0}, {0}};
    node->spring = rare_vector(roll, 20, 2880);
    node->velocity = vector(roll, 20, 2880);
    node->down = vector(roll, 1, TR_MAX_MESH_COORDINATE);
    node->lasting = one_in(roll, 2);
    node->radius = size_of(roll, 1, 1000);
    node->kick = optional(roll, 20, TR_MAX_BALL_SPEED);
    node->value = optional(roll, 5, TR_MAX_COIN_VALUE);
    node->warp = one_in(roll, 2) ? TR_MAX_WARP : 0;
    if (one_in(roll, 3)) {
        node->seesaw.axis = (tr_axis)random_below(&roll->seed, 4);
        node->seesaw.sensitivity = optional(roll, 5, 1000);
        node->seesaw.spring = optional(roll, 5, 10000);
        node->seesaw.friction = optional(roll, 5, 10000);
        node->seesaw.limit = optional(roll, 90, 1000000);
    }
}

static void invent_node(dice *roll, sketch *plan, uint32_t index, uint32_t count) {
    tr_node_description *node = &plan->nodes[index];
    node->type = one_in(roll, 2) ? TR_NODE_MESH
                                 : (tr_node_type)random_below(&roll->seed, TR_NODE_TYPE_COUNT);
    node->parent = one_in(roll, 2) ? random_below(&roll->seed, index + 1) : 0;
    node->position = vector(roll, 2, 9000);
    node->angles = rare_vector(roll, 180, TR_MAX_ANGLE);
    node->quaternion = one_in(roll, 4) ? quaternion(roll) : node->quaternion;
    node->scale = vector(roll, 6, 9000);
    node->animation = one_in(roll, 2) ? random_below(&roll->seed, SKETCH_ANIMATIONS + 1) : 0;
    node->clock = random_below(&roll->seed, 4);
    node->phase = number(roll, 2, TR_MAX_SECONDS);
    node->target = (index + 1) % count + 1;
    invent_behaviour(roll, node);
    invent_action(roll, &plan->actions[index]);
    node->actions = &plan->actions[index];
    node->action_count = one_in(roll, 2);
}

static void invent_rules(dice *roll, sketch *plan) {
    tr_physics_description *physics = &plan->stage.physics;
    physics->gravity = optional(roll, 50, 10000);
    physics->max_tilt = optional(roll, 40, 90);
    physics->tilt_lag = optional(roll, 0.2, 10);
    physics->drag = optional(roll, 1, 100);
    physics->restitution = optional(roll, 1, 1);
    physics->bounce_threshold = optional(roll, 5, 10000);
    physics->ball_radius = optional(roll, 1, 100);
    if (physics->ball_radius.value.raw < TR_FIXED_ONE / 100) {
        physics->ball_radius.value = FIXED(0.01);
    }
    plan->stage.fall_height = (tr_optional){one_in(roll, 2), FIXED(-1e9)};
    plan->stage.bonus = one_in(roll, 4);
    plan->spawns[0].position = vector(roll, 2, TR_MAX_COORDINATE);
    plan->spawns[0].yaw = number(roll, 180, TR_MAX_ANGLE);
    plan->spawns[0].velocity = vector(roll, 10, 2880);
    plan->spawns[0].down = rare_vector(roll, 1, TR_MAX_MESH_COORDINATE);
}

static void invent_stage(dice *roll, sketch *plan) {
    sketch_start(plan);
    invent_rules(roll, plan);
    for (uint32_t animation = 1; animation <= SKETCH_ANIMATIONS; animation++) {
        invent_animation(roll, plan, animation);
    }
    plan->stage.animation_count = SKETCH_ANIMATIONS;
    for (int clock = 0; clock < 3; clock++) {
        plan->clocks[clock].speed = (tr_optional){true, number(roll, 2, TR_MAX_CLOCK_SPEED)};
    }
    if (one_in(roll, 4)) {
        plan->square[0] = vector(roll, 2, TR_MAX_MESH_COORDINATE);
    }
    uint32_t count = plan->stage.node_count = 2 + random_below(&roll->seed, 5);
    for (uint32_t index = 0; index < count; index++) {
        invent_node(roll, plan, index, count);
    }
    for (uint32_t index = 0; index < count; index++) {
        if (plan->nodes[index].type == TR_NODE_WORMHOLE) {
            plan->nodes[(index + 1) % count].type = TR_NODE_WORMHOLE;
            plan->nodes[(index + 1) % count].target = index + 1;
        }
    }
}

static double length(tr_vector value) {
    return hypot(hypot(tr_fixed_to_double(value.x), tr_fixed_to_double(value.y)),
                 tr_fixed_to_double(value.z));
}

static void play(dice *roll, const tr_stage *stage, uint32_t node_count) {
    tr_options options = {.players = one_in(roll, 4) ? 3 : 1, .mode = TR_MODE_RACE};
    tr_state *state = tr_state_create(stage, &options);
    tr_input inputs[3] = {0};
    tr_events events;
    for (uint32_t tick = 0; tick < 90; tick++) {
        uint64_t bits = random_bits(&roll->seed);
        if (tick % 10 == 0) {
            inputs[tick % 3] = (tr_input){(int8_t)bits, (int8_t)(bits >> 8), TR_BUTTON_RESPAWN};
        }
        tr_step(stage, state, inputs, &events);
        tr_player player = tr_state_player(stage, state, tick % options.players);
        assert_between(length(player.velocity), 0, TR_MAX_BALL_SPEED + 1);
        assert_between(length(player.position), 0, 2 * TR_WORLD_EDGE);
        assert_near(length(player.down), 1, 1e-4);
        assert_near(length(player.camera_forward), 1, 1e-4);
        tr_pose pose = tr_state_node(stage, state, 1 + tick % node_count, FIXED(0.5)).pose;
        assert_near(length(pose.rotation.x), 1, 1e-4);
    }
    tr_state_destroy(state);
}

TEST(a_description_is_refused_or_safe_to_step) {
    uint64_t loaded = 0;
    for (uint64_t index = first_case; index < first_case + cases; index++) {
        dice roll = {index, 2U << index % 5};
        sketch plan;
        invent_stage(&roll, &plan);
        if (listing) {
            print_message("case %llu\n", (unsigned long long)index);
        }
        tr_report *report = tr_report_create();
        tr_stage *stage = tr_stage_create(&plan.stage, report);
        assert_int_equal(stage == NULL, tr_report_error_count(report) > 0);
        if (stage) {
            loaded++;
            play(&roll, stage, plan.stage.node_count);
        }
        tr_stage_destroy(stage);
        tr_report_destroy(report);
    }
    print_message("%llu loaded\n", (unsigned long long)loaded);
    assert_true(cases < 100 || (loaded > cases / 10 && loaded < cases));
}

int main(int count, char **arguments) {
    listing = count > 1;
    first_case = count > 1 ? strtoull(arguments[1], NULL, 10) : 0;
    cases = count > 2 ? strtoull(arguments[2], NULL, 10) : case_count(200, 20000);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_description_is_refused_or_safe_to_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
