/* A solid made by carrying a flat outline along a path. The outline is seen from behind, with X to
 * the right and Y up, and runs clockwise. Every path sets off towards -Z. */
#ifndef TR_STAGE_BUILTIN_SWEEP_H
#define TR_STAGE_BUILTIN_SWEEP_H

#include "stage/builtin/soup.h"

typedef struct tr_outline_point {
    tr_fixed x, y;
    int curve; /* of the edge that starts here: 0 flat, 1 bulging round the centre, -1 hollow */
} tr_outline_point;

/* Its ends are closed by joining the first point to the last, the second to the last but one, and
 * so on, so the count is even. */
typedef struct tr_outline {
    const tr_outline_point *points;
    size_t count;
    tr_fixed centre_x; /* of its curved edges, at y = 0 */
} tr_outline;

typedef enum tr_route {
    TR_ROUTE_STRAIGHT, /* centred on the origin */
    TR_ROUTE_TURN,     /* leftwards about the Y axis, from +X */
    TR_ROUTE_LOOP      /* upwards about the X axis, from -Y */
} tr_route;

typedef struct tr_sweep {
    tr_route route;
    int64_t steps;
    tr_fixed length; /* the span of v, and of a straight route */
    tr_fixed radius, angle;
    tr_fixed rise, bank, ease; /* of a turn */
    tr_fixed shift;            /* of a loop */
} tr_sweep;

/* u is the outline's first x plus the distance round it, and v runs along the path. */
void tr_sweep_outline(tr_soup *soup, const tr_sweep *sweep, tr_outline outline);

#endif
