/* Keys to pieces. A Bezier segment is a cubic in time only when its handles lie at thirds; any
 * other is halved until cubics fit it. */
#include "stage/curve.h"

#include "base/list.h"
#include "fixed/angle.h"
#include "stage/limits.h"

#define FOREVER tr_whole(INT64_C(4) * TR_MAX_SECONDS)
#define FIT_TOLERANCE TR_RATIO(1, 65536) /* metres or degrees; the promise is 0.1 mm */
#define SHORTEST_FIT TR_RATIO(1, 65536)  /* seconds; shorter pieces are straight */
#define FINE_BITS 48                     /* of the Bezier parameter */

typedef struct segment {
    tr_fixed times[4], values[4]; /* the key, two handles and the next key */
    const tr_arc *arc;
} segment;

typedef struct baker {
    tr_list pieces;
    uint32_t budget;
} baker;

static tr_fixed steepest_slope(const tr_fixed terms[4]) {
    tr_fixed linear = tr_times(terms[2], 2);
    tr_fixed square = tr_times(terms[3], 3);
    tr_fixed at_end = tr_add(terms[1], tr_add(linear, square));
    tr_fixed peak = tr_clamp(tr_divide(tr_negate(terms[2]), square), TR_ZERO, TR_ONE);
    tr_fixed at_peak =
        tr_add(terms[1], tr_multiply(peak, tr_add(linear, tr_multiply(peak, square))));
    return tr_maximum(tr_absolute(at_peak), tr_maximum(tr_absolute(terms[1]), tr_absolute(at_end)));
}

static bool is_full(const baker *bake) {
    return bake->pieces.failed || bake->pieces.count > bake->budget;
}

static void add_piece(baker *bake, tr_piece piece) {
    tr_piece *added = piece.duration.raw > 0 ? TR_LIST_ADD(&bake->pieces, tr_piece) : NULL;
    if (added) {
        tr_fixed at_start = tr_times(piece.terms[2], 2);
        tr_fixed at_end = tr_add(at_start, tr_times(piece.terms[3], 6));
        tr_fixed bend = tr_maximum(tr_absolute(at_start), tr_absolute(at_end));
        piece.top_rate = tr_divide(steepest_slope(piece.terms), piece.duration);
        piece.top_bend = tr_divide(tr_divide(bend, piece.duration), piece.duration);
        *added = piece;
    }
}

static void add_line(baker *bake, tr_fixed start, tr_fixed end, tr_fixed from, tr_fixed to,
                     const tr_arc *arc) {
    add_piece(bake, (tr_piece){.start = start,
                               .duration = tr_subtract(end, start),
                               .terms = {from, tr_subtract(to, from)},
                               .arc = arc});
}

static tr_fixed bezier_at(const tr_fixed controls[4], int64_t parameter) {
    int64_t points[4] = {controls[0].raw, controls[1].raw, controls[2].raw, controls[3].raw};
    for (int count = 3; count > 0; count--) {
        for (int index = 0; index < count; index++) {
            points[index] += tr_wide_round(
                tr_wide_product(points[index + 1] - points[index], parameter), FINE_BITS);
        }
    }
    return (tr_fixed){points[0]};
}

/* The value a number of twelfths of the way from one time to another. */
static tr_fixed sample(const segment *span, tr_fixed start, tr_fixed end, int twelfths) {
    /* Times are stretched to fill 56 bits, so that even a steep curve is sampled precisely. */
    int64_t stretch = (INT64_C(1) << 52) / (span->times[3].raw - span->times[0].raw) + 1;
    tr_fixed times[4];
    for (int index = 0; index < 4; index++) {
        times[index] = tr_times(tr_subtract(span->times[index], span->times[0]), 12 * stretch);
    }
    int64_t wanted =
        (12 * (start.raw - span->times[0].raw) + twelfths * (end.raw - start.raw)) * stretch;
    if (wanted == 0 || wanted == times[3].raw) {
        return span->values[wanted == 0 ? 0 : 3];
    }
    int64_t parameter = 0;
    for (int64_t step = INT64_C(1) << (FINE_BITS - 1); step > 0; step /= 2) {
        parameter += bezier_at(times, parameter + step).raw <= wanted ? step : 0;
    }
    return bezier_at(span->values, parameter);
}

/* The cubic through the segment at the ends and the thirds of a stretch of time. */
static tr_piece fit(const segment *span, tr_fixed start, tr_fixed end) {
    tr_fixed first = sample(span, start, end, 0);
    int64_t a = sample(span, start, end, 4).raw - first.raw;
    int64_t b = sample(span, start, end, 8).raw - first.raw;
    int64_t c = sample(span, start, end, 12).raw - first.raw;
    int64_t square = 9 * (4 * b - 5 * a - c) / 2;
    int64_t cube = 9 * (3 * a - 3 * b + c) / 2;
    return (tr_piece){.start = start,
                      .duration = tr_subtract(end, start),
                      .terms = {first, {c - square - cube}, {square}, {cube}},
                      .arc = span->arc};
}

static bool fits(const segment *span, const tr_piece *piece) {
    static const int checks[] = {6, 1, 11, 2, 10};
    tr_piece in_twelfths = *piece;
    in_twelfths.start = TR_ZERO;
    in_twelfths.duration = tr_whole(12);
    for (size_t index = 0; index < TR_COUNT_OF(checks); index++) {
        tr_fixed exact =
            sample(span, piece->start, tr_add(piece->start, piece->duration), checks[index]);
        tr_fixed error = tr_subtract(tr_piece_value(&in_twelfths, tr_whole(checks[index])), exact);
        if (tr_less(FIT_TOLERANCE, tr_absolute(error))) {
            return false;
        }
    }
    return true;
}

static void add_bezier(baker *bake, const segment *span, tr_fixed start, tr_fixed end) {
    if (is_full(bake)) {
        return;
    }
    if (tr_less(tr_subtract(end, start), SHORTEST_FIT)) {
        add_line(bake, start, end, sample(span, start, end, 0), sample(span, start, end, 12),
                 span->arc);
        return;
    }
    tr_piece piece = fit(span, start, end);
    if (fits(span, &piece)) {
        add_piece(bake, piece);
        return;
    }
    tr_fixed middle = tr_over(tr_add(start, end), 2);
    add_bezier(bake, span, start, middle);
    add_bezier(bake, span, middle, end);
}

/* The shortest turn from an arc's start to a rotation, in the start's frame. */
static tr_quaternion turn_from(tr_quaternion start, tr_quaternion rotation) {
    return tr_quaternion_shortest(
        tr_quaternion_compose(tr_quaternion_invert(start), tr_quaternion_normalise(rotation)));
}

/* On an arc, a rotation's value is its angle about the axis, taken within half a turn of `near`. */
static tr_fixed value_of(const tr_curve_point *point, const tr_arc *arc, tr_fixed near) {
    if (!arc) {
        return point->value;
    }
    tr_quaternion turn = turn_from(arc->start, point->rotation);
    tr_fixed angle =
        tr_times(tr_arctangent(tr_dot(tr_quaternion_vector(turn), arc->axis), turn.w), 2);
    return tr_less(angle, tr_subtract(near, tr_whole(181))) ? tr_add(angle, tr_whole(360)) : angle;
}

/* As in Blender, a handle that reaches past the segment is shortened along its own line. */
static void set_handle(segment *span, int end, const tr_curve_point *given) {
    int handle = end == 0 ? 1 : 2;
    int64_t way = end == 0 ? 1 : -1;
    tr_fixed duration = tr_subtract(span->times[3], span->times[0]);
    tr_fixed reach = tr_over(duration, 3);
    tr_fixed rise = TR_ZERO;
    if (given) {
        reach = tr_maximum(tr_times(tr_subtract(given->time, span->times[end]), way), TR_ZERO);
        rise = tr_subtract(value_of(given, span->arc, span->values[end]), span->values[end]);
    }
    if (tr_less(duration, reach)) {
        rise = tr_multiply_divide(rise, duration, reach);
        reach = duration;
    }
    span->times[handle] = tr_add(span->times[end], tr_times(reach, way));
    span->values[handle] = tr_add(span->values[end], rise);
}

static void add_segment(baker *bake, const tr_key *key, const tr_key *next, const tr_arc *arc) {
    segment span = {.times = {[0] = key->point.time, [3] = next->point.time}, .arc = arc};
    span.values[0] = arc ? TR_ZERO : key->point.value;
    span.values[3] =
        key->interpolation == TR_CONSTANT ? span.values[0] : value_of(&next->point, arc, TR_ZERO);
    if (key->interpolation != TR_BEZIER || span.times[0].raw == span.times[3].raw) {
        add_line(bake, span.times[0], span.times[3], span.values[0], span.values[3], arc);
        return;
    }
    set_handle(&span, 0, key->has_out ? &key->out : NULL);
    set_handle(&span, 3, next->has_in ? &next->in : NULL);
    add_bezier(bake, &span, span.times[0], span.times[3]);
}

static const tr_arc *make_arcs(tr_arena *arena, const tr_key *keys, uint32_t count) {
    tr_arc *arcs = TR_ARENA_ARRAY(arena, tr_arc, count);
    for (uint32_t index = 0; arcs && index < count; index++) {
        tr_quaternion start = tr_quaternion_normalise(keys[index].point.rotation);
        tr_quaternion turn =
            turn_from(start, keys[index + 1 < count ? index + 1 : index].point.rotation);
        tr_vector axis = tr_normalise(tr_quaternion_vector(turn));
        arcs[index] = (tr_arc){start, tr_vector_is_zero(axis) ? tr_vector_whole(0, 1, 0) : axis};
    }
    return arcs;
}

bool tr_curve_bake(tr_arena *arena, const tr_curve_description *description, bool quaternions,
                   uint32_t *budget, tr_curve *curve) {
    const tr_key *keys = description->keys;
    uint32_t last = description->key_count - 1;
    const tr_arc *arcs = quaternions ? make_arcs(arena, keys, last + 1) : NULL;
    tr_fixed before = arcs ? TR_ZERO : keys[0].point.value;
    tr_fixed after = arcs ? TR_ZERO : keys[last].point.value;
    baker bake = {.budget = *budget};
    add_line(&bake, tr_negate(FOREVER), keys[0].point.time, before, before, arcs);
    for (uint32_t index = 0; index < last && !is_full(&bake); index++) {
        add_segment(&bake, &keys[index], &keys[index + 1], arcs ? &arcs[index] : NULL);
    }
    add_line(&bake, keys[last].point.time, FOREVER, after, after, arcs ? &arcs[last] : NULL);
    bool within_budget = bake.pieces.count <= *budget;
    arena->failed |= bake.pieces.failed;
    if (within_budget && !arena->failed) {
        curve->pieces =
            tr_arena_copy(arena, bake.pieces.items, bake.pieces.count, sizeof(tr_piece));
    }
    if (curve->pieces) {
        curve->count = (uint32_t)bake.pieces.count;
        *budget -= curve->count;
        tr_curve_measure(arena, curve);
    }
    tr_list_release(&bake.pieces);
    return within_budget;
}
