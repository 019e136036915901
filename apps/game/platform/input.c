#include "platform/input.h"

#include <stdlib.h>

#include "platform/devices.h"

#define REPEAT_DELAY 0.38 /* s */
#define REPEAT_INTERVAL 0.075
#define LOOK_DEAD_ZONE 0.15F

input *input_open(void) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* the keyboard works even where this fails */
    input *self = calloc(1, sizeof *self);
    if (self) {
        self->pointer = (vec2s){{-1, -1}};
    }
    return self;
}

void input_close(input *self) {
    for (int place = 0; self && place < INPUT_MAX_PADS; place++) {
        SDL_GameControllerClose(self->pads[place].handle);
    }
    free(self);
}

/* How far a control is pushed, from 0 to 1: an axis if `analog`, else a button. A tap that was
 * shorter than the frame counts. */
static float travel(const control_set *set, const float *axes, int control, bool analog) {
    bool is_axis = control >= CONTROL_PAD_AXIS && control < CONTROL_MOUSE;
    if (is_axis != analog || (is_axis && !axes)) {
        return 0;
    }
    if (!is_axis) {
        return set->down[control] || set->hit[control] ? 1 : 0;
    }
    int half = control - CONTROL_PAD_AXIS;
    return fmaxf(axes[half / 2] * (half % 2 ? 1.0F : -1.0F), 0);
}

/* Of the slots from `first` to `last`. `axes` is NULL for the keyboard and the mouse. */
static input_seat read_seat(const input_settings *settings, const control_set *set,
                            const float *axes, binding_slot first, binding_slot last) {
    input_seat seat = {.present = true};
    for (int analog = 0; analog < 2; analog++) {
        float pushed[ACTION_COUNT] = {0};
        for (action which = 1; which < ACTION_COUNT; which++) {
            for (binding_slot slot = first; slot <= last; slot++) {
                int control = settings->bindings.controls[which][slot];
                pushed[which] = fmaxf(pushed[which], travel(set, axes, control, analog));
                seat.pressed[which] |= set->hit[control];
            }
        }
        seat.stick = stick_merge(seat.stick,
                                 stick_shape(settings->response,
                                             pushed[ACTION_TILT_RIGHT] - pushed[ACTION_TILT_LEFT],
                                             pushed[ACTION_FORWARD] - pushed[ACTION_BACKWARD]));
    }
    return seat;
}

static void merge_controls(input_frame *frame, const control_set *set) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        frame->down[control] |= set->down[control];
        frame->hit[control] |= set->hit[control];
    }
}

static void read_pad(const gamepad *pad, const input_settings *settings, input_seat *seat,
                     input_frame *frame) {
    *seat = read_seat(settings, &pad->controls, pad->axes, SLOT_PAD, SLOT_OTHER_PAD);
    const char *name = SDL_GameControllerName(pad->handle);
    SDL_utf8strlcpy(seat->name, name ? name : "", sizeof seat->name);
    frame->stick = stick_merge(frame->stick, seat->stick);
    merge_controls(frame, &pad->controls);
    vec2s look = {{pad->axes[SDL_CONTROLLER_AXIS_RIGHTX], -pad->axes[SDL_CONTROLLER_AXIS_RIGHTY]}};
    if (glms_vec2_norm(look) > fmaxf(LOOK_DEAD_ZONE, settings->response.dead_zone)) {
        frame->look = look;
    }
}

static void note_control(input_frame *frame, action which, int control) {
    if (which != ACTION_NONE) {
        frame->held[which] |= frame->down[control] || frame->hit[control];
        frame->pressed[which] |= frame->hit[control];
    }
}

static void read_actions(const bindings *bound, input_frame *frame) {
    for (action which = 1; which < ACTION_COUNT; which++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            note_control(frame, which, bound->controls[which][slot]);
        }
    }
    for (int control = 1; control < CONTROL_COUNT; control++) {
        if (frame->down[control] || frame->hit[control]) {
            note_control(frame, bindings_fallback(bound, control), control);
        }
    }
}

static void repeat_actions(input *self, double seconds, input_frame *frame) {
    for (action which = 1; which < ACTION_COUNT; which++) {
        /* A stall must not turn one press into two. */
        self->until_repeat[which] -= fmin(seconds, REPEAT_INTERVAL);
        if (frame->pressed[which] || (frame->held[which] && self->until_repeat[which] <= 0)) {
            frame->repeated[which] = true;
            self->until_repeat[which] = frame->pressed[which] ? REPEAT_DELAY : REPEAT_INTERVAL;
        }
    }
}

void input_poll(input *self, const input_settings *settings, vec2s extent, double seconds,
                input_frame *frame) {
    *frame = (input_frame){0};
    devices_poll(self, frame);
    frame->pointer.position = glms_vec2_mul(frame->pointer.position, extent);
    frame->pointer.motion = glms_vec2_mul(frame->pointer.motion, extent);
    merge_controls(frame, &self->desk);
    frame->stick = read_seat(settings, &self->desk, NULL, SLOT_KEY, SLOT_MOUSE).stick;
    frame->seats[SEAT_KEYS] = read_seat(settings, &self->desk, NULL, SLOT_KEY, SLOT_KEY);
    frame->seats[SEAT_OTHER_KEYS] =
        read_seat(settings, &self->desk, NULL, SLOT_OTHER_KEY, SLOT_OTHER_KEY);
    for (int place = 0; place < INPUT_MAX_PADS; place++) {
        if (self->pads[place].handle) {
            read_pad(&self->pads[place], settings, &frame->seats[SEAT_FIRST_PAD + place], frame);
        }
    }
    read_actions(&settings->bindings, frame);
    repeat_actions(self, seconds, frame);
    SDL_ShowCursor(frame->device == DEVICE_MOUSE ? SDL_ENABLE : SDL_DISABLE);
}

void input_consume(input_frame *frame) {
    SDL_zeroa(frame->pressed);
    SDL_zeroa(frame->repeated);
    SDL_zeroa(frame->hit);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        SDL_zeroa(frame->seats[seat].pressed);
    }
    frame->first_hit = CONTROL_NONE;
    frame->pointer.wheel = 0;
    frame->pointer.moved = false;
    *frame->typed = '\0';
}

void input_set_typing(input *self, bool typing) {
    if (typing && !self->typing) {
        SDL_StartTextInput();
    } else if (!typing && self->typing) {
        SDL_StopTextInput();
    }
    self->typing = typing;
}

void input_set_steering(input *self, bool steering) {
    self->steering = steering;
}

void input_set_capture(input *self, bool captured) {
    if (captured != self->captured) {
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    }
    self->captured = captured;
}

void input_rumble(input *self, int pad, float strength, double seconds) {
    if (pad >= 0 && pad < INPUT_MAX_PADS && self->pads[pad].handle) {
        float level = glm_clamp_zo(strength);
        /* The heavy motor comes in late, so that light touches only buzz. */
        SDL_GameControllerRumble(self->pads[pad].handle, (Uint16)(level * level * 0xffff),
                                 (Uint16)(level * 0xffff), (Uint32)(seconds * 1000));
    }
}
