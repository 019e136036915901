/* Sticks, seats, pads that come and go, and steering with the mouse. */
#include <SDL.h>

#include "game/player.h"

typedef struct watcher {
    tr_input stick;
    int interruptions, downs;
    bool idle; /* it does not steer */
} watcher;

static void watch(game *owner, void *state, double seconds) {
    (void)seconds;
    watcher *self = state;
    self->stick = self->idle ? (tr_input){0} : game_steer(owner);
    self->interruptions += owner->input.interrupted;
    self->downs += owner->input.repeated[ACTION_DOWN];
}

static watcher *start(game **it) {
    static const screen_kind kind = {.name = "watcher", .update = watch};
    new_home();
    *it = player_start();
    return game_push(*it, &kind, sizeof(watcher));
}

TEST(shaping_keeps_the_direction_and_never_falls_with_travel) {
    uint64_t seed = 1;
    tr_input diagonal = stick_shape(STICK_DEFAULT_RESPONSE, sqrt(0.5), sqrt(0.5));
    assert_true(diagonal.x == 127 && diagonal.y == 127);
    for (int trial = 0; trial < 10000; trial++) {
        stick_response response = {(float)random_between(&seed, 0, 0.5),
                                   (float)random_between(&seed, 0.5, 3)};
        double x = random_between(&seed, -1, 1);
        double y = random_between(&seed, -1, 1);
        double share = random_between(&seed, 0, 1);
        tr_input far = stick_shape(response, x, y);
        tr_input near = stick_shape(response, x * share, y * share);
        tr_input mirrored = stick_shape(response, -y, -x);
        assert_true(abs(near.x) <= abs(far.x) && abs(near.y) <= abs(far.y));
        assert_true(mirrored.x == -far.y && mirrored.y == -far.x);
        assert_true(far.x * x >= 0 && far.y * y >= 0);
        assert_near(far.x * y - far.y * x, 0, 1);
    }
}

TEST(a_pad_works_each_time_that_it_is_plugged_in_and_drift_gives_no_tilt) {
    game *it = NULL;
    watcher *seen = start(&it);
    for (int round = 0; round < 2; round++) {
        push_axis(it, SDL_CONTROLLER_AXIS_LEFTX, 0.1);
        assert_string_equal(game_last_toast(it), "Gamepad connected");
        assert_true(seen->stick.x == 0 && seen->stick.y == 0);
        assert_false(it->input.held[ACTION_REWIND]);
        push_axis(it, SDL_CONTROLLER_AXIS_LEFTX, -0.5);
        assert_int_equal(seen->stick.x, -34);
        push_axis(it, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
        assert_true(it->input.held[ACTION_REWIND]);
        unplug_pad(it);
        assert_true(seen->stick.x == 0 && !it->input.held[ACTION_REWIND]);
        assert_int_equal(seen->interruptions, round + 1);
    }
    it->settings.input.response = (stick_response){0, 1};
    push_axis(it, SDL_CONTROLLER_AXIS_LEFTY, -0.1);
    assert_int_equal(seen->stick.y, 13);
    player_stop(it);
}

TEST(each_seat_has_its_own_stick) {
    game *it = NULL;
    watcher *seen = start(&it);
    hold(it, control_named("Up"), true);
    hold(it, control_named("A"), true);
    hold(it, control_named("pad down"), true);
    const input_seat *seats = it->input.seats;
    assert_true(seats[SEAT_KEYS].stick.x == 0 && seats[SEAT_KEYS].stick.y == 127);
    assert_true(seats[SEAT_OTHER_KEYS].stick.x == -127 && seats[SEAT_OTHER_KEYS].stick.y == 0);
    assert_true(seats[SEAT_FIRST_PAD].stick.y == -127 && !seats[SEAT_FIRST_PAD + 1].present);
    assert_int_equal(seen->stick.x, -127);
    player_stop(it);
}

TEST(dragging_tilts_until_the_button_is_let_go) {
    game *it = NULL;
    watcher *seen = start(&it);
    point_at(it, xy(640, 360));
    assert_int_equal(seen->stick.y, 0);
    hold(it, CONTROL_MOUSE_LEFT, true);
    point_at(it, xy(700, 0));
    assert_true(seen->stick.x == 42 && seen->stick.y == 127);
    hold(it, CONTROL_MOUSE_LEFT, false);
    assert_true(seen->stick.x == 0 && seen->stick.y == 0);
    player_stop(it);
}

TEST(menus_get_every_quick_press_and_repeat_a_held_one) {
    game *it = NULL;
    watcher *seen = start(&it);
    seen->idle = true;
    for (int index = 0; index < 6; index++) {
        bool down = index % 2 == 0;
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .state = down,
                                           .keysym.scancode = SDL_SCANCODE_DOWN}});
    }
    pass_frames(it, 20);
    assert_int_equal(seen->downs, 3);
    hold(it, control_named("Down"), true);
    pass_frames(it, 20);
    assert_in_range(seen->downs, 3 + 6, 3 + 10);
    player_stop(it);
}

TEST(clearing_the_menus_controls_locks_no_one_out) {
    game *it = NULL;
    watcher *seen = start(&it);
    it->settings.input.bindings = (bindings){0};
    tap(it, control_named("Down"));
    tap(it, control_named("pad down"));
    assert_int_equal(seen->downs, 2);
    player_stop(it);
}

static Uint16 shaken;

static int note_rumble(void *unused, Uint16 low, Uint16 high) {
    (void)unused;
    (void)low;
    shaken = high;
    return 0;
}

TEST(rumble_follows_its_setting) {
    game *it = NULL;
    start(&it);
    SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = 6,
                                   .nbuttons = 15,
                                   .Rumble = note_rumble});
    pass_frames(it, 2);
    it->settings.input.rumble = 0;
    game_rumble(it, SEAT_FIRST_PAD, 1, 60);
    assert_int_equal(shaken, 0);
    it->settings.input.rumble = 0.5F;
    game_rumble(it, SEAT_FIRST_PAD, 1, 60);
    assert_int_equal(shaken, 0x7fff);
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shaping_keeps_the_direction_and_never_falls_with_travel),
        cmocka_unit_test(a_pad_works_each_time_that_it_is_plugged_in_and_drift_gives_no_tilt),
        cmocka_unit_test(each_seat_has_its_own_stick),
        cmocka_unit_test(dragging_tilts_until_the_button_is_let_go),
        cmocka_unit_test(menus_get_every_quick_press_and_repeat_a_held_one),
        cmocka_unit_test(clearing_the_menus_controls_locks_no_one_out),
        cmocka_unit_test(rumble_follows_its_setting),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
