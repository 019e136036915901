/* Each body is two meshes: an invisible one of its solid lumps, and a drawn one that the ball
 * passes through. All the bodies that have no mount share one pair. */
#include "format/import/neverball/conversion.h"

#include "format/import/neverball/hull.h"

typedef struct gathering {
    tr_hulls hulls;
    tr_list drawn; /* uint32_t: numbers of triangle records */
} gathering;

static void gather_triangles(tr_conversion *self, tr_sol_part part, tr_sol_run run,
                             gathering *into) {
    if (run.count == 0 || !tr_conversion_count_triangles(self, part, run.count)) {
        return;
    }
    uint32_t *added = tr_list_grow(&into->drawn, run.count, sizeof *added);
    self->scratch.failed |= !added;
    for (uint32_t index = 0; added && index < run.count; index++) {
        added[index] = self->level.references[run.start + index];
    }
}

static bool check_planes(tr_conversion *self, tr_sol_part part, tr_sol_run planes) {
    if (planes.count > TR_HULL_PLANE_LIMIT) {
        tr_conversion_error(self, "too_large", part, "it has %lu planes, and the limit is %d",
                            (unsigned long)planes.count, TR_HULL_PLANE_LIMIT);
    }
    for (uint32_t index = 0; index < planes.count && !tr_conversion_failed(self); index++) {
        uint32_t plane = self->level.references[planes.start + index];
        if (!tr_plane_is_sound(&self->level.planes[plane])) {
            tr_conversion_error(self, "out_of_range", part,
                                "its plane %lu is damaged: the normal is not of unit length, or it "
                                "is too far away",
                                (unsigned long)plane);
        }
    }
    return !tr_conversion_failed(self);
}

static void gather_hull(tr_conversion *self, tr_sol_part part, tr_sol_run planes, tr_hulls *hulls) {
    size_t before = hulls->corners.count;
    uint64_t work = 50 * (uint64_t)planes.count;
    if (!check_planes(self, part, planes)) {
        return;
    }
    if (!tr_hulls_add(hulls, self->level.planes, self->level.references + planes.start,
                      planes.count, &work)) {
        tr_conversion_error(self, "open_lump", part, "its %lu planes do not enclose a solid",
                            (unsigned long)planes.count);
    } else if (hulls->corners.count == before) {
        tr_conversion_warn(self, part, "its planes leave nothing to collide with");
    }
    self->scratch.failed |= hulls->corners.failed || hulls->vertices.failed;
    tr_conversion_spend(self, part, work);
    tr_conversion_count_triangles(self, part, (hulls->corners.count - before) / 3);
}

static void gather_body(tr_conversion *self, uint32_t number, gathering *into) {
    const tr_sol_body *body = &self->level.bodies[number];
    for (uint32_t index = 0; index < body->lumps.count; index++) {
        tr_sol_part part = {TR_SOL_LUMPS, body->lumps.start + index};
        const tr_sol_lump *lump = &self->level.lumps[part.index];
        if (!tr_conversion_spend(self, part, 100)) {
            return;
        }
        if (lump->solid) {
            gather_hull(self, part, lump->planes, &into->hulls);
        }
        gather_triangles(self, part, lump->triangles, into);
    }
    gather_triangles(self, (tr_sol_part){TR_SOL_BODIES, number}, body->triangles, into);
}

static void add_solid(tr_conversion *self, tr_sol_part part, uint32_t parent,
                      const tr_hulls *hulls) {
    static const tr_slot only_slot = {"", 0};
    tr_arena *arena = self->reader->arena;
    if (!self->invisible) {
        tr_material material = tr_material_default();
        material.name = "solid";
        material.base = TR_BASE_INVISIBLE;
        self->invisible = tr_neverball_add_material(self, material);
    }
    tr_mesh_description shape = {
        .vertices =
            tr_arena_copy(arena, hulls->vertices.items, hulls->vertices.count, sizeof(tr_vector)),
        .vertex_count = (uint32_t)hulls->vertices.count,
        .corners =
            tr_arena_copy(arena, hulls->corners.items, hulls->corners.count, sizeof(uint32_t)),
        .triangle_count = (uint32_t)(hulls->corners.count / 3)};
    tr_conversion_add_mesh(
        self, part, "-solid",
        (tr_document_node){.play = {.parent = parent}, .material = self->invisible},
        (tr_document_mesh){.shape = shape, .slots = &only_slot, .slot_count = 1});
}

static void add_gathered(tr_conversion *self, tr_sol_part part, uint32_t parent,
                         gathering *gathered) {
    if (gathered->hulls.corners.count > 0 && !tr_conversion_failed(self)) {
        add_solid(self, part, parent, &gathered->hulls);
    }
    if (gathered->drawn.count > 0 && !tr_conversion_failed(self)) {
        tr_neverball_add_drawing(self, part, parent, &gathered->drawn);
    }
    tr_hulls_release(&gathered->hulls);
    tr_list_release(&gathered->drawn);
}

void tr_neverball_add_bodies(tr_conversion *self) {
    gathering fixed = {0};
    for (uint32_t index = 0; index < self->level.counts[TR_SOL_BODIES]; index++) {
        tr_sol_part part = {TR_SOL_BODIES, index};
        uint32_t carrier = tr_neverball_add_carrier(self, part, self->level.bodies[index].mount);
        gathering own = {0};
        gather_body(self, index, carrier ? &own : &fixed);
        add_gathered(self, part, carrier, &own);
    }
    add_gathered(self, TR_SOL_WHOLE, 0, &fixed);
}
