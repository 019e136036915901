/* The camera, and moving the selection without a mouse. */
#include <string.h>

#include "screens/edit/editing.h"

#define ORBIT 0.006F /* radians for each unit that the pointer moves */
#define PAN 0.9F     /* of the camera's distance, each second */

static bool key_is_down(const editing *self, const char *name) {
    const input_frame *frame = &self->owner->input;
    for (int control = 1; control < CONTROL_COUNT; control++) {
        if ((frame->down[control] || frame->hit[control]) &&
            strcmp(control_name(control), name) == 0) {
            return true;
        }
    }
    return false;
}

bool control_is_down(const editing *self) {
    return key_is_down(self, "Left Ctrl") || key_is_down(self, "Right Ctrl");
}

bool shift_is_down(const editing *self) {
    return key_is_down(self, "Left Shift") || key_is_down(self, "Right Shift");
}

static float lean(const editing *self, const char *less, const char *more) {
    return (float)(key_is_down(self, more) - key_is_down(self, less));
}

static void pan(edit_view *view, float right, float forward) {
    vec3s before = view->rig.focus;
    free_camera_move(&view->rig, right, forward, 0);
    view->wanted = glms_vec3_add(view->wanted, glms_vec3_sub(view->rig.focus, before));
}

/* What is under the pointer, at the height of the focus, stays there. */
static void zoom_towards(edit_view *view, vec2s pointer, float factor) {
    float before = view->rig.distance;
    vec3s met;
    bool level = meet_plane(view_ray(view, pointer), view->rig.focus, view->rig.up, &met) &&
                 glms_vec3_distance(met, view->rig.focus) < 2 * before;
    free_camera_zoom(&view->rig, factor);
    if (level) {
        view->wanted = view->rig.focus =
            glms_vec3_lerp(met, view->rig.focus, view->rig.distance / before);
    }
}

static void follow_mouse(editing *self) {
    const input_frame *frame = &self->owner->input;
    edit_view *view = &self->view;
    bool inside = rect_holds(view->area, frame->pointer.position);
    bool dragging = self->drag.kind == DRAG_CAMERA && frame->down[CONTROL_MOUSE_LEFT];
    /* Motion in the frame of a press came before it. */
    vec2s moved = frame->first_hit ? xy(0, 0) : frame->pointer.motion;
    if (frame->down[CONTROL_MOUSE_RIGHT]) {
        free_camera_turn(&view->rig, moved.x * ORBIT, moved.y * ORBIT);
    } else if (frame->down[CONTROL_MOUSE_MIDDLE] || dragging) {
        float pace = view_scale(view, view->rig.focus) / fmaxf(view->rig.distance, 6);
        pan(view, -moved.x * pace, moved.y * pace / fmaxf(sinf(view->rig.pitch), 0.4F));
    }
    if (inside && frame->pointer.wheel != 0) {
        zoom_towards(view, frame->pointer.position, powf(0.86F, frame->pointer.wheel));
    }
}

void steer_camera(editing *self, float seconds) {
    edit_view *view = &self->view;
    vec2s look = self->owner->input.look;
    follow_mouse(self);
    view->rig.focus = glms_vec3_lerp(view->wanted, view->rig.focus, expf(-12 * seconds));
    if (self->in_panels || control_is_down(self)) {
        return;
    }
    vec2s keys = xy(lean(self, "A", "D"), lean(self, "S", "W"));
    if (shift_is_down(self)) {
        look = glms_vec2_sub(look, keys);
        keys = xy(0, 0);
    }
    pan(view, (keys.x + lean(self, "pad leftx-", "pad leftx+")) * PAN * seconds,
        (keys.y + lean(self, "pad lefty+", "pad lefty-")) * PAN * seconds);
    free_camera_turn(&view->rig, look.x * 2 * seconds, -look.y * 1.4F * seconds);
    float nearer = lean(self, "Z", "X") + lean(self, "pad lefttrigger", "pad righttrigger");
    free_camera_zoom(&view->rig, powf(0.25F, nearer * seconds));
}

void frame_selection(editing *self) {
    model *stage = &self->stage;
    bounds all = bounds_empty();
    for (int index = 0; index < part_count(stage); index++) {
        if (selection_count(stage) == 0 || is_selected(stage, index) || is_carried(stage, index)) {
            bounds box = box_of(stage, view_document(&self->view), index);
            for (int corner = 0; corner < 8; corner++) {
                bounds_add(&all, glms_mat4_mulv3(part_at(stage, index).pose,
                                                 bounds_corner(box, corner), 1));
            }
        }
    }
    bounds_add(&all, all.low.x > all.high.x ? glms_vec3_zero() : all.low);
    self->view.wanted = bounds_centre(all);
    self->view.rig.distance = glm_clamp(2.5F * bounds_radius(all), 16, 2000);
}

/* The world's level axis that is most nearly that way, and the sign along it. */
static int nearest_axis(vec3s way, float *sign) {
    int axis = fabsf(way.x) > fabsf(way.z) ? 0 : 2;
    *sign = copysignf(1, way.raw[axis]);
    return axis;
}

static void nudge(editing *self, float right, float forward, float up) {
    const free_camera *rig = &self->view.rig;
    float step = editing_step(self) > 0 ? editing_step(self) : 0.05F;
    float sign = 1;
    if (self->tool == TOOL_TURN) {
        int axis = right != 0 ? 1 : 2 * (up != 0);
        apply_tool(self, axis, -(right + forward + up) * (editing_step(self) > 0 ? TURN_STEP : 1));
    } else if (up != 0) {
        apply_tool(self, 1, up * step);
    } else if (self->tool == TOOL_SCALE) {
        apply_tool(self, right != 0 ? 0 : 2, (right + forward) * step);
    } else {
        int axis =
            nearest_axis(right != 0 ? glms_vec3_cross(rig->heading, rig->up) : rig->heading, &sign);
        apply_tool(self, axis, (right + forward) * sign * step);
    }
}

/* It repeats as the menus' directions do. WASD and the stick, which also give those, pan. */
static float direction(const editing *self, action which, const char *key, const char *button) {
    return self->owner->input.repeated[which] &&
                   (key_is_down(self, key) || key_is_down(self, button))
               ? 1
               : 0;
}

static void select_neighbour(editing *self, int way) {
    model *stage = &self->stage;
    int count = part_count(stage) + 1; /* the stage itself comes first */
    select_only(stage, (selection_last(stage) + 1 + way + count) % count - 1);
    if (selection_count(stage) > 0) {
        self->view.wanted = handles_centre(self);
    }
}

void steer_selection(editing *self) {
    const input_frame *frame = &self->owner->input;
    float right = direction(self, ACTION_RIGHT, "Right", "pad right") -
                  direction(self, ACTION_LEFT, "Left", "pad left");
    float forward = direction(self, ACTION_UP, "Up", "pad up") -
                    direction(self, ACTION_DOWN, "Down", "pad down");
    float up = direction(self, ACTION_PREVIOUS_TAB, "PageUp", "PageUp") -
               direction(self, ACTION_NEXT_TAB, "PageDown", "PageDown");
    int way = frame->repeated[ACTION_NEXT_TAB] - frame->repeated[ACTION_PREVIOUS_TAB];
    if (self->drag.kind != DRAG_NONE) {
        return;
    }
    if (right != 0 || forward != 0 || up != 0) {
        nudge(self, right, right != 0 ? 0 : forward, right != 0 || forward != 0 ? 0 : up);
    } else if (way != 0 && self->errand == ERRAND_SELECT) {
        select_neighbour(self, way);
    }
}
