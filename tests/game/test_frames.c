/* The real frame loop, drawing every frame, under a scripted clock and player. */
#include <stdlib.h>

#include "game/harness.h"
#include "render/pace.h"
#include "screens/play.h"

/* A turning floor with a coin at the start, and a clock that runs out after 120 ticks. */
static const char stage_text[] =
    "{'format': 1, 'time_limit': 1, 'spawns': [{'position': [1, 0.5, 0]}],"
    "'animations': {'spin': {'channels': {'rotation.y': [[0, 0], [4, 360]]}}}, 'nodes': ["
    "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [40, 1, 40], 'animation': 'spin'},"
    "{'type': 'coin', 'position': [1, 0.5, -1]}, {'type': 'goal', 'position': [15, 0, 0]}]}";

typedef struct script {
    double frame_seconds; /* 0 for uneven */
    uint64_t seed;
    uint32_t frames;
    unsigned command_at_coin; /* given once, in the frame after the coin is taken */
    uint32_t paused_frames, paused_tick;
} script;

static tr_input wobble(void *context, uint32_t tick) {
    (void)context;
    uint64_t seed = tick;
    return (tr_input){.x = (int8_t)((int)random_below(&seed, 255) - 127), .y = 100};
}

static double next_frame(void *context, const motion *run, controls *input) {
    script *self = context;
    input->commands = run->after.phase == TR_PHASE_PLAYING ? 0 : COMMAND_QUIT;
    if (self->frames++ == 0) {
        input->commands = COMMAND_CONFIRM; /* skips the countdown */
    }
    if (self->paused_frames) {
        assert_int_equal(run->ticks, self->paused_tick);
        input->commands = --self->paused_frames ? 0 : COMMAND_PAUSE;
    } else if (run->after.coins && self->command_at_coin) {
        input->commands = self->command_at_coin;
        self->paused_frames = self->command_at_coin == COMMAND_PAUSE ? 5 : 0;
        self->paused_tick = run->ticks;
        self->command_at_coin = 0;
    }
    return self->frame_seconds > 0 ? self->frame_seconds
                                   : pow(random_between(&self->seed, 0, 0.7), 4);
}

static uint64_t hash_without_drawing(const char *path) {
    tr_loaded loaded = tr_load(path, NULL);
    tr_state *state = tr_state_create(loaded.stage, NULL);
    while (!tr_state_ended(state)) {
        tr_step(loaded.stage, state, (tr_input[]){wobble(NULL, tr_state_tick(state))}, NULL);
    }
    uint64_t hash = tr_state_hash(loaded.stage, state);
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
    return hash;
}

/* Returns how many frames were drawn. */
static uint32_t assert_same_hash(script player) {
    const char *path = write_json("stage.json", stage_text);
    play_options options = {&path,
                            1,
                            {32, 24, .offscreen = true},
                            QUALITY_LOW,
                            fopen(scratch("log"), "w"),
                            {&player, next_frame, wobble}};
    attempt_result result = {0};
    assert_true(play(&options, &result, NULL));
    fclose(options.log);
    assert_int_equal(result.ticks, 120);
    assert_int_equal(result.player.coins, 1);
    assert_int_equal(result.state_hash, hash_without_drawing(path));
    expect_run(0, ARGUMENTS(TRUNDLE, "verify", result.replay));
    return player.frames;
}

TEST(the_frame_rate_changes_neither_the_hash_nor_the_pace) {
    static const int rates[] = {30, 60, 144};
    for (int index = 0; index < 3; index++) {
        assert_in_range(assert_same_hash((script){.frame_seconds = 1.0 / rates[index]}),
                        rates[index] + 1, rates[index] + 2);
    }
    assert_same_hash((script){.seed = 7});
}

TEST(a_pause_takes_no_ticks) {
    assert_in_range(assert_same_hash((script){0.1, .command_at_coin = COMMAND_PAUSE}), 16, 17);
}

TEST(a_retry_after_a_pickup_is_a_fresh_start) {
    assert_true(assert_same_hash((script){0.1, .command_at_coin = COMMAND_RETRY}) > 15);
}

static tr_input forward(void *context, uint32_t tick) {
    (void)context;
    (void)tick;
    return (tr_input){.y = TR_STICK_FULL};
}

/* Gives the next of a list of commands after each finish. */
static double after_each_finish(void *context, const motion *run, controls *input) {
    const unsigned **commands = context;
    input->commands = run->after.phase == TR_PHASE_GOAL ? *(*commands)++ : 0;
    return 0.2;
}

TEST(redoing_a_stage_keeps_its_first_try_in_the_course_time) {
    const char *path =
        write_json("short.json", "{'format': 1, 'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
                                 "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [9, 1, 9]},"
                                 "{'type': 'goal', 'position': [0, 0, -2]}]}");
    const unsigned *commands = (const unsigned[]){COMMAND_RETRY, COMMAND_CONFIRM, COMMAND_QUIT};
    play_options options = {(const char *[]){path, path}, 2,
                            {32, 24, .offscreen = true},  QUALITY_LOW,
                            fopen(scratch("log"), "w"),   {&commands, after_each_finish, forward}};
    attempt_result result = {0};
    assert_true(play(&options, &result, NULL));
    fclose(options.log);
    assert_in_range(result.player.time_ms, 550, 700); /* 2 m at 13.8 m/s^2, after tilt's lag */
    assert_int_equal(result.course_time_ms, 3 * result.player.time_ms);
}

TEST(frames_fall_between_ticks_and_the_camera_keeps_its_figures) {
    tr_loaded loaded = tr_load(write_json("stage.json", stage_text), NULL);
    motion run;
    assert_true(motion_create(&run, loaded.stage, NULL));
    moment start = motion_moment(&run, 0);
    camera view = camera_follow(&start, 1.5F, NULL);
    assert_near(view.eye.y, 1 + 3.16 * sin(18 * M_PI / 180), 1e-3);
    assert_near(view.eye.z, 3.16 * cos(18 * M_PI / 180), 1e-3);
    assert_near(view.field, M_PI / 3, 1e-5);
    for (int tick = 0; tick < 100; tick++) {
        motion_step(&run, &(tr_input){.y = 127});
    }
    moment now = motion_moment(&run, 0.25F);
    double before = tr_fixed_to_double(run.balls[0].before.position.z);
    double after = tr_fixed_to_double(run.after.position.z);
    assert_true(after < before - 0.01);
    assert_near(now.centre.z, 0.75 * before + 0.25 * after, 1e-5);
    assert_fixed(moment_node(&now, 1).pose.rotation.x.x, cos(99.25 / 480 * 2 * M_PI), 1e-5);
    view = camera_follow(&now, 1.5F, NULL);
    assert_near(view.eye.y, 0.5 + 0.5 * cos(13.8 * M_PI / 180) + 3.16 * sin(4.2 * M_PI / 180),
                0.01);
    motion_release(&run);
    tr_loaded_release(&loaded);
}

static float scale_after(pace *governor, double seconds_at_full_size) {
    for (int frame = 0; frame < 2000; frame++) {
        pace_note(governor, seconds_at_full_size * pow(pace_scale(governor), 2));
    }
    return pace_scale(governor);
}

TEST(resolution_follows_the_frame_rate_and_ignores_a_stall) {
    pace governor = {0};
    pace_note(&governor, 3);
    for (int frame = 0; frame < 100; frame++) {
        pace_note(&governor, 1.0 / 60);
        assert_near(pace_scale(&governor), 1, 0);
    }
    assert_between(scale_after(&governor, 1.0 / 20), 0.6, 0.85);
    assert_near(scale_after(&governor, 1), 0.5, 0);
    assert_near(scale_after(&governor, 1.0 / 60), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resolution_follows_the_frame_rate_and_ignores_a_stall),
        cmocka_unit_test(the_frame_rate_changes_neither_the_hash_nor_the_pace),
        cmocka_unit_test(a_pause_takes_no_ticks),
        cmocka_unit_test(redoing_a_stage_keeps_its_first_try_in_the_course_time),
        cmocka_unit_test(a_retry_after_a_pickup_is_a_fresh_start),
        cmocka_unit_test(frames_fall_between_ticks_and_the_camera_keeps_its_figures),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
