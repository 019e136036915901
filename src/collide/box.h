/* Axis-aligned boxes. */
#ifndef TR_COLLIDE_BOX_H
#define TR_COLLIDE_BOX_H

#include "fixed/vector.h"

typedef struct tr_box {
    tr_vector low, high;
} tr_box;

TR_INLINE tr_box tr_box_between(tr_vector a, tr_vector b) {
    return (tr_box){tr_vector_minimum(a, b), tr_vector_maximum(a, b)};
}

/* Holds nothing until something is added. */
TR_INLINE tr_box tr_empty_box(void) {
    const int64_t far = INT64_C(1) << 29;
    return (tr_box){tr_vector_whole(far, far, far), tr_vector_whole(-far, -far, -far)};
}

TR_INLINE bool tr_box_is_empty(tr_box box) {
    return tr_less(box.high.x, box.low.x);
}

TR_INLINE tr_box tr_box_join(tr_box a, tr_box b) {
    return (tr_box){tr_vector_minimum(a.low, b.low), tr_vector_maximum(a.high, b.high)};
}

TR_INLINE tr_box tr_box_include(tr_box box, tr_vector point) {
    return tr_box_join(box, (tr_box){point, point});
}

TR_INLINE tr_box tr_box_grow(tr_box box, tr_fixed margin) {
    tr_vector all = {margin, margin, margin};
    return (tr_box){tr_vector_subtract(box.low, all), tr_vector_add(box.high, all)};
}

/* `corner` is from 0 to 7. */
TR_INLINE tr_vector tr_box_corner(tr_box box, int corner) {
    return (tr_vector){corner & 1 ? box.high.x : box.low.x, corner & 2 ? box.high.y : box.low.y,
                       corner & 4 ? box.high.z : box.low.z};
}

/* At most the distance from the box to the point; negative inside. */
TR_INLINE tr_fixed tr_box_gap(tr_box box, tr_vector point) {
    tr_vector gaps =
        tr_vector_maximum(tr_vector_subtract(box.low, point), tr_vector_subtract(point, box.high));
    return tr_maximum(tr_maximum(gaps.x, gaps.y), gaps.z);
}

#endif
