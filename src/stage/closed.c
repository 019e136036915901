/* Whether a mesh encloses a space. Corners are matched by position, so it need not be welded. */
#include "stage/build.h"

#include <stdlib.h>

typedef struct edge {
    const tr_vector *first, *second; /* in order */
} edge;

static int compare_points(const tr_vector *a, const tr_vector *b) {
    for (int axis = 0; axis < 3; axis++) {
        if (tr_component(*a, axis).raw != tr_component(*b, axis).raw) {
            return tr_less(tr_component(*a, axis), tr_component(*b, axis)) ? -1 : 1;
        }
    }
    return 0;
}

static int compare_edges(const void *left, const void *right) {
    const edge *a = left;
    const edge *b = right;
    int order = compare_points(a->first, b->first);
    return order != 0 ? order : compare_points(a->second, b->second);
}

bool tr_mesh_is_closed(tr_arena *scratch, const tr_mesh_description *mesh, tr_vector *open_at) {
    size_t corner_count = 3 * (size_t)mesh->triangle_count;
    edge *edges = TR_ARENA_ARRAY(scratch, edge, corner_count);
    if (!edges) {
        return true;
    }
    size_t count = 0;
    for (size_t corner = 0; corner < corner_count; corner++) {
        const tr_vector *from = &mesh->vertices[mesh->corners[corner]];
        const tr_vector *to =
            &mesh->vertices[mesh->corners[corner - corner % 3 + (corner + 1) % 3]];
        int order = compare_points(from, to);
        if (order != 0) {
            edges[count++] = order < 0 ? (edge){from, to} : (edge){to, from};
        }
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    for (size_t index = 0; index < count; index += 2) {
        if (index + 1 == count || compare_edges(&edges[index], &edges[index + 1]) != 0) {
            *open_at = *edges[index].first;
            return false;
        }
    }
    return true;
}
