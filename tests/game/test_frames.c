/* The real frame loop, under a scripted clock. */
#include <stdlib.h>

#include "game/playing.h"
#include "render/pace.h"

/* A turning floor with a coin at the start, and a clock that runs out after 120 ticks. */
static const char stage_text[] =
    "{'format': 1, 'time_limit': 1, 'spawns': [{'position': [1, 0.5, 0]}],"
    "'animations': {'spin': {'channels': {'rotation.y': [[0, 0], [4, 360]]}}}, 'nodes': ["
    "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [40, 1, 40], 'animation': 'spin'},"
    "{'type': 'coin', 'position': [1, 0.5, -1]}, {'type': 'goal', 'position': [15, 0, 0]}]}";

static uint64_t hash_without_drawing(const char *path) {
    tr_loaded loaded = tr_load(path, NULL);
    tr_state *state = tr_state_create(loaded.stage, NULL);
    while (!tr_state_ended(state)) {
        tr_step(loaded.stage, state, &(tr_input){.y = TR_STICK_FULL}, NULL);
    }
    uint64_t hash = tr_state_hash(loaded.stage, state);
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
    return hash;
}

/* Plays to the end in frames of that length, or uneven ones for 0. Returns how many it took. */
static int assert_same_hash(game *it, session *play, double frame_seconds) {
    uint64_t seed = 7;
    int frames = 0;
    for (; session_phase(play) == TR_PHASE_PLAYING; frames++) {
        game_frame(it, frame_seconds > 0 ? frame_seconds : pow(random_between(&seed, 0, 0.7), 4));
    }
    assert_int_equal(play->last.ticks, 120);
    assert_int_equal(play->last.player.coins, 1);
    assert_int_equal(play->last.state_hash, hash_without_drawing(play->request.path));
    assert_int_equal(verified_facts(play, play->last.replay).marks, 0);
    return frames;
}

TEST(the_frame_rate_changes_neither_the_hash_nor_the_pace) {
    static const int rates[] = {30, 60, 144};
    game *it = player_start();
    session *play = start_play(it, (play_request){.path = write_json("stage.json", stage_text)});
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
    for (int index = 0; index < 3; index++) {
        session_retry(play);
        assert_in_range(assert_same_hash(it, play, 1.0 / rates[index]), rates[index],
                        rates[index] + 1);
    }
    session_retry(play);
    draw_for_real(it, 64, 36);
    assert_same_hash(it, play, 0);
    player_stop(it);
}

TEST(a_pause_takes_no_ticks_and_a_retry_after_a_pickup_is_a_fresh_start) {
    game *it = player_start();
    session *play = start_play(it, (play_request){.path = write_json("stage.json", stage_text)});
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
    while (!play->attempt.motion.after.coins) {
        game_frame(it, 1.0 / TR_TICKS_PER_SECOND);
    }
    press(it, DEVICE_KEYBOARD, ACTION_RETRY);
    assert_int_equal(play->attempt.motion.after.coins, 0);
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    uint32_t paused_at = attempt_tick(&play->attempt);
    pass_frames(it, 30);
    assert_string_equal(game_screen(it), "pause");
    assert_int_equal(attempt_tick(&play->attempt), paused_at);
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    assert_same_hash(it, play, 0.1);
    player_stop(it);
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
        cmocka_unit_test(a_pause_takes_no_ticks_and_a_retry_after_a_pickup_is_a_fresh_start),
        cmocka_unit_test(frames_fall_between_ticks_and_the_camera_keeps_its_figures),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
