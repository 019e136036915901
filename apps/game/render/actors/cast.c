#include "render/actors/cast.h"

#include "render/actors/particles/particles.h"

#define SHADOW_MARGIN 2.0F /* m: an object just out of view may cast its shadow into it */
#define SIGHT_RANGE 300.0F /* radii of its box: further off, an object is a speck */

detail cast_detail(const cast *self, vec3s centre, float radius) {
    /* Radii from the eye at which a model stops being fine, and stops being plain. */
    static const float ranges[][2] = {[QUALITY_LOW] = {0, 42},
                                      [QUALITY_MEDIUM] = {16, 90},
                                      [QUALITY_HIGH] = {36, 160},
                                      [QUALITY_STILL] = {60, 300}};
    const float *range = ranges[self->list->quality];
    float away = glms_vec3_distance(centre, self->list->camera->eye) / radius;
    away *= (self->list->beyond ? 3 : 1) * fminf(self->list->camera->field, 1);
    if (away < range[0]) {
        return DETAIL_FINE;
    }
    return away < range[1] ? DETAIL_PLAIN : DETAIL_FAR;
}

instance *cast_add(cast *self, model which, detail fineness, mat4s placement, uint32_t colour) {
    instance *added = TR_LIST_ADD(&self->models[which][fineness], instance);
    added = added ? added : &self->spare;
    *added =
        (instance){placement, rgba(colour, 1), {{0, 0.7F + 0.6F * self->list->drawing->pulse.x}}};
    return added;
}

void cast_add_glass(cast *self, mat4s placement, vec4s deep, vec4s clear) {
    instance *added = TR_LIST_ADD(&self->glass, instance);
    if (added) {
        *added = (instance){placement, deep, clear};
    }
}

const tr_event *cast_event(const cast *self, uint32_t node, tr_event_kind kind) {
    const motion *run = self->now->motion;
    for (uint32_t back = 1; back <= run->event_count && back <= RECENT_EVENTS; back++) {
        const tr_event *event = &run->recent[(run->event_count - back) % RECENT_EVENTS];
        if (event->node == node && event->kind == kind) {
            return event;
        }
    }
    return NULL;
}

float cast_since(const cast *self, uint32_t node, tr_event_kind kind) {
    const tr_event *event = cast_event(self, node, kind);
    return event ? glm_clamp(moment_age(self->now, event), 0, 60) : 60;
}

mat4s cast_facing(const cast *self, vec3s centre) {
    mat4s view = self->list->camera->view;
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(self->list->camera->eye, centre));
    vec3s up = flatten(xyz(view.m01, view.m11, view.m21), to_eye);
    return matrix_of(glms_vec3_cross(up, to_eye), up, to_eye, centre);
}

static bool is_worth_drawing(const cast *self, const prop *source, mat4s pose) {
    vec3s centre = glms_mat4_mulv3(pose, bounds_centre(source->box), 1);
    float radius = bounds_radius(source->box);
    return draw_sees(self->list, centre, radius + SHADOW_MARGIN) &&
           glms_vec3_distance(centre, self->list->camera->eye) < radius * SIGHT_RANGE;
}

void cast_gather(cast *self, draw_list *list, const world_dress *dress) {
    self->list = list;
    self->now = list->drawing->now;
    self->dress = *dress;
    for (int index = 0; index < MODEL_COUNT * DETAIL_COUNT; index++) {
        self->models[index / DETAIL_COUNT][index % DETAIL_COUNT].count = 0;
    }
    self->glass.count = self->sprites.count = self->portals.count = self->figure_count = 0;
    cast_add_balls(self);
    add_bursts(self);
    const tr_list *props = &list->drawing->scene->props;
    for (size_t index = 0; index < props->count; index++) {
        const prop *source = (const prop *)props->items + index;
        if (!source->moves && !is_worth_drawing(self, source, source->pose)) {
            continue;
        }
        tr_node_state state = moment_node(self->now, source->node);
        if (!state.spent &&
            (!source->moves || is_worth_drawing(self, source, to_mat4(state.pose)))) {
            cast_add_prop(self, source, &state);
        }
    }
}

void cast_release(cast *self) {
    for (int index = 0; index < MODEL_COUNT * DETAIL_COUNT; index++) {
        tr_list_release(&self->models[index / DETAIL_COUNT][index % DETAIL_COUNT]);
    }
    tr_list_release(&self->glass);
    tr_list_release(&self->sprites);
    tr_list_release(&self->portals);
}
