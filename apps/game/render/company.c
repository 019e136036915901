#include "render/company.h"

#include <stdlib.h>

#include "render/actors/actors.h"
#include "render/world/backdrop.h"

struct company {
    actors *actors;
};

company *company_create(void) {
    company *self = calloc(1, sizeof *self);
    if (self) {
        self->actors = actors_create();
    }
    if (self && self->actors) {
        return self;
    }
    free(self);
    return NULL;
}

void company_destroy(company *self) {
    if (self) {
        actors_destroy(self->actors);
        free(self);
    }
}

void company_add(company *self, draw_list *list) {
    backdrop_add(list->drawing->scene->backdrop, list);
    actors_add(self->actors, list, &list->drawing->scene->world->dress);
}
