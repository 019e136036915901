/* Plays a scene on Trundle, through its public API alone. */
#include "scenes/engine.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <trundle/real.h>

typedef struct trundle_world {
    tr_stage *stage;
    tr_state *state;
    tr_input inputs[SCENE_LEAN_TICKS];
    uint32_t next_input;
    tr_events events;
} trundle_world;

typedef struct builder {
    tr_arena arena;
    tr_node_description *nodes;
    uint32_t node_count;
} builder;

static tr_vector to_vector(point value) {
    return tr_vector_from_doubles(value.x, value.y, value.z);
}

static point to_point(tr_vector value) {
    return (point){tr_fixed_to_double(value.x), tr_fixed_to_double(value.y),
                   tr_fixed_to_double(value.z)};
}

static tr_optional given(double value) {
    return (tr_optional){true, tr_fixed_from_double(value)};
}

static tr_curve_point curve_point(double time, double value) {
    return (tr_curve_point){.time = tr_fixed_from_double(time),
                            .value = tr_fixed_from_double(value)};
}

static tr_mesh_description describe_mesh(builder *build, const scene_mesh *mesh) {
    tr_vector *vertices = must_have(TR_ARENA_ARRAY(&build->arena, tr_vector, mesh->vertex_count));
    for (uint32_t index = 0; index < mesh->vertex_count; index++) {
        vertices[index] = to_vector(mesh->vertices[index]);
    }
    return (tr_mesh_description){vertices, mesh->vertex_count, mesh->corners, mesh->triangle_count,
                                 NULL};
}

static tr_curve_description describe_ramp(builder *build, double period, double rise) {
    tr_key *keys = must_have(TR_ARENA_ARRAY(&build->arena, tr_key, 2));
    keys[1].point = curve_point(period, rise);
    return (tr_curve_description){keys, rise != 0 ? 2 : 0};
}

/* Bezier keys with the wave's own slopes, close enough together to follow it to 0.1 mm. */
static tr_curve_description describe_wave(builder *build, double period, double amplitude) {
    uint32_t segments = 4 * (uint32_t)ceil(TURN / 4 / pow(384e-4 / amplitude, 0.25));
    tr_key *keys = must_have(TR_ARENA_ARRAY(&build->arena, tr_key, segments + 1));
    double reach = period / segments / 3;
    for (uint32_t index = 0; index <= segments; index++) {
        double time = period * index / segments;
        double value = amplitude * sin(TURN * index / segments);
        double rise = reach * amplitude * TURN / period * cos(TURN * index / segments);
        keys[index] = (tr_key){.point = curve_point(time, value),
                               .interpolation = TR_BEZIER,
                               .has_in = true,
                               .has_out = true,
                               .in = curve_point(time - reach, value - rise),
                               .out = curve_point(time + reach, value + rise)};
    }
    return (tr_curve_description){keys, segments + 1};
}

static tr_animation_description describe_motion(builder *build, const scene_motion *motion) {
    tr_animation_description animation = {0};
    animation.channels[TR_POSITION_Y] =
        motion->amplitude > 0 ? describe_wave(build, motion->period, motion->amplitude)
                              : describe_ramp(build, motion->period, motion->travel);
    animation.channels[TR_ROTATION_Y] = describe_ramp(build, motion->period, 360 * motion->turns);
    return animation;
}

static uint32_t add_node(builder *build, tr_node_description node) {
    build->nodes[build->node_count] = node;
    return ++build->node_count;
}

/* From +Y to the axis, or back if `way` is -1. */
static tr_quaternion towards(point axis, double way) {
    return (tr_quaternion){tr_fixed_from_double(way * axis.z),
                           {0},
                           tr_fixed_from_double(-way * axis.x),
                           tr_fixed_from_double(1 + axis.y)};
}

/* The animation runs along Y, in a frame that points Y along the motion's axis. */
static void add_part(builder *build, const scene *made, const scene_part *part) {
    tr_node_description frame = {.position = to_vector(part->position)};
    tr_node_description mesh = {.type = TR_NODE_MESH,
                                .mesh = (uint32_t)(part->mesh - made->meshes) + 1};
    if (part->moves) {
        frame.quaternion = towards(made->motion.axis, 1);
        mesh.quaternion = towards(made->motion.axis, -1);
        tr_node_description mover = {.parent = add_node(build, frame),
                                     .animation = 1,
                                     .phase = tr_fixed_from_double(part->phase)};
        mesh.parent = add_node(build, mover);
    } else {
        mesh.position = frame.position;
    }
    add_node(build, mesh);
}

/* Each switch has a clock of its own. */
static void add_clutter(builder *build, const scene *made) {
    tr_action *actions = must_have(TR_ARENA_ARRAY(&build->arena, tr_action, made->switches));
    for (uint32_t index = 0; index < made->coins + made->switches; index++) {
        uint32_t row = index / 80;
        tr_node_description node = {
            .type = index < made->switches ? TR_NODE_SWITCH : TR_NODE_COIN,
            .position = tr_vector_from_doubles(2.0 * (index % 80) - 80, 50, 2.0 * row - 80)};
        if (index < made->switches) {
            actions[index] = (tr_action){.clock = index + 1, .seconds = tr_fixed_from_double(5)};
            node.actions = &actions[index];
            node.action_count = 1;
        }
        add_node(build, node);
    }
}

static tr_stage *create_stage(const tr_stage_description *description, double *seconds) {
    tr_report *report = must_have(tr_report_create());
    double start = cpu_seconds();
    tr_stage *stage = tr_stage_create(description, report);
    *seconds = cpu_seconds() - start;
    if (!stage) {
        const tr_problem *problem = tr_report_problem(report, 0);
        fprintf(stderr, "the scene was refused: %s: %s\n", problem->where, problem->message);
        exit(1);
    }
    tr_report_destroy(report);
    return stage;
}

static tr_stage *build_stage(const scene *made, double *seconds) {
    builder build = {0};
    uint32_t most = 3 * made->part_count + made->coins + made->switches;
    build.nodes = must_have(TR_ARENA_ARRAY(&build.arena, tr_node_description, most));
    for (uint32_t index = 0; index < made->part_count; index++) {
        add_part(&build, made, &made->parts[index]);
    }
    add_clutter(&build, made);
    tr_mesh_description meshes[] = {describe_mesh(&build, &made->meshes[0]),
                                    describe_mesh(&build, &made->meshes[1])};
    tr_animation_description animation = describe_motion(&build, &made->motion);
    tr_spawn_description spawn = {.position = to_vector(made->ball),
                                  .velocity = to_vector(made->velocity)};
    tr_stage_description description = {
        .physics = {.gravity = given(SCENE_GRAVITY),
                    .max_tilt = given(SCENE_LEAN_DEGREES),
                    .drag = given(made->drag),
                    .restitution = given(SCENE_RESTITUTION),
                    .bounce_threshold = given(made->bounce_threshold)},
        .untimed = true,
        .fixed_camera = true,
        .fall_height = given(-10000),
        .spawns = &spawn,
        .spawn_count = 1,
        .meshes = meshes,
        .mesh_count = 2,
        .animations = &animation,
        .animation_count = 1,
        .clocks = must_have(TR_ARENA_ARRAY(&build.arena, tr_clock_description, made->switches)),
        .clock_count = made->switches,
        .nodes = build.nodes,
        .node_count = build.node_count};
    tr_stage *stage = create_stage(&description, seconds);
    tr_arena_release(&build.arena);
    return stage;
}

static void *create(const scene *made, double *seconds) {
    trundle_world *world = must_have(calloc(1, sizeof(trundle_world)));
    world->stage = build_stage(made, seconds);
    world->state = must_have(tr_state_create(world->stage, NULL));
    for (int tick = 0; made->leans && tick < SCENE_LEAN_TICKS; tick++) {
        double angle = TURN * tick / SCENE_LEAN_TICKS;
        world->inputs[tick] = (tr_input){(int8_t)lround(TR_STICK_FULL * cos(angle)),
                                         (int8_t)lround(TR_STICK_FULL * sin(angle)), 0};
    }
    return world;
}

static void destroy(void *handle) {
    trundle_world *world = handle;
    tr_state_destroy(world->state);
    tr_stage_destroy(world->stage);
    free(world);
}

static void step(void *handle, uint32_t ticks) {
    trundle_world *world = handle;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        tr_step(world->stage, world->state, &world->inputs[world->next_input], &world->events);
        world->next_input = (world->next_input + 1) % SCENE_LEAN_TICKS;
    }
}

static ball_sample ball(const void *handle) {
    const trundle_world *world = handle;
    tr_player player = tr_state_player(world->stage, world->state, 0);
    return (ball_sample){to_point(player.position), to_point(player.velocity),
                         player.phase != TR_PHASE_PLAYING};
}

const tr_state *trundle_state(const void *world) {
    return ((const trundle_world *)world)->state;
}

const engine trundle_engine = {create, destroy, step, ball};
