/* Where new pieces go: the open end that the track grows from, and the surface under the aim. */
#include <string.h>

#include "screens/edit/editing.h"

#define MARK_REACH 16.0F /* units */
#define MAGNET 1.6F      /* m from which an end draws another */

static const open_end *end_number(const editing *self, int place) {
    return place >= 0 && (size_t)place < self->ends.count
               ? (const open_end *)self->ends.items + place
               : NULL;
}

const open_end *next_end(const editing *self) {
    return end_number(self, self->next_end);
}

void choose_end(editing *self, int place) {
    self->next_end = place;
    self->next_at = next_end(self) ? pose_position(next_end(self)->pose) : self->next_at;
}

/* The selected piece's come first, then the one in use or nearest to it, else the last piece's. Of
 * one piece's, it is an end of its long side, and the one that leads on. */
static float promise_of(editing *self, const open_end *end, bool chosen_before) {
    model *stage = &self->stage;
    part it = part_at(stage, end->part);
    vec3s at = pose_position(end->pose);
    float from_last = glms_vec3_distance(at, self->next_at);
    float score = end->part == selection_last(stage) ? 1e4F : 0;
    if (chosen_before && from_last < 0.01F) {
        return score + 5e3F;
    }
    if (score == 0) {
        score = chosen_before ? -100 * from_last : 1e3F * (float)(end->part - part_count(stage));
    }
    bool box = strcmp(part_word(stage, end->part, "mesh"), "builtin:box") == 0;
    score += box ? fminf(10 * glms_vec3_distance(at, pose_position(it.pose)), 900) : 0;
    return score + (end->number == 1 ? 5.0F : 0) +
           0.01F * glms_vec3_distance(at, pose_position(part_at(stage, 0).pose));
}

void ends_refresh(editing *self) {
    model *stage = &self->stage;
    if (self->ends_revision == stage->json.revision && self->ends_part == selection_last(stage)) {
        return;
    }
    bool chosen_before = next_end(self) != NULL;
    self->ends_revision = stage->json.revision;
    self->ends_part = selection_last(stage);
    list_open_ends(stage, false, &self->ends);
    int best = -1;
    float most = -INFINITY;
    for (int place = 0; end_number(self, place); place++) {
        float score = promise_of(self, end_number(self, place), chosen_before);
        best = score > most ? place : best;
        most = fmaxf(most, score);
    }
    choose_end(self, best);
}

bool end_is_shown(const editing *self, int place) {
    return self->errand == ERRAND_SELECT &&
           (place == self->next_end ||
            end_number(self, place)->part == selection_last(&self->stage));
}

int end_at(editing *self, vec2s point) {
    for (int place = 0; end_number(self, place); place++) {
        vec2s at;
        if (end_is_shown(self, place) &&
            view_project(&self->view, pose_position(end_number(self, place)->pose), &at) &&
            glms_vec2_distance(at, point) < MARK_REACH) {
            return place;
        }
    }
    return -1;
}

/* The camera follows the track as it grows out of sight. */
static void keep_end_in_view(editing *self) {
    vec2s at;
    if (next_end(self) && (!view_project(&self->view, self->next_at, &at) ||
                           !rect_holds(rect_inset(self->view.area, 70, 70), at))) {
        self->view.wanted = handles_centre(self);
    }
}

void take_piece(editing *self, const piece *kind) {
    ends_refresh(self);
    if (kind->family != PIECE_TRACK || !next_end(self)) {
        bool again = self->errand == ERRAND_PLACE && self->carried == kind;
        self->errand = again ? ERRAND_SELECT : ERRAND_PLACE;
        self->carried = kind;
        self->in_panels = false;
        return;
    }
    self->errand = ERRAND_SELECT;
    place_piece(&self->stage, kind, next_end(self)->pose);
    view_refresh(&self->view, &self->stage, self->file.path, false);
    ends_refresh(self);
    keep_end_in_view(self);
}

/* Degrees about Y of the way that a piece runs at a point, so that a goal stands across it. */
static float heading_on(editing *self, int index, vec3s point) {
    part it = part_at(&self->stage, index);
    tr_builtin recipe;
    float yaw = angles_of(it.pose).y;
    bool builtin = builtin_of(&self->stage, index, &recipe);
    if (builtin && (recipe.shape == TR_BUILTIN_ARC || recipe.shape == TR_BUILTIN_BANKED_TURN ||
                    recipe.shape == TR_BUILTIN_HELIX)) {
        vec3s out = glms_vec3_sub(point, pose_position(it.pose));
        return snapped(glm_deg(atan2f(-out.z, out.x)), 5);
    }
    return yaw + (builtin && fabsf(it.scale.x) > fabsf(it.scale.z) ? 90.0F : 0);
}

bool standing_place(editing *self, bool unselected, mat4s *where) {
    const tr_document *document = view_document(&self->view);
    ray line = view_ray(&self->view, editing_aim(self));
    hit met = pick_surface(&self->stage, document, line, unselected);
    float step = editing_step(self);
    vec3s level = xyz(0, next_end(self) ? self->next_at.y : 0, 0);
    if (met.part == NO_PART && !meet_plane(line, level, xyz(0, 1, 0), &met.point)) {
        return false;
    }
    vec3s point = xyz(snapped(met.point.x, step), met.point.y, snapped(met.point.z, step));
    if (met.part != NO_PART) { /* the grid may have moved it along a slope */
        ray down = {along(point, xyz(0, 1, 0), 0.6F), xyz(0, -1, 0)};
        hit below = pick_surface(&self->stage, document, down, unselected);
        point.y = below.part != NO_PART && point.y - below.point.y < 1 ? below.point.y : point.y;
    }
    point.y = snapped(point.y, 0.01F);
    *where = pose_of(point, xyz(0, met.part == NO_PART ? 0 : heading_on(self, met.part, point), 0));
    return true;
}

void join_if_near(editing *self) {
    model *stage = &self->stage;
    mat4s own[MOST_ENDS];
    int count = selection_count(stage) == 1 ? ends_of(stage, selection_last(stage), own) : 0;
    tr_list others = {0};
    const open_end *nearest = NULL;
    int joining = 0;
    float least = MAGNET;
    if (count > 0) {
        list_open_ends(stage, true, &others);
    }
    for (size_t place = 0; place < others.count; place++) {
        const open_end *other = (const open_end *)others.items + place;
        for (int number = 0; number < count; number++) {
            float apart =
                glms_vec3_distance(pose_position(own[number]), pose_position(other->pose));
            bool facing = glms_vec4_dot(own[number].col[2], other->pose.col[2]) < -0.5F;
            if (facing && apart < least) {
                least = apart;
                nearest = other;
                joining = number;
            }
        }
    }
    if (nearest) {
        join_end(stage, selection_last(stage), joining, nearest->pose);
    }
    tr_list_release(&others);
}
