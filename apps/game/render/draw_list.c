#include "render/draw_list.h"

#include <string.h>

static draw_item *add_item(draw_list *self, const mesh *triangles, const style *look,
                           const instance *instances, size_t count) {
    size_t first = self->instances.count;
    instance *copies = count ? tr_list_grow(&self->instances, count, sizeof(instance)) : NULL;
    draw_item *added = copies ? TR_LIST_ADD(&self->items, draw_item) : NULL;
    if (added) {
        memcpy(copies, instances, count * sizeof *copies);
        *added = (draw_item){triangles, *look, .first = first, .count = count};
    }
    return added;
}

void draw_add(draw_list *self, const mesh *triangles, const style *look, unsigned flags,
              const instance *instances, size_t count) {
    draw_item *added = add_item(self, triangles, look, instances, count);
    if (added) {
        added->flags = flags;
    }
}

void draw_add_portal(draw_list *self, const mesh *triangles, const style *look,
                     const instance *placed, uint32_t wormhole) {
    draw_item *added = add_item(self, triangles, look, placed, 1);
    if (added) {
        added->flags = DRAW_NO_SHADOWS | DRAW_FADES;
        added->wormhole = wormhole;
    }
}

void draw_add_contact(draw_list *self, contact ball) {
    if (self->contact_count < TR_MAX_PLAYERS) {
        self->contacts[self->contact_count++] = ball;
    }
}

static bool is_inside(const vec4 *planes, vec3s centre, float radius) {
    for (int side = 0; side < 5; side++) {
        const float *plane = planes[side];
        if (glms_vec3_dot(xyz(plane[0], plane[1], plane[2]), centre) + plane[3] < -radius) {
            return false;
        }
    }
    return true;
}

bool draw_sees(const draw_list *self, vec3s centre, float radius) {
    return is_inside(self->planes, centre, radius);
}

bool draw_sees_scenery(const draw_list *self, vec3s centre, float radius) {
    return is_inside(self->scenery_planes, centre, radius);
}

void draw_list_release(draw_list *self) {
    tr_list_release(&self->items);
    tr_list_release(&self->instances);
}
