/* An animation channel, baked into cubic pieces in time. Playing one then needs no root finding,
 * and each piece knows how fast it can move and bend, which is what collision asks of it. */
#ifndef TR_STAGE_CURVE_H
#define TR_STAGE_CURVE_H

#include <trundle/description.h>

#include "base/arena.h"
#include "collide/box.h"
#include "fixed/rotation.h"

/* For quaternion keys, the value is an angle about an axis, after a starting rotation. */
typedef struct tr_arc {
    tr_quaternion start;
    tr_vector axis;
} tr_arc;

typedef struct tr_piece {
    tr_fixed start, duration; /* seconds */
    tr_fixed terms[4];        /* of a cubic in the share of the duration */
    tr_fixed top_rate;        /* the most that the value changes a second */
    tr_fixed top_bend;        /* the most that the rate does */
    const tr_arc *arc;
} tr_piece;

/* The pieces cover all of time: the first and the last hold still. With none it is unused. */
typedef struct tr_curve {
    const tr_piece *pieces;
    uint32_t count;
    tr_fixed low, high; /* bounds on its value */
    tr_fixed top_rate;
    const tr_box *axes; /* for quaternion keys: where they can turn each of the three unit axes */
} tr_curve;

/* For checked keys. Returns false if it needs more than `*budget` pieces; else lowers the budget.
 */
bool tr_curve_bake(tr_arena *arena, const tr_curve_description *description, bool quaternions,
                   uint32_t *budget, tr_curve *curve);

/* Works out the bounds of a curve from its pieces. */
void tr_curve_measure(tr_arena *arena, tr_curve *curve);

/* The piece that starts at or before `time` and ends after it. */
const tr_piece *tr_curve_piece(const tr_curve *curve, tr_fixed time);

/* Both keep `time` within the piece. */
tr_fixed tr_piece_value(const tr_piece *piece, tr_fixed time);
tr_fixed tr_piece_rate(const tr_piece *piece, tr_fixed time);

#endif
