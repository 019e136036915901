/* The stage hash follows every value that affects play, and nothing else. */
#include "support/sketch.h"

#include <string.h>

/* The nodes of the sample, counted from 0. */
enum {
    FLOOR,
    LIFT,
    PLANK,
    WIND,
    FIELD,
    GOAL,
    COIN,
    POWERUP,
    BUMPER,
    MINE,
    ENTRANCE,
    EXIT,
    OTHER_EXIT,
    TUMBLER,
    BUTTON,
    SAMPLE_NODES
};

static void start_sample(sketch *plan) {
    const tr_node_description nodes[BUTTON] = {
        [FLOOR] = {.type = TR_NODE_MESH, .mesh = SKETCH_SQUARE, .scale = VECTOR(90, 1, 90)},
        [LIFT] = {.type = TR_NODE_MESH, .mesh = SKETCH_CUBE, .animation = 1, .clock = 1},
        [PLANK] = {.type = TR_NODE_MESH, .mesh = SKETCH_SQUARE, .seesaw.axis = TR_AXIS_X},
        [WIND] = {.type = TR_NODE_VOLUME, .mesh = SKETCH_CUBE, .effect = TR_EFFECT_WIND},
        [FIELD] = {.type = TR_NODE_VOLUME,
                   .mesh = SKETCH_CUBE,
                   .effect = TR_EFFECT_GRAVITY,
                   .down = VECTOR(1, 0, 0)},
        [GOAL] = {.type = TR_NODE_GOAL},
        [COIN] = {.type = TR_NODE_COIN},
        [POWERUP] = {.type = TR_NODE_POWERUP, .effect = TR_EFFECT_BOOST},
        [BUMPER] = {.type = TR_NODE_BUMPER},
        [MINE] = {.type = TR_NODE_MINE},
        [ENTRANCE] = {.type = TR_NODE_WORMHOLE, .target = EXIT + 1},
        [EXIT] = {.type = TR_NODE_WORMHOLE, .target = ENTRANCE + 1},
        [OTHER_EXIT] = {.type = TR_NODE_WORMHOLE, .target = ENTRANCE + 1},
        [TUMBLER] = {.type = TR_NODE_MESH, .mesh = SKETCH_CUBE, .animation = 2, .clock = 2}};
    sketch_start(plan);
    for (int index = 0; index < BUTTON; index++) {
        sketch_node(plan, nodes[index]);
        plan->nodes[index].position = VECTOR(5 * index, 0, 0);
    }
    sketch_switch(plan, VECTOR(0, 0, -3), (tr_action){.clock = 1, .seconds = FIXED(1)});
    sketch_ramp(plan, 1, TR_POSITION_Y, 2, 5);
    plan->keys[0][TR_POSITION_Y][0].interpolation = TR_BEZIER;
    plan->animations[0].loop = TR_ONCE;
    sketch_key(plan, 2, TR_ROTATION, 0, 0)->point.rotation.w = FIXED(1);
    sketch_key(plan, 2, TR_ROTATION, 3, 0)->point.rotation.y = FIXED(1);
    plan->stage.fall_height = GIVEN(-20);
}

typedef struct edit {
    const char *name;
    size_t offset, size;
    union {
        tr_fixed fixed;
        tr_optional optional;
        tr_vector vector;
        uint32_t number;
        bool flag;
    } value;
} edit;

#define EDIT(field, kind, to)                                                                      \
    { #field, offsetof(sketch, field), sizeof((edit){0}.value.kind), .value.kind = (to) }
#define NUMBER(field, to) EDIT(field, number, to)
#define FLAG(field) EDIT(field, flag, true)
#define SCALAR(field, to) EDIT(field, fixed, FIXED(to))
#define OPTION(field, to) EDIT(field, optional, GIVEN(to))
#define TRIPLE(field, x, y, z) EDIT(field, vector, VECTOR(x, y, z))

static tr_stage_facts facts_after(const edit *change) {
    sketch plan;
    start_sample(&plan);
    memcpy((char *)&plan + change->offset, &change->value, change->size);
    return sketch_facts(&plan);
}

static bool same_hash(tr_stage_facts a, tr_stage_facts b) {
    return memcmp(a.hash, b.hash, sizeof a.hash) == 0;
}

/* No two of the edits may give one hash either. */
static void assert_all_change(const edit *edits, size_t count) {
    tr_stage_facts seen[48] = {facts_after(&(edit){0})};
    assert_true(count < sizeof seen / sizeof *seen);
    for (size_t index = 0; index < count; index++) {
        seen[index + 1] = facts_after(&edits[index]);
        for (size_t earlier = 0; earlier <= index; earlier++) {
            if (same_hash(seen[earlier], seen[index + 1])) {
                fail_msg("%s gives no hash of its own", edits[index].name);
            }
        }
    }
}

TEST(every_rule_spawn_and_key_changes_it) {
    const edit edits[] = {OPTION(stage.physics.gravity, 35.281),
                          OPTION(stage.physics.max_tilt, 23.001),
                          OPTION(stage.physics.tilt_lag, 0.076),
                          OPTION(stage.physics.drag, 0.604),
                          OPTION(stage.physics.restitution, 0),
                          OPTION(stage.physics.bounce_threshold, 0),
                          OPTION(stage.physics.ball_radius, 0.501),
                          OPTION(stage.time_limit, 60.01),
                          OPTION(stage.fall_height, -20.001),
                          FLAG(stage.untimed),
                          FLAG(stage.bonus),
                          FLAG(stage.fixed_camera),
                          NUMBER(stage.spawn_count, 2),
                          SCALAR(spawns[0].position.x, 1e-6),
                          SCALAR(spawns[0].yaw, 0.001),
                          SCALAR(spawns[0].velocity.z, 0.001),
                          TRIPLE(spawns[0].down, 0, 1, 0),
                          SCALAR(square[3].y, 1e-6),
                          OPTION(clocks[0].speed, 0.5),
                          OPTION(clocks[1].speed, 0.5),
                          NUMBER(animations[0].loop, TR_REPEAT),
                          NUMBER(animations[0].loop, TR_PINGPONG),
                          SCALAR(animations[1].loop_start, 1),
                          SCALAR(animations[1].duration, 4),
                          SCALAR(keys[0][TR_POSITION_Y][0].point.time, 0.001),
                          SCALAR(keys[0][TR_POSITION_Y][1].point.value, 5.001),
                          NUMBER(keys[0][TR_POSITION_Y][0].interpolation, TR_LINEAR),
                          NUMBER(keys[0][TR_POSITION_Y][0].interpolation, TR_CONSTANT),
                          FLAG(keys[0][TR_POSITION_Y][0].has_out),
                          FLAG(keys[0][TR_POSITION_Y][1].has_in),
                          SCALAR(keys[1][TR_ROTATION][1].point.rotation.x, 0.01),
                          NUMBER(actions[BUTTON].clock, 2),
                          SCALAR(actions[BUTTON].speed, 2),
                          SCALAR(actions[BUTTON].seconds, 2),
                          FLAG(actions[BUTTON].toggle),
                          FLAG(actions[BUTTON].repeat),
                          OPTION(actions[BUTTON].revert_speed, 0)};
    assert_all_change(edits, sizeof edits / sizeof *edits);
}

TEST(every_value_of_a_node_changes_it) {
    const edit edits[] = {SCALAR(nodes[FLOOR].angles.y, 0.001),
                          SCALAR(nodes[FLOOR].quaternion.x, 1),
                          SCALAR(nodes[FLOOR].scale.x, 90.001),
                          NUMBER(nodes[FLOOR].surface, TR_SURFACE_ICE),
                          NUMBER(nodes[FLOOR].surface, TR_SURFACE_STICKY),
                          NUMBER(nodes[FLOOR].surface, TR_SURFACE_GRAVITY),
                          NUMBER(nodes[FLOOR].surface, TR_SURFACE_QUICKSAND),
                          SCALAR(nodes[FLOOR].conveyor_velocity.x, 1),
                          SCALAR(nodes[FLOOR].conveyor_velocity.x, 2),
                          SCALAR(nodes[FLOOR].conveyor_uv_velocity.u, 1),
                          SCALAR(nodes[FLOOR].conveyor_uv_velocity.v, 1),
                          SCALAR(nodes[FLOOR].spring.y, 1),
                          SCALAR(nodes[FLOOR].spring.y, 2),
                          FLAG(nodes[FLOOR].decoration),
                          NUMBER(nodes[LIFT].mesh, SKETCH_SQUARE),
                          NUMBER(nodes[LIFT].clock, 0),
                          NUMBER(nodes[LIFT].animation, 2),
                          SCALAR(nodes[LIFT].phase, 0.001),
                          SCALAR(nodes[LIFT].angles.x, 1),
                          NUMBER(nodes[PLANK].seesaw.axis, TR_AXIS_Z),
                          OPTION(nodes[PLANK].seesaw.sensitivity, 2),
                          OPTION(nodes[PLANK].seesaw.spring, 5),
                          OPTION(nodes[PLANK].seesaw.friction, 3),
                          OPTION(nodes[PLANK].seesaw.limit, 31),
                          SCALAR(nodes[WIND].velocity.x, 1),
                          NUMBER(nodes[WIND].effect, TR_EFFECT_FALLOUT),
                          NUMBER(nodes[WIND].effect, TR_EFFECT_GOAL),
                          SCALAR(nodes[FIELD].down.y, 1),
                          FLAG(nodes[FIELD].lasting),
                          NUMBER(nodes[GOAL].warp, 2),
                          NUMBER(nodes[GOAL].quota, 1),
                          NUMBER(nodes[COIN].parent, LIFT + 1),
                          OPTION(nodes[COIN].value, 0),
                          SCALAR(nodes[COIN].radius, 0.3),
                          NUMBER(nodes[POWERUP].effect, TR_EFFECT_GROW),
                          SCALAR(nodes[BUMPER].radius, 0.6),
                          OPTION(nodes[BUMPER].kick, 4),
                          OPTION(nodes[MINE].kick, 4),
                          NUMBER(nodes[ENTRANCE].target, OTHER_EXIT + 1),
                          SCALAR(nodes[OTHER_EXIT].angles.y, 180),
                          SCALAR(nodes[BUTTON].radius, 0.6)};
    assert_all_change(edits, sizeof edits / sizeof *edits);

    edit moves[SAMPLE_NODES];
    for (size_t node = 0; node < SAMPLE_NODES; node++) {
        moves[node] = (edit)SCALAR(nodes[0].position.z, 1e-6);
        moves[node].offset += node * sizeof(tr_node_description);
    }
    assert_all_change(moves, SAMPLE_NODES);
}

TEST(explicit_defaults_and_unused_values_leave_it) {
    const edit edits[] = {OPTION(stage.physics.gravity, 35.28),
                          OPTION(stage.physics.max_tilt, 23),
                          OPTION(stage.physics.tilt_lag, 0.075),
                          OPTION(stage.physics.drag, 0.603),
                          OPTION(stage.physics.restitution, 0.5),
                          OPTION(stage.physics.bounce_threshold, 2.94),
                          OPTION(stage.physics.ball_radius, 0.5),
                          OPTION(stage.time_limit, 60),
                          TRIPLE(spawns[0].down, 0, -1, 0),
                          OPTION(clocks[0].speed, 1),
                          OPTION(clocks[2].speed, 7),
                          SCALAR(animations[0].duration, 2),
                          TRIPLE(nodes[LIFT].scale, 1, 1, 1),
                          SCALAR(nodes[LIFT].quaternion.w, 1),
                          SCALAR(nodes[LIFT].position.y, 8),
                          SCALAR(nodes[FLOOR].phase, 1),
                          NUMBER(nodes[FLOOR].clock, 3),
                          OPTION(nodes[PLANK].seesaw.sensitivity, 1),
                          OPTION(nodes[PLANK].seesaw.spring, 4),
                          OPTION(nodes[PLANK].seesaw.friction, 2),
                          OPTION(nodes[PLANK].seesaw.limit, 30),
                          NUMBER(nodes[GOAL].warp, 1),
                          OPTION(nodes[COIN].value, 1),
                          SCALAR(nodes[COIN].radius, 0.25),
                          SCALAR(nodes[COIN].angles.y, 45),
                          SCALAR(nodes[BUMPER].radius, 0.5),
                          OPTION(nodes[BUMPER].kick, 3),
                          OPTION(nodes[MINE].kick, 15),
                          SCALAR(nodes[BUTTON].radius, 0.5)};
    tr_stage_facts plain = facts_after(&(edit){0});
    for (size_t index = 0; index < sizeof edits / sizeof *edits; index++) {
        if (!same_hash(plain, facts_after(&edits[index]))) {
            fail_msg("%s changed the hash", edits[index].name);
        }
    }
}

/* Drives over the switch and on, comparing the two states at every tick. */
static void assert_plays_as_sample(const sketch *changed) {
    sketch plan;
    start_sample(&plan);
    assert_true(same_hash(sketch_facts(&plan), sketch_facts(changed)));
    sketch_run plain = sketch_play(&plan);
    sketch_run other = sketch_play(changed);
    bool pressed = false;
    for (int tick = 0; tick < 600; tick++) {
        int8_t stick = tick < 300 ? 0 : 127;
        sketch_hold(plain, 1, 0, stick);
        sketch_hold(other, 1, 0, stick);
        assert_int_equal(tr_state_hash(plain.stage, plain.state),
                         tr_state_hash(other.stage, other.state));
        pressed |= tr_state_node(plain.stage, plain.state, BUTTON + 1, FIXED(0)).active;
    }
    assert_true(pressed);
    sketch_stop(plain);
    sketch_stop(other);
}

TEST(decorations_and_labels_change_neither_hash) {
    sketch plan;
    start_sample(&plan);
    sketch_ramp(&plan, 3, TR_ROTATION_X, 7, 1e6);
    memmove(plan.nodes + 3, plan.nodes, SAMPLE_NODES * sizeof *plan.nodes);
    plan.stage.node_count += 3;
    for (uint32_t index = 0; index < plan.stage.node_count; index++) {
        tr_node_description *node = &plan.nodes[index];
        if (index < 3) {
            *node = (tr_node_description){.type = TR_NODE_MESH,
                                          .mesh = SKETCH_CUBE,
                                          .decoration = true,
                                          .parent = index,
                                          .position = VECTOR(0, -500, 0),
                                          .animation = 3,
                                          .clock = 3 - index,
                                          .seesaw.axis = TR_AXIS_X};
        }
        node->target += node->target ? 3 : 0;
        node->label = "named";
    }
    plan.stage.file = plan.clocks[0].label = plan.spawns[0].label = "named";
    assert_plays_as_sample(&plan);
}

/* As one whose channels are all a material's. */
TEST(an_animation_that_moves_nothing_changes_neither_hash) {
    for (uint32_t clock = 1; clock <= 3; clock++) {
        sketch plan;
        start_sample(&plan);
        plan.stage.animation_count = 3;
        plan.animations[2].duration = FIXED(9);
        plan.nodes[FLOOR].animation = 3;
        plan.nodes[FLOOR].clock = clock;
        assert_plays_as_sample(&plan);
    }
}

TEST(the_order_of_meshes_animations_and_clocks_changes_neither_hash) {
    sketch plan;
    start_sample(&plan);
    const tr_mesh_description meshes[] = {plan.meshes[1], plan.meshes[0]};
    const tr_animation_description animations[] = {plan.animations[1], plan.animations[0]};
    plan.stage.meshes = meshes;
    plan.stage.animations = animations;
    for (tr_node_description *node = plan.nodes; node < plan.nodes + SAMPLE_NODES; node++) {
        node->mesh = node->mesh ? 3 - node->mesh : 0;
        node->animation = node->animation ? 3 - node->animation : 0;
        node->clock = node->clock ? 4 - node->clock : 0;
    }
    plan.actions[BUTTON].clock = 3;
    assert_plays_as_sample(&plan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_spawn_and_key_changes_it),
        cmocka_unit_test(every_value_of_a_node_changes_it),
        cmocka_unit_test(explicit_defaults_and_unused_values_leave_it),
        cmocka_unit_test(decorations_and_labels_change_neither_hash),
        cmocka_unit_test(an_animation_that_moves_nothing_changes_neither_hash),
        cmocka_unit_test(the_order_of_meshes_animations_and_clocks_changes_neither_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
