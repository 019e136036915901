#include "render/pipeline/shadow.h"

#define KEPT_MARGIN 1.3F /* a kept map reaches this much further than is shown */
#define DEPTH 3.0F       /* how far it goes along the light, each way, in reaches */

/* The map moves in whole texels, so that the edges of shadows do not crawl. */
static mat4s shadow_matrix(const shadow *self, float texel) {
    vec3s sun = self->sun;
    mat4s turn =
        glms_look(glms_vec3_zero(), glms_vec3_negate(sun), glms_vec3(pointing(sun, sun).col[0]));
    vec3s centre = glms_mat4_mulv3(turn, self->centre, 1);
    float x = roundf(centre.x / texel) * texel;
    float y = roundf(centre.y / texel) * texel;
    float reach = self->reach;
    return glms_mat4_mul(glms_ortho(x - reach, x + reach, y - reach, y + reach,
                                    -centre.z - DEPTH * reach, -centre.z + DEPTH * reach),
                         turn);
}

static bool is_within(const shadow *self, const draw_item *item, const instance *instances) {
    const instance *placed = &instances[item->first];
    vec3s centre = glms_mat4_mulv3(placed->placement, bounds_centre(item->mesh->box), 1);
    vec3s mapped = glms_vec3_abs(glms_mat4_mulv3(self->to_map, centre, 1));
    float radius = bounds_radius(item->mesh->box) * instance_scale(placed) / self->reach;
    return item->count > 1 || glms_vec3_max(mapped) < 1 + radius;
}

static void draw_casters(const shadow *self, painter *brush, const draw_list *list, unsigned wanted,
                         frame_uniforms frame) {
    frame.to_screen = self->to_map;
    painter_set_frame(brush, &frame);
    target_bind(&self->map);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    brush->depth_only = true;
    for (size_t index = 0; index < list->items.count; index++) {
        const draw_item *item = (const draw_item *)list->items.items + index;
        if ((item->flags & wanted) == wanted && item->count &&
            is_within(self, item, list->instances.items)) {
            painter_draw(brush, item, list->instances.items);
        }
    }
    brush->depth_only = false;
}

static bool still_serves(const shadow *self, const draw_list *list, int size) {
    float shown = list->camera->shadow_radius;
    float drift = glms_vec3_distance(self->centre, list->camera->shadow_centre);
    return self->map.width == size && self->scene == list->drawing->scene->serial &&
           glms_vec3_eqv(self->sun, list->lighting.sun) && drift + shown <= self->reach &&
           shown * KEPT_MARGIN * KEPT_MARGIN > self->reach;
}

bool shadow_prepare(shadow *self, painter *brush, const draw_list *list, int size, bool kept,
                    frame_uniforms *frame) {
    const camera *view = list->camera;
    bool stale = !kept || !still_serves(self, list, size);
    if (!target_prepare(&self->map, TARGET_SHADOW, size, size)) {
        return false;
    }
    if (stale) {
        self->scene = kept ? list->drawing->scene->serial : 0;
        self->sun = list->lighting.sun;
        self->centre = view->shadow_centre;
        self->reach = view->shadow_radius * (kept ? KEPT_MARGIN : 1);
        self->to_map = shadow_matrix(self, 2 * self->reach / (float)size);
        draw_casters(self, brush, list, DRAW_CASTS_SHADOW | (kept ? DRAW_FIXED : 0), *frame);
    }
    vec3s middle = glms_mat4_mulv3(self->to_map, view->shadow_centre, 1);
    frame->to_shadow = self->to_map;
    frame->sun.w = 2 * self->reach / (float)size;
    frame->shadow_window =
        (vec4s){{middle.x, middle.y, self->reach / view->shadow_radius, 1 / (float)size}};
    painter_bind(UNIT_SHADOW, self->map.texture);
    return true;
}
