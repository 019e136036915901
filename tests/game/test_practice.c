/* The play screen, its practice tools and its ghosts, worked by a stand-in for the player. */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/replace_file.h"
#include "format/files/file.h"
#include "game/playing.h"

#define METADATA                                                                                   \
    "'metadata': {'medals': {'gold': 1, 'silver': 3, 'bronze': 9}, 'description': 'Roll on.',"     \
    " 'name': {'en': 'Длинная дорожка', 'ja': '長いまっすぐな道'}},"

static game *it;

static session *start_lane(const char *root) {
    new_home();
    it = player_start();
    return start_play(it, (play_request){.path = write_lane("lane.json", 30, root)});
}

static void assert_assisted_finish(const session *play) {
    tr_replay_facts facts = verified_facts(play, play->last.replay);
    assert_int_equal(facts.claims[0].phase, TR_PHASE_GOAL);
    assert_int_equal(facts.marks, TR_MARK_ASSISTED);
    assert_int_equal(facts.state_hash, play->last.state_hash);
    assert_false(play->verdict.improved[BY_TIME] || play->verdict.improved[BY_SCORE]);
}

TEST(save_retry_finish_load_finish_is_still_assisted_and_skips_nothing) {
    session *play = start_lane("");
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
    play_until_tick(it, play, 60);
    press(it, DEVICE_KEYBOARD, ACTION_SAVE_STATE);
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, false);
    press(it, DEVICE_KEYBOARD, ACTION_RETRY);
    assert_int_equal(verified_facts(play, play->last.replay).marks, TR_MARK_ASSISTED);
    play_until_tick(it, play, 30); /* dawdling, so that the saved run is the faster */
    roll_to_the_end(it, play);
    uint64_t honest = play->last.player.time_ms;
    assert_int_equal(verified_facts(play, play->last.replay).marks, 0);
    press(it, DEVICE_KEYBOARD, ACTION_LOAD_STATE);
    assert_int_equal(session_phase(play), TR_PHASE_PLAYING);
    roll_to_the_end(it, play);
    assert_assisted_finish(play);
    assert_true(play->last.player.time_ms < honest);
    assert_int_equal(session_record(play)->best[BY_TIME].time_ms, honest);
    assert_int_equal(play->attempts, 3);
    assert_string_equal(game_screen(it), "play");
    player_stop(it);
}

TEST(each_tool_marks_the_run_for_good_by_keys_or_by_pad) {
    /* Each is pressed as often as turns it on and off again. */
    static const action uses[][4] = {
        {ACTION_SAVE_STATE},
        {ACTION_LOAD_STATE},
        {ACTION_REWIND},
        {ACTION_FRAME_STEP, ACTION_FRAME_STEP, ACTION_CONFIRM},
        {ACTION_SLOW_MOTION, ACTION_SLOW_MOTION, ACTION_SLOW_MOTION, ACTION_SLOW_MOTION},
        {ACTION_FREE_CAMERA, ACTION_FREE_CAMERA},
        {ACTION_INPUT_DISPLAY, ACTION_INPUT_DISPLAY}};
    session *play = start_lane("");
    for (size_t round = 0; round < 2 * TR_COUNT_OF(uses); round++) {
        device with = round % 2 ? DEVICE_PAD : DEVICE_KEYBOARD;
        play_until_tick(it, play, 12);
        assert_int_equal(play->attempt.marks, 0);
        for (size_t step = 0; step < 4 && uses[round / 2][step]; step++) {
            press(it, with, uses[round / 2][step]);
        }
        roll_to_the_end(it, play);
        assert_assisted_finish(play);
        press(it, with, ACTION_RETRY);
    }
    assert_false(session_record(play)->best[BY_TIME].set);
    player_stop(it);
}

TEST(slow_motion_and_the_assists_change_the_pace_and_mark_the_run) {
    session *play = start_lane("");
    play_until_tick(it, play, 6);
    press(it, DEVICE_KEYBOARD, ACTION_SLOW_MOTION);
    it->settings.assists.game_speed = 0.5F;
    uint32_t before = attempt_tick(&play->attempt);
    pass_frames(it, 20);
    assert_in_range(attempt_tick(&play->attempt) - before, 29, 31);
    play->tools.slowness = 0;
    for (int round = 0; round < 2; round++) {
        it->settings.assists = (assist_settings){round ? 1 : 0.8F, .no_timer = round};
        press(it, DEVICE_KEYBOARD, ACTION_RETRY);
        roll_to_the_end(it, play);
        assert_assisted_finish(play);
        assert_int_equal(verified_facts(play, play->last.replay).options.rules, round);
    }
    player_stop(it);
}

static void click_at(vec2s place) {
    point_at(it, place);
    tap(it, CONTROL_MOUSE_LEFT);
}

TEST(a_mouse_alone_works_every_tool) {
    session *play = start_lane("");
    play_until_tick(it, play, 24);
    press(it, DEVICE_MOUSE, ACTION_PAUSE);
    choose(it, DEVICE_MOUSE, "play.practice_tools");
    await_screen(it, "play");
    uint32_t frozen_at = attempt_tick(&play->attempt);
    click_text(it, "Save");
    click_at(xy(rect_centre(play->tools.stick_box).x, play->tools.stick_box.y));
    click_text(it, "Step");
    click_text(it, "Step");
    assert_int_equal(attempt_tick(&play->attempt), frozen_at + 2);
    assert_int_equal(timeline_inputs(&play->attempt.timeline, frozen_at + 1)->y, TR_STICK_FULL);
    click_text(it, "Load");
    assert_int_equal(attempt_tick(&play->attempt), frozen_at);
    click_text(it, "Rewind");
    assert_in_range(attempt_tick(&play->attempt), frozen_at - 3, frozen_at - 1);
    click_text(it, "Slow");
    click_text(it, "Inputs");
    assert_true(play->tools.slowness == 1 && play->tools.shows_inputs);
    click_text(it, "Camera");
    vec3s eye = session_sight(play).camera.eye;
    click_text(it, "Further");
    assert_true(session_sight(play).camera.eye.z > eye.z + 0.1F);
    click_text(it, "Done");
    click_text(it, "Resume");
    play_until_tick(it, play, frozen_at + 10);
    player_stop(it);
}

/* At its dearest: a minute's run that was rewound has its replay written again. */
TEST(a_retry_is_under_way_in_the_next_frame) {
    session *play = start_lane("");
    for (int tick = 0; tick < 59 * TR_TICKS_PER_SECOND; tick++) {
        session_tick(play);
    }
    press(it, DEVICE_KEYBOARD, ACTION_REWIND);
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
    clock_t pressed = clock();
    hold_action(it, DEVICE_KEYBOARD, ACTION_RETRY, true);
    assert_int_equal(attempt_tick(&play->attempt), 0);
    game_frame(it, 1.0 / 60);
    assert_int_equal(attempt_tick(&play->attempt), 2);
    print_message("the retry took %.1f ms of CPU time\n",
                  (double)(clock() - pressed) * 1000 / CLOCKS_PER_SEC);
    assert_true(verified_facts(play, play->last.replay).ticks > 58 * TR_TICKS_PER_SECOND);
    player_stop(it);
}

TEST(a_ghost_keeps_in_step_through_rewinds_and_changes_nothing) {
    new_home();
    it = player_start();
    assert_true(make_folders(scratch("raced"), NULL));
    play_request request = {.path = write_lane("raced/stage.json", 30, "")};
    session *play = start_play(it, request);
    roll_to_the_end(it, play);
    attempt_result alone = play->last;
    tr_file run = tr_file_read(alone.replay, 1 << 20, NULL);
    assert_true(replace_file(scratch("raced/author.replay"), run.bytes, run.size, NULL));
    free(run.bytes);
    request.ghost_file = alone.replay;
    for (request.ghost = GHOST_BEST; request.ghost <= GHOST_FILE; request.ghost++) {
        play = start_play(it, request);
        hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
        play_until_tick(it, play, 150);
        press(it, DEVICE_KEYBOARD, ACTION_REWIND);
        assert_non_null(session_sight(play).ghost.motion);
        assert_int_equal(tr_state_hash(play->place.stage, play->ghost.run.motion.current),
                         tr_state_hash(play->place.stage, play->attempt.motion.current));
        roll_to_the_end(it, play);
        assert_int_equal(play->last.player.coins, 2);
        assert_int_equal(play->last.state_hash, alone.state_hash);
    }
    tr_report *report = tr_report_create();
    request.ghost = GHOST_FILE;
    request.path = write_lane("other.json", 12, "");
    assert_false(play_open(it, &request, report));
    assert_int_equal(tr_report_error_count(report), 1);
    tr_report_destroy(report);
    player_stop(it);
}

typedef struct tally {
    int attempts, closings;
    play_exit exit;
} tally;

static void lose_a_life(void *context, const attempt_result *result, play_standing *standing) {
    (void)result;
    ((tally *)context)->attempts++;
    standing->last_try = --standing->lives == 0;
}

static void note_exit(void *context, play_exit how) {
    tally *self = context;
    self->closings++;
    self->exit = how;
}

TEST(the_arcade_has_no_tools_and_moves_on_by_itself) {
    tally heard = {0};
    it = player_start();
    session *play = start_play(
        it, (play_request){.path = write_lane("short.json", 30, "'time_limit': 1, " METADATA),
                           .mode = PLAY_ARCADE,
                           .caption = "Beginner 3 / 15",
                           .standing = {.lives = 2, .score = 12345},
                           .context = &heard,
                           .attempt_ended = lose_a_life,
                           .closed = note_exit});
    press(it, DEVICE_KEYBOARD, ACTION_SAVE_STATE);
    press(it, DEVICE_KEYBOARD, ACTION_FRAME_STEP);
    play_until_tick(it, play, 120);
    assert_int_equal(play->last.marks, 0);
    assert_readable(it, "arcade");
    await_screen(it, "");
    assert_true(heard.attempts == 2 && heard.closings == 1 && heard.exit == PLAY_NO_TRIES);
    player_stop(it);
}

TEST(every_part_of_play_is_readable_in_every_language) {
    new_home();
    it = player_start();
    const char *stage = write_lane("lane.json", 30, METADATA);
    assert_true(play_open(it, &(play_request){.path = stage, .has_next = true}, NULL));
    session *play = session_on_top(it);
    assert_readable(it, "intro");
    play_until_tick(it, play, 1);
    assert_readable(it, "start");
    for (int round = 0; round < 2; round++) {
        roll_to_the_end(it, play);
        pass_frames(it, 30);
        assert_true(shows_text(it, "NEW RECORD") && shows_text(it, "Difference") == round);
        assert_readable(it, "goal");
        press(it, DEVICE_KEYBOARD, ACTION_RETRY);
    }
    play_until_tick(it, play, 10);
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    assert_readable(it, "pause");
    choose(it, DEVICE_PAD, "play.practice_tools");
    assert_readable(it, "tools");
    press(it, DEVICE_KEYBOARD, ACTION_FREE_CAMERA);
    assert_readable(it, "free-camera");
    press(it, DEVICE_KEYBOARD, ACTION_FREE_CAMERA);
    assert_readable(it, "tools-by-keys");
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    hold_action(it, DEVICE_KEYBOARD, ACTION_TILT_LEFT, true);
    while (session_phase(play) == TR_PHASE_PLAYING) {
        pass_frames(it, 1);
    }
    assert_readable(it, "fall");
    translate_choose("es", NULL);
    rect badge = find_text(it, translate("hud.assisted"));
    assert_true(find_text(it, "CAÍDA").y > badge.y + badge.height + 36); /* room for the accent */
    player_stop(it);
}

TEST(losing_the_pad_pauses_and_a_warning_shows_as_the_stage_opens) {
    session *play = start_lane("'music': {'loop': 'missing.ogg'},");
    assert_non_null(strstr(game_last_toast(it), "missing.ogg"));
    press(it, DEVICE_PAD, ACTION_CONFIRM);
    play_until_tick(it, play, 1);
    unplug_pad(it);
    await_screen(it, "pause");
    choose(it, DEVICE_KEYBOARD, "play.leave");
    await_screen(it, "");
    player_stop(it);
}

/* Whatever the jumps, the replay is of the inputs that led to the end, and verifies. */
TEST(any_mix_of_steps_saves_loads_and_rewinds_leaves_a_true_replay) {
    session stand_in = {0};
    tr_loaded loaded = tr_load(write_lane("long.json", 200, ""), NULL);
    stand_in.place.stage = loaded.stage;
    FILE *log = fopen(scratch("log"), "w");
    for (uint64_t seed = 0; seed < (uint64_t)case_count(20, 2000); seed++) {
        uint64_t random = seed;
        attempt run;
        savestate slots[2] = {0};
        assert_true(attempt_open(&run, &(attempt_setup){loaded.stage, .title = "mix", .log = log}));
        for (int move = 0; move < 40; move++) {
            uint32_t kind = (uint32_t)random_below(&random, 8);
            if (kind == 0) {
                attempt_rewind(&run, (uint32_t)random_below(&random, 200));
            } else if (kind == 1) {
                attempt_save(&run, &slots[random_below(&random, 2)]);
            } else if (kind == 2) {
                attempt_load(&run, &slots[random_below(&random, 2)]);
            }
            tr_input stick = {.x = (int8_t)((int)random_below(&random, 61) - 30), .y = 90};
            for (uint32_t ticks = (uint32_t)random_below(&random, 50) + 1; ticks > 0; ticks--) {
                attempt_step(&run, stick);
            }
        }
        attempt_finish(&run);
        tr_replay_facts facts = verified_facts(&stand_in, run.replay);
        assert_int_equal(facts.ticks, attempt_tick(&run));
        assert_int_equal(facts.marks, run.marks);
        assert_int_equal(facts.claims[0].coins, run.motion.after.coins);
        assert_int_equal(facts.claims[0].time_ms, run.motion.after.time_ms);
        if (!tr_state_ended(run.motion.current)) {
            assert_int_equal(facts.state_hash, tr_state_hash(loaded.stage, run.motion.current));
        }
        savestate_release(&slots[0]);
        savestate_release(&slots[1]);
        attempt_close(&run);
    }
    fclose(log);
    tr_loaded_release(&loaded);
}

TEST(a_player_who_does_not_steer_is_shown_how_with_the_controls_in_use) {
    session *play = start_lane("");
    it->settings.input.bindings.controls[ACTION_TILT_LEFT][SLOT_KEY] = control_named("J");
    play_until_tick(it, play, 1);
    assert_false(shows_text(it, "Tilt the world"));
    play_until_tick(it, play, 2 * TR_TICKS_PER_SECOND);
    find_text(it, "Tilt the world with  J  ↑");
    assert_readable(it, "steering");
    point_at(it, xy(400, 300));
    find_text(it, "Drag with the left button");
    press(it, DEVICE_KEYBOARD, ACTION_FORWARD);
    assert_false(shows_text(it, "Tilt the world"));
    player_stop(it);
}

static void change_focus(Uint8 how) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = how}}), 1);
    pass_frames(it, 2);
}

TEST(losing_the_focus_pauses_even_if_it_went_before_the_stage_opened) {
    session *play = start_lane("");
    play_until_tick(it, play, 10);
    uint32_t tick = attempt_tick(&play->attempt);
    change_focus(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_string_equal(game_screen(it), "pause");
    assert_int_equal(attempt_tick(&play->attempt), tick);
    assert_true(play_open(it, &(play_request){.path = scratch("lane.json")}, NULL));
    pass_frames(it, 2);
    assert_string_equal(game_screen(it), "pause");
    change_focus(SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_string_equal(game_screen(it), "pause");
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    pass_frames(it, 2);
    assert_string_equal(game_screen(it), "play");
    player_stop(it);
}

static int note_rumble(void *strongest, Uint16 low, Uint16 high) {
    (void)low;
    *(Uint16 *)strongest = SDL_max(*(Uint16 *)strongest, high);
    return 0;
}

TEST(a_goal_shakes_the_pad_only_if_that_is_in_use) {
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_PAD; with++) {
        Uint16 strongest = 0;
        session *play = start_lane("");
        SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
            &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .naxes = 2,
                                       .nbuttons = 15,
                                       .userdata = &strongest,
                                       .Rumble = note_rumble}));
        pass_frames(it, 2);
        hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, with == DEVICE_PAD);
        play_until_tick(it, play, 60);
        assert_int_equal(strongest, 0);
        for (int frames = 0; session_phase(play) == TR_PHASE_PLAYING; frames++) {
            assert_in_range(frames, 0, 1000);
            game_frame(it, 0.1);
        }
        assert_int_equal(strongest > 0, with == DEVICE_PAD);
        player_stop(it);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(save_retry_finish_load_finish_is_still_assisted_and_skips_nothing),
        cmocka_unit_test(each_tool_marks_the_run_for_good_by_keys_or_by_pad),
        cmocka_unit_test(slow_motion_and_the_assists_change_the_pace_and_mark_the_run),
        cmocka_unit_test(a_mouse_alone_works_every_tool),
        cmocka_unit_test(a_retry_is_under_way_in_the_next_frame),
        cmocka_unit_test(a_ghost_keeps_in_step_through_rewinds_and_changes_nothing),
        cmocka_unit_test(the_arcade_has_no_tools_and_moves_on_by_itself),
        cmocka_unit_test(every_part_of_play_is_readable_in_every_language),
        cmocka_unit_test(losing_the_pad_pauses_and_a_warning_shows_as_the_stage_opens),
        cmocka_unit_test(any_mix_of_steps_saves_loads_and_rewinds_leaves_a_true_replay),
        cmocka_unit_test(a_player_who_does_not_steer_is_shown_how_with_the_controls_in_use),
        cmocka_unit_test(losing_the_focus_pauses_even_if_it_went_before_the_stage_opened),
        cmocka_unit_test(a_goal_shakes_the_pad_only_if_that_is_in_use),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
