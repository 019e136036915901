/* The surface of a convex solid that is given by its planes. Each face starts as a huge square and
 * is cut by all the other planes, in fixed point, so that every machine gets the same triangles. */
#ifndef TR_FORMAT_IMPORT_NEVERBALL_HULL_H
#define TR_FORMAT_IMPORT_NEVERBALL_HULL_H

#include "base/list.h"
#include "format/import/neverball/sol.h"

enum {
    TR_HULL_PLANE_LIMIT = 1024
};

/* Any number of hulls, as one mesh. A zeroed one is empty. */
typedef struct tr_hulls {
    tr_list vertices; /* tr_vector */
    tr_list corners;  /* uint32_t, three a triangle */
} tr_hulls;

/* Whether its normal is of unit length and it passes within reach of a stage. */
bool tr_plane_is_sound(const tr_sol_plane *plane);

/* Appends the hull of sound planes, and adds the steps that it took to `work`. False if the planes
 * do not enclose a solid within the reach of a stage. */
bool tr_hulls_add(tr_hulls *hulls, const tr_sol_plane *planes, const uint32_t *chosen,
                  uint32_t count, uint64_t *work);
void tr_hulls_release(tr_hulls *hulls);

#endif
