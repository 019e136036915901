#include "render/company.h"

#include <stdlib.h>
#include <string.h>

#include "render/backdrop.h"
#include "render/props.h"

struct company {
    mesh backdrop;

    cast cast;
    mesh models[MODEL_COUNT];
};

static bool create_world(company *self) {
    return backdrop_upload(&self->backdrop);
}

static void release_world(company *self) {
    mesh_release(&self->backdrop);
}

static void add_world(company *self, draw_list *list) {
    list->lighting = lighting_default(list->drawing->scene->sun);
    style look = style_of(NULL);
    look.shading = SHADING_RAW;
    look.closed = true;
    instance placed = instance_at(glms_mat4_identity());
    draw_add(list, &self->backdrop, &look, DRAW_SKY, &placed, 1);
}

void company_dress(company *self, const draw_list *list, const batch *source, style *look,
                   instance *placed) {
#define X(name) "patterns:" #name,
    static const char *const patterns[] = {ROLES(X)};
#undef X
    (void)self;
    look->pattern = patterns[source->role];
    if (!source->material && (source->role == ROLE_CHECKER || source->role == ROLE_TRIM)) {
        memcpy(look->looks.values, (float[]){0.17F, 0.6F, 0.1F}, 3 * sizeof(float));
    }
    if (source->role != ROLE_TOUCH && source->role != ROLE_VOLUME) {
        return;
    }
    bool active = moment_node(list->drawing->now, source->carrier).active;
    const tr_node_description *node =
        &list->drawing->scene->document->nodes[source->carrier - 1].play;
    if (source->role == ROLE_TOUCH) {
        placed->custom = rgba(active ? 0x2ee66b : 0xff3b30, 1);
    } else if (node->effect == TR_EFFECT_GOAL) {
        placed->tint = rgba(goal_colour(node->warp, active), 1);
    } else {
        placed->tint = rgba(effect_colour(node->effect), node->effect == TR_EFFECT_WIND ? 0.4F : 1);
    }
}

static bool create_actors(company *self) {
    bool ready = true;
    for (int which = 0; ready && which < MODEL_COUNT; which++) {
        ready = model_upload((model)which, &self->models[which]);
    }
    return ready;
}

static void release_actors(company *self) {
    for (int which = 0; which < MODEL_COUNT; which++) {
        mesh_release(&self->models[which]);
    }
    cast_release(&self->cast);
}

static void add_actors(company *self, draw_list *list) {
    const moment *now = list->drawing->now;
    self->cast.now = now;
    self->cast.view = list->camera;
    self->cast.seconds = list->seconds;
    memcpy(self->cast.planes, list->planes, sizeof list->planes);
    cast_gather(&self->cast, list->drawing->scene);
    for (int which = 0; which < MODEL_COUNT; which++) {
        if (list->warming) {
            cast_add(&self->cast, (model)which, glms_scale_make(glms_vec3_zero()), 0);
        }
        style look = model_style((model)which);
        unsigned flags = (model_casts_shadow((model)which) ? DRAW_CASTS_SHADOW : 0) |
                         (which != MODEL_BALL && which != MODEL_SPARK ? DRAW_FADES : 0);
        const tr_list *crowd = &self->cast.instances[which];
        draw_add(list, &self->models[which], &look, flags, crowd->items, crowd->count);
    }
    draw_add_contact(list, (contact){now->centre, now->down, now->radius});
}

company *company_create(quality level, tr_report *report) {
    (void)level;
    (void)report;
    company *self = calloc(1, sizeof *self);
    if (self && create_world(self) && create_actors(self)) {
        return self;
    }
    company_destroy(self);
    return NULL;
}

void company_destroy(company *self) {
    if (self) {
        release_world(self);
        release_actors(self);
        free(self);
    }
}

void company_add(company *self, draw_list *list) {
    add_world(self, list);
    add_actors(self, list);
}
