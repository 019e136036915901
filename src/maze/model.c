#include "maze/model.h"

#include <string.h>

#include "fixed/angle.h"

enum {
    LATHE_SIDES = 8
};

tr_fixed tr_hundredths(int32_t count) {
    return tr_over_rounded(tr_whole(count), 100);
}

tr_vector tr_spot_vector(tr_spot spot) {
    return (tr_vector){tr_hundredths(spot.x), tr_hundredths(spot.y), tr_hundredths(spot.z)};
}

tr_spot tr_spot_turned(tr_spot spot, uint32_t turns) {
    for (turns %= TR_SIDES; turns > 0; turns--) {
        spot = (tr_spot){-spot.z, spot.y, spot.x};
    }
    return spot;
}

/* Clockwise from north. */
static tr_spot on_circle(int32_t radius, int32_t degrees, int32_t y) {
    tr_sine_cosine turn = tr_sine_and_cosine(tr_whole(degrees));
    return (tr_spot){(int32_t)tr_over_rounded(tr_times(turn.sine, radius), TR_FIXED_ONE).raw, y,
                     (int32_t)-tr_over_rounded(tr_times(turn.cosine, radius), TR_FIXED_ONE).raw};
}

tr_spot tr_spot_on_bend(int32_t radius, int32_t step, int32_t y) {
    tr_spot spot = on_circle(radius, step * (90 / TR_BEND_STEPS), y);
    return (tr_spot){spot.x - TR_HALF_TILE, y, spot.z + TR_HALF_TILE};
}

static void add_corner(tr_maze_model *model, tr_spot spot) {
    spot = tr_spot_turned(spot, model->turns);
    spot = (tr_spot){spot.x + model->origin.x, spot.y + model->origin.y, spot.z + model->origin.z};
    uint32_t hash = ((uint32_t)spot.x * 8191 + (uint32_t)spot.y * 131 + (uint32_t)spot.z);
    uint32_t *known = &model->recent[(hash * 2654435761U >> 16) % TR_MODEL_RECENT];
    if (!*known || memcmp((tr_spot *)model->spots.items + *known - 1, &spot, sizeof spot) != 0) {
        tr_spot *added = TR_LIST_ADD(&model->spots, tr_spot);
        if (!added) {
            return;
        }
        *added = spot;
        *known = (uint32_t)model->spots.count;
    }
    uint32_t *corner = TR_LIST_ADD(&model->corners, uint32_t);
    if (corner) {
        *corner = *known - 1;
    }
}

void tr_maze_triangle(tr_maze_model *model, tr_spot a, tr_spot b, tr_spot c) {
    add_corner(model, a);
    add_corner(model, b);
    add_corner(model, c);
    uint32_t *slot = TR_LIST_ADD(&model->slots, uint32_t);
    if (slot) {
        *slot = model->slot;
    }
}

void tr_maze_quad(tr_maze_model *model, tr_spot a, tr_spot b, tr_spot c, tr_spot d) {
    tr_maze_triangle(model, a, b, c);
    tr_maze_triangle(model, a, c, d);
}

void tr_maze_skirt(tr_maze_model *model, tr_spot from, tr_spot to, int32_t bottom) {
    tr_maze_quad(model, (tr_spot){from.x, bottom, from.z}, (tr_spot){to.x, bottom, to.z}, to, from);
}

void tr_maze_block(tr_maze_model *model, tr_spot low, tr_spot high) {
    tr_spot top[] = {
        {low.x, high.y, low.z}, {low.x, high.y, high.z}, high, {high.x, high.y, low.z}};
    tr_maze_quad(model, top[0], top[1], top[2], top[3]);
    for (int side = 0; side < TR_SIDES; side++) {
        tr_maze_skirt(model, top[side], top[(side + 1) % TR_SIDES], low.y);
    }
}

void tr_maze_lathe(tr_maze_model *model, const tr_lathe_ring *rings, size_t count) {
    for (const tr_lathe_ring *upper = rings + 1; upper < rings + count; upper++) {
        const tr_lathe_ring *lower = upper - 1;
        model->slot = upper->slot;
        for (int32_t from = 360; from > 0; from -= 360 / LATHE_SIDES) {
            int32_t to = from - 360 / LATHE_SIDES;
            tr_spot first = on_circle(lower->radius, from, lower->y);
            tr_spot third = on_circle(upper->radius, to, upper->y);
            if (lower->radius) {
                tr_maze_triangle(model, first, on_circle(lower->radius, to, lower->y), third);
            }
            if (upper->radius) {
                tr_maze_triangle(model, first, third, on_circle(upper->radius, from, upper->y));
            }
        }
    }
}

static tr_document_mesh copy_mesh(const tr_maze_model *model, tr_arena *arena, const char *name) {
    tr_vector *vertices = TR_ARENA_ARRAY(arena, tr_vector, model->spots.count);
    for (size_t index = 0; vertices && index < model->spots.count; index++) {
        vertices[index] = tr_spot_vector(((const tr_spot *)model->spots.items)[index]);
    }
    tr_slot slots[TR_MODEL_SLOTS];
    for (size_t index = 0; index < TR_MODEL_SLOTS; index++) {
        slots[index] = (tr_slot){"", model->materials[index]};
    }
    const tr_list *corners = &model->corners;
    return (tr_document_mesh){
        .name = name,
        .shape = {.vertices = vertices,
                  .vertex_count = (uint32_t)model->spots.count,
                  .corners = tr_arena_copy(arena, corners->items, corners->count, sizeof(uint32_t)),
                  .triangle_count = (uint32_t)model->slots.count},
        .slots = tr_arena_copy(arena, slots, TR_MODEL_SLOTS, sizeof *slots),
        .slot_count = TR_MODEL_SLOTS,
        .triangle_slots =
            tr_arena_copy(arena, model->slots.items, model->slots.count, sizeof(uint32_t))};
}

uint32_t tr_maze_model_finish(tr_maze_model *model, tr_document *document, const char *name) {
    tr_document_mesh *mesh = model->slots.count ? tr_document_add_mesh(document) : NULL;
    if (mesh) {
        *mesh = copy_mesh(model, &document->arena, name);
    }
    document->arena.failed |= model->spots.failed || model->corners.failed || model->slots.failed ||
                              (model->slots.count && !mesh);
    tr_list_release(&model->spots);
    tr_list_release(&model->corners);
    tr_list_release(&model->slots);
    memset(model, 0, sizeof *model);
    return mesh ? document->mesh_count : 0;
}
