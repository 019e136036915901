/* A mesh that the ball senses and does not collide with: a volume, or the pull of a gravity floor.
 */
#ifndef TR_COLLIDE_SHELL_H
#define TR_COLLIDE_SHELL_H

#include "collide/tree.h"
#include "collide/triangle.h"

typedef struct tr_shell {
    tr_tree tree;
    tr_box box;
    const tr_triangle *triangles;
    const tr_vector *corners; /* three a triangle */
    uint32_t count;
} tr_shell;

/* Keeps `corners`. Returns NULL when out of memory. */
const tr_shell *tr_shell_create(tr_arena *arena, const tr_vector *corners, uint32_t count);

/* For a closed shell: whether a ray from the point crosses it an odd number of times. */
bool tr_shell_contains(const tr_shell *shell, tr_vector point);

/* When a sphere first touches any of a tree's triangles, as in sweep.h. */
tr_fixed tr_sweep_triangles(tr_tree tree, const tr_triangle *triangles, tr_vector start,
                            tr_vector path, tr_fixed radius);

/* From the nearest face that the point is straight over, within reach, to the point; or zero. */
tr_vector tr_shell_over_face(const tr_shell *shell, tr_vector point, tr_fixed reach);

TR_INLINE tr_box tr_box_of_triangle(const tr_vector corners[3]) {
    return tr_box_include(tr_box_between(corners[0], corners[1]), corners[2]);
}

#endif
