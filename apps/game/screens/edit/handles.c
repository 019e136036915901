/* The arrows, rings and knobs on the selection, and what dragging them does. */
#include "screens/edit/editing.h"

#define LENGTH 78.0F /* units */
#define REACH 13.0F
#define RING_SIDES 40

static vec3s unit(int axis) {
    vec3s way = glms_vec3_zero();
    way.raw[axis] = 1;
    return way;
}

/* A curved piece's origin lies off the track, so a mesh counts by the middle of its box. */
vec3s handles_centre(editing *self) {
    model *stage = &self->stage;
    bounds all = bounds_empty();
    for (int place = 0; place < selection_count(stage); place++) {
        int index = selection_at(stage, place);
        const tr_document *document = view_document(&self->view);
        vec3s middle = mesh_of(stage, document, index)
                           ? bounds_centre(box_of(stage, document, index))
                           : glms_vec3_zero();
        bounds_add(&all, glms_mat4_mulv3(part_at(stage, index).pose, middle, 1));
    }
    return bounds_centre(all);
}

static vec3s way_of(editing *self, int axis) {
    mat4s pose = part_at(&self->stage, selection_last(&self->stage)).pose;
    return self->tool == TOOL_SCALE ? glms_vec3(pose.col[axis]) : unit(axis);
}

static float size_along(editing *self, int axis) {
    bounds box = box_of(&self->stage, view_document(&self->view), selection_last(&self->stage));
    return box.high.raw[axis] - box.low.raw[axis];
}

void apply_tool(editing *self, int axis, float amount) {
    model *stage = &self->stage;
    if (selection_count(stage) == 0) {
        return;
    }
    if (self->tool == TOOL_MOVE) {
        transform_selection(stage, glms_translate_make(glms_vec3_scale(unit(axis), amount)));
    } else if (self->tool == TOOL_TURN) {
        vec3s centre = handles_centre(self);
        mat4s turn = glms_rotate(glms_translate_make(centre), glm_rad(amount), unit(axis));
        transform_selection(stage, glms_translate(turn, glms_vec3_negate(centre)));
    } else {
        float size = size_along(self, axis);
        vec3s factors = xyz(1, 1, 1);
        factors.raw[axis] = size > 1e-3F ? fmaxf(size + amount, 0.1F) / size : 1;
        scale_selection(stage, factors);
    }
}

/* The handle as points on the canvas. Returns how many; none if it cannot be seen or used. */
static int outline_of(editing *self, vec3s centre, int axis, vec2s points[RING_SIDES + 1]) {
    float length = LENGTH * view_scale(&self->view, centre);
    bool ring = self->tool == TOOL_TURN;
    int count = ring ? RING_SIDES + 1 : 2;
    for (int index = 0; index < count; index++) {
        float angle = FULL_TURN * (float)index / RING_SIDES;
        vec3s point = ring ? along(along(centre, unit((axis + 1) % 3), length * cosf(angle)),
                                   unit((axis + 2) % 3), length * sinf(angle))
                           : along(centre, way_of(self, axis), length * (index ? 1 : 0.3F));
        if (!view_project(&self->view, point, &points[index])) {
            return 0;
        }
    }
    return ring || glms_vec2_distance(points[0], points[1]) > REACH ? count : 0;
}

static bool has_handles(const editing *self) {
    return selection_count(&self->stage) > 0 && self->errand == ERRAND_SELECT;
}

int handle_at(editing *self, vec2s point) {
    int found = NO_AXIS;
    float least = REACH;
    vec3s centre = handles_centre(self);
    for (int axis = 0; axis < 3 && has_handles(self); axis++) {
        vec2s points[RING_SIDES + 1];
        int count = outline_of(self, centre, axis, points);
        for (int index = 1; index < count; index++) {
            vec2s from = points[index - 1];
            vec2s way = glms_vec2_sub(points[index], from);
            float share =
                glms_vec2_dot(glms_vec2_sub(point, from), way) / fmaxf(glms_vec2_norm2(way), 1e-3F);
            float apart =
                glms_vec2_distance(point, glms_vec2_lerp(from, points[index], glm_clamp_zo(share)));
            found = apart < least ? axis : found;
            least = fminf(least, apart);
        }
    }
    return found;
}

static void draw_handle(const editing *self, const vec2s *points, int count, float edge,
                        vec4s colour) {
    canvas *surface = self->owner->canvas;
    for (int index = 1; index < count; index++) {
        canvas_line(surface, points[index - 1], points[index], 4 + 2 * edge, colour);
    }
    if (count == 2 && self->tool == TOOL_SCALE) {
        canvas_panel(surface, rect_around(points[1], 15 + 2 * edge, 15 + 2 * edge), 3, colour);
    } else if (count == 2) {
        vec2s way = glms_vec2_normalize(glms_vec2_sub(points[1], points[0]));
        vec2s side = glms_vec2_scale(xy(-way.y, way.x), 8 + 1.8F * edge);
        vec2s base = glms_vec2_sub(points[1], glms_vec2_scale(way, 9 + edge));
        canvas_triangle(surface, glms_vec2_add(points[1], glms_vec2_scale(way, 10 + 2.4F * edge)),
                        glms_vec2_add(base, side), glms_vec2_sub(base, side), colour);
    }
}

void handles_draw(editing *self) {
    bool held = self->drag.kind == DRAG_HANDLE;
    int lit = held ? self->drag.axis : handle_at(self, self->owner->input.pointer.position);
    vec3s centre = handles_centre(self);
    for (int axis = 0; axis < 3 && has_handles(self); axis++) {
        vec2s points[RING_SIDES + 1];
        int count = held && axis != lit ? 0 : outline_of(self, centre, axis, points);
        draw_handle(self, points, count, 1.6F, rgba(THEME_INK, 1));
        draw_handle(self, points, count, 0,
                    rgba(axis == lit ? THEME_WHITE : axis_colours[axis], 1));
    }
}

/* Where the aim is along the handle's line, in metres, or round its ring, in degrees. */
static float reading(const editing *self) {
    const drag *held = &self->drag;
    ray line = view_ray(&self->view, editing_aim(self));
    bool ring = self->tool == TOOL_TURN;
    vec3s met;
    if (!meet_plane(line, held->centre, ring ? held->way : flatten(line.way, held->way), &met)) {
        return NAN;
    }
    vec3s out = glms_vec3_sub(met, held->centre);
    return ring ? glm_deg(atan2f(out.raw[(held->axis + 2) % 3], out.raw[(held->axis + 1) % 3]))
                : glms_vec3_dot(out, held->way);
}

void handle_grasp(editing *self, int axis) {
    self->drag.kind = DRAG_HANDLE;
    self->drag.axis = axis;
    self->drag.centre = handles_centre(self);
    self->drag.way = way_of(self, axis);
    self->drag.start = reading(self);
}

void handle_drag(editing *self) {
    drag *held = &self->drag;
    float step = editing_step(self);
    float amount = reading(self) - (float)held->start;
    if (self->tool == TOOL_TURN) {
        amount = snapped(remainderf(amount, 360), step > 0 ? TURN_STEP : 0);
    } else { /* a part grows at both ends */
        amount = snapped(self->tool == TOOL_SCALE ? 2 * amount : amount, step);
    }
    if (!isnan(amount) && amount != held->applied) {
        held->applied = amount;
        model_revert(&self->stage);
        apply_tool(self, held->axis, amount);
        editing_note(self, format_text("%c  %+g%s", 'X' + held->axis, snapped(amount, 0.01F),
                                       self->tool == TOOL_TURN ? "°" : " m"));
    }
}
