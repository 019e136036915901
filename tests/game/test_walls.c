/* The ball stays in sight: walls and roofs before it fade, and floors do not. */
#include "game/easel.h"

#define MATERIALS                                                                                  \
    "'materials': {'floor': {'color': [0, 0.25, 0], 'lit': false},"                                \
    "'wall': {'color': [0.7, 0, 0.7], 'lit': false}, 'none': {'base': 'invisible'}}"
#define FLOOR BOX("floor", 0, -0.5, 0, 60, 1, 60)

/* How much of a pixel is the wall's magenta, where the green floor lies behind it. */
static float wall_at(const easel *shown, float x, float y, float z) {
    return colour_at(shown, x, y, z).r / 213;
}

/* The mean difference over the ball from a picture with nothing in the way. */
static float ball_difference(const char *nodes) {
    vec3s clear[9];
    float difference = 0;
    for (int round = 0; round < 2; round++) {
        easel *shown = easel_stage(QUALITY_LOW, MATERIALS, round ? nodes : FLOOR);
        for (int point = 0; point < 9; point++) {
            int row = point / 3;
            vec3s seen =
                colour_at(shown, 0.2F * (float)(point % 3 - 1), 0.3F + 0.2F * (float)row, 0);
            difference += round ? glms_vec3_distance(seen, clear[point]) / 9 : 0;
            clear[point] = seen;
        }
    }
    return difference;
}

TEST(a_wall_fades_along_its_whole_run_over_several_meshes) {
    easel *shown = easel_stage(QUALITY_LOW, MATERIALS,
                               FLOOR "," BOX("wall", 0, 0.7, 0.9, 1.4, 1.4, 0.3) "," BOX(
                                   "wall", 4.7, 0.7, 0.9, 8, 1.4,
                                   0.3) "," BOX("wall", -4.7, 0.7, 0.9, 8, 1.4,
                                                0.3) "," BOX("wall", 0, 0.7, -12, 9, 1.4, 0.3));
    for (int side = -1; side <= 1; side += 2) {
        assert_between(wall_at(shown, 1.7F * (float)side, 0.7F, 1.05F), 0.1, 0.4);
        assert_between(wall_at(shown, 1.7F * (float)side, 1.4F, 0.8F), 0.1, 0.4);
        assert_between(wall_at(shown, 1.7F * (float)side, 1.4F, 1), 0.1, 0.4);
    }
    assert_between(wall_at(shown, 3, 1, -11.85F), 0.3, 1.1);
    assert_colour(colour_at(shown, 8, 0, -16), 0, 128, 0, 60);
}

TEST(a_wall_returns_smoothly_once_the_camera_is_past_it) {
    easel *shown =
        easel_stage(QUALITY_LOW, MATERIALS, FLOOR "," BOX("wall", 0, 0.7, 0.9, 20, 1.4, 0.3));
    shown->view.settled = false;
    shown->now.centre = xyz(0, 9, 0);
    float last = wall_at(shown, 1.7F, 0.7F, 1.05F);
    int between = 0;
    for (int frame = 1; frame <= 20; frame++) {
        shown->view.seconds = frame / 30.0;
        easel_draw(shown);
        float next = wall_at(shown, 1.7F, 0.7F, 1.05F);
        assert_between(next - last, -0.01, 0.2);
        between += next > 0.4F && next < 0.9F;
        last = next;
    }
    assert_true(between >= 3);
    assert_near(last, 1, 0.04);
}

TEST(the_ball_stays_visible_in_a_low_tunnel_and_beside_a_wall) {
    const char *const cases[] = {
        FLOOR "," BOX("wall", 0, 1.25, 0, 2.4, 0.2, 20) "," BOX(
            "wall", 1, 0.55, 0, 0.4, 1.1, 20) "," BOX("wall", -1, 0.55, 0, 0.4, 1.1, 20),
        FLOOR "," BOX("wall", 0, 3.2, 0, 20, 4, 20),   /* the eye is inside the roof */
        FLOOR "," BOX("wall", 0.76, 3, 0, 0.5, 6, 20), /* beside */
        FLOOR "," BOX("wall", 0, 3, 3, 20, 6, 4.9)};   /* the eye is inside the wall */
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_between(ball_difference(cases[index]), 0, 75);
    }
}

TEST(a_floor_never_fades_and_shows_an_outline_of_the_ball_behind_it) {
    const char *nodes =
        BOX("none", 0, -0.5, 0, 9, 1, 9) ","
                                         "{'type': 'mesh', 'mesh': 'builtin:plane', 'material': "
                                         "'floor', 'position': [0, 1, 5.55],"
                                         " 'scale': [20, 1, 10]}";
    easel *shown = easel_stage(QUALITY_LOW, MATERIALS, nodes);
    assert_colour(colour_at(shown, 1.3F, 1, 1), 0, 128, 0, 10);
    assert_between(colour_at(shown, 0, 0.4F, 0).r, 35, 130);
    assert_between(colour_at(shown, 0, 0.4F, 0).g, 135, 200);
}

static void add_box(runs *walls, mat4s placement) {
    static const int faces[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    bounds unit = {glms_vec3_zero(), glms_vec3_one()};
    for (int triangle = 0; triangle < 12; triangle++) {
        facet *added = TR_LIST_ADD(&walls->facets, facet);
        for (int corner = 0; corner < 3; corner++) {
            int index = faces[triangle / 2][corner ? corner + triangle % 2 : 0];
            added->corners[corner] = glms_mat4_mulv3(placement, bounds_corner(unit, index), 1);
        }
    }
}

TEST(any_wall_fades_whole_from_its_face_and_takes_no_floor_with_it) {
    uint64_t seed = 7;
    for (uint32_t round = 0; round < case_count(300, 100000); round++) {
        mat4s turn = glms_rotate_make((float)random_between(&seed, 0, 7), xyz(0, 1, 0));
        float length = (float)random_between(&seed, 4, 40);
        float height = (float)random_between(&seed, 0.7, 9);
        float thickness = (float)random_between(&seed, 0.05, 1.2);
        runs walls = {0};
        add_box(&walls, glms_scale(turn, xyz(length, height, thickness)));
        float rim = (float)(round % 2); /* without it, the wall is flush with three sides */
        add_box(&walls,
                glms_scale(glms_translate(turn, xyz(-rim, -1, -rim)), xyz(length + 2 * rim, 1, 9)));
        assert_true(runs_find(&walls));
        const facet *facets = walls.facets.items;
        uint32_t faded[17] = {facets[2].run}; /* the face towards the floor */
        size_t count = 1 + runs_partners(&walls, faded[0], faded + 1, 16);
        /* The wall, and then the top of the floor. */
        for (size_t index = 0; index < 20; index = index == 11 ? 18 : index + 1) {
            bool found = false;
            for (size_t partner = 0; partner < count; partner++) {
                found |= faded[partner] == facets[index].run;
            }
            assert_int_equal(found, index < 12);
        }
        runs_release(&walls);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_fades_along_its_whole_run_over_several_meshes),
        cmocka_unit_test(a_wall_returns_smoothly_once_the_camera_is_past_it),
        cmocka_unit_test(the_ball_stays_visible_in_a_low_tunnel_and_beside_a_wall),
        cmocka_unit_test(a_floor_never_fades_and_shows_an_outline_of_the_ball_behind_it),
        cmocka_unit_test(any_wall_fades_whole_from_its_face_and_takes_no_floor_with_it),
    };
    return cmocka_run_group_tests(tests, easel_start, easel_stop);
}
