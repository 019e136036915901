/* The keyboard, the mouse and every gamepad, read once a frame into plain data. Pads may be plugged
 * in and out at any time. It needs an open window. */
#ifndef GAME_PLATFORM_INPUT_H
#define GAME_PLATFORM_INPUT_H

#include <cglm/struct.h>
#include <trundle/sim.h>

#include "common/folders.h"
#include "platform/actions.h"
#include "platform/stick.h"

enum {
    INPUT_MAX_PADS = 8,
    /* Seats, for several players: the first keys, the other keys, then each pad. */
    SEAT_KEYS = 0,
    SEAT_OTHER_KEYS = 1,
    SEAT_FIRST_PAD = 2,
    SEAT_COUNT = SEAT_FIRST_PAD + INPUT_MAX_PADS
};

typedef enum mouse_steering {
    MOUSE_STEERING_OFF,
    MOUSE_STEERING_DRAG, /* by dragging with the left button */
    MOUSE_STEERING_FREE  /* by moving, with the pointer captured */
} mouse_steering;

typedef struct input_settings {
    bindings bindings;
    stick_response response;
    int mouse_steering;
    float mouse_sensitivity; /* at 1, a quarter of the window's height gives full tilt */
    float rumble;            /* 0 to 1 */
} input_settings;

typedef struct input_seat {
    bool present;
    char name[64]; /* of a pad */
    tr_input stick;
    bool pressed[ACTION_COUNT];
} input_seat;

typedef struct input_pointer {
    vec2s position; /* in the canvas's units */
    vec2s motion;   /* since the last frame, in the same units */
    float wheel;    /* notches away from the player */
    bool moved;
} input_pointer;

typedef struct input_frame {
    bool held[ACTION_COUNT];
    bool pressed[ACTION_COUNT];  /* went down in this frame */
    bool repeated[ACTION_COUNT]; /* the same, and again and again while it is held */
    tr_input stick;              /* of all keys and pads; game_steer adds the mouse */
    vec2s look;                  /* the right stick: right and up, from -1 to 1 */
    input_seat seats[SEAT_COUNT];
    input_pointer pointer;
    bool down[CONTROL_COUNT], hit[CONTROL_COUNT]; /* as `held` and `pressed`, for raw controls */
    int first_hit;                                /* a control that went down, or CONTROL_NONE */
    char typed[128];         /* UTF-8, with '\b' for each backspace, while typing */
    char dropped[PATH_SIZE]; /* a file dropped on the window, or "" */
    device device;           /* the one last touched */
    int pad;                 /* the pad last touched, from 0 */
    int pads_added, pads_removed;
    bool interrupted; /* the window lost the keyboard, or the pad in use was unplugged */
    bool away;        /* since it lost the keyboard, it has had neither that back nor a press */
    bool quit;        /* the window was closed, or the process was asked to end */
} input_frame;

typedef struct input input;

/* NULL when out of memory. */
input *input_open(void);
void input_close(input *self);

/* Replaces `frame`. `extent` is the window's size in the canvas's units, and `seconds` the time
 * since the last call. */
void input_poll(input *self, const input_settings *settings, vec2s extent, double seconds,
                input_frame *frame);
/* Forgets what was pressed, clicked or typed in this frame, so that nothing else acts on it. */
void input_consume(input_frame *frame);

/* While typing, keys that write give text and no actions. */
void input_set_typing(input *self, bool typing);
/* While steering, a frame takes every press that waits; otherwise one, to keep their order. */
void input_set_steering(input *self, bool steering);
/* A captured pointer is hidden, and its motion meets no edge. */
void input_set_capture(input *self, bool captured);
/* `strength` is from 0 to 1. */
void input_rumble(input *self, int pad, float strength, double seconds);

#endif
