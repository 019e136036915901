/* Steering with the mouse, and rumble. */
#include "shell/shell.h"

#define FULL_TILT_TRAVEL 180 /* units: a quarter of the window's height */

tr_input game_steer(game *self) {
    shell *inner = self->shell;
    const input_settings *chosen = &self->settings.input;
    bool dragging =
        chosen->mouse_steering == MOUSE_STEERING_DRAG && self->input.down[CONTROL_MOUSE_LEFT];
    bool free = chosen->mouse_steering == MOUSE_STEERING_FREE;
    if (self->input.device != DEVICE_MOUSE || !(dragging || free)) {
        inner->mouse_tilt = xy(0, 0);
    } else if (!inner->steering) { /* the frame's motion counts once */
        vec2s moved = glms_vec2_scale(self->input.pointer.motion,
                                      chosen->mouse_sensitivity / FULL_TILT_TRAVEL);
        inner->mouse_tilt = glms_vec2_clamp(glms_vec2_add(inner->mouse_tilt, moved), -1, 1);
    }
    inner->steering = true;
    inner->capturing |= free;
    return stick_merge(self->input.stick,
                       (tr_input){.x = (int8_t)lroundf(inner->mouse_tilt.x * TR_STICK_FULL),
                                  .y = (int8_t)lroundf(inner->mouse_tilt.y * -TR_STICK_FULL)});
}

void game_rumble(game *self, int seat, float strength, double seconds) {
    if (self->settings.input.rumble > 0 && (seat >= 0 || self->input.device == DEVICE_PAD)) {
        input_rumble(self->shell->input, seat < 0 ? self->input.pad : seat - SEAT_FIRST_PAD,
                     strength * self->settings.input.rumble, seconds);
    }
}
