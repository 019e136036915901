#include "render/company.h"

#include <stdlib.h>
#include <string.h>

#include "render/actors/actors.h"
#include "render/world/backdrop.h"
#include "render/world/floors.h"

struct company {
    actors *actors;
};

void company_dress(company *self, const draw_list *list, const batch *source, style *look,
                   instance *placed) {
    (void)self;
    floors_dress(list, source, look, placed);
}

static bool create_actors(company *self) {
    self->actors = actors_create();
    return self->actors;
}

static void release_actors(company *self) {
    actors_destroy(self->actors);
}

static void add_actors(company *self, draw_list *list) {
    actors_add(self->actors, list, &list->drawing->scene->world->dress);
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
