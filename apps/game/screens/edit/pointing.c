/* Clicks and drags in the view. */
#include <string.h>

#include "screens/edit/editing.h"

#define CLICK_SLACK 6.0F /* units */

vec2s editing_aim(const editing *self) {
    const input_frame *frame = &self->owner->input;
    vec2s pointer = frame->pointer.position;
    /* A key that is pressed while the pointer is over the view is still aimed by it. */
    bool pointing = frame->device == DEVICE_MOUSE ||
                    (frame->device == DEVICE_KEYBOARD && rect_holds(self->view.area, pointer));
    return pointing ? pointer : rect_centre(self->view.area);
}

static void finish_link(editing *self, int to) {
    model *stage = &self->stage;
    int from = selection_last(stage);
    if (!link_parts(stage, from, to)) {
        editing_note(self, translate(part_is(stage, from, "wormhole") ? "editor.needs_wormhole"
                                                                      : "editor.cannot_link"));
        return;
    }
    self->errand = ERRAND_SELECT;
    editing_note(self, TRANSLATE("editor.linked", "from", part_title(self, from), "to",
                                 part_title(self, to)));
}

void point_out(editing *self, int index) {
    if (self->errand == ERRAND_LINK) {
        finish_link(self, index);
    } else if (shift_is_down(self) || control_is_down(self)) {
        select_toggle(&self->stage, index);
    } else {
        select_only(&self->stage, index);
    }
}

static void put_down(editing *self) {
    mat4s where;
    if (standing_place(self, false, &where)) {
        place_piece(&self->stage, self->carried, where);
        sound_menu(self->owner->sound, SOUND_MENU_CONFIRM);
        bool more = strcmp(self->carried->id, "coin") == 0 || shift_is_down(self);
        self->errand = more ? ERRAND_PLACE : ERRAND_SELECT;
    }
}

static void start_selecting(editing *self, bool by_mouse) {
    vec2s aim = editing_aim(self);
    int axis = by_mouse ? handle_at(self, aim) : NO_AXIS;
    int end = end_at(self, aim);
    int index = self->under.part;
    bool adding = shift_is_down(self) || control_is_down(self);
    self->drag = (drag){.from = aim, .grip = self->under.point};
    if (axis != NO_AXIS && (end < 0 || end == self->next_end)) {
        handle_grasp(self, axis);
    } else if (end >= 0 && end != self->next_end) {
        choose_end(self, end);
    } else if (by_mouse && index == NO_PART) {
        self->drag.kind = DRAG_CAMERA;
    } else {
        if (adding || !by_mouse || !is_selected(&self->stage, index)) {
            point_out(self, index);
        }
        self->drag.kind = by_mouse && !adding ? DRAG_BODY : DRAG_NONE;
    }
}

static void click(editing *self, bool by_mouse) {
    if (self->errand == ERRAND_SELECT) {
        start_selecting(self, by_mouse);
    } else if (self->errand == ERRAND_PLACE) {
        put_down(self);
    } else if (self->under.part == NO_PART) {
        self->errand = ERRAND_SELECT;
    } else if (self->errand == ERRAND_LINK) {
        finish_link(self, self->under.part);
    } else {
        test_play(self, &self->under.point);
    }
}

/* A lone object rides on the surfaces, and turns with the track if it is a gate. */
static bool drag_object(editing *self) {
    model *stage = &self->stage;
    int index = selection_last(stage);
    const piece *kind = piece_like(stage, index);
    bool spawn = part_is(stage, index, "spawn");
    ray line = view_ray(&self->view, editing_aim(self));
    mat4s where;
    if (selection_count(stage) != 1 || !(spawn || (kind && kind->family == PIECE_OBJECT)) ||
        pick_surface(stage, view_document(&self->view), line, true).part == NO_PART ||
        !standing_place(self, true, &where)) {
        return false;
    }
    bool gate = part_is(stage, index, "goal") || part_is(stage, index, "wormhole");
    mat4s pose = part_at(stage, index).pose;
    if (gate) {
        bool reversed = glms_vec4_dot(pose.col[2], where.col[2]) < -0.01F;
        pose = glms_rotate_y(where, reversed ? GLM_PIf : 0);
    }
    pose.col[3] = glms_translate(where, xyz(0, kind ? kind->lift : 0.5F, 0)).col[3];
    set_pose(stage, index, pose);
    return true;
}

static void drag_body(editing *self) {
    vec3s met;
    float step = editing_step(self);
    model_revert(&self->stage);
    if (drag_object(self) || !meet_plane(view_ray(&self->view, editing_aim(self)), self->drag.grip,
                                         xyz(0, 1, 0), &met)) {
        return;
    }
    vec3s by = glms_vec3_sub(met, self->drag.grip);
    transform_selection(&self->stage,
                        glms_translate_make(xyz(snapped(by.x, step), 0, snapped(by.z, step))));
    if (step > 0) {
        join_if_near(self);
    }
}

static void keep_dragging(editing *self) {
    const input_frame *frame = &self->owner->input;
    drag *held = &self->drag;
    if (!frame->down[CONTROL_MOUSE_LEFT]) {
        if (!held->moved && held->kind == DRAG_CAMERA) {
            select_only(&self->stage, NO_PART);
        }
        return;
    }
    held->moved |= glms_vec2_distance(frame->pointer.position, held->from) > CLICK_SLACK;
    if (held->moved && frame->pointer.moved && held->kind == DRAG_HANDLE) {
        handle_drag(self);
    } else if (held->moved && frame->pointer.moved && held->kind == DRAG_BODY) {
        drag_body(self);
    }
}

void pointing_update(editing *self) {
    const input_frame *frame = &self->owner->input;
    vec2s aim = editing_aim(self);
    bool inside = rect_holds(self->view.area, aim) && !rect_holds(self->problems_box, aim);
    self->under.part = NO_PART;
    if (self->drag.kind != DRAG_NONE && !frame->hit[CONTROL_MOUSE_LEFT]) {
        keep_dragging(self);
        return;
    }
    if (self->drag.kind != DRAG_NONE) { /* one frame had both its release and the next press */
        self->drag.kind = DRAG_NONE;
        model_commit(&self->stage);
    }
    if (inside) {
        self->under =
            pick_part(&self->stage, view_document(&self->view), view_ray(&self->view, aim));
    }
    if (inside && (frame->hit[CONTROL_MOUSE_LEFT] || frame->pressed[ACTION_CONFIRM])) {
        click(self, frame->hit[CONTROL_MOUSE_LEFT]);
    }
}
