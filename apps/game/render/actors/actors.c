#include "render/actors/actors.h"

#include <stdlib.h>

#include "render/actors/cast.h"

struct actors {
    cast cast;
    mesh models[MODEL_COUNT][DETAIL_COUNT], figures[CHARACTER_COUNT][DETAIL_COUNT];
    mesh square, opening, globe;
};

static bool upload(mesh *into, void (*build)(solids *), mat4s placement) {
    solids built = {.placement = placement};
    build(&built);
    return mesh_upload(into, &built.vertices);
}

actors *actors_create(void) {
    actors *self = calloc(1, sizeof *self);
    if (self && upload(&self->square, model_build_square, glms_mat4_identity()) &&
        upload(&self->opening, model_build_square, placed_at(0, 1, 0)) &&
        upload(&self->globe, model_build_globe, glms_mat4_identity())) {
        return self;
    }
    actors_destroy(self);
    return NULL;
}

static void release_meshes(mesh (*meshes)[DETAIL_COUNT], int count) {
    for (int index = 0; index < count * DETAIL_COUNT; index++) {
        mesh_release(&meshes[index / DETAIL_COUNT][index % DETAIL_COUNT]);
    }
}

void actors_destroy(actors *self) {
    if (!self) {
        return;
    }
    release_meshes(self->models, MODEL_COUNT);
    release_meshes(self->figures, CHARACTER_COUNT);
    mesh_release(&self->square);
    mesh_release(&self->opening);
    mesh_release(&self->globe);
    cast_release(&self->cast);
    free(self);
}

static style style_for(const char *pattern, tr_material_base base, shading light, bool closed) {
    style look = style_of(pattern);
    look.base = base;
    look.shading = light;
    look.closed = closed;
    return look;
}

static unsigned flags_of(model which, detail fineness, quality level) {
    bool flat = which == MODEL_SWITCH || which == MODEL_BUTTON || which == MODEL_STROKE ||
                which == MODEL_ARROW;
    bool small = which == MODEL_COIN || which == MODEL_MEDAL || which == MODEL_GEM;
    bool casts = !flat && (level != QUALITY_LOW || fineness != DETAIL_FAR);
    return DRAW_NO_SHADOWS | (casts ? DRAW_CASTS_SHADOW : 0) |
           (small || which == MODEL_RIBBON ? 0 : DRAW_FADES);
}

static void add_models(actors *self, draw_list *list) {
    for (int index = 0; index < MODEL_COUNT * DETAIL_COUNT; index++) {
        model which = (model)(index / DETAIL_COUNT);
        detail fineness = (detail)(index % DETAIL_COUNT);
        const tr_list *crowd = &self->cast.models[which][fineness];
        mesh *triangles = &self->models[which][fineness];
        if (crowd->count && !triangles->array) {
            solids built = {.placement = glms_mat4_identity(), .detail = fineness};
            model_build(which, &self->cast.dress, &built);
            mesh_upload(triangles, &built.vertices);
        }
        bool disc = fineness == DETAIL_FAR && (which == MODEL_COIN || which == MODEL_MEDAL);
        style look = style_for(disc ? "actors/toy:DISC" : "actors/toy", TR_BASE_OPAQUE,
                               SHADING_UNLIT, which != MODEL_RIBBON);
        look.parameters[0] = rgba(self->cast.dress.emblem, 1);
        draw_add(list, triangles, &look, flags_of(which, fineness, list->quality), crowd->items,
                 triangles->array ? crowd->count : 0);
    }
}

static void add_figure(actors *self, draw_list *list, const cast_figure *who) {
    mesh *triangles = &self->figures[who->character][who->detail];
    if (!triangles->array && !figure_upload(who->character, who->detail, triangles)) {
        return;
    }
    style look = who->ghost ? style_for("actors/toy:GHOST", TR_BASE_TRANSLUCENT, SHADING_RAW, true)
                            : style_for("actors/toy:FIGURE", TR_BASE_OPAQUE, SHADING_RAW, true);
    look.joints = who->pose.joints;
    look.joint_count = JOINT_COUNT;
    /* A ghost writes no depth, so its glass would cover it. */
    draw_add(list, triangles, &look, DRAW_NO_SHADOWS | (who->ghost ? DRAW_LATE : 0), &who->placed,
             1);
}

static int compare_depths(const void *first, const void *second) {
    float a = ((const instance *)first)->placement.m03;
    float b = ((const instance *)second)->placement.m03;
    return (a < b) - (a > b);
}

/* Each ball is drawn twice, from far to near: its back, as a mirror image, and then its front. */
static void add_glass(actors *self, draw_list *list) {
    tr_list *glass = &self->cast.glass;
    size_t count = glass->count;
    if (!count || !tr_list_grow(glass, count, sizeof(instance))) {
        return;
    }
    instance *balls = glass->items;
    for (size_t index = 0; index < count; index++) { /* the key borrows a cell that is always 0 */
        balls[index].placement.m03 =
            glms_vec3_distance(origin_of(balls[index].placement), list->camera->eye);
    }
    qsort(balls, count, sizeof *balls, compare_depths);
    for (size_t index = count; index-- > 0;) {
        instance front = balls[index];
        front.placement.m03 = 0;
        balls[2 * index] = balls[2 * index + 1] = front;
        balls[2 * index].placement = glms_scale_uni(front.placement, -1);
    }
    style look = style_for("actors/glass", TR_BASE_TRANSLUCENT, SHADING_RAW, true);
    draw_add(list, &self->globe, &look, DRAW_NO_SHADOWS, balls, 2 * count);
}

static void add_portals(actors *self, draw_list *list) {
    style look = style_for("actors/portal", TR_BASE_OPAQUE, SHADING_RAW, false);
    const cast_portal *portals = self->cast.portals.items;
    for (size_t index = 0; index < self->cast.portals.count; index++) {
        draw_add_portal(list, &self->opening, &look, &portals[index].placed, portals[index].node);
    }
}

/* One of everything, too small to see. */
static void warm_up(actors *self, draw_list *list) {
    cast *all = &self->cast;
    instance nothing = instance_at(glms_scale_make(glms_vec3_zero()));
    cast_add(all, MODEL_COIN, DETAIL_FAR, nothing.placement, 0);
    cast_add(all, MODEL_GOAL, DETAIL_PLAIN, nothing.placement, 0);
    cast_add(all, MODEL_RIBBON, DETAIL_FAR, nothing.placement, 0);
    instance *sprite = TR_LIST_ADD(&all->sprites, instance);
    if (sprite) {
        *sprite = nothing;
    }
    if (all->figure_count && list->drawing->ghost_count) {
        static const cast_figure ghost = {.ghost = true};
        add_figure(self, list, &ghost);
    }
}

static bool is_same_dress(const world_dress *a, const world_dress *b) {
    return a->motif == b->motif && a->frame == b->frame && a->accent == b->accent &&
           a->coin == b->coin && a->emblem == b->emblem && a->glow == b->glow;
}

void actors_add(actors *self, draw_list *list, const world_dress *dress) {
    cast *all = &self->cast;
    if (!is_same_dress(dress, &all->dress)) {
        release_meshes(self->models, DRESSED_MODELS);
    }
    cast_gather(all, list, dress);
    if (list->warming) {
        warm_up(self, list);
    }
    for (size_t index = 0; index < all->figure_count; index++) {
        add_figure(self, list, &all->figures[index]);
    }
    add_models(self, list);
    add_portals(self, list);
    add_glass(self, list);
    style look = style_for("actors/sprite", TR_BASE_TRANSLUCENT, SHADING_UNLIT, false);
    draw_add(list, &self->square, &look, DRAW_NO_SHADOWS | DRAW_LATE, all->sprites.items,
             all->sprites.count);
}
