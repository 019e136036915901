/* The player's keyboard, mouse and gamepad. */
#include "game/player_hands.h"

#include <SDL.h>

#include "game/player.h"

static bool real;
static SDL_Joystick *pad;
static SDL_Point pointer;
static Uint32 awaited; /* a type of event, until one has come */

static int watch(void *unused, SDL_Event *event) {
    (void)unused;
    awaited = event->type == awaited ? 0 : awaited;
    return 0;
}

void hands_start(bool real_window) {
    real = real_window;
    pad = NULL;
    pointer = (SDL_Point){0, 0};
    if (real) { /* a move to where it already is would give no event to wait for */
        expect_run(0, ARGUMENTS("xdotool", "mousemove", "0", "0"));
    }
    SDL_AddEventWatch(watch, NULL);
}

/* A frame may take only one of the presses that wait. */
static void drain(game *it) {
    do {
        pass_frames(it, 1);
    } while (SDL_HasEvents(SDL_KEYDOWN, SDL_CONTROLLERBUTTONUP));
}

/* Offscreen the event is made up; in a real window, the command makes it. */
static void send(game *it, SDL_Event event, const char *const *command) {
    if (real) {
        awaited = event.type;
        expect_run(0, command);
        for (int rounds = 0; SDL_PumpEvents(), awaited;) {
            keep_waiting(&rounds, text_of("xdotool %s %s", command[1], command[2]));
        }
    } else {
        assert_int_equal(SDL_PushEvent(&event), 1);
    }
    drain(it);
}

static Uint32 window_id(void) {
    return SDL_GetWindowID(SDL_GL_GetCurrentWindow());
}

static const char *x_key_name(int key) {
    const char *name = SDL_GetScancodeName((SDL_Scancode)key);
    if (key == SDL_SCANCODE_SPACE) {
        return "space";
    }
    return name[1] ? name : text_of("%c", SDL_tolower(*name));
}

static SDL_Joystick *plugged_pad(game *it) {
    if (!pad) {
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                         SDL_CONTROLLER_AXIS_MAX, 15, 0));
        assert_non_null(pad);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        drain(it);
    }
    return pad;
}

void unplug_pad(game *it) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    pad = NULL;
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    drain(it);
}

void push_axis(game *it, int axis, double travel) {
    travel = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * travel - 1 : travel;
    SDL_JoystickSetVirtualAxis(plugged_pad(it), axis, (Sint16)(travel * SDL_JOYSTICK_AXIS_MAX));
    drain(it);
}

static void hold_mouse(game *it, int control, bool down) {
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .windowID = window_id(),
                                  .button = (Uint8)(control - CONTROL_MOUSE + 1),
                                  .state = down,
                                  .x = pointer.x,
                                  .y = pointer.y}};
    if (control < CONTROL_WHEEL_UP) {
        send(it, event,
             ARGUMENTS("xdotool", down ? "mousedown" : "mouseup",
                       text_of("%d", event.button.button)));
    } else if (down) {
        int way = control == CONTROL_WHEEL_UP ? 1 : -1;
        event.wheel =
            (SDL_MouseWheelEvent){.type = SDL_MOUSEWHEEL, .y = way, .preciseY = (float)way};
        send(it, event, ARGUMENTS("xdotool", "click", way > 0 ? "4" : "5"));
    }
}

void hold(game *it, int control, bool down) {
    if (control >= CONTROL_MOUSE) {
        hold_mouse(it, control, down);
    } else if (control >= CONTROL_PAD_AXIS) {
        int half = control - CONTROL_PAD_AXIS;
        push_axis(it, half / 2, down ? 2 * (half % 2) - 1 : 0);
    } else if (control >= CONTROL_PAD) {
        SDL_JoystickSetVirtualButton(plugged_pad(it), control - CONTROL_PAD, down);
        drain(it);
    } else {
        SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                   .state = down,
                                   .keysym.scancode = (SDL_Scancode)control}};
        send(it, event, ARGUMENTS("xdotool", down ? "keydown" : "keyup", x_key_name(control)));
    }
}

void tap(game *it, int control) {
    assert_true(control > CONTROL_NONE);
    if (real && control < CONTROL_PAD) { /* one program, and the key cannot start to repeat */
        send(it, (SDL_Event){.type = SDL_KEYUP},
             ARGUMENTS("xdotool", "key", "--delay", "0", x_key_name(control)));
    } else {
        hold(it, control, true);
        hold(it, control, false);
    }
}

void press(game *it, device with, action which) {
    static const binding_slot slots[] = {
        [DEVICE_KEYBOARD] = SLOT_KEY, [DEVICE_PAD] = SLOT_PAD, [DEVICE_MOUSE] = SLOT_MOUSE};
    tap(it, it->settings.input.bindings.controls[which][slots[with]]);
}

void point_at(game *it, vec2s units) {
    SDL_Point from = pointer;
    pointer = (SDL_Point){(int)(units.x / 4), (int)(units.y / 4)};
    SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION,
                                  .windowID = window_id(),
                                  .x = pointer.x,
                                  .y = pointer.y,
                                  .xrel = pointer.x - from.x,
                                  .yrel = pointer.y - from.y}};
    if (pointer.x != from.x || pointer.y != from.y) {
        send(it, event,
             ARGUMENTS("xdotool", "mousemove", text_of("%d", pointer.x), text_of("%d", pointer.y)));
    }
}

void type_text(game *it, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    assert_int_equal(SDL_PushEvent(&event), 1);
    drain(it);
}

void click_text(game *it, const char *text) {
    point_at(it, rect_centre(find_text(it, text)));
    tap(it, CONTROL_MOUSE_LEFT);
}

/* Goes down, which wraps round; after that fails, it looks to each side of every row too. */
void choose(game *it, device with, const char *key) {
    static const action sweep[] = {ACTION_RIGHT, ACTION_RIGHT, ACTION_RIGHT, ACTION_LEFT,
                                   ACTION_LEFT,  ACTION_LEFT,  ACTION_DOWN};
    if (with == DEVICE_MOUSE) {
        click_text(it, translate(key));
        return;
    }
    pass_frames(it, 1);
    for (int step = 0; strcmp(game_focus(it), key) != 0; step++) {
        if (step > 100) {
            fail_msg("the focus never reached %s on the screen %s", key, game_screen(it));
        }
        press(it, with, step < 8 ? ACTION_DOWN : sweep[(step - 8) % 7]);
    }
    press(it, with, ACTION_CONFIRM);
}
