/* Cuts a polygon of n corners into n - 2 triangles with its winding, by clipping ears. It may be
 * concave, bent, or joined to a hole by a slit. The arithmetic is exact, so all machines cut alike.
 */
#ifndef TR_FORMAT_OBJ_TRIANGULATE_H
#define TR_FORMAT_OBJ_TRIANGULATE_H

#include <stdbool.h>
#include <trundle/fixed.h>

enum {
    TR_POLYGON_LIMIT = 10000 /* corners: a concave polygon takes time with their square */
};

typedef struct tr_polygon_corner {
    tr_vector position; /* within a million of zero; the rest is working space */
    tr_fixed x, y;
    uint32_t previous, next;
    bool ear;
} tr_polygon_corner;

/* Writes three indices into `corners` for each triangle. */
void tr_triangulate(tr_polygon_corner *corners, uint32_t count, uint32_t *triangles);

#endif
