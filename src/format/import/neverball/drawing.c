/* What is only seen: the drawn triangles, and billboards. */
#include "format/import/neverball/conversion.h"

#include <string.h>
#include <trundle/real.h>

#include "fixed/vector.h"

/* A decal lies in the plane of what it decorates. Lifting it shows it in any program. */
#define DECAL_LIFT TR_RATIO(1, 1000)

typedef struct canvas {
    tr_conversion *conversion;
    tr_list vertices;
    uint32_t *corners, *triangle_slots;
    tr_uv *uvs;
    float *normals;
    uint32_t triangle_count, slot_count;
    uint32_t slot_of[TR_SOL_MATERIAL_LIMIT]; /* from 1 */
} canvas;

static bool start_canvas(canvas *sheet, tr_conversion *self, size_t triangles) {
    tr_arena *arena = self->reader->arena;
    *sheet = (canvas){.conversion = self,
                      .corners = TR_ARENA_ARRAY(arena, uint32_t, 3 * triangles),
                      .triangle_slots = TR_ARENA_ARRAY(arena, uint32_t, triangles),
                      .uvs = TR_ARENA_ARRAY(arena, tr_uv, 3 * triangles),
                      .normals = TR_ARENA_ARRAY(arena, float, 9 * triangles)};
    return !tr_conversion_failed(self);
}

/* Returns the number of its first corner. */
static size_t add_triangle(canvas *sheet, uint32_t material) {
    if (!sheet->slot_of[material]) {
        sheet->slot_of[material] = ++sheet->slot_count;
    }
    sheet->triangle_slots[sheet->triangle_count] = sheet->slot_of[material] - 1;
    return 3 * (size_t)sheet->triangle_count++;
}

static uint32_t add_vertex(canvas *sheet, tr_vector position) {
    tr_vector *added = TR_LIST_ADD(&sheet->vertices, tr_vector);
    sheet->conversion->scratch.failed |= !added;
    if (added) {
        *added = position;
    }
    return (uint32_t)sheet->vertices.count - 1;
}

static void set_corner(canvas *sheet, size_t corner, uint32_t vertex, tr_vector normal, tr_uv uv) {
    sheet->corners[corner] = vertex;
    sheet->uvs[corner] = uv;
    for (int axis = 0; axis < 3; axis++) {
        sheet->normals[3 * corner + (size_t)axis] =
            (float)tr_fixed_to_double(tr_component(normal, axis));
    }
}

static void finish_canvas(canvas *sheet, tr_sol_part part, const char *suffix, uint32_t parent) {
    tr_conversion *self = sheet->conversion;
    tr_arena *arena = self->reader->arena;
    tr_slot *slots = TR_ARENA_ARRAY(arena, tr_slot, sheet->slot_count);
    uint32_t *materials = TR_ARENA_ARRAY(arena, uint32_t, sheet->slot_count);
    for (uint32_t index = 0; slots && materials && index < self->level.counts[TR_SOL_MATERIALS];
         index++) {
        uint32_t slot = sheet->slot_of[index];
        uint32_t material = slot ? tr_neverball_material(self, index) : 0;
        if (material) {
            materials[slot - 1] = material;
            slots[slot - 1].name = self->document->materials[material - 1].name;
        }
    }
    tr_mesh_description shape = {
        tr_arena_copy(arena, sheet->vertices.items, sheet->vertices.count, sizeof(tr_vector)),
        (uint32_t)sheet->vertices.count, sheet->corners, sheet->triangle_count, sheet->uvs};
    tr_conversion_add_mesh(
        self, part, suffix,
        (tr_document_node){.play = {.parent = parent, .decoration = true}, .materials = materials},
        (tr_document_mesh){.shape = shape,
                           .normals = sheet->normals,
                           .slots = slots,
                           .slot_count = sheet->slot_count,
                           .triangle_slots = sheet->triangle_slots});
    tr_list_release(&sheet->vertices);
}

static tr_vector shading_normal(const tr_sol_plane *plane) {
    tr_vector normal = tr_less(tr_vector_largest(plane->normal), tr_whole(1000))
                           ? tr_normalise(plane->normal)
                           : TR_ORIGIN;
    return tr_vector_is_zero(normal) ? tr_vector_whole(0, 1, 0) : normal;
}

/* An environment map is pinned on as it is seen from one slanting direction, so that the faces of
 * a box each take a different part of it. */
static tr_uv pinned_reflection(tr_vector normal) {
    tr_fixed across = tr_multiply_add(normal.x, TR_RATIO(3, 10), normal.z, TR_RATIO(1, 10));
    tr_fixed up = tr_multiply_subtract(normal.y, TR_RATIO(3, 10), normal.z, TR_RATIO(1, 10));
    return (tr_uv){tr_add(TR_RATIO(1, 2), across), tr_add(TR_RATIO(1, 2), up)};
}

static void draw_triangle(canvas *sheet, const tr_sol_triangle *triangle) {
    const tr_sol *level = &sheet->conversion->level;
    uint32_t flags = level->materials[triangle->material].flags;
    size_t first = add_triangle(sheet, triangle->material);
    for (size_t index = 0; index < 3; index++) {
        const tr_sol_corner *corner = &level->corners[triangle->corners[index]];
        tr_vector normal = shading_normal(&level->planes[corner->plane]);
        tr_vector position = level->vertices[corner->vertex];
        position = flags & TR_SOL_DECAL ? tr_vector_step(position, normal, DECAL_LIFT) : position;
        /* The number may be left from another mesh, so it is only a guess. */
        uint32_t *vertex = &sheet->conversion->vertex_numbers[corner->vertex];
        if (*vertex >= sheet->vertices.count ||
            !tr_vector_equal(((const tr_vector *)sheet->vertices.items)[*vertex], position)) {
            *vertex = add_vertex(sheet, position);
        }
        set_corner(sheet, first + index, *vertex, normal,
                   flags & TR_SOL_ENVIRONMENT ? pinned_reflection(normal) : level->uvs[corner->uv]);
    }
}

void tr_neverball_add_drawing(tr_conversion *self, tr_sol_part part, uint32_t parent,
                              const tr_list *triangles) {
    canvas sheet;
    if (start_canvas(&sheet, self, triangles->count)) {
        const uint32_t *numbers = triangles->items;
        for (size_t index = 0; index < triangles->count; index++) {
            draw_triangle(&sheet, &self->level.triangles[numbers[index]]);
        }
        finish_canvas(&sheet, part, "-drawn", parent);
    }
}

static void draw_card(canvas *sheet, const tr_sol_billboard *billboard, tr_vector right,
                      tr_vector up) {
    static const uint32_t corners[6] = {0, 1, 3, 0, 3, 2};
    tr_vector across = tr_vector_scale(right, billboard->width);
    tr_vector along = tr_vector_scale(up, billboard->height);
    tr_vector origin = tr_vector_subtract(billboard->position, tr_vector_over(across, 2));
    origin = billboard->standing ? origin : tr_vector_subtract(origin, tr_vector_over(along, 2));
    uint32_t first = (uint32_t)sheet->vertices.count;
    for (int corner = 0; corner < 4; corner++) {
        add_vertex(sheet, tr_vector_add(origin, tr_vector_add(tr_vector_times(across, corner % 2),
                                                              tr_vector_times(along, corner / 2))));
    }
    size_t start = add_triangle(sheet, billboard->material);
    add_triangle(sheet, billboard->material);
    for (size_t index = 0; index < 6; index++) {
        set_corner(sheet, start + index, first + corners[index], tr_cross(right, up),
                   (tr_uv){tr_whole(corners[index] % 2), tr_whole(corners[index] / 2)});
    }
}

/* Crossed cards look much the same from every side, as one that turns to the camera does. */
static void draw_billboard(canvas *sheet, const tr_sol_billboard *billboard) {
    if (!billboard->flat) {
        draw_card(sheet, billboard, tr_vector_whole(1, 0, 0), tr_vector_whole(0, 1, 0));
        draw_card(sheet, billboard, tr_vector_whole(0, 0, -1), tr_vector_whole(0, 1, 0));
    }
    if (billboard->flat || !billboard->standing) {
        draw_card(sheet, billboard, tr_vector_whole(1, 0, 0), tr_vector_whole(0, 0, -1));
    }
}

void tr_neverball_add_billboards(tr_conversion *self) {
    const size_t most_triangles = 6;
    uint32_t count = self->level.counts[TR_SOL_BILLBOARDS];
    const tr_sol_billboard *billboards = self->level.billboards;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        tr_sol_mount mount = billboards[first].mount;
        while (end < count && memcmp(&billboards[end].mount, &mount, sizeof mount) == 0) {
            end++;
        }
        tr_sol_part part = {TR_SOL_BILLBOARDS, first};
        uint32_t carrier = tr_neverball_add_carrier(self, part, mount);
        canvas sheet;
        if (!start_canvas(&sheet, self, most_triangles * (end - first))) {
            return;
        }
        for (uint32_t index = first; index < end; index++) {
            draw_billboard(&sheet, &billboards[index]);
        }
        finish_canvas(&sheet, part, "", carrier);
    }
}
