#include "render/pipeline/gather.h"

#include "render/world/backdrop.h"
#include "render/world/floors.h"

#define FADED_AWAY 0.84F  /* of a faded thing's opacity */
#define BATCH_MARGIN 0.5F /* m by which a pattern may move a vertex */

enum {
    MAX_FADED_ACTORS = 8
};

static bool sees_box(const draw_list *list, mat4s pose, bounds box) {
    vec3s centre = glms_mat4_mulv3(pose, bounds_centre(box), 1);
    vec3s half = glms_vec3_scale(glms_vec3_sub(box.high, box.low), 0.5F);
    for (int side = 0; side < 5; side++) {
        const float *plane = list->planes[side];
        vec3s normal = xyz(plane[0], plane[1], plane[2]);
        float reach = BATCH_MARGIN;
        for (int axis = 0; axis < 3; axis++) {
            reach += half.raw[axis] * fabsf(glms_vec3_dot(normal, glms_vec3(pose.col[axis])));
        }
        if (glms_vec3_dot(normal, centre) + plane[3] < -reach) {
            return false;
        }
    }
    return true;
}

/* The first of its triangles whose run is not below `run`. */
static uint32_t find_run(const batch *source, uint32_t run) {
    uint32_t low = 0;
    for (uint32_t high = mesh_triangles(&source->mesh); low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (source->runs[middle] < run) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void add_part(draw_list *list, const draw_item *whole, uint32_t first, uint32_t end,
                     float amount) {
    draw_item *added = first < end ? TR_LIST_ADD(&list->items, draw_item) : NULL;
    if (added) {
        *added = *whole;
        added->part = (mesh_part){first, end - first};
        added->fade = FADED_AWAY * glm_smoothstep(0, 1, amount);
    }
}

/* Replaces the last item, which is the whole batch, by its solid and its faded parts. */
static void split_by_fades(draw_list *list, const batch *source, const fades *faded) {
    draw_item whole = ((draw_item *)list->items.items)[--list->items.count];
    whole.rise = source->rise;
    uint32_t done = 0;
    for (size_t index = 0; faded && index < faded->count; index++) {
        uint32_t first = find_run(source, faded->items[index].run);
        uint32_t end = find_run(source, faded->items[index].run + 1);
        if (first < end) {
            add_part(list, &whole, done, first, 0);
            add_part(list, &whole, first, end, faded->items[index].amount);
            done = end;
        }
    }
    add_part(list, &whole, done, mesh_triangles(&source->mesh), 0);
    if (list->warming) {
        add_part(list, &whole, 0, 1, 1);
    }
}

/* Returns whether any is in view. */
static bool place_carriers(const draw_list *list, const batch *source, instance *placed) {
    bool seen = false;
    for (uint32_t index = 0; index < source->carrier_count; index++) {
        batch_carrier next = source->carriers[index];
        mat4s pose = next.node ? to_mat4(moment_node(list->drawing->now, next.node).pose)
                               : glms_mat4_identity();
        placed[index] = instance_at(pose);
        seen =
            seen || sees_box(list, pose, source->carrier_count > 1 ? next.box : source->mesh.box);
    }
    return seen;
}

static void add_batch(draw_list *list, const batch *source, const fades *faded) {
    const drawing *view = list->drawing;
    instance placed[MAX_CARRIERS];
    bool seen = place_carriers(list, source, placed) || list->warming;
    bool casts = !style_blends(&source->style) && source->role != ROLE_TRIM;
    if (!seen && !casts) {
        return;
    }
    style look = source->style;
    if (source->material && source->material->animation) {
        look.looks = tr_document_looks(view->scene->document, source->material,
                                       tr_fixed_from_double(view->now->seconds));
    }
    floors_dress(list, source, &look, placed);
    size_t before = list->items.count;
    draw_add(list, &source->mesh, &look,
             DRAW_STAGE | (casts ? DRAW_CASTS_SHADOW : 0) | (seen ? 0 : DRAW_UNSEEN) |
                 (source->carriers->node ? 0 : DRAW_FIXED) |
                 (source->carrier_count > 1 ? DRAW_SHARED : 0),
             placed, source->carrier_count);
    if (seen && list->items.count > before) {
        split_by_fades(list, source, faded);
    }
}

/* From 0 to 1. It changes smoothly as things move, so it needs no memory. */
static float hiding(const draw_list *list, const mesh *triangles, const instance *placed) {
    const moment *now = list->drawing->now;
    vec3s sight = glms_vec3_sub(now->centre, list->camera->eye);
    vec3s offset = glms_vec3_sub(
        glms_mat4_mulv3(placed->placement, bounds_centre(triangles->box), 1), list->camera->eye);
    float radius = 0.7F * bounds_radius(triangles->box) * instance_scale(placed);
    float share = glms_vec3_dot(offset, sight) / fmaxf(glms_vec3_norm2(sight), 1e-6F);
    float aside = glms_vec3_norm(along(offset, sight, -share)) / (radius + now->radius * 0.5F);
    return (1 - glm_smoothstep(0.6F, 0.85F, share)) * glm_smoothstep(-0.6F, -0.3F, share) *
           (1 - glm_smoothstep(0.7F, 1.1F, aside));
}

/* Each instance that hides the ball moves to the end of its item's, and becomes an item. */
static void fade_actors(draw_list *list) {
    instance *instances = list->instances.items;
    size_t count = list->items.count;
    for (size_t index = 0; index < count; index++) {
        draw_item item = ((draw_item *)list->items.items)[index];
        for (size_t member = item.flags & DRAW_FADES ? item.count : 0; member-- > 0;) {
            instance placed = instances[item.first + member];
            float amount = hiding(list, item.mesh, &placed);
            bool wanted = amount > 0.01F && list->items.count < count + MAX_FADED_ACTORS;
            draw_item *added = wanted ? TR_LIST_ADD(&list->items, draw_item) : NULL;
            if (added) {
                size_t last = item.first + --item.count;
                instances[item.first + member] = instances[last];
                instances[last] = placed;
                *added = item;
                added->first = last;
                added->count = 1;
                added->fade = FADED_AWAY * amount;
            }
        }
        ((draw_item *)list->items.items)[index].count = item.count;
    }
}

/* It stands just before the ball, so that only other things can cover it. */
static void add_outline(draw_list *list, float strength, const mesh *square) {
    const moment *now = list->drawing->now;
    vec3s to_eye = glms_vec3_sub(list->camera->eye, now->centre);
    float share = fminf(1.05F * now->radius / glms_vec3_norm(to_eye), 0.9F);
    mat4s facing = glms_rotate_x(pointing(along(now->centre, to_eye, share), to_eye), -GLM_PI_2f);
    instance placed = instance_at(glms_scale_uni(facing, now->radius * (1 - share) * 1.06F));
    placed.tint.w = strength;
    style look = style_of("outline");
    look.base = TR_BASE_TRANSLUCENT;
    look.shading = SHADING_RAW;
    draw_add(list, square, &look, DRAW_WHERE_HIDDEN | DRAW_LATE, &placed, 1);
}

void gather(draw_list *list, actors *models, const fades *faded, const mesh *square) {
    const scene *stage = list->drawing->scene;
    backdrop_add(stage->backdrop, list);
    actors_add(models, list, &stage->world->dress);
    if (faded && list->camera->cutaway > 0) {
        fade_actors(list);
    }
    const tr_list *batches = &stage->batches;
    for (size_t index = 0; index < batches->count; index++) {
        add_batch(list, (const batch *)batches->items + index, faded);
    }
    if (faded && (faded->outline > 0 || list->warming)) {
        add_outline(list, faded->outline, square);
    }
}
