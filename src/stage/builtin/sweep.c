#include "stage/builtin/sweep.h"

#include "fixed/angle.h"
#include "fixed/rotation.h"

static tr_fixed share_of(tr_fixed whole, int64_t part, int64_t parts) {
    return tr_over_rounded(tr_times(whole, part), parts);
}

/* From -1 to 1 as `along` is, setting off and arriving gently. */
static tr_fixed ease_both_ways(tr_fixed along) {
    tr_fixed bounded = tr_clamp(along, tr_negate(TR_ONE), TR_ONE);
    return tr_sine_and_cosine(tr_times(bounded, 90)).sine;
}

static tr_fixed bank_at(const tr_sweep *sweep, int64_t step) {
    if (sweep->ease.raw == 0) {
        return sweep->bank;
    }
    int64_t from_end = step < sweep->steps - step ? step : sweep->steps - step;
    tr_fixed turned =
        tr_clamp(share_of(sweep->angle, from_end, sweep->steps), TR_ZERO, sweep->ease);
    tr_fixed along = tr_subtract(tr_times(tr_divide(turned, sweep->ease), 2), TR_ONE);
    return tr_multiply(sweep->bank, tr_over(tr_add(ease_both_ways(along), TR_ONE), 2));
}

/* Steps just past either end are valid too. */
static tr_pose frame_at(const tr_sweep *sweep, int64_t step) {
    tr_pose frame = tr_identity_pose();
    tr_fixed angle = share_of(sweep->angle, step, sweep->steps);
    if (sweep->route == TR_ROUTE_STRAIGHT) {
        frame.position.z = share_of(sweep->length, sweep->steps - 2 * step, 2 * sweep->steps);
    } else if (sweep->route == TR_ROUTE_TURN) {
        tr_sine_cosine turn = tr_sine_and_cosine(angle);
        tr_sine_cosine bank = tr_sine_and_cosine(bank_at(sweep, step));
        tr_vector outwards = {turn.cosine, TR_ZERO, tr_negate(turn.sine)};
        frame.rotation.x = tr_vector_scale(outwards, bank.cosine);
        frame.rotation.x.y = bank.sine;
        frame.rotation.y = tr_vector_scale(outwards, tr_negate(bank.sine));
        frame.rotation.y.y = bank.cosine;
        frame.rotation.z = (tr_vector){turn.sine, TR_ZERO, turn.cosine};
        frame.position = tr_vector_scale(outwards, sweep->radius);
        frame.position.y = share_of(sweep->rise, step, sweep->steps);
    } else {
        tr_sine_cosine climb = tr_sine_and_cosine(angle);
        tr_fixed along = share_of(TR_ONE, 2 * step - sweep->steps, sweep->steps);
        frame.rotation.y = (tr_vector){TR_ZERO, climb.cosine, climb.sine};
        frame.rotation.z = (tr_vector){TR_ZERO, tr_negate(climb.sine), climb.cosine};
        frame.position = tr_vector_scale(frame.rotation.y, tr_negate(sweep->radius));
        frame.position.x = tr_over(tr_multiply(sweep->shift, ease_both_ways(along)), 2);
    }
    return frame;
}

static tr_vector flat(tr_outline_point point) {
    return (tr_vector){point.x, point.y, TR_ZERO};
}

/* An edge's two ends, in the outline's own frame. */
static void describe_edge(tr_outline outline, size_t edge, tr_fixed u, tr_soup_corner ends[2]) {
    tr_outline_point from = outline.points[edge];
    ends[0].position = flat(from);
    ends[1].position = flat(outline.points[(edge + 1) % outline.count]);
    tr_vector along = tr_vector_subtract(ends[1].position, ends[0].position);
    tr_vector centre = {outline.centre_x, TR_ZERO, TR_ZERO};
    for (int end = 0; end < 2; end++) {
        tr_vector radial = tr_vector_subtract(ends[end].position, centre);
        ends[end].normal = tr_normalise(from.curve ? tr_vector_times(radial, from.curve)
                                                   : (tr_vector){tr_negate(along.y), along.x, {0}});
        ends[end].uv = (tr_uv){end ? tr_add(u, tr_length(along)) : u, TR_ZERO};
    }
}

/* `frames` are the ones before, at and after the corner: a surface that climbs leans its normal. */
static tr_soup_corner place(tr_soup_corner corner, const tr_pose frames[3], tr_fixed v) {
    tr_vector travel = tr_vector_subtract(tr_pose_to_outer(&frames[2], corner.position),
                                          tr_pose_to_outer(&frames[0], corner.position));
    tr_vector normal = tr_rotate(&frames[1].rotation, corner.normal);
    tr_vector across = tr_cross(normal, frames[1].rotation.z);
    tr_vector leaning = tr_unit_cross(across, travel);
    bool usable = tr_less(TR_RATIO(1, 16), tr_dot(leaning, normal));
    return (tr_soup_corner){
        tr_pose_to_outer(&frames[1], corner.position), usable ? leaning : normal, {corner.uv.u, v}};
}

static void add_step(tr_soup *soup, const tr_sweep *sweep, tr_outline outline, int64_t step) {
    tr_pose frames[4];
    for (int index = 0; index < 4; index++) {
        frames[index] = frame_at(sweep, step - 1 + index);
    }
    tr_fixed near = share_of(sweep->length, step, sweep->steps);
    tr_fixed far = share_of(sweep->length, step + 1, sweep->steps);
    tr_fixed u = outline.points[0].x;
    for (size_t edge = 0; edge < outline.count; edge++) {
        tr_soup_corner ends[2];
        describe_edge(outline, edge, u, ends);
        u = ends[1].uv.u;
        tr_soup_corner quad[4] = {place(ends[0], frames, near), place(ends[1], frames, near),
                                  place(ends[1], frames + 1, far), place(ends[0], frames + 1, far)};
        tr_soup_add_quad(soup, quad);
    }
}

static void add_end(tr_soup *soup, const tr_sweep *sweep, tr_outline outline, bool last) {
    tr_pose frame = frame_at(sweep, last ? sweep->steps : 0);
    tr_vector normal = last ? tr_vector_negate(frame.rotation.z) : frame.rotation.z;
    for (size_t first = 0; first + 1 < outline.count / 2; first++) {
        size_t clockwise[4] = {first, first + 1, outline.count - 2 - first,
                               outline.count - 1 - first};
        tr_soup_corner quad[4];
        for (size_t index = 0; index < 4; index++) {
            tr_outline_point point = outline.points[clockwise[last ? index : 3 - index]];
            quad[index] =
                (tr_soup_corner){tr_pose_to_outer(&frame, flat(point)), normal, {point.x, point.y}};
        }
        tr_soup_add_quad(soup, quad);
    }
}

void tr_sweep_outline(tr_soup *soup, const tr_sweep *sweep, tr_outline outline) {
    for (int64_t step = 0; step < sweep->steps; step++) {
        add_step(soup, sweep, outline, step);
    }
    bool ring = sweep->angle.raw == tr_whole(360).raw && !sweep->rise.raw && !sweep->shift.raw;
    if (!ring) {
        add_end(soup, sweep, outline, false);
        add_end(soup, sweep, outline, true);
    }
}
