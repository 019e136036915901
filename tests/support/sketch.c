#include "support/sketch.h"

#include <string.h>

static const uint32_t cube_corners[] = {0, 4, 2, 2, 4, 6, 1, 3, 5, 5, 3, 7, 0, 1, 4, 4, 1, 5,
                                        2, 6, 3, 3, 6, 7, 0, 2, 1, 1, 2, 3, 4, 5, 6, 6, 5, 7};
static const uint32_t square_corners[] = {0, 2, 1, 1, 2, 3};
static const tr_uv square_uvs[] = {{{0}, {0}},
                                   {{0}, {TR_FIXED_ONE}},
                                   {{TR_FIXED_ONE}, {0}},
                                   {{TR_FIXED_ONE}, {0}},
                                   {{0}, {TR_FIXED_ONE}},
                                   {{TR_FIXED_ONE}, {TR_FIXED_ONE}}};

void sketch_start(sketch *plan) {
    memset(plan, 0, sizeof *plan);
    for (int bits = 0; bits < 8; bits++) {
        plan->cube[bits] = VECTOR(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1);
        plan->square[bits % 4] = VECTOR(bits & 1 ? 1 : -1, 0, bits & 2 ? 1 : -1);
    }
    plan->meshes[0] = (tr_mesh_description){plan->cube, 8, cube_corners, 12, NULL};
    plan->meshes[1] = (tr_mesh_description){plan->square, 4, square_corners, 2, square_uvs};
    plan->spawns[0].position = VECTOR(0, 0.5, 0);
    plan->stage = (tr_stage_description){.spawns = plan->spawns,
                                         .spawn_count = 1,
                                         .meshes = plan->meshes,
                                         .mesh_count = 2,
                                         .animations = plan->animations,
                                         .clocks = plan->clocks,
                                         .clock_count = 3,
                                         .nodes = plan->nodes};
}

uint32_t sketch_node(sketch *plan, tr_node_description node) {
    assert_true(plan->stage.node_count < SKETCH_NODES);
    plan->nodes[plan->stage.node_count] = node;
    return ++plan->stage.node_count;
}

uint32_t sketch_switch(sketch *plan, tr_vector position, tr_action action) {
    uint32_t node = sketch_node(
        plan,
        (tr_node_description){.type = TR_NODE_SWITCH, .position = position, .action_count = 1});
    plan->actions[node - 1] = action;
    plan->nodes[node - 1].actions = &plan->actions[node - 1];
    return node;
}

tr_key *sketch_key(sketch *plan, uint32_t animation, tr_channel channel, double time,
                   double value) {
    assert_in_range(animation, 1, SKETCH_ANIMATIONS);
    tr_curve_description *curve = &plan->animations[animation - 1].channels[channel];
    assert_true(curve->key_count < SKETCH_KEYS);
    curve->keys = plan->keys[animation - 1][channel];
    tr_key *key = &plan->keys[animation - 1][channel][curve->key_count++];
    key->point = (tr_curve_point){.time = FIXED(time), .value = FIXED(value)};
    if (plan->stage.animation_count < animation) {
        plan->stage.animation_count = animation;
    }
    return key;
}

void sketch_ramp(sketch *plan, uint32_t animation, tr_channel channel, double time, double value) {
    sketch_key(plan, animation, channel, 0, 0);
    sketch_key(plan, animation, channel, time, value);
}

sketch_run sketch_play(const sketch *plan) {
    tr_report *report = tr_report_create();
    sketch_run run = {tr_stage_create(&plan->stage, report), NULL};
    print_problems(report);
    tr_report_destroy(report);
    assert_non_null(run.stage);
    run.state = tr_state_create(run.stage, NULL);
    return run;
}

void sketch_stop(sketch_run run) {
    tr_state_destroy(run.state);
    tr_stage_destroy(run.stage);
}

tr_player sketch_hold(sketch_run run, uint32_t ticks, int8_t x, int8_t y) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        tr_step(run.stage, run.state, &(tr_input){x, y, 0}, NULL);
    }
    return tr_state_player(run.stage, run.state, 0);
}

tr_stage_facts sketch_facts(const sketch *plan) {
    sketch_run run = sketch_play(plan);
    tr_stage_facts facts = *tr_stage_get_facts(run.stage);
    sketch_stop(run);
    return facts;
}
