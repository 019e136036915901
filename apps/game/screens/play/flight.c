#include "screens/play/flight.h"

#define TURN_RATE 2.0F   /* radians a second */
#define MOVE_RATE 1.3F   /* the camera's distances a second */
#define DRAG_RATE 0.003F /* seconds of full stick for each unit that the mouse is dragged */

void flight_toggle(flight *self, const game *owner, const moment *now) {
    camera_options taste = camera_options_of(&owner->settings);
    *self = (flight){.on = !self->on, .rig = free_camera_start(now, &taste)};
    self->rig.focus = glms_vec3_sub(self->rig.focus, now->anchor);
}

void flight_steer(flight *self, const input_frame *frame, bool mouse_busy, double seconds) {
    float time = (float)seconds;
    vec2s push = glms_vec2_scale(xy(frame->stick.x, frame->stick.y), time / TR_STICK_FULL);
    if (frame->down[CONTROL_MOUSE_LEFT] && !frame->hit[CONTROL_MOUSE_LEFT] && !mouse_busy) {
        push = glms_vec2_add(
            push, xy(-frame->pointer.motion.x * DRAG_RATE, frame->pointer.motion.y * DRAG_RATE));
    }
    float rise = time * (float)(frame->held[ACTION_CAMERA_RISE] - frame->held[ACTION_CAMERA_SINK]);
    self->moving ^= frame->pressed[ACTION_CONFIRM];
    if (self->moving) {
        free_camera_move(&self->rig, push.x * MOVE_RATE, push.y * MOVE_RATE, rise * MOVE_RATE);
    } else {
        free_camera_turn(&self->rig, -push.x * TURN_RATE, push.y * TURN_RATE * 0.6F);
        free_camera_zoom(&self->rig, expf(rise * 1.6F));
    }
    free_camera_turn(&self->rig, frame->look.x * time * TURN_RATE, -frame->look.y * time);
    free_camera_zoom(&self->rig, powf(0.85F, frame->pointer.wheel));
}

void flight_apply(const flight *self, const game *owner, sight *view) {
    if (self->on) {
        camera_options taste = camera_options_of(&owner->settings);
        free_camera rig = self->rig;
        rig.focus = glms_vec3_add(rig.focus, view->now.anchor);
        view->camera = camera_free(&rig, view->camera.aspect, &taste);
    }
}

void flight_add_buttons(const flight *self, toolbar *bar) {
    toolbar_add(bar, ACTION_CONFIRM, self->moving ? ICON_RETRY : ICON_PLUS,
                translate(self->moving ? "play.camera_turn" : "play.camera_move"), false);
    toolbar_add(bar, ACTION_CAMERA_SINK, ICON_DOWN,
                translate(self->moving ? "play.camera_down" : "play.camera_nearer"), false);
    toolbar_add(bar, ACTION_CAMERA_RISE, ICON_UP,
                translate(self->moving ? "play.camera_up" : "play.camera_further"), false);
    toolbar_add(bar, ACTION_FREE_CAMERA, ICON_CAMERA, translate("play.camera_done"), true);
}
