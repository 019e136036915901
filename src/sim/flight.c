#include "sim/flight.h"

#include "collide/walk.h"
#include "sim/sensors.h"

/* A longer line would bring too many triangles into one box. In ball radii, plus a metre. */
enum {
    LONGEST_LINE = 8
};

typedef struct plan {
    tr_tick *tick;
    uint32_t player;
    const tr_ball *ball;
    tr_flight *flight;
    tr_fixed duration;     /* the longest that it could last, whatever is in the way */
    tr_fixed sweep_radius; /* less than the distance to any triangle */
    tr_fixed sensor_time;
    tr_fixed speed; /* 0 until a mover needs it */
} plan;

/* Sweeps a ball that is a skin too small, so that the floor it rolls on is no obstacle. What that
 * hits from afar is then met where the whole ball first touches it. */
TR_INLINE tr_fixed sweep_solid(const plan *next, const tr_triangle *triangle, const tr_chord *chord,
                               tr_fixed radius) {
    if (tr_triangle_is_passed(triangle, chord->start, chord->path, radius)) {
        return TR_NEVER;
    }
    tr_fixed share = tr_triangle_sweep(triangle, chord->start, chord->path, radius);
    if (!tr_happens(share)) {
        return share;
    }
    tr_vector offset = tr_triangle_offset(triangle, chord->start);
    if (tr_longer_than(offset, tr_add(next->ball->radius, tr_skin(next->ball)))) {
        return tr_minimum(
            share, tr_triangle_sweep(triangle, chord->start, chord->path, next->ball->radius));
    }
    if (tr_longer_than(offset, radius)) {
        return share;
    }
    /* Only a ball that is jammed between fixed walls can be nearer than that to anything. */
    radius = tr_over(tr_length(offset), 2);
    return tr_less(tr_over(tr_skin(next->ball), 256), radius)
               ? tr_triangle_sweep(triangle, chord->start, chord->path, radius)
               : TR_NEVER;
}

static tr_fixed sweep_solids(const plan *next, const tr_body *body, const tr_chord *chord,
                             tr_fixed radius) {
    const tr_nearby *nearby = &next->flight->nearby;
    tr_vector end = tr_vector_add(chord->start, chord->path);
    tr_fixed first = TR_ONE;
    if (body->depth == 0 && tr_nearby_covers(nearby, chord->start, end)) {
        for (uint32_t index = 0; index < nearby->count; index++) {
            first = tr_minimum(first, sweep_solid(next, &body->triangles[nearby->triangles[index]],
                                                  chord, radius));
        }
        return first;
    }
    tr_walk walk;
    tr_walk_start(&walk, body->solids, tr_box_between(chord->start, end), radius);
    for (uint32_t index; tr_walk_next(&walk, &index);) {
        first = tr_minimum(first, sweep_solid(next, &body->triangles[index], chord, radius));
    }
    return first;
}

/* At one instant, kinds go by priority, then objects by their order in the stage. */
static bool goes_first(const tr_stage *stage, uint32_t sensor, uint32_t other) {
    if (sensor >= TR_FALL_PLANE || other >= TR_FALL_PLANE) {
        return sensor < other;
    }
    uint32_t kinds = stage->objects[sensor].kinds;
    uint32_t other_kinds = stage->objects[other].kinds;
    return kinds != other_kinds ? kinds < other_kinds : sensor < other;
}

static void offer_sensor(plan *next, uint32_t sensor, tr_fixed share, tr_fixed duration) {
    if (!tr_happens(share)) {
        return;
    }
    tr_fixed time = tr_add(next->flight->start, tr_multiply(share, duration));
    if (tr_less(time, next->sensor_time) ||
        (time.raw == next->sensor_time.raw &&
         goes_first(next->tick->stage, sensor, next->flight->sensor))) {
        next->sensor_time = time;
        next->flight->sensor = sensor;
        next->flight->starts_inside = share.raw == 0;
    }
}

static void sweep_sensors(plan *next, const tr_body *body, const tr_chord *chord,
                          tr_fixed duration) {
    tr_box box = tr_box_between(chord->start, tr_vector_add(chord->start, chord->path));
    tr_walk walk;
    tr_walk_start(&walk, body->sensors, tr_box_include(box, chord->arrived_at),
                  tr_sensing_reach(next->ball));
    for (uint32_t index; tr_walk_next(&walk, &index);) {
        const tr_object *object = &next->tick->stage->objects[index];
        offer_sensor(next, index, tr_sweep_sensor(next->tick, next->player, object, chord),
                     duration);
    }
}

static void end_by(const plan *next, tr_fixed duration) {
    tr_fixed end = tr_add(next->flight->start, tr_maximum(duration, (tr_fixed){1}));
    next->flight->end = tr_minimum(next->flight->end, end);
}

static void sweep_body(plan *next, const tr_body *body, const tr_chord *chord, tr_fixed radius,
                       tr_fixed duration) {
    end_by(next, tr_multiply(sweep_solids(next, body, chord, radius), duration));
    if (body->sensors.nodes) {
        sweep_sensors(next, body, chord, duration);
    }
}

/* In a body's frame the ball's path is curved, so it is swept only for as long as it stays within
 * a skin of its chord. While the body is too far away to arrive, it is not swept at all. */
static void sweep_mover(plan *next, uint32_t index) {
    const tr_ball *ball = next->ball;
    const tr_body *body = &next->tick->stage->bodies[index];
    tr_fixed start = next->flight->start;
    tr_mover *mover =
        tr_start_mover(&next->tick->movers, next->tick->stage, next->tick->state, index, start);
    tr_fixed longest = tr_minimum(next->duration, tr_subtract(mover->until, start));
    tr_chord chord = {.start = tr_pose_to_inner(&mover->frame.pose, ball->position)};
    if (next->speed.raw == 0) {
        next->speed = tr_length(ball->velocity);
    }
    tr_fixed speed = next->speed;
    tr_fixed gap = tr_subtract(tr_box_gap(body->box, chord.start), tr_sensing_reach(ball));
    tr_fixed free_time = gap.raw > 0 ? tr_divide(gap, tr_add(speed, body->top_speed)) : TR_ZERO;
    tr_fixed duration =
        tr_less(free_time, longest)
            ? tr_mover_straight_time(mover, ball->position, speed, longest, tr_skin(ball))
            : TR_ZERO;
    if (gap.raw > 0 && !tr_less(free_time, duration)) {
        end_by(next, tr_minimum(free_time, body->jumps ? longest : next->duration));
        return;
    }
    tr_pose later = tr_mover_pose(mover, tr_add(start, duration));
    chord.path = tr_vector_subtract(
        tr_pose_to_inner(&later, tr_vector_step(ball->position, ball->velocity, duration)),
        chord.start);
    chord.arrived_at = body->sensors.nodes
                           ? tr_pose_to_inner(&mover->frame.pose, next->flight->arrived_at)
                           : chord.start;
    /* However tightly fixed walls hold the ball, no moving one is nearer than would crush it. */
    tr_fixed least = tr_subtract(tr_over(ball->radius, 2), tr_times(tr_skin(ball), 2));
    sweep_body(next, body, &chord, tr_maximum(next->sweep_radius, least), duration);
}

static void sweep_fall_plane(plan *next, const tr_chord *chord) {
    tr_fixed height = tr_subtract(chord->start.y, next->tick->stage->facts.fall_height);
    tr_fixed drop = tr_negate(chord->path.y);
    if (height.raw < 0 || tr_less(height, drop)) {
        offer_sensor(next, TR_FALL_PLANE, height.raw < 0 ? TR_ZERO : tr_divide(height, drop),
                     next->duration);
    }
}

static tr_fixed longest_duration(const tr_ball *ball, tr_fixed start) {
    tr_fixed rest = tr_subtract(TR_ONE, start);
    tr_fixed line = tr_add(tr_times(ball->radius, LONGEST_LINE), TR_ONE);
    tr_fixed speed = tr_vector_largest(ball->velocity);
    return tr_less(line, speed) ? tr_minimum(rest, tr_divide(line, speed)) : rest;
}

void tr_plan_flight(tr_tick *tick, uint32_t player) {
    const tr_stage *stage = tick->stage;
    const tr_ball *ball = &tick->state->balls[player];
    tr_flight *flight = &tick->flights[player];
    tr_fixed clearance = tr_minimum(flight->contacts.clearance, ball->radius);
    plan next = {tick,
                 player,
                 ball,
                 flight,
                 longest_duration(ball, flight->start),
                 tr_maximum(tr_subtract(clearance, tr_skin(ball)), tr_over(clearance, 2)),
                 TR_NEVER,
                 TR_ZERO};
    flight->end = tr_add(flight->start, next.duration);
    flight->sensor = TR_NO_SENSOR;
    tr_vector end = tr_position_at(tick, player, flight->end);
    tr_chord chord = {flight->arrived_at, ball->position, tr_vector_subtract(end, ball->position)};
    sweep_fall_plane(&next, &chord);
    sweep_body(&next, &stage->bodies[0], &chord, next.sweep_radius, next.duration);
    if (stage->movers.nodes) {
        tr_walk walk;
        tr_walk_start(&walk, stage->movers, tr_box_between(ball->position, end),
                      tr_sensing_reach(ball));
        for (uint32_t body; tr_walk_next(&walk, &body);) {
            sweep_mover(&next, body);
        }
    }
    if (tr_less(flight->end, next.sensor_time)) {
        flight->sensor = TR_NO_SENSOR;
    } else {
        flight->end = next.sensor_time;
    }
}
