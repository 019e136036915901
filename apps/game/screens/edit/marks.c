/* What is drawn over the stage: the grid, outlines, links, motions, open ends and the aim. */
#include "screens/edit/editing.h"

#define GRID_LINES 9      /* to each side */
#define MOST_OUTLINES 200 /* parts */
#define MOST_LINKS 100

static void line(editing *self, vec3s from, vec3s to, float thickness, vec4s colour) {
    view_line(&self->view, self->owner->canvas, from, to, thickness, colour);
}

/* A patch of metre squares that fades away from a point. */
static void draw_grid(editing *self, vec3s centre, float strength) {
    float pitch = self->view.rig.distance > 90 ? 5 : 1;
    vec3s origin = xyz(snapped(centre.x, pitch), centre.y, snapped(centre.z, pitch));
    for (int across = -GRID_LINES; across <= GRID_LINES; across++) {
        for (int ahead = -GRID_LINES; ahead < GRID_LINES; ahead += 2) {
            float alpha = strength * (1 - hypotf((float)across, (float)ahead + 1) / GRID_LINES);
            for (int axis = 0; axis <= 2 && alpha > 0.02F; axis += 2) {
                vec3s from = origin;
                from.raw[axis] += (float)ahead * pitch;
                from.raw[2 - axis] += (float)across * pitch;
                vec3s to = from;
                to.raw[axis] += 2 * pitch;
                line(self, from, to, 1.3F, rgba(THEME_WHITE, alpha));
            }
        }
    }
}

/* Returns whether it has any creases to draw. */
static bool draw_creases(editing *self, int index, mat4s pose, float thickness, vec4s colour) {
    const tr_document *document = view_document(&self->view);
    const tr_mesh_description *shape = mesh_of(&self->stage, document, index);
    part it = part_at(&self->stage, index);
    const uint8_t *edges =
        shape ? view_edges(&self->view, document->nodes[it.node - 1].play.mesh) : NULL;
    mat4s placed = glms_scale(pose, it.scale);
    bool any = false;
    for (size_t corner = 0; edges && corner < 3 * (size_t)shape->triangle_count; corner++) {
        if (edges[corner / 3] >> corner % 3 & 1) {
            size_t next = corner % 3 == 2 ? corner - 2 : corner + 1;
            line(self, glms_mat4_mulv3(placed, to_vec3(shape->vertices[shape->corners[corner]]), 1),
                 glms_mat4_mulv3(placed, to_vec3(shape->vertices[shape->corners[next]]), 1),
                 thickness, colour);
            any = true;
        }
    }
    return any;
}

static void draw_outline(editing *self, int index, mat4s pose, float thickness, vec4s colour) {
    if (draw_creases(self, index, pose, thickness, colour)) {
        return;
    }
    bounds box = box_of(&self->stage, view_document(&self->view), index);
    for (int corner = 0; corner < 8; corner++) {
        for (int bit = 1; bit < 8; bit *= 2) {
            if (!(corner & bit)) {
                line(self, glms_mat4_mulv3(pose, bounds_corner(box, corner), 1),
                     glms_mat4_mulv3(pose, bounds_corner(box, corner | bit), 1), thickness, colour);
            }
        }
    }
}

/* An outline goes through a simple motion while the part itself stays where it can be edited. */
static void draw_motion(editing *self, int index) {
    movement way = movement_of(&self->stage, index);
    if (way.kind == MOVEMENT_NONE || way.kind == MOVEMENT_OTHER) {
        return;
    }
    float turns = (float)fmod(self->owner->seconds / fmaxf(way.seconds, 0.1F), 2);
    float eased = glm_smoothstep(0, 1, 1 - fabsf(1 - turns));
    vec3s position = part_vector(&self->stage, index, "position", glms_vec3_zero());
    vec3s angles = part_angles(&self->stage, index);
    mat4s outer = part_at(&self->stage, part_at(&self->stage, index).parent).pose;
    if (way.kind == MOVEMENT_SLIDE) {
        vec3s end = position;
        end.raw[way.axis] += way.amount;
        line(self, glms_mat4_mulv3(outer, position, 1), glms_mat4_mulv3(outer, end, 1), 3,
             rgba(THEME_SKY, 1));
        position = glms_vec3_lerp(position, end, eased);
    } else {
        angles.raw[way.axis] += way.amount * (way.kind == MOVEMENT_SPIN ? turns : 2 * eased - 1);
    }
    draw_outline(self, index, glms_mat4_mul(outer, pose_of(position, angles)), 2.5F,
                 rgba(THEME_SKY, 1));
}

static void draw_badge(editing *self, vec2s at, float radius, icon picture, uint32_t colour) {
    canvas *surface = self->owner->canvas;
    canvas_circle(surface, at, radius + 2, rgba(THEME_INK, 1));
    canvas_circle(surface, at, radius, rgba(colour, 1));
    canvas_icon(surface, picture, at, text_look(radius * 1.35F, 0, THEME_INK));
}

/* Beads that run along an arch. */
static void draw_link(editing *self, vec3s from, vec3s to) {
    float length = glms_vec3_distance(from, to);
    int beads = (int)glm_clamp(length / view_scale(&self->view, from) / 11, 8, 60);
    float drift = fraction((float)fmod(self->owner->seconds * 2, 1));
    for (int bead = 0; bead < beads; bead++) {
        float share = ((float)bead + drift) / (float)beads;
        vec3s point = glms_vec3_lerp(from, to, share);
        vec2s at;
        point.y += (2 + length) * share * (1 - share);
        if (view_project(&self->view, point, &at)) {
            canvas_circle(self->owner->canvas, at, 4.5F, rgba(THEME_INK, 1));
            canvas_circle(self->owner->canvas, at, 3, rgba(EDIT_LINK, 1));
        }
    }
}

static vec3s origin_of(editing *self, int index) {
    return pose_position(part_at(&self->stage, index).pose);
}

static void draw_links(editing *self) {
    model *stage = &self->stage;
    int sources = 0;
    for (int from = 0; from < part_count(stage) && sources < MOST_LINKS; from++) {
        spot at = part_at(stage, from).at;
        bool leads = source_given(&self->stage.json, at, "to") ||
                     source_given(&self->stage.json, at, "on_touch");
        sources += leads;
        for (int to = 0; leads && to < part_count(stage); to++) {
            if (are_linked(stage, from, to)) {
                draw_link(self, origin_of(self, from), origin_of(self, to));
            }
        }
    }
}

/* What the game does not draw, or not plainly: which way a spawn heads, triggers and markers. */
static void draw_unseen(editing *self) {
    model *stage = &self->stage;
    for (int index = 0, drawn = 0; index < part_count(stage) && drawn < MOST_OUTLINES; index++) {
        part it = part_at(stage, index);
        bool marker =
            part_is(stage, index, "group") && !source_given(&stage->json, it.at, "children");
        if (!it.node) {
            vec3s tip = glms_mat4_mulv3(it.pose, xyz(0, -0.4F, -2), 1);
            for (int side = -1; side <= 1; side++) {
                vec3s tail = side ? xyz(0.5F * (float)side, -0.4F, -1.4F) : xyz(0, -0.4F, -0.6F);
                line(self, glms_mat4_mulv3(it.pose, tail, 1), tip, 4, rgba(THEME_WHITE, 1));
            }
        }
        if (marker || part_is(stage, index, "volume") || !self->view.scene || (!it.node && index)) {
            draw_outline(self, index, it.pose, 1.5F, rgba(THEME_SKY, 0.9F));
            drawn++;
        }
    }
}

static void draw_ends(editing *self) {
    int under = end_at(self, editing_aim(self));
    for (int place = 0; (size_t)place < self->ends.count; place++) {
        const open_end *end = (const open_end *)self->ends.items + place;
        bool next = place == self->next_end;
        vec2s at;
        if (end_is_shown(self, place) && view_project(&self->view, pose_position(end->pose), &at)) {
            draw_badge(self, at, next || place == under ? 12 : 7, ICON_PLUS,
                       next ? THEME_YELLOW : THEME_WHITE);
        }
    }
}

static void draw_carried(editing *self) {
    mat4s where;
    vec2s foot;
    if (rect_holds(self->view.area, editing_aim(self)) && standing_place(self, false, &where) &&
        view_project(&self->view, pose_position(where), &foot)) {
        draw_grid(self, pose_position(where), editing_step(self) > 0 ? 0.8F : 0);
        canvas_line(self->owner->canvas, foot, xy(foot.x, foot.y - 30), 3, rgba(THEME_INK, 1));
        canvas_circle(self->owner->canvas, foot, 6, rgba(THEME_INK, 1));
        canvas_circle(self->owner->canvas, foot, 4, rgba(THEME_YELLOW, 1));
        draw_badge(self, xy(foot.x, foot.y - 42), 17, self->carried->icon, self->carried->colour);
    }
}

static void draw_selection(editing *self) {
    model *stage = &self->stage;
    for (int place = 0; place < selection_count(stage) && place < MOST_OUTLINES; place++) {
        int index = selection_at(stage, place);
        draw_motion(self, index);
        draw_outline(self, index, part_at(stage, index).pose, 3.6F, rgba(THEME_INK, 0.8F));
        draw_outline(self, index, part_at(stage, index).pose, 2, rgba(THEME_YELLOW, 1));
    }
}

void marks_draw(editing *self) {
    model *stage = &self->stage;
    vec2s aim = editing_aim(self);
    bool taken = self->errand == ERRAND_PLACE || handle_at(self, aim) != NO_AXIS;
    int under = taken || self->in_panels ? NO_PART : self->under.part;
    bool linking = self->errand == ERRAND_LINK;

    if (self->errand == ERRAND_SELECT && editing_step(self) > 0) {
        bool selected = selection_count(stage) > 0;
        draw_grid(self, selected ? handles_centre(self) : self->next_at,
                  self->drag.moved && self->drag.kind != DRAG_NONE ? 0.9F : 0.6F);
    }
    draw_unseen(self);
    if (under != NO_PART && (!linking || can_link(stage, selection_last(stage), under))) {
        draw_outline(self, under, part_at(stage, under).pose, 2.5F,
                     rgba(linking ? EDIT_LINK : THEME_WHITE, 1));
    }
    draw_selection(self);
    draw_links(self);
    if (linking && under != NO_PART) {
        draw_link(self, origin_of(self, selection_last(stage)), self->under.point);
    }
    draw_ends(self);
    handles_draw(self);
    if (self->errand == ERRAND_PLACE) {
        draw_carried(self);
    }
    if (self->owner->input.device != DEVICE_MOUSE && !self->in_panels) {
        canvas_arc(self->owner->canvas, aim, 9, 5, 0, 1, rgba(THEME_INK, 1));
        canvas_arc(self->owner->canvas, aim, 7.5F, 2, 0, 1, rgba(THEME_WHITE, 1));
    }
}
