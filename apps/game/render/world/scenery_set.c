#include "render/world/scenery_set.h"

#include <stdlib.h>

#include "render/world/paint.h"

scenery_set *scenery_set_create(const landscape *land, bool detailed) {
    scenery_set *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->land = land;
    self->detailed = detailed;
    terrain_shape(&self->ground, &land->ground, detailed);
    for (size_t index = 0; index < land->figure_count; index++) {
        figure_build(&land->figures[index], detailed, &self->vertices[index]);
        self->extents[index] =
            figure_measure(&land->figures[index], &self->vertices[index], self->extents);
    }
    scatter_pieces(land, &self->ground, self->extents, detailed, &self->pieces);
    return self;
}

void scenery_set_destroy(scenery_set *self) {
    for (size_t index = 0; self && index < FIGURE_LIMIT; index++) {
        tr_list_release(&self->vertices[index]);
        tr_list_release(&self->instances[index]);
    }
    if (self) {
        tr_list_release(&self->pieces);
    }
    free(self);
}

/* NOLINTNEXTLINE(misc-no-recursion): a figure attaches only those before it */
static void pose(scenery_set *self, uint32_t reference, instance placed, double seconds) {
    const figure *shown = &self->land->figures[reference - 1];
    instance *added = TR_LIST_ADD(&self->instances[reference - 1], instance);
    if (added) {
        *added = placed;
        added->custom.y = shown->soft;
    }
    for (size_t index = 0; shown->pieces > 1 && index < shown->part_count; index++) {
        const part *source = &shown->parts[index];
        bool wanted = source->figure && (self->detailed || !source->detail);
        for (uint32_t copy = 0; wanted && copy < source->copies; copy++) {
            vec4s colour = swatch_colour(&source->colours, copy);
            instance attached = placed;
            attached.tint = colour.w > 0 ? placed.tint : glms_vec4(glms_vec3(colour), 1);
            attached.placement = glms_mat4_mul(
                placed.placement, attachment_placement(source, copy, placed.custom.x, seconds));
            pose(self, source->figure, attached, seconds);
        }
    }
}

void scenery_set_pose(scenery_set *self, const piece *source, mat4s placement, double seconds) {
    instance placed = instance_at(placement);
    placed.tint = source->tint;
    placed.custom.x = source->phase;
    pose(self, source->layer->figure, placed, seconds);
}
