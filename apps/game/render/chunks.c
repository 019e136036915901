#include "render/chunks.h"

#include <stdlib.h>
#include <string.h>

typedef struct piece {
    uint32_t key; /* to sort by */
    uint32_t triangle;
} piece;

bool heap_board(heap *self, uint32_t node) {
    batch *own = &self->batch;
    uint32_t index = 0;
    while (index < own->carrier_count && own->carriers[index].node != node) {
        index++;
    }
    if (index == (self->shared ? MAX_CARRIERS : 1)) {
        return false;
    }
    if (index == own->carrier_count) {
        own->carriers[own->carrier_count++] = (batch_carrier){node, bounds_empty()};
    }
    self->current = index;
    return true;
}

void heap_claim(heap *self, uint32_t owner) {
    vertex *vertices = self->vertices.items;
    for (size_t index = self->facets.count * 3; self->shared && index < self->vertices.count;
         index++) {
        vertices[index].colour[3] = (uint8_t)self->current;
        bounds_add(&self->batch.carriers[self->current].box, vertices[index].position);
    }
    size_t count = self->vertices.count / 3 - self->facets.count;
    uint32_t *added = count ? tr_list_grow(&self->facets, count, sizeof *added) : NULL;
    for (size_t index = 0; added && index < count; index++) {
        added[index] = owner;
    }
}

static int compare_pieces(const void *first, const void *second) {
    const piece *a = first;
    const piece *b = second;
    if (a->key != b->key) {
        return a->key < b->key ? -1 : 1;
    }
    return (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static const vertex *corners_of(const heap *source, piece which) {
    return (const vertex *)source->vertices.items + (size_t)which.triangle * 3;
}

static float mean_rise(const vertex *corners, size_t count) {
    float upward = 0;
    float area = 1e-9F;
    for (const vertex *next = corners; next < corners + count * 3; next += 3) {
        vec3s normal = glms_vec3_cross(glms_vec3_sub(next[1].position, next->position),
                                       glms_vec3_sub(next[2].position, next->position));
        upward += normal.y;
        area += glms_vec3_norm(normal);
    }
    return upward / area;
}

static bool upload(scene *built, const heap *source, piece *pieces, size_t count) {
    const facet *facets = built->runs.facets.items;
    for (size_t index = 0; index < count; index++) {
        uint32_t owner = ((const uint32_t *)source->facets.items)[pieces[index].triangle];
        pieces[index].key = owner == NO_RUN ? NO_RUN : facets[owner].run;
    }
    qsort(pieces, count, sizeof *pieces, compare_pieces);
    batch *added = TR_LIST_ADD(&built->batches, batch);
    if (!added) {
        return false;
    }
    *added = source->batch;
    added->runs = calloc(count, sizeof *added->runs);
    tr_list vertices = {0};
    vertex *ordered = added->runs ? tr_list_grow(&vertices, count * 3, sizeof(vertex)) : NULL;
    for (size_t index = 0; ordered && index < count; index++) {
        added->runs[index] = pieces[index].key;
        memcpy(ordered + index * 3, corners_of(source, pieces[index]), 3 * sizeof(vertex));
    }
    added->rise = ordered ? mean_rise(ordered, count) : 0;
    return ordered && mesh_upload(&added->mesh, &vertices);
}

/* Orders them along the longest side of their box. */
static void order_in_space(const heap *source, piece *pieces, size_t count) {
    bounds box = bounds_empty();
    for (size_t index = 0; index < count; index++) {
        bounds_add(&box, corners_of(source, pieces[index])->position);
    }
    vec3s size = glms_vec3_sub(box.high, box.low);
    int axis = size.x > size.z ? 0 : 2;
    axis = size.y > size.raw[axis] ? 1 : axis;
    for (size_t index = 0; index < count; index++) {
        float offset = corners_of(source, pieces[index])->position.raw[axis] - box.low.raw[axis];
        pieces[index].key = (uint32_t)(offset / (size.raw[axis] + 1) * 1e9F);
    }
    qsort(pieces, count, sizeof *pieces, compare_pieces);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the count */
static bool split(scene *built, const heap *source, piece *pieces, size_t count, size_t limit) {
    if (count <= limit) {
        return upload(built, source, pieces, count);
    }
    order_in_space(source, pieces, count);
    return split(built, source, pieces, count / 2, limit) &&
           split(built, source, pieces + count / 2, count - count / 2, limit);
}

bool chunks_upload(scene *built, const heap *source, size_t limit) {
    size_t count = source->facets.count;
    piece *pieces = calloc(count + 1, sizeof *pieces);
    for (size_t index = 0; pieces && index < count; index++) {
        pieces[index].triangle = (uint32_t)index;
    }
    bool uploaded = pieces && !source->vertices.failed && !source->facets.failed &&
                    (count == 0 || split(built, source, pieces, count, limit));
    free(pieces);
    return uploaded;
}
