/* From end to end in a real window, with real keys, real clicks and a virtual gamepad. */
#include <SDL.h>

#include "common/packing.h"
#include "game/player.h"
#include "screens/title.h"

static const char lane[] =
    "{'format': 1, 'metadata': {'name': 'Lane'}, 'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
    "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [40, 1, 40]},"
    "{'type': 'goal', 'position': [0, 0, -4]}]}";

static game *start_at_title(void) {
    setenv("TRUNDLE_NEVERBALL", "", 1);
    game *it = player_start();
    title_open(it);
    return it;
}

static void install_course(const char *home) {
    const char *folder = text_of("%s/courses/pair", home + strlen(scratch("")));
    assert_true(make_folders(scratch(folder), NULL));
    write_json(text_of("%s/lane.json", folder), lane);
    write_json(text_of("%s/course.json", folder),
               "{'format': 1, 'metadata': {'name': 'Pair'}, 'stages': ['lane.json', 'lane.json']}");
}

static void roll_forward(game *it, device with, bool down) {
    if (with != DEVICE_MOUSE) {
        hold(it, control_named(with == DEVICE_PAD ? "pad lefty-" : "Up"), down);
        return;
    }
    point_at(it, xy(640, down ? 500 : 240));
    hold(it, CONTROL_MOUSE_LEFT, down);
    point_at(it, xy(640, 240));
}

static void play_from_title_to_results(device with) {
    install_course(new_home());
    game *it = start_at_title();
    choose(it, with, "title.arcade");
    if (with == DEVICE_MOUSE) {
        choose(it, with, "browse.downloaded");
    } else {
        press(it, with, ACTION_NEXT_TAB);
        press(it, with, ACTION_NEXT_TAB);
    }
    await_text(it, "Pair");
    choose(it, with, with == DEVICE_MOUSE ? "Pair" : "browse.list");
    for (int stage = 0; stage < 2; stage++) {
        await_screen(it, "play");
        roll_forward(it, with, true);
        await_screen(it, "tally");
        roll_forward(it, with, false);
        const char *onward = stage == 0 ? "arcade.next" : "arcade.to_results";
        await_text(it, translate(onward));
        choose(it, with, onward);
    }
    await_screen(it, "results");
    assert_true(shows_text(it, translate("arcade.course_clear")) && shows_text(it, "2  Lane"));
    choose(it, with, "menu.done");
    await_screen(it, "courses");
    press(it, with, ACTION_BACK);
    choose(it, with, "title.quit");
    assert_false(game_frame(it, 0));
    player_stop(it);
}

TEST(keys_lead_from_the_title_to_a_courses_results) {
    play_from_title_to_results(DEVICE_KEYBOARD);
}

TEST(a_gamepad_leads_from_the_title_to_a_courses_results) {
    play_from_title_to_results(DEVICE_PAD);
}

TEST(a_mouse_leads_from_the_title_to_a_courses_results) {
    play_from_title_to_results(DEVICE_MOUSE);
}

TEST(a_rebound_key_and_button_are_kept_after_a_restart) {
    const char *const chosen[] = {[DEVICE_KEYBOARD] = "T", [DEVICE_PAD] = "pad righty-"};
    new_home();
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_PAD; with++) {
        game *it = start_at_title();
        choose(it, with, "title.options");
        press(it, with, ACTION_NEXT_TAB);
        for (int step = 0; with == DEVICE_PAD && step < SLOT_PAD; step++) {
            press(it, with, ACTION_RIGHT);
        }
        press(it, with, ACTION_CONFIRM);
        tap(it, control_named(chosen[with]));
        player_stop(it);
    }
    game *it = start_at_title();
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_PAD; with++) {
        assert_int_equal(it->input.stick.y, 0);
        hold(it, control_named(chosen[with]), true);
        assert_int_equal(it->input.stick.y, TR_STICK_FULL);
        hold(it, control_named(chosen[with]), false);
    }
    player_stop(it);
}

static void drop(game *it, const char *path) {
    static SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); /* whoever takes the event frees it */
    assert_int_equal(SDL_PushEvent(&event), 1);
    pass_frames(it, 2);
}

TEST(dropped_files_open_and_losing_the_focus_pauses) {
    new_home();
    const char *stage = write_json("lane.json", lane);
    tr_loaded loaded = tr_load(stage, NULL);
    tr_file pack = pack_stage(&loaded, NULL);
    game *it = start_at_title();
    drop(it, write_bytes("shared.zip", pack.bytes, pack.size));
    assert_string_equal(game_last_toast(it), "Installed shared.zip");
    drop(it, write_json("broken.json", "{"));
    assert_non_null(strstr(game_last_toast(it), "broken.json: line 1"));
    drop(it, stage);
    assert_string_equal(game_screen(it), "play");
    drop(it, stage);
    assert_string_equal(game_last_toast(it), translate("menu.drop_later"));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    await_screen(it, "pause");
    player_stop(it);
    free(pack.bytes);
    tr_loaded_release(&loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_lead_from_the_title_to_a_courses_results),
        cmocka_unit_test(a_gamepad_leads_from_the_title_to_a_courses_results),
        cmocka_unit_test(a_mouse_leads_from_the_title_to_a_courses_results),
        cmocka_unit_test(a_rebound_key_and_button_are_kept_after_a_restart),
        cmocka_unit_test(dropped_files_open_and_losing_the_focus_pauses),
    };
    return cmocka_run_group_tests(tests, x_server_start, x_server_stop);
}
