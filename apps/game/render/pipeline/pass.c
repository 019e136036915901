#include "render/pipeline/pass.h"

#include <stdlib.h>
#include <string.h>

/* The depth buffer is shared out: the stage has the near end, and the sky the last value. */
#define STAGE_DEPTH 0.75F
#define SCENERY_DEPTH 0.9999F

typedef enum layer {
    LAYER_SOLID,
    LAYER_DECALS,
    LAYER_SCENERY,
    LAYER_SKY,
    LAYER_BLENDED_SCENERY,
    LAYER_BLENDED,
    LAYER_FADED,
    LAYER_LATE
} layer;

static void find_planes(mat4s to_screen, vec4s crop, vec4 planes[6]) {
    mat4s zoom = glms_ortho(crop.x, crop.z, crop.y, crop.w, 1, -1);
    glm_frustum_planes(glms_mat4_mul(zoom, to_screen).raw, planes);
}

void pass_begin(pass *self, const camera *view, vec4s crop) {
    draw_list *list = &self->list;
    list->camera = view;
    list->items.count = list->instances.count = list->contact_count = 0;
    mat4s lens = glms_perspective(view->field, view->aspect, view->near, view->far);
    self->frame = (frame_uniforms){.to_screen = glms_mat4_mul(lens, view->view)};
    self->to_scenery = glms_mat4_mul(
        glms_perspective(view->field, view->aspect, SCENERY_NEAR, SCENERY_FAR), view->sky_view);
    find_planes(self->frame.to_screen, crop, list->planes);
    find_planes(self->to_scenery, crop, list->scenery_planes);
}

void pass_light(pass *self, float bloom) {
    const draw_list *list = &self->list;
    const lighting *light = &list->lighting;
    frame_uniforms *frame = &self->frame;
    frame->eye = glms_vec4(list->camera->eye, list->seconds);
    frame->sun = glms_vec4(light->sun, 0);
    frame->sun_light = glms_vec4(light->sun_light, light->exposure);
    frame->sky_light = glms_vec4(light->sky_light, bloom);
    frame->ground_light = glms_vec4(light->ground_light, (float)list->contact_count);
    frame->zenith = glms_vec4(light->zenith, 0);
    frame->horizon = glms_vec4(light->horizon, 0);
    frame->haze = glms_vec4(light->fog, fmaxf(light->fog_distance, list->camera->haze));
    memcpy(frame->palette, light->palette, sizeof frame->palette);
    for (size_t index = 0; index < list->contact_count; index++) {
        const contact *ball = &list->contacts[index];
        frame->contacts[index * 2] = glms_vec4(ball->centre, 1 / fmaxf(ball->radius, 1e-3F));
        frame->contacts[index * 2 + 1] = glms_vec4(ball->down, 1);
    }
    frame->ball = glms_vec4(list->drawing->now->centre, list->drawing->now->radius);
    frame->down = glms_vec4(list->drawing->now->down, 0);
    frame->pulse = list->drawing->pulse;
}

static layer layer_of(const draw_item *item) {
    bool blends = style_blends(&item->style);
    if (item->flags & DRAW_SKY) {
        return LAYER_SKY;
    }
    if (item->flags & DRAW_SCENERY) {
        return blends ? LAYER_BLENDED_SCENERY : LAYER_SCENERY;
    }
    if (item->flags & DRAW_LATE) {
        return LAYER_LATE;
    }
    if (blends || item->fade > 0) {
        return blends ? LAYER_BLENDED : LAYER_FADED;
    }
    return item->style.decal ? LAYER_DECALS : LAYER_SOLID;
}

/* Lowest first within its layer. Floors hide the most, and undersides the least. A batch is wide,
 * and the ball is more often before it than behind, so one that blends counts by its far side. */
static float order_of(const draw_list *list, const draw_item *item) {
    const instance *placed = (const instance *)list->instances.items + item->first;
    vec3s centre = glms_mat4_mulv3(placed->placement, bounds_centre(item->mesh->box), 1);
    float distance = glms_vec3_distance(centre, list->camera->eye);
    float radius = item->flags & DRAW_STAGE ? bounds_radius(item->mesh->box) : 0;
    switch (layer_of(item)) {
    case LAYER_SOLID:
        return item->flags & DRAW_STAGE ? distance - radius - roundf(item->rise * 0.9F) * 1e4F
                                        : -FLT_MAX;
    case LAYER_BLENDED:
        /* The parts of one actor stay in the order of adding. */
        return item->flags & DRAW_STAGE ? -distance - radius : -floorf(distance);
    default:
        return 0;
    }
}

static int compare_items(const void *first, const void *second) {
    const draw_item *a = first;
    const draw_item *b = second;
    if (layer_of(a) != layer_of(b)) {
        return layer_of(a) < layer_of(b) ? -1 : 1;
    }
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    if (a->first != b->first) {
        return a->first < b->first ? -1 : 1;
    }
    return (a->part.first > b->part.first) - (a->part.first < b->part.first);
}

static void sort_items(draw_list *list) {
    draw_item *items = list->items.items;
    size_t kept = 0;
    for (size_t index = 0; index < list->items.count; index++) {
        if (items[index].count && !(items[index].flags & DRAW_UNSEEN)) {
            items[index].order = order_of(list, &items[index]);
            items[kept++] = items[index];
        }
    }
    list->items.count = kept;
    if (kept) {
        qsort(items, kept, sizeof *items, compare_items);
    }
}

static void set_depth_range(float near, float far) {
    if (epoxy_is_desktop_gl()) {
        glDepthRange(near, far);
    } else {
        glDepthRangef(near, far);
    }
}

static void enter_layer(const pass *self, painter *brush, layer next) {
    frame_uniforms frame = self->frame;
    if (next >= LAYER_SCENERY && next <= LAYER_BLENDED_SCENERY) {
        frame.to_screen = self->to_scenery;
        frame.eye = glms_vec4(glms_vec3_zero(), frame.eye.w);
        frame.haze.w = self->list.lighting.fog_distance;
        set_depth_range(next == LAYER_SKY ? 1 : STAGE_DEPTH, next == LAYER_SKY ? 1 : SCENERY_DEPTH);
    } else {
        set_depth_range(0, STAGE_DEPTH);
    }
    painter_set_frame(brush, &frame);
}

static void copy_behind(pass *self, const target *canvas, viewport area) {
    if (target_prepare(&self->behind, TARGET_COLOUR, area.width, area.height)) {
        target_copy(canvas, area, &self->behind, target_area(&self->behind));
    }
    painter_bind(UNIT_BEHIND, self->behind.texture);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
}

void pass_draw(pass *self, painter *brush, const target *canvas, viewport area) {
    sort_items(&self->list);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glViewport(area.x, area.y, area.width, area.height);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    self->frame.screen =
        (vec4s){{(float)area.x, (float)area.y, 1 / (float)area.width, 1 / (float)area.height}};
    brush->balls = self->list.contact_count;
    const draw_item *items = self->list.items.items;
    bool copied = false;
    for (size_t index = 0; index < self->list.items.count; index++) {
        if (index == 0 || layer_of(&items[index]) != layer_of(&items[index - 1])) {
            /* A software renderer's threads can then shade while later vertices are placed. */
            if (brush->software && index > 0 && layer_of(&items[index - 1]) == LAYER_SOLID) {
                glFlush();
            }
            enter_layer(self, brush, layer_of(&items[index]));
        }
        if (!copied && painter_refracts(brush, &items[index])) {
            copy_behind(self, canvas, area);
            copied = true;
        }
        painter_draw(brush, &items[index], self->list.instances.items);
    }
    set_depth_range(0, 1);
}

void pass_release(pass *self) {
    draw_list_release(&self->list);
    target_release(&self->behind);
}
