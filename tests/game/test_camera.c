/* What the cameras keep in view, and previews of many stages at once. */
#include <string.h>
#include <unistd.h>

#include "game/playing.h"
#include "render/camera_subject.h"
#include "screens/shot.h"

#define BLOCK(position, scale)                                                                     \
    ", {'type': 'mesh', 'mesh': 'builtin:box', 'material': 'grey', 'position': " position          \
    ", 'scale': " scale "}"

static tr_loaded load_stage(const char *nodes) {
    tr_loaded loaded = tr_load(
        write_json("stage.json",
                   text_of("{'format': 1, 'spawns': [{'position': [0, 0.5, 0]}], 'materials': "
                           "{'grey': {'color': '#909090'}}, 'animations': {'bob': {'channels': "
                           "{'position.y': [[0, 0], [1, 1]]}}}, 'nodes': [{'type': 'group'}" BLOCK(
                               "[0, -0.5, 0]", "[12, 1, 12]") "%s]}",
                           nodes)),
        NULL);
    assert_non_null(loaded.stage);
    return loaded;
}

/* From -1 to 1 across the picture; far outside that if it is behind the camera. */
static vec2s seen_at(const camera *view, vec3s point) {
    vec3s ahead = glms_mat4_mulv3(view->view, point, 1);
    float half = fmaxf(-ahead.z, 1e-6F) * tanf(view->field / 2);
    return xy(ahead.x / half / view->aspect, ahead.y / half);
}

static float furthest_out(vec2s seen) {
    return fmaxf(fabsf(seen.x), fabsf(seen.y));
}

/* How many pixels of the fox's orange show in the middle of the player's view. */
static int count_fox(const shot_studio *studio, shot_options options, const char *nodes) {
    tr_loaded loaded = load_stage(nodes);
    tr_state *state = tr_state_create(loaded.stage, NULL);
    replay_writer_close(replay_writer_open(scratch("run"), loaded.stage, state, NULL, NULL), state,
                        NULL);
    tr_replay *replay = replay_file_read(scratch("run"), NULL);
    tr_image image;
    options.replay = replay;
    assert_true(studio_shoot(studio, &loaded, &options, &image, NULL));
    int count = 0;
    for (size_t y = 60; y < 130; y++) {
        for (size_t x = 130; x < 190; x++) {
            const uint8_t *pixel = image.pixels + (y * image.width + x) * 4;
            count += pixel[0] > pixel[1] + 25 && pixel[0] > pixel[2] + 50;
        }
    }
    tr_image_release(&image);
    tr_replay_destroy(replay);
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
    return count;
}

TEST(the_ball_stays_visible_in_a_low_tunnel_and_beside_a_wall) {
    static const char *const places[] = {
        BLOCK("[0, 1.3, 0]", "[4, 0.4, 12]") BLOCK("[-1, 0.6, 0]", "[0.6, 1.2, 12]")
            BLOCK("[1, 0.6, 0]", "[0.6, 1.2, 12]"),
        BLOCK("[0, 3.1, 0]", "[12, 4, 12]"), /* with the camera inside the roof */
        BLOCK("[0.8, 3, 0]", "[0.5, 6, 12]") BLOCK("[0, 3, 0.8]", "[12, 6, 0.5]")};
    shot_options options = {320, 180, .quality = QUALITY_LOW};
    shot_studio studio;
    assert_true(studio_open(&studio, &options, true, NULL));
    int in_the_open = count_fox(&studio, options, "");
    assert_true(in_the_open > 150);
    for (size_t index = 0; index < TR_COUNT_OF(places); index++) {
        assert_in_range(count_fox(&studio, options, places[index]), in_the_open / 2,
                        in_the_open * 2);
    }
    studio_close(&studio);
}

TEST(the_overview_holds_every_point_and_fills_the_picture_whatever_the_shape) {
    tr_loaded loaded = load_stage("");
    motion run;
    assert_true(motion_create(&run, loaded.stage, NULL));
    moment start = motion_moment(&run, 0);
    for (uint64_t round = 0; round < (uint64_t)case_count(200, 20000); round++) {
        uint64_t seed = round;
        vec3s points[40];
        vec3s extent;
        for (int axis = 0; axis < 3; axis++) {
            extent.raw[axis] = (float)pow(10, random_between(&seed, 0.3, 3));
        }
        for (uint32_t index = 0; index < TR_COUNT_OF(points); index++) {
            points[index] = glms_vec3_mul(scatter_in_cube((uint32_t)round, index), extent);
        }
        camera view = camera_overview(&start, round % 3 ? 1 : 1.8F, points, TR_COUNT_OF(points));
        float reach = 0;
        for (size_t index = 0; index < TR_COUNT_OF(points); index++) {
            reach = fmaxf(reach, furthest_out(seen_at(&view, points[index])));
        }
        assert_between(reach, 0.85, 0.97);
    }
    motion_release(&run);
    tr_loaded_release(&loaded);
}

TEST(ropes_and_far_scenery_are_no_part_of_the_subject_but_a_far_floor_is) {
    tr_loaded loaded = load_stage(BLOCK("[3, 200, 0]", "[0.1, 400, 0.1]") BLOCK(
        "[0, -60, -90]", "[3, 1, 3]") ", {'type': 'mesh', 'mesh': 'builtin:box', 'solid': false, "
                                      "'position': [900, 0, 0], 'scale': [99, 99, 99]}");
    motion run;
    assert_true(motion_create(&run, loaded.stage, NULL));
    moment start = motion_moment(&run, 0);
    bounds box = subject_box(loaded.document, &start);
    assert_between(box.high.y, 0, 4);
    assert_between(box.high.x, 6, 7);
    assert_between(box.low.y, -62, -59);
    assert_between(box.low.z, -93, -91);
    motion_release(&run);
    tr_loaded_release(&loaded);
}

#define MOVER(position)                                                                            \
    ", {'type': 'group', 'animation': 'bob', 'children': [{'type': 'group'}" BLOCK(                \
        position, "[9, 1, 9]") "]}"

TEST(a_moving_part_that_waits_far_away_is_no_part_of_the_subject) {
    tr_loaded loaded = load_stage(MOVER("[60, 0, 0]") MOVER("[0, 0, -400]"));
    motion run;
    assert_true(motion_create(&run, loaded.stage, NULL));
    moment start = motion_moment(&run, 0);
    bounds box = subject_box(loaded.document, &start);
    assert_between(box.high.x, 64, 66);
    assert_between(box.low.z, -7, -5);
    motion_release(&run);
    tr_loaded_release(&loaded);
}

TEST(the_intro_lands_on_the_play_camera_and_every_outcome_keeps_the_ball_in_view) {
    static const tr_input sticks[] = {{.y = 127}, {.x = 127}, {0}};
    static const tr_phase outcomes[] = {TR_PHASE_GOAL, TR_PHASE_FALLOUT, TR_PHASE_TIMEOUT};
    tr_loaded loaded = tr_load(write_lane("lane.json", 30, "'time_limit': 4,"), NULL);
    motion run;
    assert_true(motion_create(&run, loaded.stage, NULL));
    moment now = motion_moment(&run, 0);
    bounds box = subject_box(loaded.document, &now);
    vec3s eye = camera_follow(&now, 1.8F, NULL).eye;
    assert_true(glms_vec3_distance(camera_intro(&now, 1.8F, NULL, box, 0).eye, eye) > 20);
    assert_near(glms_vec3_distance(camera_intro(&now, 1.8F, NULL, box, 0.99F).eye, eye), 0, 0.02);
    for (size_t index = 0; index < TR_COUNT_OF(sticks); index++) {
        motion_restart(&run);
        for (int tick = 0; tick < 900; tick++) {
            motion_step(&run, &sticks[index]);
            now = motion_moment(&run, 0.5F);
            camera view = camera_follow(&now, 1.8F, NULL);
            assert_between(furthest_out(seen_at(&view, now.centre)), 0, 0.7);
        }
        assert_int_equal(run.after.phase, outcomes[index]);
    }
    motion_release(&run);
    tr_loaded_release(&loaded);
}

static bool exists(const char *name) {
    return access(scratch(name), F_OK) == 0;
}

TEST(a_folder_or_a_course_gets_a_preview_of_each_stage_and_a_bad_one_stops_nothing) {
    assert_true(make_folders(scratch("many/deep/lane"), NULL));
    write_json("many/bad.json", "{'format': 1, 'nodes': 7}");
    write_lane("many/lane.json", 9, "");
    write_lane("many/deep/lane/stage.json", 20, "");
    const char *course = write_json("many/course.json", "{'format': 1, 'stages': ['lane.json']}");
    expect_run(0, ARGUMENTS(TRUNDLE, "shot", course, "-o", scratch("one"), "--size", "16x16",
                            "--quality", "low"));
    assert_true(exists("one/lane.png"));
    assert_int_equal(unlink(course), 0);
    const char *output =
        expect_run(1, ARGUMENTS(TRUNDLE, "shot", scratch("many"), "-o", scratch("all"), "--size",
                                "16x16", "--quality", "low"));
    assert_true(exists("all/lane.png") && exists("all/lane-2.png") && !exists("all/bad.png"));
    assert_true(strstr(output, "3/3 ") && strstr(output, "bad.json: nodes: error"));
    assert_non_null(
        strstr(expect_run(1, ARGUMENTS(TRUNDLE, "shot", scratch("all"), "-o", scratch("none"))),
               "holds no stage"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_stays_visible_in_a_low_tunnel_and_beside_a_wall),
        cmocka_unit_test(the_overview_holds_every_point_and_fills_the_picture_whatever_the_shape),
        cmocka_unit_test(ropes_and_far_scenery_are_no_part_of_the_subject_but_a_far_floor_is),
        cmocka_unit_test(a_moving_part_that_waits_far_away_is_no_part_of_the_subject),
        cmocka_unit_test(
            the_intro_lands_on_the_play_camera_and_every_outcome_keeps_the_ball_in_view),
        cmocka_unit_test(
            a_folder_or_a_course_gets_a_preview_of_each_stage_and_a_bad_one_stops_nothing),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
