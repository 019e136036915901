/* Lists, sliders and text fields with each device, and the stack of screens under them. */
#include <string.h>

#include "game/player.h"
#include "ui/widgets/key_pages.h"

#define ITEMS 100000

typedef struct gallery {
    char text[8];
    float level;
    list_view list;
    int drawn, opened;
} gallery;

static void draw_gallery(game *owner, void *state) {
    gallery *self = state;
    rect room = ui_page(owner->ui, "Widgets", ICON_STAR);
    ui_text_field(owner->ui,
                  (widget){.key = "field", .label = "Name", .box = cut_top(&room, 50, 8)},
                  self->text, sizeof self->text);
    ui_slider(owner->ui, (widget){.key = "slider", .label = "Level", .box = cut_top(&room, 50, 16)},
              &self->level, (slider_range){0, 1, 0.25F}, "Amount");
    ui_list_begin(owner->ui, &self->list, (widget){.key = "list", .box = room}, ITEMS, 10, 96);
    self->drawn = 0;
    for (list_item item; ui_list_next(owner->ui, &self->list, &item); self->drawn++) {
        canvas_icon(owner->canvas, (icon)(item.index % ICON_COUNT),
                    rect_centre(cut_top(&item.box, 66, 0)), text_look(52, 0, item.ink));
        ui_label(owner->ui, item.box, format_text("#%d.", item.index),
                 text_look(TEXT_SMALL, 0.5F, item.ink));
    }
    self->opened = self->list.pressed ? self->list.selected : self->opened;
}

static gallery *start(game **it) {
    static const screen_kind kind = {.name = "gallery", .draw = draw_gallery};
    new_home();
    *it = player_start();
    gallery *self = game_push(*it, &kind, sizeof *self);
    pass_frames(*it, 1);
    return self;
}

static void press_all(game *it, device with, const action *actions) {
    for (; *actions; actions++) {
        press(it, with, *actions);
    }
}

#define ACTIONS(...) ((const action[]){__VA_ARGS__, ACTION_NONE})

TEST(a_long_grid_draws_what_is_in_view_and_follows_its_selection) {
    game *it = NULL;
    gallery *self = start(&it);
    assert_readable(it, "widgets");
    press_all(
        it, DEVICE_PAD,
        ACTIONS(ACTION_DOWN, ACTION_RIGHT, ACTION_DOWN, ACTION_DOWN, ACTION_RIGHT, ACTION_CONFIRM));
    assert_true(self->level == 0.25F);
    assert_int_equal(self->opened, 11);
    press_all(it, DEVICE_PAD, ACTIONS(ACTION_UP, ACTION_UP));
    assert_string_equal(game_focus(it), "slider");
    self->list.selected = ITEMS - 1;
    pass_frames(it, 10);
    assert_true(shows_text(it, "#99999."));
    assert_in_range(self->drawn, 40, 60);
    click_text(it, "#99985.");
    assert_int_equal(self->opened, 99985);
    for (int notch = 0; notch < 3; notch++) {
        tap(it, CONTROL_WHEEL_UP);
    }
    assert_false(shows_text(it, "#99999."));
    point_at(it, xy(1228, 228)); /* the top of the scroll bar */
    tap(it, CONTROL_MOUSE_LEFT);
    assert_true(shows_text(it, "#0."));
    assert_int_equal(self->opened, 99985);
    player_stop(it);
}

TEST(a_slider_follows_a_drag_beyond_its_ends) {
    game *it = NULL;
    gallery *self = start(&it);
    point_at(it, xy(998, rect_centre(find_text(it, "Amount")).y));
    hold(it, CONTROL_MOUSE_LEFT, true);
    assert_true(self->level == 0.5F);
    point_at(it, xy(1270, 600));
    assert_true(self->level == 1);
    hold(it, CONTROL_MOUSE_LEFT, false);
    point_at(it, xy(900, 187));
    assert_true(self->level == 1);
    player_stop(it);
}

TEST(a_held_direction_crosses_500_rows_in_eight_seconds_and_a_new_press_moves_by_one) {
    game *it = NULL;
    gallery *self = start(&it);
    press_all(it, DEVICE_KEYBOARD, ACTIONS(ACTION_DOWN, ACTION_DOWN));
    hold(it, control_named("Down"), true);
    for (int frame = 0; frame < 100; frame++) {
        game_frame(it, 0.08);
    }
    hold(it, control_named("Down"), false);
    int reached = self->list.selected;
    assert_in_range(reached, 5000, 10000);
    press(it, DEVICE_KEYBOARD, ACTION_UP);
    assert_int_equal(self->list.selected, reached - 10);
    player_stop(it);
}

TEST(each_device_can_enter_text) {
    game *it = NULL;
    gallery *self = start(&it);
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    tap(it, control_named("Space")); /* which writes, and so is no action */
    type_text(it, "aü日本");
    tap(it, control_named("Backspace"));
    assert_string_equal(self->text, "aü"); /* 本 did not fit, and 日 was erased whole */
    assert_readable(it, "keyboard");
    tap(it, control_named("Return"));
    assert_true(shows_text(it, "Widgets"));
    press_all(it, DEVICE_PAD,
              ACTIONS(ACTION_CONFIRM, ACTION_MORE, ACTION_DOWN, ACTION_RIGHT, ACTION_CONFIRM,
                      ACTION_PAUSE));
    assert_string_equal(self->text, "aw");
    click_text(it, "Name");
    click_text(it, "z");
    click_text(it, "Done");
    assert_string_equal(self->text, "awz");
    assert_true(shows_text(it, "Widgets") && self->opened == 0);
    player_stop(it);
}

TEST(the_keyboard_on_the_screen_has_accents_kana_and_cyrillic) {
    game *it = NULL;
    gallery *self = start(&it);
    click_text(it, "Name");
    click_text(it, "äéñ");
    click_text(it, "ñ");
    assert_readable(it, "keyboard-accents");
    click_text(it, "かな");
    click_text(it, "は");
    click_text(it, "小");
    click_text(it, "小");
    assert_readable(it, "keyboard-kana");
    click_text(it, "абв");
    click_text(it, "ж");
    assert_readable(it, "keyboard-cyrillic");
    assert_string_equal(self->text, "ñぱж");
    player_stop(it);
}

TEST(every_page_of_keys_is_full_and_the_forms_of_a_kana_come_round) {
    for (int page = 0; page < 2 * KEY_PAGES; page++) {
        int count = key_page_rows(page / 2) * KEY_COLUMNS;
        assert_int_equal(key_page_character(page / 2, page % 2, count), 0);
        for (int key = 0; key < count; key++) {
            uint32_t first = key_page_character(page / 2, page % 2, key);
            assert_true(first > ' ');
            uint32_t form = first;
            for (int turn = 0; turn < 6; turn++) {
                form = kana_next_form(form);
            }
            assert_int_equal(form, first);
        }
    }
    assert_int_equal(kana_next_form(U'ツ'), U'ッ');
    assert_int_equal(kana_next_form(U'ッ'), U'ヅ');
}

static char story[32];

static void tell(const char *word) {
    (void)snprintf(story + strlen(story), sizeof story - strlen(story), "%s", word);
}

static void pop_on_confirm(game *owner, void *state) {
    if (owner->input.pressed[ACTION_CONFIRM]) {
        game_pop(owner);
        tell(state); /* which is still whole */
    }
}

static void tell_resumed(game *owner, void *state) {
    (void)owner;
    tell(text_of("^%s", (char *)state));
}

static void tell_closed(game *owner, void *state) {
    (void)owner;
    tell(text_of("~%s", (char *)state));
}

TEST(one_press_pops_one_screen_and_quitting_closes_the_rest_in_order) {
    static const screen_kind kind = {
        .name = "letter", .draw = pop_on_confirm, .resumed = tell_resumed, .close = tell_closed};
    game *it = NULL;
    start(&it);
    for (const char *name = "abc"; *name; name++) {
        *(char *)game_push(it, &kind, 2) = *name;
    }
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    player_stop(it);
    assert_string_equal(story, "c~c^b~b~a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_grid_draws_what_is_in_view_and_follows_its_selection),
        cmocka_unit_test(a_slider_follows_a_drag_beyond_its_ends),
        cmocka_unit_test(
            a_held_direction_crosses_500_rows_in_eight_seconds_and_a_new_press_moves_by_one),
        cmocka_unit_test(each_device_can_enter_text),
        cmocka_unit_test(the_keyboard_on_the_screen_has_accents_kana_and_cyrillic),
        cmocka_unit_test(every_page_of_keys_is_full_and_the_forms_of_a_kana_come_round),
        cmocka_unit_test(one_press_pops_one_screen_and_quitting_closes_the_rest_in_order),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
