#include "platform/actions.h"

#include <SDL.h>

/* The kinds of screen on which an action is wanted. */
enum {
    PLAY = 1,
    VIEWER = 2,
    FLIGHT = 4, /* the free camera */
    MENU = 8
};

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) (CONTROL_PAD + SDL_CONTROLLER_BUTTON_##name)
#define LESS(name) (CONTROL_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_##name)
#define MORE(name) (LESS(name) + 1)

static const struct {
    const char *name;
    unsigned screens;
    int controls[SLOT_COUNT];
} actions[ACTION_COUNT] = {
    [ACTION_NONE] = {"", 0, {0}},
    [ACTION_FORWARD] = {"forward", PLAY | FLIGHT, {KEY(UP), KEY(W), LESS(LEFTY), PAD(DPAD_UP)}},
    [ACTION_BACKWARD] = {"backward",
                         PLAY | FLIGHT,
                         {KEY(DOWN), KEY(S), MORE(LEFTY), PAD(DPAD_DOWN)}},
    [ACTION_TILT_LEFT] = {"tilt_left",
                          PLAY | FLIGHT,
                          {KEY(LEFT), KEY(A), LESS(LEFTX), PAD(DPAD_LEFT)}},
    [ACTION_TILT_RIGHT] = {"tilt_right",
                           PLAY | FLIGHT,
                           {KEY(RIGHT), KEY(D), MORE(LEFTX), PAD(DPAD_RIGHT)}},
    [ACTION_RETRY] = {"retry", PLAY, {KEY(R), KEY(BACKSPACE), PAD(Y), 0, CONTROL_MOUSE_MIDDLE}},
    [ACTION_PAUSE] = {"pause",
                      PLAY | FLIGHT,
                      {KEY(ESCAPE), KEY(P), PAD(START), 0, CONTROL_MOUSE_RIGHT}},
    [ACTION_MINIMAP] = {"minimap", PLAY | VIEWER, {KEY(M), 0, PAD(BACK)}},
    [ACTION_SAVE_STATE] = {"save_state",
                           PLAY,
                           {KEY(1), KEY(F5), PAD(RIGHTSHOULDER), 0, CONTROL_MOUSE_FORWARD}},
    [ACTION_LOAD_STATE] = {"load_state",
                           PLAY,
                           {KEY(2), KEY(F8), PAD(LEFTSHOULDER), 0, CONTROL_MOUSE_BACK}},
    [ACTION_REWIND] = {"rewind", PLAY, {KEY(Q), 0, MORE(TRIGGERLEFT)}},
    [ACTION_SLOW_MOTION] = {"slow_motion", PLAY, {KEY(E), 0, MORE(TRIGGERRIGHT)}},
    [ACTION_GHOST] = {"ghost", PLAY, {KEY(G), 0, PAD(B)}},
    [ACTION_FRAME_STEP] = {"frame_step", PLAY | VIEWER | FLIGHT, {KEY(F), KEY(PERIOD), PAD(X)}},
    [ACTION_INPUT_DISPLAY] = {"input_display", PLAY | VIEWER | FLIGHT, {KEY(I), 0, PAD(LEFTSTICK)}},
    [ACTION_FREE_CAMERA] = {"free_camera", PLAY | VIEWER | FLIGHT, {KEY(C), 0, PAD(RIGHTSTICK)}},
    [ACTION_CAMERA_RISE] = {"camera_rise", FLIGHT, {KEY(E), 0, MORE(TRIGGERRIGHT)}},
    [ACTION_CAMERA_SINK] = {"camera_sink", FLIGHT, {KEY(Q), 0, MORE(TRIGGERLEFT)}},
    [ACTION_PLAY_PAUSE] = {"play_pause", VIEWER, {KEY(SPACE), KEY(RETURN), PAD(A), PAD(START)}},
    [ACTION_SLOWER] = {"slower",
                       VIEWER,
                       {KEY(DOWN), KEY(MINUS), PAD(DPAD_DOWN), 0, CONTROL_WHEEL_DOWN}},
    [ACTION_FASTER] = {"faster", VIEWER, {KEY(UP), KEY(EQUALS), PAD(DPAD_UP), 0, CONTROL_WHEEL_UP}},
    [ACTION_UP] = {"up", MENU, {KEY(UP), KEY(W), PAD(DPAD_UP), LESS(LEFTY)}},
    [ACTION_DOWN] = {"down", MENU, {KEY(DOWN), KEY(S), PAD(DPAD_DOWN), MORE(LEFTY)}},
    [ACTION_LEFT] = {"left", MENU | VIEWER, {KEY(LEFT), KEY(A), PAD(DPAD_LEFT), LESS(LEFTX)}},
    [ACTION_RIGHT] = {"right", MENU | VIEWER, {KEY(RIGHT), KEY(D), PAD(DPAD_RIGHT), MORE(LEFTX)}},
    [ACTION_CONFIRM] = {"confirm", MENU | PLAY, {KEY(RETURN), KEY(SPACE), PAD(A)}},
    [ACTION_BACK] = {"back",
                     MENU | VIEWER,
                     {KEY(ESCAPE), KEY(BACKSPACE), PAD(B), 0, CONTROL_MOUSE_RIGHT}},
    [ACTION_PREVIOUS_TAB] = {"previous_tab",
                             MENU | VIEWER,
                             {KEY(Q), KEY(PAGEUP), PAD(LEFTSHOULDER)}},
    [ACTION_NEXT_TAB] = {"next_tab", MENU | VIEWER, {KEY(E), KEY(PAGEDOWN), PAD(RIGHTSHOULDER)}},
    [ACTION_SEARCH] = {"search", MENU, {KEY(F), KEY(SLASH), PAD(Y)}},
    [ACTION_MORE] = {"more", MENU, {KEY(X), KEY(DELETE), PAD(X)}},
    [ACTION_BOARD] = {"board", MENU, {KEY(L), 0, PAD(BACK)}},
    [ACTION_FULLSCREEN] = {"fullscreen", PLAY | VIEWER | FLIGHT | MENU, {KEY(F11)}},
};

bindings bindings_default(void) {
    bindings result;
    for (int which = 0; which < ACTION_COUNT; which++) {
        SDL_memcpy(result.controls[which], actions[which].controls, sizeof result.controls[which]);
    }
    return result;
}

bool actions_clash(action first, action second) {
    return actions[first].screens & actions[second].screens;
}

/* Whether any action that clashes with `wanted` has the control. */
static bool is_taken(const bindings *self, action wanted, int control) {
    for (action other = 0; other < ACTION_COUNT; other++) {
        for (int slot = 0; slot < SLOT_COUNT && actions_clash(wanted, other); slot++) {
            if (self->controls[other][slot] == control) {
                return true;
            }
        }
    }
    return false;
}

action bindings_assign(bindings *self, action wanted, binding_slot slot, int control) {
    int former = self->controls[wanted][slot];
    action displaced = ACTION_NONE;
    self->controls[wanted][slot] = control;
    for (action other = 0; other < ACTION_COUNT && control != CONTROL_NONE; other++) {
        for (binding_slot at = 0; at < SLOT_COUNT && actions_clash(wanted, other); at++) {
            if (self->controls[other][at] == control && (other != wanted || at != slot)) {
                self->controls[other][at] = is_taken(self, other, former) ? CONTROL_NONE : former;
                displaced = other == wanted ? displaced : other;
            }
        }
    }
    return displaced;
}

action bindings_fallback(const bindings *self, int control) {
    for (action which = ACTION_UP; which <= ACTION_BACK; which++) {
        const int *usual = actions[which].controls;
        if ((control == usual[SLOT_KEY] || control == usual[SLOT_PAD]) &&
            !is_taken(self, which, control)) {
            return which;
        }
    }
    return ACTION_NONE;
}

const char *action_name(action which) {
    return actions[which].name;
}

device slot_device(binding_slot slot) {
    if (slot == SLOT_MOUSE) {
        return DEVICE_MOUSE;
    }
    return slot >= SLOT_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}
