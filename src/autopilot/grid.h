/* Cells of a square grid, and the eight directions between its columns. */
#ifndef TR_AUTOPILOT_GRID_H
#define TR_AUTOPILOT_GRID_H

#include "fixed/vector.h"

enum {
    TR_SIDES = 8
};

TR_INLINE int64_t tr_cell_of(tr_fixed cell, tr_fixed value) {
    return (value.raw < 0 ? value.raw - cell.raw + 1 : value.raw) / cell.raw;
}

TR_INLINE uint64_t tr_column_key(tr_fixed cell, tr_vector point, int across, int along) {
    return (uint64_t)(tr_cell_of(cell, point.x) + across) << 32 |
           (uint32_t)(tr_cell_of(cell, point.z) + along);
}

/* A side's step along X, and along Z. */
TR_INLINE int tr_across(int side) {
    static const int steps[TR_SIDES] = {1, 1, 0, -1, -1, -1, 0, 1};
    return steps[side];
}

TR_INLINE int tr_along(int side) {
    return tr_across((side + 6) % TR_SIDES);
}

#endif
