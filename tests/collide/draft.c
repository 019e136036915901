#include "collide/draft.h"

void draft_start(draft *scene) {
    *scene = (draft){
        .description = {.untimed = true, .fixed_camera = true, .fall_height = given(-100000)}};
    tr_arena *arena = &scene->arena;
    scene->description.spawns = scene->spawns =
        TR_ARENA_ARRAY(arena, tr_spawn_description, TR_MAX_PLAYERS);
    scene->description.meshes = scene->meshes =
        TR_ARENA_ARRAY(arena, tr_mesh_description, DRAFT_ROOM);
    scene->description.nodes = scene->nodes =
        TR_ARENA_ARRAY(arena, tr_node_description, DRAFT_ROOM);
    scene->description.animations = scene->animations =
        TR_ARENA_ARRAY(arena, tr_animation_description, 16);
    assert_false(arena->failed);
}

void draft_release(draft *scene) {
    tr_state_destroy(scene->state);
    tr_stage_destroy(scene->stage);
    tr_arena_release(&scene->arena);
}

tr_optional given(double value) {
    return (tr_optional){true, tr_fixed_from_double(value)};
}

void add_spawn(draft *scene, triple position, triple velocity) {
    scene->spawns[scene->description.spawn_count++] =
        (tr_spawn_description){.position = to_fixed(position), .velocity = to_fixed(velocity)};
}

uint32_t add_node(draft *scene, tr_node_type type, uint32_t parent, triple position) {
    assert_true(scene->description.node_count < DRAFT_ROOM);
    scene->nodes[scene->description.node_count] =
        (tr_node_description){.type = type, .parent = parent, .position = to_fixed(position)};
    return ++scene->description.node_count;
}

uint32_t add_triangles(draft *scene, uint32_t parent, const triple *corners, uint32_t count) {
    tr_vector *vertices = TR_ARENA_ARRAY(&scene->arena, tr_vector, 3 * (size_t)count);
    uint32_t *indices = TR_ARENA_ARRAY(&scene->arena, uint32_t, 3 * (size_t)count);
    for (uint32_t index = 0; index < 3 * count; index++) {
        vertices[index] = to_fixed(corners[index]);
        indices[index] = index;
    }
    uint32_t node = add_node(scene, TR_NODE_MESH, parent, (triple){0});
    scene->meshes[scene->description.mesh_count] =
        (tr_mesh_description){vertices, 3 * count, indices, count, NULL};
    scene->nodes[node - 1].mesh = ++scene->description.mesh_count;
    return node;
}

static void quad_corners(triple corner, triple first, triple second, triple corners[6]) {
    corners[0] = corners[3] = corner;
    corners[1] = plus(corner, first);
    corners[2] = corners[4] = plus(corners[1], second);
    corners[5] = plus(corner, second);
}

uint32_t add_quad(draft *scene, uint32_t parent, triple corner, triple first_side,
                  triple second_side) {
    triple corners[6];
    quad_corners(corner, first_side, second_side, corners);
    return add_triangles(scene, parent, corners, 2);
}

uint32_t add_box(draft *scene, uint32_t parent, triple centre, triple size) {
    triple sides[3] = {{size.x, 0, 0}, {0, size.y, 0}, {0, 0, size.z}};
    triple corners[36];
    for (size_t face = 0; face < 6; face++) {
        triple corner = plus(times(size, -0.5), times(sides[face / 2], (double)(face % 2)));
        quad_corners(corner, sides[(face / 2 + 1) % 3], sides[(face / 2 + 2) % 3],
                     corners + 6 * face);
    }
    uint32_t node = add_triangles(scene, parent, corners, 12);
    scene->nodes[node - 1].position = to_fixed(centre);
    return node;
}

tr_key *animate(draft *scene, uint32_t node, tr_channel channel, double from, double to,
                double seconds, tr_interpolation interpolation, tr_loop loop) {
    uint32_t *animation = &scene->nodes[node - 1].animation;
    *animation = *animation ? *animation : ++scene->description.animation_count;
    tr_key *keys = TR_ARENA_ARRAY(&scene->arena, tr_key, 2);
    keys[0] = (tr_key){.point.value = tr_fixed_from_double(from), .interpolation = interpolation};
    keys[1].point =
        (tr_curve_point){.time = tr_fixed_from_double(seconds), .value = tr_fixed_from_double(to)};
    scene->animations[*animation - 1].channels[channel] = (tr_curve_description){keys, 2};
    scene->animations[*animation - 1].loop = loop;
    return keys;
}

bool draft_try_build(draft *scene, tr_report *report) {
    scene->stage = tr_stage_create(&scene->description, report);
    if (scene->stage) {
        scene->state = tr_state_create(
            scene->stage, &(tr_options){.players = (uint8_t)scene->description.spawn_count});
    }
    return scene->state != NULL;
}

void draft_build(draft *scene) {
    tr_report *report = tr_report_create();
    bool built = draft_try_build(scene, report);
    print_problems(report);
    tr_report_destroy(report);
    assert_true(built);
}

tr_player play(draft *scene, int ticks, int x, int y) {
    tr_input inputs[TR_MAX_PLAYERS];
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        inputs[player] = (tr_input){(int8_t)x, (int8_t)y, 0};
    }
    for (int tick = 0; tick < ticks; tick++) {
        tr_step(scene->stage, scene->state, inputs, NULL);
    }
    return tr_state_player(scene->stage, scene->state, 0);
}
