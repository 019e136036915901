#include "collide/shell.h"

#include <stdlib.h>

#include "collide/walk.h"

const tr_shell *tr_shell_create(tr_arena *arena, const tr_vector *corners, uint32_t count) {
    tr_shell *shell = TR_ARENA_ARRAY(arena, tr_shell, 1);
    tr_triangle *triangles = TR_ARENA_ARRAY(arena, tr_triangle, count);
    tr_tree_item *items = calloc((size_t)count + 1, sizeof *items);
    arena->failed |= !items;
    if (shell && triangles && items) {
        *shell = (tr_shell){{0}, tr_empty_box(), triangles, corners, count};
        for (uint32_t index = 0; index < count; index++) {
            const tr_vector *three = corners + 3 * (size_t)index;
            triangles[index] = tr_triangle_make(three[0], three[1], three[2]);
            items[index] = tr_tree_item_make(tr_box_of_triangle(three), index);
            shell->box = tr_box_join(shell->box, tr_box_of_triangle(three));
        }
        shell->tree = tr_tree_build(arena, items, count);
    }
    free(items);
    return arena->failed ? NULL : shell;
}

/* Seen from above, which side of the edge from a to b the origin is on. An origin on the edge
 * counts as nudged, always the same way, so exactly one of two neighbours owns it. */
static int side_of_edge(tr_vector a, tr_vector b, tr_wide area) {
    if (tr_wide_high(area) != 0 || tr_wide_low(area) != 0) {
        return tr_wide_high(area) < 0 ? -1 : 1;
    }
    int64_t nudged = a.z.raw != b.z.raw ? a.z.raw - b.z.raw : b.x.raw - a.x.raw;
    return (nudged > 0) - (nudged < 0);
}

static bool lies_above(const tr_vector corners[3], tr_vector point) {
    tr_wide weights[3];
    int sides = 0;
    int bits = 0;
    for (int corner = 0; corner < 3; corner++) {
        tr_vector a = tr_vector_subtract(corners[(corner + 1) % 3], point);
        tr_vector b = tr_vector_subtract(corners[(corner + 2) % 3], point);
        tr_wide area = tr_wide_subtract(tr_product(a.x, b.z), tr_product(a.z, b.x));
        sides += side_of_edge(a, b, area);
        weights[corner] = tr_wide_absolute(area);
        int length = tr_wide_bit_length(weights[corner]);
        bits = length > bits ? length : bits;
    }
    if (sides != 3 && sides != -3) {
        return false;
    }
    tr_wide height = tr_square(TR_ZERO);
    for (int corner = 0; corner < 3; corner++) {
        height = tr_wide_add(height, tr_wide_product(tr_wide_scale(weights[corner], bits - 60),
                                                     corners[corner].y.raw - point.y.raw));
    }
    return tr_wide_high(height) >= 0;
}

bool tr_shell_contains(const tr_shell *shell, tr_vector point) {
    if (tr_box_gap(shell->box, point).raw > 0) {
        return false;
    }
    tr_walk walk;
    tr_walk_start(&walk, shell->tree, (tr_box){point, {point.x, shell->box.high.y, point.z}},
                  TR_ZERO);
    bool inside = false;
    for (uint32_t index; tr_walk_next(&walk, &index);) {
        inside ^= lies_above(shell->corners + 3 * (size_t)index, point);
    }
    return inside;
}

tr_fixed tr_sweep_triangles(tr_tree tree, const tr_triangle *triangles, tr_vector start,
                            tr_vector path, tr_fixed radius) {
    tr_walk walk;
    tr_walk_start(&walk, tree, tr_box_between(start, tr_vector_add(start, path)), radius);
    tr_fixed first = TR_NEVER;
    for (uint32_t index; tr_walk_next(&walk, &index);) {
        first = tr_minimum(first, tr_triangle_sweep(&triangles[index], start, path, radius));
    }
    return first;
}

tr_vector tr_shell_over_face(const tr_shell *shell, tr_vector point, tr_fixed reach) {
    tr_walk walk;
    tr_walk_start(&walk, shell->tree, (tr_box){point, point}, reach);
    tr_vector nearest = TR_ORIGIN;
    uint32_t chosen = 0;
    for (uint32_t index; tr_walk_next(&walk, &index);) {
        tr_vector offset = tr_triangle_offset(&shell->triangles[index], point);
        tr_fixed distance = tr_absolute(offset.z);
        bool nearer = tr_less(distance, reach) || (distance.raw == reach.raw && index < chosen);
        if (nearer && offset.x.raw == 0 && offset.y.raw == 0) {
            nearest = tr_vector_scale(shell->triangles[index].frame.rotation.z, offset.z);
            reach = distance;
            chosen = index;
        }
    }
    return nearest;
}
