#include "stage/builtin/soup.h"

#include <stdlib.h>

#include "fixed/vector.h"

static void add_triangle(tr_soup *soup, const tr_soup_corner *a, const tr_soup_corner *b,
                         const tr_soup_corner *c) {
    if (tr_vector_equal(a->position, b->position) || tr_vector_equal(b->position, c->position) ||
        tr_vector_equal(c->position, a->position)) {
        return;
    }
    tr_soup_corner *added = tr_list_grow(&soup->corners, 3, sizeof *added);
    if (added) {
        added[0] = *a;
        added[1] = *b;
        added[2] = *c;
    }
}

void tr_soup_add_quad(tr_soup *soup, const tr_soup_corner corners[4]) {
    add_triangle(soup, &corners[0], &corners[1], &corners[2]);
    add_triangle(soup, &corners[0], &corners[2], &corners[3]);
}

void tr_soup_mirror(tr_soup *soup) {
    tr_soup_corner *corners = soup->corners.items;
    for (size_t index = 0; index < soup->corners.count; index++) {
        corners[index].position.x = tr_negate(corners[index].position.x);
        corners[index].normal.x = tr_negate(corners[index].normal.x);
        corners[index].uv.u = tr_negate(corners[index].uv.u);
        if (index % 3 == 2) {
            tr_soup_corner last = corners[index];
            corners[index] = corners[index - 1];
            corners[index - 1] = last;
        }
    }
}

static uint64_t scramble(tr_vector position) {
    uint64_t mixed = 0;
    for (int axis = 0; axis < 3; axis++) {
        mixed = (mixed + (uint64_t)tr_component(position, axis).raw) * UINT64_C(0x9E3779B97F4A7C15);
        mixed ^= mixed >> 32;
    }
    return mixed;
}

/* Numbers positions in order of first use. Returns how many there are; 0 when out of memory. */
static uint32_t number_vertices(const tr_soup *soup, uint32_t *indices) {
    const tr_soup_corner *corners = soup->corners.items;
    size_t size = 2 * soup->corners.count + 1;
    uint32_t *first_uses = calloc(size, sizeof *first_uses); /* corners, counted from 1 */
    uint32_t count = 0;
    for (uint32_t index = 0; first_uses && index < soup->corners.count; index++) {
        size_t place = (size_t)(scramble(corners[index].position) % size);
        while (first_uses[place] &&
               !tr_vector_equal(corners[first_uses[place] - 1].position, corners[index].position)) {
            place = (place + 1) % size;
        }
        indices[index] = first_uses[place] ? indices[first_uses[place] - 1] : count++;
        first_uses[place] = first_uses[place] ? first_uses[place] : index + 1;
    }
    free(first_uses);
    return count;
}

bool tr_soup_weld(const tr_soup *soup, tr_arena *arena, tr_builtin_mesh *mesh) {
    const tr_soup_corner *corners = soup->corners.items;
    size_t count = soup->corners.count;
    uint32_t *indices = TR_ARENA_ARRAY(arena, uint32_t, count);
    uint32_t vertex_count = indices ? number_vertices(soup, indices) : 0;
    tr_vector *vertices = TR_ARENA_ARRAY(arena, tr_vector, vertex_count);
    tr_vector *normals = TR_ARENA_ARRAY(arena, tr_vector, count);
    tr_uv *uvs = TR_ARENA_ARRAY(arena, tr_uv, count);
    if (soup->corners.failed || vertex_count == 0 || !vertices || !normals || !uvs) {
        return false;
    }
    for (size_t index = 0; index < count; index++) {
        vertices[indices[index]] = corners[index].position;
        normals[index] = corners[index].normal;
        uvs[index] = corners[index].uv;
    }
    *mesh =
        (tr_builtin_mesh){{vertices, vertex_count, indices, (uint32_t)(count / 3), uvs}, normals};
    return true;
}
