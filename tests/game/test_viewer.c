/* The replay viewer, seeking, and demos. */
#include <string.h>

#include "game/playing.h"
#include "screens/modes.h"
#include "screens/play/demo.h"
#include "screens/watch/viewer.h"
#include "screens/watch/watch.h"
#include "sound/director.h"
#include "ui/hud/banner.h"

static const char *record_run(const char *stage, const char *inputs) {
    const char *script = write_json("inputs.txt", inputs);
    expect_run(0, ARGUMENTS(TRUNDLE, "run", stage, "--inputs", script, "--ticks", "900", "--record",
                            scratch("run.replay")));
    return scratch("run.replay");
}

static viewer *watch(game *it, const char *replay) {
    assert_true(watch_open(it, replay, NULL, it->report));
    await_screen(it, "watch");
    pass_frames(it, 1);
    return game_screen_state(it);
}

TEST(any_seek_reaches_the_state_that_playing_through_does) {

    const char *stage = write_lane("lane.json", 400, "");
    tr_loaded loaded = tr_load(stage, NULL);
    tr_replay *replay = replay_file_read(record_run(stage, "300 0.02 1\n300 -0.02 0.5\n"), NULL);
    tr_state *truth = tr_replay_start(replay, loaded.stage, NULL);
    playback run;
    assert_true(playback_open(&run, loaded.stage, replay, NULL));
    uint64_t seed = 3;
    for (int round = 0; round < (int)case_count(100, 20000); round++) {
        uint32_t tick = (uint32_t)random_below(&seed, run.facts.ticks + 1);
        playback_seek(&run, tick);
        assert_true(tr_replay_seek(replay, loaded.stage, truth, tick, NULL));
        assert_int_equal(tr_state_hash(loaded.stage, run.motion.current),
                         tr_state_hash(loaded.stage, truth));
    }
    playback_close(&run);
    tr_state_destroy(truth);
    tr_replay_destroy(replay);
    tr_loaded_release(&loaded);
}

TEST(a_very_long_timeline_keeps_to_its_memory_and_stays_true) {
    tr_loaded loaded = tr_load(write_lane("lane.json", 30, "'time_limit': null,"), NULL);
    tr_options options = {.players = TR_MAX_PLAYERS};
    tr_state *state = tr_state_create(loaded.stage, &options);
    timeline line;
    assert_true(timeline_create(&line, loaded.stage, &options));
    line.budget = 20 * tr_state_size(state);
    uint64_t hashes[3000];
    for (uint32_t tick = 0; tick < TR_COUNT_OF(hashes); tick++) {
        tr_input inputs[TR_MAX_PLAYERS] = {{.x = tick % 40 < 20 ? 9 : -9}};
        hashes[tick] = tr_state_hash(loaded.stage, state);
        assert_true(timeline_append(&line, inputs, 1));
        tr_step(loaded.stage, state, inputs, NULL);
        timeline_note(&line, state);
    }
    assert_in_range(line.keys.count, 10, 20);
    for (uint32_t tick = 0; tick < TR_COUNT_OF(hashes); tick += 97) {
        assert_int_equal(tr_state_hash(loaded.stage, timeline_state(&line, tick)), hashes[tick]);
    }
    timeline_release(&line);
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
}

TEST(keys_and_a_pad_pause_seek_and_change_speed) {
    const char *replay = record_run(write_lane("lane.json", 200, ""), "900 0 0.5\n");
    game *it = player_start();
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_PAD; with++) {
        viewer *view = watch(it, replay);
        const motion *run = &view->run.motion;
        press(it, with, ACTION_RIGHT);
        assert_in_range(run->ticks, 120, 180);
        press(it, with, ACTION_PLAY_PAUSE);
        uint32_t paused_at = run->ticks;
        pass_frames(it, 3);
        press(it, with, ACTION_LEFT);
        assert_int_equal(run->ticks, paused_at - 1);
        press(it, with, ACTION_FRAME_STEP);
        assert_int_equal(run->ticks, paused_at);
        press(it, with, ACTION_FASTER);
        press(it, with, ACTION_PLAY_PAUSE);
        paused_at = run->ticks;
        pass_frames(it, 10);
        assert_in_range(run->ticks - paused_at, 119, 121);
        press(it, with, ACTION_BACK);
        await_screen(it, "");
    }
    player_stop(it);
}

TEST(a_mouse_scrubs_and_any_player_of_a_race_can_be_followed) {
    const char *replay =
        record_run(write_lane("lane.json", 200, ""), "players 3\n900 0 0.5 | 0 0.3\n");
    game *it = player_start();
    viewer *view = watch(it, replay);
    click_text(it, "Pause");
    point_at(it, rect_centre(view->track));
    tap(it, CONTROL_MOUSE_LEFT);
    assert_in_range(view->run.motion.ticks, view->run.facts.ticks / 2 - 5,
                    view->run.facts.ticks / 2 + 5);
    float leader = viewer_sight(view).camera.eye.z;
    click_text(it, "Inputs");
    point_at(it, rect_centre(view->bar.boxes[view->bar.count - 1]));
    tap(it, CONTROL_MOUSE_LEFT);
    assert_true(shows_text(it, "Player 2 of 3"));
    assert_true(viewer_sight(view).camera.eye.z > leader + 5);
    press(it, DEVICE_KEYBOARD, ACTION_SLOWER);
    assert_readable(it, "viewer");
    click_text(it, "Back");
    await_screen(it, "");
    player_stop(it);
}

TEST(a_replay_that_cannot_be_shown_is_refused_before_a_window_opens) {
    const char *stage = write_lane("moved.json", 77, "");
    const char *replay = record_run(stage, "9 0 1\n");
    write_lane("moved.json", 78, "");
    assert_non_null(strstr(expect_run(1, ARGUMENTS(TRUNDLE, "watch", replay)), "stage_not_found"));
    assert_non_null(strstr(expect_run(1, ARGUMENTS(TRUNDLE, "watch", stage)), "moved.json: "));
}

TEST(a_course_replay_plays_attempt_after_attempt) {
    write_lane("one.json", 6, "");
    write_lane("two.json", 8, "");
    const char *course =
        write_json("course.json", "{'format': 1, 'stages': ['one.json', 'two.json']}");
    course_result result = {0};
    game *it = player_start();
    assert_true(arcade_open(it, course, &result, it->report));
    await_screen(it, "play");
    play_until_tick(it, session_on_top(it), 10);
    press(it, DEVICE_KEYBOARD, ACTION_RETRY);
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
    for (int rounds = 0; result.arcade.status != TR_ARCADE_FINISHED;
         keep_waiting(&rounds, "the course's end")) {
        game_frame(it, 0.25);
        press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    }
    player_stop(it);
    it = player_start();
    viewer *view = watch(it, result.replay);
    assert_int_equal(view->reel.count, 3);
    assert_int_equal(view->reel.runs[1].before.lives, TR_ARCADE_LIVES - 1);
    for (int frames = 0; !view->paused; frames++) {
        assert_in_range(frames, 0, 100);
        game_frame(it, 0.25);
    }
    assert_true(shows_text(it, "Attempt 3 of 3"));
    assert_fixed(view->run.motion.after.position.z, -8, 0.5);
    assert_readable(it, "viewer-course");
    press(it, DEVICE_PAD, ACTION_PREVIOUS_TAB);
    assert_true(shows_text(it, "Attempt 2 of 3"));
    player_stop(it);
}

typedef struct race {
    venue place;
    motion run;
} race;

static sight quarter_of(game *it, const race *self, uint32_t player) {
    return sight_behind(it, &self->run, player, 1,
                        (rect){player & 1 ? 0.5F : 0, player & 2 ? 0.5F : 0, 0.5F, 0.5F});
}

static void draw_quarters(game *it, void *state) {
    for (uint32_t player = 0; player < 4; player++) {
        sight view = quarter_of(it, state, player);
        sight_draw(it, &((race *)state)->place, &view);
    }
}

static void draw_their_huds(game *it, void *state) {
    for (uint32_t player = 0; player < 4; player++) {
        sight view = quarter_of(it, state, player);
        hud shown = {
            .shows_score = true, .shows_lives = true, .endless_lives = player, .lives = 99};
        banner_for(it->canvas, sight_draw_hud(it, &((race *)state)->place, &view, shown),
                   &view.now);
    }
}

TEST(each_quarter_of_a_split_screen_has_its_own_hud_with_speeds_past_999) {
    static const screen_kind split = {"split", .draw_world = draw_quarters,
                                      .draw = draw_their_huds};
    const char *stage = write_json(
        "split.json",
        "{'format': 1, 'physics': {'drag': 0}, 'time_limit': 9, 'metadata': {'name': 'A name that "
        "is far too long to fit in its corner'},"
        "'spawns': [{'position': [0, 0.5, 0], 'velocity': [0, 0, -300]}, {'position': [3, 0.5, 0]},"
        "{'position': [6, 0.5, 0], 'velocity': [0, 0, -9]}, {'position': [900, -9, 0]}], 'nodes': ["
        "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [20, 1, 900]}, {'type': 'coin', "
        "'position': [6, 0.5, -2], 'value': 5},"
        "{'type': 'goal', 'position': [3, 0, -9], 'coins': 5}]}");
    game *it = player_start();
    race *self = game_push(it, &split, sizeof *self);
    assert_true(venue_open(&self->place, NULL, stage, it->report));
    assert_true(motion_create(&self->run, self->place.stage, &(tr_options){.players = 4}));
    for (int tick = 0; tick < 110; tick++) {
        motion_step(&self->run, (tr_input[4]){0});
    }
    assert_true(find_text(it, "1080").x < 640 && find_text(it, "1080").y < 360);
    assert_int_equal(self->run.balls[3].after.phase, TR_PHASE_FALLOUT);
    assert_readable(it, "split");
    assert_true(find_text(it, "The goal is open").y > 360);
    motion_release(&self->run);
    venue_close(&self->place);
    player_stop(it);
}

TEST(a_demo_loops_and_follows_the_camera_settings) {
    const char *stage = write_lane("lane.json", 6, "");
    game *it = player_start();
    const char *const replays[] = {record_run(stage, "900 0 1\n"), NULL};
    for (int index = 0; index < 2; index++) {
        demo *shown = demo_open(it, stage, replays[index], it->report);
        int quarters = 1;
        while (!demo_advance(shown, 0.25)) {
            assert_in_range(++quarters, 0, 100);
        }
        assert_in_range(quarters, index ? 80 : 13, index ? 81 : 16);
        demo_close(shown);
    }
    session *play = start_play(it, (play_request){.path = stage});
    camera usual = session_sight(play).camera;
    it->settings.camera = (camera_settings){2, 1, 90, 1};
    assert_near(session_sight(play).camera.eye.z, 2 * usual.eye.z, 1e-3);
    assert_near(session_sight(play).camera.field, M_PI / 2, 1e-5);
    it->settings.camera = (camera_settings){1, 2, 60, 0};
    assert_true(session_sight(play).camera.eye.y > usual.eye.y + 0.5F);
    hold_action(it, DEVICE_KEYBOARD, ACTION_TILT_RIGHT, true);
    play_until_tick(it, play, 30);
    assert_near(session_sight(play).camera.view.raw[1][0], 0, 1e-5); /* the horizon is level */
    player_stop(it);
}

TEST(the_ears_go_with_the_free_camera) {
    new_home();
    game *it = player_start();
    it->sound = sound_open_offline(it->report);
    const viewer *shown = watch(it, record_run(write_lane("lane.json", 400, ""), "900 0 0.2\n"));
    pass_frames(it, 2);
    assert_true(it->sound->ears.forward.z < -0.9F);
    press(it, DEVICE_KEYBOARD, ACTION_FREE_CAMERA);
    hold_action(it, DEVICE_KEYBOARD, ACTION_TILT_RIGHT, true);
    pass_frames(it, 20);
    assert_true(it->sound->ears.forward.z > -0.5F);
    assert_near(glms_vec3_distance(it->sound->ears.position, viewer_sight(shown).camera.eye), 0,
                0.2);
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seek_reaches_the_state_that_playing_through_does),
        cmocka_unit_test(a_very_long_timeline_keeps_to_its_memory_and_stays_true),
        cmocka_unit_test(keys_and_a_pad_pause_seek_and_change_speed),
        cmocka_unit_test(a_mouse_scrubs_and_any_player_of_a_race_can_be_followed),
        cmocka_unit_test(a_replay_that_cannot_be_shown_is_refused_before_a_window_opens),
        cmocka_unit_test(a_course_replay_plays_attempt_after_attempt),
        cmocka_unit_test(each_quarter_of_a_split_screen_has_its_own_hud_with_speeds_past_999),
        cmocka_unit_test(a_demo_loops_and_follows_the_camera_settings),
        cmocka_unit_test(the_ears_go_with_the_free_camera),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
