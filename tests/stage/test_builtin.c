#include "support/testing.h"

#include <stdlib.h>
#include <trundle/sim.h>

#include "base/hash.h"
#include "fixed/vector.h"
#include "stage/builtin/builtin.h"

#define GIVEN(name, value) [TR_PIECE_##name] = {true, {(int64_t)((value)*4294967296.0)}}

static tr_arena arena;

static tr_builtin_mesh make(tr_builtin builtin) {
    tr_builtin_mesh mesh;
    assert_true(tr_builtin_make(&builtin, &arena, &mesh));
    assert_true(mesh.shape.triangle_count <= tr_builtin_most_triangles(&builtin));
    return mesh;
}

static tr_vector corner(const tr_builtin_mesh *mesh, size_t index) {
    return mesh->shape.vertices[mesh->shape.corners[index]];
}

static tr_vector face_normal(const tr_builtin_mesh *mesh, size_t index) {
    size_t first = index - index % 3;
    return tr_unit_cross(tr_vector_subtract(corner(mesh, first + 1), corner(mesh, first)),
                         tr_vector_subtract(corner(mesh, first + 2), corner(mesh, first)));
}

static double volume_of(const tr_builtin_mesh *mesh) {
    double volume = 0;
    for (size_t at = 0; at < 3 * (size_t)mesh->shape.triangle_count; at += 3) {
        volume += tr_fixed_to_double(
            tr_dot(corner(mesh, at), tr_cross(corner(mesh, at + 1), corner(mesh, at + 2))));
    }
    return volume / 6;
}

/* Closed and evenly wound: each edge is walked as often one way as the other. */
static void check_solid(const tr_builtin_mesh *mesh) {
    uint64_t balance = 0;
    for (size_t at = 0; at < 3 * (size_t)mesh->shape.triangle_count; at++) {
        uint64_t from = mesh->shape.corners[at];
        uint64_t to = mesh->shape.corners[at % 3 == 2 ? at - 2 : at + 1];
        balance +=
            random_bits(&(uint64_t){from << 32 | to}) - random_bits(&(uint64_t){to << 32 | from});
        assert_fixed(tr_length(mesh->normals[at]), 1, 1e-6);
        assert_between(tr_fixed_to_double(tr_dot(mesh->normals[at], face_normal(mesh, at))), 0.95,
                       1.001);
    }
    assert_int_equal(balance, 0);
}

static const struct {
    tr_builtin builtin;
    double volume; /* by Pappus's theorem for the curved ones */
    uint64_t hash;
} solids[] = {
    {{.shape = TR_BUILTIN_BOX}, 1, 0x6F07F5E76A3F6E53},
    {{.shape = TR_BUILTIN_RAMP}, 0.5, 0x37DEFF5A13518916},
    {{.shape = TR_BUILTIN_CYLINDER}, M_PI / 4, 0x081DD024A003AEE9},
    {{.shape = TR_BUILTIN_SPHERE}, M_PI / 6, 0xF021DDACB57D72F6},
    {{.shape = TR_BUILTIN_ARC}, 0.2 * 0.025 * 0.4 * M_PI / 2, 0xCF946288389BDEFB},
    {{.shape = TR_BUILTIN_BANKED_TURN}, 0.2 * 0.025 * 0.4033 * M_PI / 2, 0x67F7244AA457FAFC},
    {{.shape = TR_BUILTIN_HELIX}, 0.2 * 0.025 * 0.4 * M_PI * 2, 0x553E26AC306630BC},
    {{.shape = TR_BUILTIN_HALF_PIPE}, (0.53125 * 0.53125 - 0.25) * M_PI / 2, 0x961A35A87AD22BC9},
    {{.shape = TR_BUILTIN_RAIL}, 2 * 0.05 * 0.05 * 12 * 0.258819, 0x68D8B1B79CC299AD},
    {{.shape = TR_BUILTIN_LOOP}, (0.53125 * 0.53125 - 0.25) * M_PI / 4, 0x641FF733DED7C580},
    {{.shape = TR_BUILTIN_FUNNEL}, (0.25 - 0.125 * 0.125) * M_PI / 32, 0xBDE860089F7F3116},
    {{TR_BUILTIN_ARC, {GIVEN(RADIUS, 8), GIVEN(ANGLE, -100), GIVEN(WALL, 1), GIVEN(RISE, -2)}},
     3.5 * 8 * M_PI * 100 / 180,
     0x837B5F2AFA4E82BB},
    {{TR_BUILTIN_ARC, {GIVEN(RADIUS, 1), GIVEN(WIDTH, 2), GIVEN(ANGLE, 360)}},
     M_PI / 4,
     0xBDB900EA35E0C6A2},
    {{TR_BUILTIN_HALF_PIPE,
      {GIVEN(RADIUS, 2), GIVEN(THICKNESS, 1), GIVEN(ANGLE, 360), GIVEN(LENGTH, 3)}},
     15 * M_PI,
     0x2294D2209F97EFBC}};

TEST(solids_are_closed_and_face_outwards) {
    for (size_t row = 0; row < TR_COUNT_OF(solids); row++) {
        tr_builtin_mesh mesh = make(solids[row].builtin);
        check_solid(&mesh);
        assert_near(volume_of(&mesh) / solids[row].volume, 1, 0.005);
    }
}

/* Every record on every stage depends on these. */
TEST(meshes_never_change) {
    for (size_t row = 0; row < TR_COUNT_OF(solids); row++) {
        tr_builtin_mesh mesh = make(solids[row].builtin);
        tr_hasher hasher;
        tr_hash_start(&hasher);
        for (size_t at = 0; at < 3 * (size_t)mesh.shape.triangle_count; at++) {
            for (int axis = 0; axis < 3; axis++) {
                tr_hash_integer(&hasher, tr_component(corner(&mesh, at), axis).raw);
            }
            tr_hash_integer(&hasher, mesh.shape.uvs[at].u.raw);
            tr_hash_integer(&hasher, mesh.shape.uvs[at].v.raw);
        }
        assert_int_equal(tr_hash_finish_short(&hasher), solids[row].hash);
    }
}

TEST(the_plane_faces_up) {
    tr_builtin_mesh mesh = make((tr_builtin){.shape = TR_BUILTIN_PLANE});
    static const double corners[6][2] = {{-1, 1}, {1, 1}, {1, -1}, {-1, 1}, {1, -1}, {-1, -1}};
    assert_int_equal(mesh.shape.triangle_count, 2);
    for (size_t at = 0; at < 6; at++) {
        assert_vector(corner(&mesh, at), corners[at][0] / 2, 0, corners[at][1] / 2, 0);
        assert_vector(mesh.normals[at], 0, 1, 0, 0);
    }
}

static bool has_vertex(const tr_builtin_mesh *mesh, tr_vector wanted) {
    for (uint32_t index = 0; index < mesh->shape.vertex_count; index++) {
        if (tr_vector_equal(mesh->shape.vertices[index], wanted)) {
            return true;
        }
    }
    return false;
}

static void check_image(tr_builtin first, tr_builtin second, tr_vector signs) {
    tr_builtin_mesh mesh = make(first);
    tr_builtin_mesh image = make(second);
    for (uint32_t index = 0; index < mesh.shape.vertex_count; index++) {
        assert_true(has_vertex(&image, tr_vector_multiply(mesh.shape.vertices[index], signs)));
    }
}

TEST(symmetry_is_exact) {
    static const tr_builtin_shape shapes[] = {TR_BUILTIN_BOX,    TR_BUILTIN_CYLINDER,
                                              TR_BUILTIN_SPHERE, TR_BUILTIN_HALF_PIPE,
                                              TR_BUILTIN_RAIL,   TR_BUILTIN_FUNNEL};
    for (size_t index = 0; index < TR_COUNT_OF(shapes); index++) {
        tr_builtin builtin = {.shape = shapes[index]};
        check_image(builtin, builtin, tr_vector_whole(-1, 1, 1));
        check_image(builtin, builtin, tr_vector_whole(1, index < 3 ? -1 : 1, -1));
    }
    tr_builtin loop = {.shape = TR_BUILTIN_LOOP};
    check_image(loop, loop, tr_vector_whole(-1, 1, -1));
    check_image((tr_builtin){.shape = TR_BUILTIN_BANKED_TURN},
                (tr_builtin){TR_BUILTIN_BANKED_TURN, {GIVEN(ANGLE, -90)}},
                tr_vector_whole(-1, 1, 1));
}

TEST(a_turn_joins_flat_track_and_its_uvs_follow_it) {
    tr_builtin_mesh mesh = make((tr_builtin){TR_BUILTIN_BANKED_TURN, {GIVEN(RADIUS, 8)}});
    assert_true(has_vertex(&mesh, tr_vector_whole(10, 0, 0)) &&
                has_vertex(&mesh, tr_vector_whole(0, 0, -6)));
    size_t checked = 0;
    for (size_t at = 0; at < 3 * (size_t)mesh.shape.triangle_count; at++) {
        if (tr_less(TR_RATIO(4, 5), mesh.normals[at].y)) {
            tr_vector point = corner(&mesh, at);
            assert_fixed(mesh.shape.uvs[at].v, 8 * atan2(-(double)point.z.raw, (double)point.x.raw),
                         1e-5);
            checked++;
        }
    }
    assert_int_equal(checked, 48 * 16 * 6);
}

/* With no gravity or drag, only the facets can slow the ball or bounce it off the surface. */
TEST(a_fast_ball_goes_round_a_loop_smoothly) {
    tr_builtin_mesh loop = make((tr_builtin){TR_BUILTIN_LOOP, {GIVEN(RADIUS, 5), GIVEN(SHIFT, 0)}});
    tr_spawn_description spawn = {.position = tr_vector_from_doubles(0, -4.4999, 0),
                                  .velocity = tr_vector_whole(0, 0, -25)};
    tr_stage_description description = {
        .physics = {.gravity = {.given = true}, .drag = {.given = true}},
        .spawns = &spawn,
        .spawn_count = 1,
        .meshes = &loop.shape,
        .mesh_count = 1,
        .nodes = &(tr_node_description){.type = TR_NODE_MESH, .mesh = 1},
        .node_count = 1};
    tr_stage *stage = tr_stage_create(&description, NULL);
    tr_state *state = tr_state_create(stage, NULL);
    for (int tick = 0; tick < 140; tick++) {
        tr_step(stage, state, &(tr_input){0}, NULL);
        assert_fixed(tr_length(tr_state_player(stage, state, 0).position), 4.5, 0.01);
    }
    assert_between(tr_fixed_to_double(tr_length(tr_state_player(stage, state, 0).velocity)), 22.5,
                   25);
    tr_state_destroy(state);
    tr_stage_destroy(stage);
}

TEST(impossible_parameters_are_refused) {
    static const tr_builtin wrong[] = {
        {TR_BUILTIN_ARC, {GIVEN(RADIUS, 0)}},      {TR_BUILTIN_ARC, {GIVEN(ANGLE, 0)}},
        {TR_BUILTIN_ARC, {GIVEN(WIDTH, 1)}},       {TR_BUILTIN_LOOP, {GIVEN(RADIUS, 1e9)}},
        {TR_BUILTIN_LOOP, {GIVEN(WALL, 0.5)}},     {TR_BUILTIN_FUNNEL, {GIVEN(HOLE, 0.5)}},
        {TR_BUILTIN_SPHERE, {GIVEN(SEGMENTS, 10)}}};
    for (size_t index = 0; index < TR_COUNT_OF(wrong); index++) {
        tr_builtin_mesh mesh;
        assert_false(tr_builtin_make(&wrong[index], &arena, &mesh));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_and_face_outwards),
        cmocka_unit_test(meshes_never_change),
        cmocka_unit_test(the_plane_faces_up),
        cmocka_unit_test(symmetry_is_exact),
        cmocka_unit_test(a_turn_joins_flat_track_and_its_uvs_follow_it),
        cmocka_unit_test(a_fast_ball_goes_round_a_loop_smoothly),
        cmocka_unit_test(impossible_parameters_are_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tr_arena_release(&arena);
    return failures;
}
