/* Stick shaping, and a virtual gamepad that is plugged in and out. */
#include <SDL.h>

#include "game/harness.h"
#include "platform/controls.h"
#include "platform/stick.h"
#include "platform/window.h"

TEST(the_stick_has_a_dead_zone_a_curve_and_a_square_gate) {
    assert_int_equal(stick_shape(STICK_DEFAULT_RESPONSE, 0.1, 0).x, 0);
    assert_int_equal(stick_shape(STICK_DEFAULT_RESPONSE, 0, -0.1).y, 0);
    assert_near(stick_shape(STICK_DEFAULT_RESPONSE, 0, 0.5).y / 127.0, 0.27, 0.01);
    assert_int_equal(stick_shape(STICK_DEFAULT_RESPONSE, -1, 0).x, -127);
    tr_input diagonal = stick_shape(STICK_DEFAULT_RESPONSE, sqrt(0.5), sqrt(0.5));
    assert_true(diagonal.x == 127 && diagonal.y == 127);
}

TEST(shaping_keeps_the_direction_and_never_falls_with_travel) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 10000; trial++) {
        double x = random_between(&seed, -1, 1);
        double y = random_between(&seed, -1, 1);
        double share = random_between(&seed, 0, 1);
        tr_input far = stick_shape(STICK_DEFAULT_RESPONSE, x, y);
        tr_input near = stick_shape(STICK_DEFAULT_RESPONSE, x * share, y * share);
        tr_input mirrored = stick_shape(STICK_DEFAULT_RESPONSE, -y, -x);
        assert_true(abs(near.x) <= abs(far.x) && abs(near.y) <= abs(far.y));
        assert_true(mirrored.x == -far.y && mirrored.y == -far.x);
        assert_true(far.x * x >= 0 && far.y * y >= 0);
        assert_near(far.x * y - far.y * x, 0, 1);
    }
}

static controls push(SDL_Joystick *pad, double right, double forward) {
    controls input = {0};
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(right * 32767));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(forward * -32767));
    controls_poll(&input);
    return input;
}

static controls press(SDL_Joystick *pad, SDL_GameControllerButton button) {
    controls input = {0};
    SDL_JoystickSetVirtualButton(pad, button, 1);
    controls_poll(&input);
    SDL_JoystickSetVirtualButton(pad, button, 0);
    return input;
}

TEST(a_pad_works_each_time_that_it_is_plugged_in) {
    window *screen = window_open(&(window_options){16, 16, .offscreen = true}, NULL);
    assert_non_null(screen);
    controls_start();
    for (int round = 0; round < 2; round++) {
        int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                               SDL_CONTROLLER_AXIS_MAX, 15, 0);
        SDL_Joystick *pad = SDL_JoystickOpen(device);
        assert_false(push(pad, 0, 0).using_pad);
        assert_int_equal(push(pad, 0, 1).stick.y, 127);
        assert_int_equal(push(pad, -0.5, 0).stick.x, -34);
        assert_int_equal(push(pad, 0.1, 0).stick.x, 0);
        assert_int_equal(press(pad, SDL_CONTROLLER_BUTTON_Y).commands, COMMAND_RETRY);
        assert_int_equal(press(pad, SDL_CONTROLLER_BUTTON_START).commands, COMMAND_PAUSE);
        assert_int_equal(press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN).stick.y, -127);
        controls input = push(pad, 1, 0);
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
        controls_poll(&input);
        assert_int_equal(input.stick.x, 0);
        assert_int_equal(input.commands, COMMAND_INTERRUPT);
    }
    window_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_has_a_dead_zone_a_curve_and_a_square_gate),
        cmocka_unit_test(shaping_keeps_the_direction_and_never_falls_with_travel),
        cmocka_unit_test(a_pad_works_each_time_that_it_is_plugged_in),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
