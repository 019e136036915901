#include "render/company.h"

#include <stdlib.h>
#include <string.h>

#include "render/props.h"
#include "render/world/backdrop.h"
#include "render/world/floors.h"

struct company {
    cast cast;
    mesh models[MODEL_COUNT];
};

void company_dress(company *self, const draw_list *list, const batch *source, style *look,
                   instance *placed) {
    (void)self;
    floors_dress(list, source, look, placed);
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
    if (self && create_actors(self)) {
        return self;
    }
    company_destroy(self);
    return NULL;
}

void company_destroy(company *self) {
    if (self) {
        release_actors(self);
        free(self);
    }
}

void company_add(company *self, draw_list *list) {
    backdrop_add(list->drawing->scene->backdrop, list);
    add_actors(self, list);
}
