/* Everywhere that a body can go, and how fast. The bounds are safe, not tight: each channel and
 * each level of nesting is taken to be anywhere in its range, and at its fastest, whatever the
 * others do. The default fall height comes from them, so they are part of the rules. */
#ifndef TR_STAGE_EXTENT_H
#define TR_STAGE_EXTENT_H

#include "stage/build.h"

/* What a body carries, as seen from one of the frames above it. */
typedef struct tr_extent {
    const tr_vector *points; /* it lies within their hull */
    size_t count;
    tr_fixed radius; /* and this near the frame's origin */
    tr_vector corners[8];
    tr_box box;
    tr_fixed speed, turn_rate; /* metres and degrees a tick */
} tr_extent;

/* Follows what a body carries up to the world's frame, and lowers the top rate of each seesaw on
 * the way to suit it. */
void tr_bound_body(tr_build *build, uint32_t index, tr_extent *cloud);

#endif
