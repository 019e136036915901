/* What `trundle shot` puts in its pixels. */
#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"
#include "game/harness.h"

#define FLOOR "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [30, 1, 30], 'material': 'grey'}"
#define GREY "'grey': {'color': '#909090'}"
#define SIZE "160x120"

typedef bool (*pixel_test)(int red, int green, int blue);

static const char *last_output;

static bool is_red(int red, int green, int blue) {
    return red > 150 && green < red / 2 && blue < red / 2;
}

static bool is_green(int red, int green, int blue) {
    return green > 130 && red < green / 2 && blue < green * 2 / 3;
}

/* Unlike any world's grass. */
static bool is_pure_green(int red, int green, int blue) {
    return green > 225 && red < 50 && blue < 50;
}

static bool is_blue(int red, int green, int blue) {
    return blue > 180 && red < 60 && green < 125;
}

static bool is_magenta(int red, int green, int blue) {
    return red > 170 && blue > 170 && green < 70;
}

static bool is_gold(int red, int green, int blue) {
    return red > 190 && green > 130 && blue < 90;
}

static bool is_dark(int red, int green, int blue) {
    return red < 105 && green < 105 && blue < 105;
}

static bool is_ink(int red, int green, int blue) {
    return red < 110 && green < 120 && blue > red + 30 && blue < 160;
}

static int count_in(const tr_image *image, pixel_test test, uint32_t left, uint32_t top,
                    uint32_t right, uint32_t bottom) {
    int count = 0;
    for (size_t y = top; y < bottom; y++) {
        for (size_t x = left; x < right; x++) {
            const uint8_t *pixel = image->pixels + (y * image->width + x) * 4;
            count += test(pixel[0], pixel[1], pixel[2]);
        }
    }
    return count;
}

static int count_all(const tr_image *image, pixel_test test) {
    return count_in(image, test, 0, 0, image->width, image->height);
}

static tr_image shoot(const char *const *arguments) {
    last_output = expect_run(0, arguments);
    tr_file file = tr_file_read(scratch("shot.png"), 1 << 24, NULL);
    tr_image image;
    assert_true(tr_image_decode((const uint8_t *)file.bytes, file.size, NULL, NULL, &image));
    free(file.bytes);
    return image;
}

static const char *write_stage(const char *root, const char *nodes) {
    return write_json(
        "stage.json",
        text_of("{'format': 1, 'spawns': [{'position': [0, 0.5, 0]}], %s, 'nodes': [%s]}", root,
                nodes));
}

/* The player's view after some ticks with the stick centred. */
static tr_image player_view(const char *root, const char *nodes, const char *tick) {
    const char *stage = write_stage(root, nodes);
    expect_run(0, ARGUMENTS(TRUNDLE, "run", stage, "--ticks", "120", "--record", scratch("run")));
    return shoot(ARGUMENTS(TRUNDLE, "shot", stage, "--replay", scratch("run"), "--tick", tick,
                           "--size", SIZE, "-o", scratch("shot.png")));
}

TEST(the_preview_frames_the_whole_stage) {
    const char *stage = write_stage(
        "'materials': {'near': {'color': '#00ff00', 'lit': false}, 'far': {'color': '#ff00ff', "
        "'lit': false}}",
        "{'type': 'mesh', 'mesh': 'builtin:box', 'scale': [9, 1, 9], 'material': 'near'},"
        "{'type': 'mesh', 'mesh': 'builtin:box', 'scale': [9, 9, 9], 'material': 'far',"
        " 'position': [60, 20, -40]}");
    tr_image image = shoot(ARGUMENTS(TRUNDLE, "shot", stage, "-o", scratch("shot.png")));
    assert_true(image.width == 512 && image.height == 512);
    const pixel_test parts[] = {is_pure_green, is_magenta};
    for (int part = 0; part < 2; part++) {
        assert_true(count_all(&image, parts[part]) > 500);
        assert_int_equal(count_in(&image, parts[part], 4, 4, 508, 508),
                         count_all(&image, parts[part]));
    }
    tr_image_release(&image);
}

TEST(the_view_has_a_shadow_a_hud_and_goals_coloured_by_warp) {
    tr_image image = player_view("'materials': {" GREY "}",
                                 FLOOR ", {'type': 'goal', 'position': [-3, 0, -4]},"
                                       "{'type': 'goal', 'position': [0, 0, -4], 'warp': 2},"
                                       "{'type': 'goal', 'position': [3, 0, -4], 'warp': 5}",
                                 "0");
    assert_true(count_in(&image, is_blue, 0, 20, 58, 60) > 15);
    assert_true(count_in(&image, is_green, 60, 20, 100, 58) > 15);
    assert_true(count_in(&image, is_red, 102, 20, 160, 60) > 15);
    assert_true(count_in(&image, is_dark, 64, 84, 96, 98) > 30);
    assert_int_equal(count_in(&image, is_dark, 20, 84, 52, 98), 0);
    assert_true(count_in(&image, is_ink, 68, 2, 92, 15) > 80); /* the timer */
    tr_image_release(&image);
}

TEST(coins_move_with_their_parent_and_go_when_taken) {
    const char *root = "'materials': {" GREY "}, 'animations': {'slide': {'loop': 'once',"
                       "'channels': {'position.x': [[0, -2], [1, 2]]}}}";
    const char *nodes = FLOOR ", {'type': 'group', 'animation': 'slide', 'children': ["
                              "{'type': 'coin', 'position': [0, 0.5, 0]},"
                              "{'type': 'coin', 'position': [0, 0.5, -2], 'value': 5}]}";
    tr_image start = player_view(root, nodes, "0");
    tr_image end = player_view(root, nodes, "120");
    assert_true(count_in(&start, is_gold, 0, 55, 40, 95) > 20);
    assert_true(count_in(&start, is_red, 25, 40, 58, 75) > 10);
    assert_int_equal(count_in(&end, is_gold, 100, 55, 160, 95), 0);
    assert_true(count_in(&end, is_red, 102, 40, 135, 75) > 10);
    tr_image_release(&start);
    tr_image_release(&end);
}

TEST(a_texture_is_upright_and_a_damaged_one_is_a_placeholder) {
    uint8_t green_over_red[] = {0, 255, 0, 255, 0, 255, 0, 255, 255, 0, 0, 255, 255, 0, 0, 255};
    size_t size = 0;
    uint8_t *bytes = tr_image_encode_png(&(tr_image){1, 4, green_over_red}, &size);
    write_json("sign.obj", "v -2 0 -3\nv 2 0 -3\nv 2 2 -3\nv -2 2 -3\nvt 0 0\nvt 1 0\nvt 1 1\n"
                           "vt 0 1\nf 1/1 2/2 3/3 4/4\n");
    const char *root = "'models': {'sign': 'sign.obj'}, 'textures': {'paint': 'paint.png'},"
                       "'materials': {'paint': {'texture': 'paint', 'lit': false}}";
    const char *nodes = "{'type': 'mesh', 'mesh': 'sign', 'material': 'paint'}";
    write_bytes("paint.png", bytes, size);
    tr_image whole = player_view(root, nodes, "0");
    assert_true(count_in(&whole, is_green, 50, 26, 62, 43) > 100);
    assert_true(count_in(&whole, is_red, 50, 43, 62, 60) > 100);
    assert_null(strstr(last_output, "paint.png"));
    write_bytes("paint.png", bytes, size / 2);
    tr_image damaged = player_view(root, nodes, "0");
    assert_true(count_all(&damaged, is_magenta) > 500);
    assert_non_null(strstr(last_output, "paint.png: warning"));
    tr_image_release(&whole);
    tr_image_release(&damaged);
    free(bytes);
}

TEST(opengl_es_draws_the_same_picture) {
    const char *const *arguments =
        ARGUMENTS("env", "MESA_GL_VERSION_OVERRIDE=2.1", TRUNDLE, "shot", "first-roll", "--size",
                  SIZE, "-o", scratch("shot.png"));
    tr_image embedded = shoot(arguments);
    tr_image desktop = shoot(arguments + 2);
    double difference = 0;
    for (size_t byte = 0; byte < (size_t)160 * 120 * 4; byte++) {
        difference += abs(embedded.pixels[byte] - desktop.pixels[byte]);
    }
    assert_near(difference / (160 * 120 * 4), 0, 1);
    tr_image_release(&embedded);
    tr_image_release(&desktop);
}

TEST(wrong_usage_writes_nothing) {
    const char *stage = write_stage("'materials': {" GREY "}", FLOOR);
    const char *output = scratch("never.png");
    static const char *const sizes[] = {"", "64", "64x", "0x9", "9x-9", "9x9x", "9x99999999999"};
    for (size_t index = 0; index < sizeof sizes / sizeof *sizes; index++) {
        expect_run(2, ARGUMENTS(TRUNDLE, "shot", stage, "-o", output, "--size", sizes[index]));
    }
    expect_run(2, ARGUMENTS(TRUNDLE, "shot", stage, "-o", output, "--tick", "5"));
    expect_run(2, ARGUMENTS(TRUNDLE, "shot", stage, "-o", stage));
    expect_run(0, ARGUMENTS(TRUNDLE, "run", stage, "--ticks", "9", "--record", scratch("run")));
    expect_run(1,
               ARGUMENTS(TRUNDLE, "shot", "first-roll", "-o", output, "--replay", scratch("run")));
    assert_null(tr_file_read(output, 1 << 24, NULL).bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_frames_the_whole_stage),
        cmocka_unit_test(the_view_has_a_shadow_a_hud_and_goals_coloured_by_warp),
        cmocka_unit_test(coins_move_with_their_parent_and_go_when_taken),
        cmocka_unit_test(a_texture_is_upright_and_a_damaged_one_is_a_placeholder),
        cmocka_unit_test(opengl_es_draws_the_same_picture),
        cmocka_unit_test(wrong_usage_writes_nothing),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
