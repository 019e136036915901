#include "sim/sensors.h"

#include "sim/ball.h"

static bool is_in_opening(tr_vector point) {
    return !tr_less(TR_GATE_HALF_WIDTH, tr_absolute(point.x)) && point.y.raw >= 0 &&
           !tr_less(TR_GATE_HEIGHT, point.y);
}

static tr_fixed cross_opening(tr_vector start, tr_vector path) {
    int64_t end = start.z.raw + path.z.raw;
    if (!(start.z.raw > 0 && end <= 0) && !(start.z.raw < 0 && end >= 0)) {
        return TR_NEVER;
    }
    tr_fixed share = tr_divide(tr_negate(start.z), path.z);
    return is_in_opening(tr_vector_step(start, path, share)) ? share : TR_NEVER;
}

static tr_fixed sweep_gate(const tr_ball *ball, const tr_object *gate, const tr_chord *chord) {
    const tr_pose *pose = &gate->anchor.pose;
    tr_vector arrived_at = tr_pose_to_inner(pose, chord->arrived_at);
    tr_vector start = tr_pose_to_inner(pose, chord->start);
    tr_vector path = tr_unrotate(&pose->rotation, chord->path);
    bool leaving = (start.z.raw >= 0 && path.z.raw > 0) || (start.z.raw <= 0 && path.z.raw < 0);
    bool just_crossed = leaving && !tr_less(tr_gate_slack(ball, gate), tr_absolute(start.z)) &&
                        is_in_opening(start);
    if (just_crossed ||
        tr_happens(cross_opening(arrived_at, tr_vector_subtract(start, arrived_at)))) {
        return TR_ZERO;
    }
    return cross_opening(start, path);
}

static tr_fixed sweep_button(const tr_ball *ball, const tr_object *button, const tr_chord *chord) {
    const tr_pose *pose = &button->anchor.pose;
    return tr_sweep_cylinder(
        tr_pose_to_inner(pose, chord->start), tr_unrotate(&pose->rotation, chord->path),
        tr_add(button->radius, tr_over(ball->radius, 2)), tr_add(ball->radius, TR_BUTTON_HEIGHT));
}

/* On a moving body the surface is a skin thick, to cover the chords' error. */
static tr_fixed sweep_volume(const tr_tick *tick, const tr_ball *ball, const tr_object *volume,
                             const tr_chord *chord) {
    const tr_shell *shell = volume->shell;
    /* A teleport between twin volumes leaves the ball on the very surface, which counts as in. */
    bool arriving = tick->state->tick < ball->teleport_tick && tr_is_kind(volume, TR_KIND_TELEPORT);
    tr_fixed thickness = tr_over(tr_gate_slack(ball, volume), arriving ? 1 : 2);
    tr_vector push = tr_vector_subtract(chord->start, chord->arrived_at);
    if (tr_shell_contains(shell, chord->start) ||
        (!tr_vector_is_zero(push) &&
         tr_happens(tr_sweep_triangles(shell->tree, shell->triangles, chord->arrived_at, push,
                                       thickness)))) {
        return TR_ZERO;
    }
    return tr_sweep_triangles(shell->tree, shell->triangles, chord->start, chord->path, thickness);
}

static tr_kind kind_of(const tr_object *sensor) {
    return (tr_kind)tr_lowest_bit(sensor->kinds);
}

tr_fixed tr_sweep_sensor(const tr_tick *tick, uint32_t player, const tr_object *object,
                         const tr_chord *chord) {
    const tr_ball *ball = &tick->state->balls[player];
    const tr_kind_methods *methods = tr_methods_of(kind_of(object));
    if (methods->is_live && !methods->is_live(tick, player, object)) {
        return TR_NEVER;
    }
    switch (object->shape) {
    case TR_SHAPE_SPHERE:
        return tr_sweep_sphere(tr_vector_subtract(chord->start, object->anchor.pose.position),
                               chord->path, tr_add(object->radius, ball->radius));
    case TR_SHAPE_GATE:
        return sweep_gate(ball, object, chord);
    case TR_SHAPE_BUTTON:
        return sweep_button(ball, object, chord);
    case TR_SHAPE_VOLUME:
        return sweep_volume(tick, ball, object, chord);
    default:
        return tr_vector_is_zero(
                   tr_shell_over_face(object->shell, chord->start, tr_sensing_reach(ball)))
                   ? TR_NEVER
                   : TR_ZERO;
    }
}

void tr_meet_sensor(tr_tick *tick, uint32_t player) {
    const tr_flight *flight = &tick->flights[player];
    if (flight->sensor == TR_FALL_PLANE) {
        tr_finish(tick, player, TR_PHASE_FALLOUT, flight->start, 0);
        return;
    }
    tr_meeting meeting = {.tick = tick,
                          .player = player,
                          .ball = &tick->state->balls[player],
                          .object = &tick->stage->objects[flight->sensor],
                          .time = flight->start,
                          .starts_inside = flight->starts_inside};
    const tr_kind_methods *methods = tr_methods_of(kind_of(meeting.object));
    /* Another ball may have taken it since this flight was planned. */
    if (!methods->is_live || methods->is_live(tick, player, meeting.object)) {
        tr_meet(&meeting, kind_of(meeting.object));
    }
}
