/* What worlds, floors and special surfaces put in their pixels, on the low preset. */
#include <stdlib.h>
#include <string.h>

#include "game/easel.h"

#define SLAB                                                                                       \
    "{'type': 'mesh', 'mesh': 'builtin:box', 'position': [0, -0.5, 0], 'scale': [14, 1, 14]"

enum {
    SIZE = 150
};

static const char *const worlds[] = {
    "'world': 'meadow'",  "'world': 'canyon'", "'world': 'glacier'", "'world': 'workshop'",
    "'world': 'volcano'", "'world': 'neon'",   "'bonus': true"};

typedef struct picture {
    uint8_t pixels[SIZE][SIZE][4];
    drawing_cost cost;
} picture;

/* Zero is the usual value of all but the first two. */
typedef struct sitting {
    vec3s eye, look;
    double seconds, stage_seconds;
    vec4s pulse;
    float tilt; /* radians that the stage seems to roll */
} sitting;

/* With -Z at the top, and 12 pixels to a metre. */
static sitting from_above(float x, float z, double stage_seconds) {
    return (sitting){xyz(x, 6.25F / tanf(0.5F), z), xyz(0, -1, -1e-4F),
                     .stage_seconds = stage_seconds};
}

/* Over the edge of the slab, as a player looks. */
static const sitting outwards = {{{0, 2, -9}}, {{0, -0.32F, -1}}, .seconds = 3};

/* The middle of the picture. The stage is moved aside, out of the way of the ball. */
static picture draw(const char *root, const char *nodes, sitting pose) {
    const vec3s aside = {{0, 0, -40}};
    easel *shown =
        easel_stage(QUALITY_LOW, text_of("%s, 'clocks': {'c': {}}", root),
                    text_of("{'type': 'group', 'position': [0, 0, -40], 'children': [%s]}", nodes));
    camera *view = &shown->camera;
    view->eye = glms_vec3_add(pose.eye, aside);
    view->view = glms_look(view->eye, pose.look, xyz(sinf(pose.tilt), cosf(pose.tilt), 0));
    view->sky_view = glms_look(glms_vec3_zero(), pose.look, xyz(0, 1, 0));
    view->field = 1;
    view->cutaway = 0;
    shown->view.pulse = pose.pulse;
    shown->now.seconds = pose.stage_seconds;
    shown->view.seconds = pose.seconds;
    easel_draw(shown);
    assert_int_equal(shown->image.height, SIZE);
    picture made = {.cost = renderer_cost(shown->renderer)};
    for (size_t y = 0; y < SIZE; y++) {
        size_t first = y * shown->image.width + (shown->image.width - SIZE) / 2;
        memcpy(made.pixels[y], shown->image.pixels + first * 4, sizeof made.pixels[y]);
    }
    return made;
}

/* The mean over the middles of two pictures, out of 255, with the second read some pixels on. */
static double shifted_difference(const picture *first, const picture *second, int margin, int right,
                                 int down) {
    double sum = 0;
    for (int y = margin; y < SIZE - margin; y++) {
        for (int x = margin; x < SIZE - margin; x++) {
            for (int channel = 0; channel < 3; channel++) {
                sum += abs(first->pixels[y][x][channel] -
                           second->pixels[y + down][x + right][channel]);
            }
        }
    }
    return sum / 3 / pow(SIZE - 2 * margin, 2);
}

static double difference(picture first, picture second) {
    return shifted_difference(&first, &second, 0, 0, 0);
}

static void expect_all_differ(const picture *pictures, size_t count, double least) {
    for (size_t first = 0; first < count; first++) {
        for (size_t second = 0; second < first; second++) {
            double apart = difference(pictures[first], pictures[second]);
            if (apart < least) {
                fail_msg("pictures %zu and %zu differ by only %f", second, first, apart);
            }
        }
    }
}

TEST(each_world_has_its_own_backdrop_which_moves_and_does_not_tilt) {
    static picture backdrops[TR_COUNT_OF(worlds)];
    for (size_t index = 0; index < TR_COUNT_OF(worlds); index++) {
        backdrops[index] = draw(worlds[index], SLAB "}", outwards);
        assert_in_range(backdrops[index].cost.calls, 5, 35);
        assert_in_range(backdrops[index].cost.triangles, 1000, 20000);
        sitting later = outwards;
        later.seconds += 5;
        assert_between(difference(backdrops[index], draw(worlds[index], SLAB "}", later)), 0.1, 40);
    }
    expect_all_differ(backdrops, TR_COUNT_OF(worlds), 25);
    sitting moved = outwards;
    moved.tilt = 0.3F;
    assert_near(difference(backdrops[0], draw(worlds[0], SLAB "}", moved)), 0, 0);
    moved.eye.x += 5;
    assert_between(difference(backdrops[0], draw(worlds[0], SLAB "}", moved)), 1, 30);
}

TEST(glow_follows_the_music) {
    sitting loud = outwards;
    loud.pulse = glms_vec4_one();
    for (size_t index = 0; index < TR_COUNT_OF(worlds); index++) {
        picture quiet = draw(worlds[index], SLAB "}", outwards);
        assert_between(difference(quiet, draw(worlds[index], SLAB "}", loud)), 0.02, 40);
    }
}

TEST(each_band_lights_scenery_of_its_own) {
    static picture lit[5];
    for (int band = 0; band < 5; band++) {
        sitting pose = outwards;
        pose.pulse = (vec4s){{band == 0, band == 1, band == 2, band == 3}};
        lit[band] = draw(worlds[5], SLAB "}", pose);
    }
    expect_all_differ(lit, TR_COUNT_OF(lit), 0.05);
}

TEST(every_floor_and_special_surface_differs_from_every_other) {
    static const char *const specials[] = {
        "'surface': 'ice'",        "'surface': 'sticky'",
        "'surface': 'gravity'",    "'surface': 'quicksand'",
        "'spring': [0, 9, 0]",     "'conveyor': {'velocity': [0, 0, -2]}",
        "'seesaw': {'axis': 'x'}", "'on_touch': {'clock': 'c', 'speed': 1}"};
    static picture pictures[TR_COUNT_OF(worlds) + TR_COUNT_OF(specials)];
    size_t count = 0;
    for (size_t index = 0; index < TR_COUNT_OF(worlds); index++) {
        pictures[count++] = draw(worlds[index], SLAB "}", from_above(0, 0, 0));
    }
    for (size_t index = 0; index < TR_COUNT_OF(specials); index++) {
        const char *slab = text_of(SLAB ", %s}", specials[index]);
        pictures[count] = draw(worlds[0], slab, from_above(0, 0, 0));
        /* The world with the strangest light changes it less than any other look would. */
        assert_between(difference(pictures[count++], draw(worlds[5], slab, from_above(0, 0, 0))), 0,
                       15);
    }
    expect_all_differ(pictures, count, 20);
}

TEST(every_volume_differs_from_every_other) {
    static const char *const effects[] = {"'fallout'", "'wind', 'velocity': [0, 9, 0]",
                                          "'gravity', 'down': [1, 0, 0]", "'goal'",
                                          "'teleport', 'to': 'slab'"};
    static picture pictures[TR_COUNT_OF(effects) + 1];
    for (size_t index = 0; index < TR_COUNT_OF(effects); index++) {
        pictures[index] =
            draw(worlds[0],
                 text_of(SLAB ", 'name': 'slab'}, {'type': 'volume', 'mesh': 'builtin:box',"
                              "'scale': [13, 1, 13], 'effect': %s}",
                         effects[index]),
                 from_above(0, 0, 0));
    }
    pictures[TR_COUNT_OF(effects)] = draw(worlds[0], SLAB "}", from_above(0, 0, 0));
    expect_all_differ(pictures, TR_COUNT_OF(pictures), 6);
}

/* Finds how far the pattern at a place moves in 40 ticks, at 1 m/s: 4 pixels. */
static void expect_flow(const char *node, float x, float z, int right, int down) {
    picture before = draw(worlds[0], node, from_above(x, z, 1));
    picture after = draw(worlds[0], node, from_above(x, z, 1 + 1.0 / 3));
    double least = 255;
    int found[2] = {0};
    for (int shift = 0; shift < 11 * 11; shift++) {
        double apart = shifted_difference(&before, &after, 59, shift % 11 - 5, shift / 11 - 5);
        if (apart < least) {
            least = apart;
            found[0] = shift % 11 - 5;
            found[1] = shift / 11 - 5;
        }
    }
    assert_near(found[0], right, 1);
    assert_near(found[1], down, 1);
}

#define ARC(angle, speed)                                                                          \
    "{'type': 'mesh', 'mesh': 'builtin:arc', 'parameters': {'radius': 12, 'width': 5, "            \
    "'angle': " angle "}, 'conveyor': {'uv_velocity': [0, " speed "]}}"

TEST(conveyors_run_their_way_also_round_curves) {
    expect_flow(SLAB ", 'conveyor': {'velocity': [0, 0, -1]}}", 0, 0, 0, -4);
    expect_flow(SLAB ", 'conveyor': {'velocity': [1, 0, 0]}}", 0, 0, 4, 0);
    expect_flow(SLAB ", 'conveyor': {'velocity': [1, 0, 0]}, 'rotation': [0, -90, 0]}", 0, 0, 0, 4);
    expect_flow(ARC("180", "1"), 8.5F, -8.5F, -3, -3);
    expect_flow(ARC("180", "1"), -8.5F, -8.5F, -3, 3);
    expect_flow(ARC("180", "-1"), 0, -12, 4, 0);
    expect_flow(ARC("-180", "1"), 0, -12, 4, 0);
}

TEST(a_distant_checker_is_calm) {
    const char *plain = "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [1500, 1, 1500]}";
    sitting high = {xyz(0, 380, 0), xyz(0, -1, -0.3F), .seconds = 0};
    picture far = draw(worlds[2], plain, high);
    assert_between(shifted_difference(&far, &far, 8, 1, 0), 0, 1);
    picture near = draw(worlds[2], plain, from_above(0, 0, 0));
    assert_between(shifted_difference(&near, &near, 16, 12, 0), 40, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_world_has_its_own_backdrop_which_moves_and_does_not_tilt),
        cmocka_unit_test(glow_follows_the_music),
        cmocka_unit_test(each_band_lights_scenery_of_its_own),
        cmocka_unit_test(every_floor_and_special_surface_differs_from_every_other),
        cmocka_unit_test(every_volume_differs_from_every_other),
        cmocka_unit_test(conveyors_run_their_way_also_round_curves),
        cmocka_unit_test(a_distant_checker_is_calm),
    };
    return cmocka_run_group_tests(tests, easel_start, easel_stop);
}
