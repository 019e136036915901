/* The title, the options and their neighbours: readable in every language, and usable with any one
 * device. */
#include <stdlib.h>
#include <string.h>

#include "game/player.h"
#include "screens/title.h"

static const char *const tabs[] = {"steering", "bindings", "camera",  "sound",
                                   "display",  "assists",  "language"};

static game *start_at_title(void) {
    new_home();
    game *it = player_start();
    title_open(it);
    return it;
}

static void go_to_tab(game *it, device with, int number) {
    if (with == DEVICE_MOUSE) {
        click_text(it, translate(text_of("options.tab.%s", tabs[number])));
    }
    for (int step = 0; with != DEVICE_MOUSE && step < number; step++) {
        press(it, with, ACTION_NEXT_TAB);
    }
}

static game *start_at_tab(device with, int number) {
    game *it = start_at_title();
    choose(it, with, "title.options");
    go_to_tab(it, with, number);
    return it;
}

/* With the focus on each row in turn, since each has its own help. Pictures keep the first. */
static void assert_readable_throughout(game *it, const char *name, int rows) {
    const char *folder = getenv("TRUNDLE_PICTURES");
    assert_readable(it, name);
    folder = folder ? text_of("%s", folder) : NULL;
    unsetenv("TRUNDLE_PICTURES");
    for (int row = 1; row < rows; row++) {
        press(it, DEVICE_KEYBOARD, ACTION_DOWN);
        assert_readable(it, name);
    }
    if (folder) {
        setenv("TRUNDLE_PICTURES", folder, 1);
    }
}

TEST(every_menu_is_readable_in_every_language) {
    game *it = start_at_title();
    assert_readable_throughout(it, "title", 6);
    assert_in_range(canvas_draw_calls(it->canvas), 1, 2);
    choose(it, DEVICE_KEYBOARD, "title.character");
    assert_readable(it, "characters");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    choose(it, DEVICE_KEYBOARD, "title.credits");
    assert_readable(it, "credits");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    choose(it, DEVICE_KEYBOARD, "title.options");
    for (size_t tab = 0; tab < sizeof tabs / sizeof *tabs; tab++) {
        assert_readable_throughout(it, text_of("options-%s", tabs[tab]),
                                   tab == 1 ? ACTION_COUNT : 6);
        press(it, DEVICE_KEYBOARD, ACTION_NEXT_TAB);
    }
    go_to_tab(it, DEVICE_KEYBOARD, 1);
    press(it, DEVICE_KEYBOARD, ACTION_SEARCH);
    assert_readable(it, "dialog");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    for (binding_slot slot = 0; slot < SLOT_COUNT; slot += 2) {
        press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
        assert_string_equal(game_screen(it), "rebind");
        assert_readable(it, "rebind");
        await_screen(it, "options");
        press(it, DEVICE_KEYBOARD, ACTION_RIGHT);
        press(it, DEVICE_KEYBOARD, ACTION_RIGHT);
    }
    player_stop(it);
}

TEST(any_one_device_changes_options_and_quits) {
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_MOUSE; with++) {
        game *it = start_at_tab(with, 5);
        choose(it, with, "options.no_timer");
        assert_true(it->settings.assists.no_timer);
        press(it, with, ACTION_BACK);
        choose(it, with, "title.character");
        if (with == DEVICE_MOUSE) {
            click_text(it, "Mochi");
        } else {
            press(it, with, ACTION_RIGHT);
            press(it, with, ACTION_CONFIRM);
        }
        assert_string_equal(it->settings.character, "mochi");
        press(it, with, ACTION_BACK);
        choose(it, with, "title.quit");
        assert_false(game_frame(it, 0));
        player_stop(it);
    }
}

TEST(wasd_is_bound_with_no_mouse_and_then_steers) {
    static const char *const keys[] = {"W", "S", "A", "D"};
    static const tr_input tilts[] = {{0, 127, 0}, {0, -127, 0}, {-127, 0, 0}, {127, 0, 0}};
    game *it = start_at_tab(DEVICE_KEYBOARD, 1);
    for (int index = 0; index < 4; index++) {
        it->settings.input.bindings.controls[ACTION_FORWARD + index][SLOT_OTHER_KEY] = CONTROL_NONE;
        press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
        tap(it, control_named(keys[index]));
        press(it, DEVICE_KEYBOARD, ACTION_DOWN);
    }
    for (int index = 0; index < 4; index++) {
        hold(it, control_named(keys[index]), true);
        assert_memory_equal(&it->input.stick, &tilts[index], sizeof *tilts);
        hold(it, control_named(keys[index]), false);
    }
    hold(it, control_named("Up"), true);
    assert_int_equal(it->input.stick.y, 0);
    player_stop(it);
}

TEST(a_conflict_is_swapped_and_told_and_reset_undoes_it) {
    game *it = start_at_tab(DEVICE_PAD, 1);
    const bindings *bound = &it->settings.input.bindings;
    press(it, DEVICE_PAD, ACTION_RIGHT);
    press(it, DEVICE_PAD, ACTION_RIGHT);
    press(it, DEVICE_PAD, ACTION_CONFIRM);
    tap(it, control_named("pad y"));
    assert_string_equal(control_name(bound->controls[ACTION_FORWARD][SLOT_PAD]), "pad y");
    assert_string_equal(control_name(bound->controls[ACTION_RETRY][SLOT_PAD]), "pad lefty-");
    assert_non_null(strstr(game_last_toast(it), "Retry"));
    assert_string_equal(game_screen(it), "options"); /* the press did nothing else */
    press(it, DEVICE_PAD, ACTION_SEARCH);
    choose(it, DEVICE_PAD, "menu.yes");
    bindings usual = bindings_default();
    assert_memory_equal(bound, &usual, sizeof usual);
    player_stop(it);
}

TEST(the_language_changes_at_once_and_is_kept) {
    game *it = start_at_tab(DEVICE_MOUSE, 6);
    click_text(it, "Deutsch");
    assert_true(shows_text(it, "Optionen"));
    player_stop(it);
    it = player_start();
    title_open(it);
    assert_true(shows_text(it, "Beenden"));
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_menu_is_readable_in_every_language),
        cmocka_unit_test(any_one_device_changes_options_and_quits),
        cmocka_unit_test(wasd_is_bound_with_no_mouse_and_then_steers),
        cmocka_unit_test(a_conflict_is_swapped_and_told_and_reset_undoes_it),
        cmocka_unit_test(the_language_changes_at_once_and_is_kept),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
