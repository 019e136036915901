/* What a player can ask for, apart from how. A control is one key, pad button, half of a pad's
 * axis, mouse button or way of the wheel, and bindings join controls to actions. A control may
 * serve several actions that are never wanted on the same screen. */
#ifndef GAME_PLATFORM_ACTIONS_H
#define GAME_PLATFORM_ACTIONS_H

#include <stdbool.h>

typedef enum action {
    ACTION_NONE,
    /* Play. */
    ACTION_FORWARD,
    ACTION_BACKWARD,
    ACTION_TILT_LEFT,
    ACTION_TILT_RIGHT,
    ACTION_RETRY,
    ACTION_PAUSE,
    ACTION_MINIMAP,
    /* The practice tools. The last five also serve the viewer. */
    ACTION_SAVE_STATE,
    ACTION_LOAD_STATE,
    ACTION_REWIND,
    ACTION_SLOW_MOTION,
    ACTION_GHOST,
    ACTION_FRAME_STEP,
    ACTION_INPUT_DISPLAY,
    ACTION_FREE_CAMERA,
    ACTION_CAMERA_RISE,
    ACTION_CAMERA_SINK,
    /* The replay viewer, which seeks with the menus' left and right. */
    ACTION_PLAY_PAUSE,
    ACTION_SLOWER,
    ACTION_FASTER,
    /* Menus. */
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_PREVIOUS_TAB,
    ACTION_NEXT_TAB,
    ACTION_SEARCH, /* these two mean what the hints bar says */
    ACTION_MORE,
    ACTION_BOARD,
    /* Everywhere. */
    ACTION_FULLSCREEN,
    ACTION_COUNT
} action;

/* A key is its USB usage number, so it keeps its place on every layout. */
enum {
    CONTROL_NONE = 0,
    CONTROL_PAD = 512,      /* plus a button */
    CONTROL_PAD_AXIS = 544, /* plus twice an axis, plus 1 for its positive half */
    CONTROL_MOUSE = 556,
    CONTROL_MOUSE_LEFT = CONTROL_MOUSE,
    CONTROL_MOUSE_MIDDLE,
    CONTROL_MOUSE_RIGHT,
    CONTROL_MOUSE_BACK,
    CONTROL_MOUSE_FORWARD,
    CONTROL_WHEEL_UP,
    CONTROL_WHEEL_DOWN,
    CONTROL_COUNT
};

typedef enum device {
    DEVICE_KEYBOARD,
    DEVICE_PAD,
    DEVICE_MOUSE
} device;

typedef enum binding_slot {
    SLOT_KEY,
    SLOT_OTHER_KEY,
    SLOT_PAD,
    SLOT_OTHER_PAD,
    SLOT_MOUSE,
    SLOT_COUNT
} binding_slot;

typedef struct bindings {
    int controls[ACTION_COUNT][SLOT_COUNT];
} bindings;

bindings bindings_default(void);
/* Binds a control, or none. An action that would clash gets the slot's former control in exchange,
 * if that is free for it, and is returned. */
action bindings_assign(bindings *self, action wanted, binding_slot slot, int control);
/* Whether the two can be wanted on one screen. */
bool actions_clash(action first, action second);
/* The menu action that a control serves when it is bound to none, so that no one is locked out. */
action bindings_fallback(const bindings *self, int control);

/* As in the settings file: "save_state". */
const char *action_name(action which);
device slot_device(binding_slot slot);
device control_device(int control);

/* As in the settings file: "W", "Left Shift", "pad a", "pad leftx-", "mouse right"; "" for none. */
const char *control_name(int control);
/* -1 if no control has that name. */
int control_named(const char *name);
/* What is printed on a key in the player's layout, or on a pad's button. */
const char *control_legend(int control);

#endif
