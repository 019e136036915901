/* The raw side of the input: SDL's events, gathered into the state of each device. */
#ifndef GAME_PLATFORM_DEVICES_H
#define GAME_PLATFORM_DEVICES_H

#include <SDL.h>

#include "platform/input.h"

typedef struct control_set {
    bool down[CONTROL_COUNT];
    bool hit[CONTROL_COUNT]; /* in this frame, even if it is up again */
} control_set;

typedef struct gamepad {
    SDL_GameController *handle; /* NULL for a free place */
    SDL_JoystickID id;
    control_set controls;
    float axes[SDL_CONTROLLER_AXIS_MAX];
} gamepad;

struct input {
    control_set desk; /* the keyboard and the mouse */
    gamepad pads[INPUT_MAX_PADS];
    vec2s pointer; /* in shares of the window */
    device device;
    int pad;
    bool away;
    bool typing, captured, steering;
    double until_repeat[ACTION_COUNT]; /* s */
};

/* Fills all of a zeroed frame but its actions and sticks. The pointer is in shares of the window.
 */
void devices_poll(input *self, input_frame *frame);

#endif
