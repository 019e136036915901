/* The values that a curve can take. */
#include "stage/curve.h"

#include "fixed/angle.h"

enum {
    ARC_STEP = 10 /* degrees */
};

/* An arc strays from its chord by less than this share of its radius, for one step. */
#define ARC_BULGE TR_RATIO(4, 1000)

typedef struct span {
    tr_fixed low, high;
} span;

static void include(span *values, int64_t raw) {
    values->low = tr_minimum(values->low, (tr_fixed){raw});
    values->high = tr_maximum(values->high, (tr_fixed){raw});
}

/* A cubic lies within the range of its Bezier controls, and halving it draws them closer. */
static void include_cubic(span *values, const int64_t controls[4], int halvings) {
    include(values, controls[0]);
    include(values, controls[3]);
    bool inside = true;
    for (int index = 1; index < 3; index++) {
        inside &= controls[index] >= values->low.raw && controls[index] <= values->high.raw;
    }
    if (inside || halvings == 0) {
        include(values, controls[1]);
        include(values, controls[2]);
        return;
    }
    int64_t between = (controls[1] + controls[2]) / 2;
    int64_t left[4] = {controls[0], (controls[0] + controls[1]) / 2};
    int64_t right[4] = {[2] = (controls[2] + controls[3]) / 2, [3] = controls[3]};
    left[2] = (left[1] + between) / 2;
    right[1] = (right[2] + between) / 2;
    left[3] = right[0] = (left[2] + right[1]) / 2;
    include_cubic(values, left, halvings - 1);
    include_cubic(values, right, halvings - 1);
}

static span span_of(const tr_piece *piece) {
    const tr_fixed *terms = piece->terms;
    int64_t start = terms[0].raw;
    int64_t controls[4] = {start, start + terms[1].raw / 3,
                           start + (2 * terms[1].raw + terms[2].raw) / 3,
                           start + terms[1].raw + terms[2].raw + terms[3].raw};
    span values = {terms[0], terms[0]};
    include_cubic(&values, controls, 8);
    return values;
}

static void include_arc(tr_box axes[3], const tr_arc *arc, span angles) {
    tr_fixed turn = tr_minimum(tr_subtract(angles.high, angles.low), tr_whole(360));
    int64_t steps = tr_floor(turn) / ARC_STEP + 1;
    for (int64_t step = 0; step <= steps; step++) {
        tr_fixed angle = tr_add(angles.low, tr_over(tr_times(turn, step), steps));
        tr_basis basis = tr_basis_from_quaternion(
            tr_quaternion_compose(arc->start, tr_quaternion_about(arc->axis, angle)));
        axes[0] = tr_box_include(axes[0], basis.x);
        axes[1] = tr_box_include(axes[1], basis.y);
        axes[2] = tr_box_include(axes[2], basis.z);
    }
}

void tr_curve_measure(tr_arena *arena, tr_curve *curve) {
    tr_box axes[3] = {tr_empty_box(), tr_empty_box(), tr_empty_box()};
    curve->low = curve->high = curve->pieces[0].terms[0];
    for (const tr_piece *piece = curve->pieces; piece < curve->pieces + curve->count; piece++) {
        span values = span_of(piece);
        curve->low = tr_minimum(curve->low, values.low);
        curve->high = tr_maximum(curve->high, values.high);
        curve->top_rate = tr_maximum(curve->top_rate, piece->top_rate);
        if (piece->arc) {
            include_arc(axes, piece->arc, values);
        }
    }
    if (curve->pieces[0].arc) {
        for (int axis = 0; axis < 3; axis++) {
            axes[axis] = tr_box_grow(axes[axis], ARC_BULGE);
        }
        curve->axes = tr_arena_copy(arena, axes, 3, sizeof(tr_box));
    }
}
