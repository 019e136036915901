#include "sim/ball.h"

#include "fixed/angle.h"
#include "sim/camera.h"

#define NOTABLE_TURN TR_RATIO(966, 1000) /* the cosine of 15 degrees */

enum {
    RESIZE_TICKS = 60,
    BOOST_SHARE = 4 /* each boost adds a quarter to tilt's pull, and so to top speed */
};

static tr_fixed follow_stick(const tr_rules *rules, tr_fixed tilt, int8_t stick) {
    tr_fixed wanted = tr_over(
        tr_times(rules->max_tilt, stick < -TR_STICK_FULL ? -TR_STICK_FULL : stick), TR_STICK_FULL);
    tr_fixed next = tr_mix(tilt, wanted, rules->tilt_follow);
    return next.raw == tilt.raw ? wanted : next;
}

/* sqrt(1 - sine^2 / 2). With each axis eased by the other's, the two tilts make a unit vector that
 * treats them alike, and whose vertical part is the product of their cosines. */
TR_INLINE tr_fixed easing(tr_fixed sine) {
    /* Its series in Q30. The error is 1e-7 at the usual tilt, and 0.002 at a right angle. */
    const int64_t one = INT64_C(1) << 30;
    int64_t size = tr_absolute(sine).raw >> 2;
    int64_t half = size * size >> 31;
    int64_t square = half * half >> 30;
    int64_t loss = half / 2 + (square * (one / 8 + half / 16 + square * 5 / 128) >> 30);
    return (tr_fixed){(one - loss) * 4};
}

/* The product of two values of at most 1, cut towards zero at 2^-30. */
TR_INLINE tr_fixed small_product(tr_fixed a, tr_fixed b) {
    return (tr_fixed){(a.raw / 4) * (b.raw / 4) / (INT64_C(1) << 28)};
}

static tr_vector acceleration(const tr_rules *rules, const tr_ball *ball) {
    if ((ball->tilt_right.raw | ball->tilt_forward.raw) == 0) {
        return tr_vector_scale(ball->down, rules->gravity);
    }
    tr_sine_cosine right = tr_sine_and_cosine(ball->tilt_right);
    tr_sine_cosine forward = tr_sine_and_cosine(ball->tilt_forward);
    tr_fixed pull = tr_multiply(
        rules->gravity,
        tr_add(ball->steering, tr_over(tr_times(ball->steering, ball->boosts), BOOST_SHARE)));
    tr_vector parts = {tr_multiply(small_product(right.sine, easing(forward.sine)), pull),
                       tr_multiply(small_product(right.cosine, forward.cosine), rules->gravity),
                       tr_multiply(small_product(forward.sine, easing(right.sine)), pull)};
    if (ball->down.y.raw == -TR_FIXED_ONE &&
        (ball->down.x.raw | ball->down.z.raw | ball->forward.y.raw) == 0) {
        /* The same sum as below, without the terms that upright gravity makes zero. */
        return (tr_vector){tr_multiply_subtract(ball->forward.x, parts.z, ball->forward.z, parts.x),
                           tr_negate(parts.y),
                           tr_multiply_add(ball->forward.z, parts.z, ball->forward.x, parts.x)};
    }
    tr_basis axes = {tr_cross(ball->down, ball->forward), ball->down, ball->forward};
    return tr_rotate(&axes, parts);
}

/* It grows only while there is room, and shrinks towards the ground so that it stays on it. */
static void resize(const tr_rules *rules, tr_ball *ball) {
    tr_fixed wanted = tr_over(tr_times(rules->ball_radius, ball->size), 2);
    if (wanted.raw == ball->radius.raw) {
        return;
    }
    tr_fixed most = {rules->ball_radius.raw / 2 / RESIZE_TICKS + 1};
    tr_fixed change = tr_clamp(tr_subtract(wanted, ball->radius), tr_negate(most),
                               ball->squeezed ? TR_ZERO : most);
    ball->radius = tr_add(ball->radius, change);
    if (change.raw < 0 && ball->touching && !ball->squeezed) {
        ball->position = tr_vector_step(ball->position, ball->ground_normal, change);
    }
}

void tr_begin_ball(tr_tick *tick, uint32_t player, tr_input input) {
    const tr_rules *rules = &tick->stage->rules;
    tr_ball *ball = &tick->state->balls[player];
    tr_flight *flight = &tick->flights[player];
    flight->start = TR_ZERO;
    flight->arrived_at = ball->position;
    flight->grounded = false;
    flight->moves = 0;
    flight->gravity_from = tr_whole(TR_WORLD_EDGE);
    ball->tilt_right = follow_stick(rules, ball->tilt_right, input.x);
    ball->tilt_forward = follow_stick(rules, ball->tilt_forward, input.y);
    ball->velocity = tr_limit_speed(tr_vector_add(ball->velocity, acceleration(rules, ball)));
    resize(rules, ball);
}

void tr_turn_gravity(tr_tick *tick, uint32_t player, tr_vector down, tr_fixed time) {
    const tr_rules *rules = &tick->stage->rules;
    tr_ball *ball = &tick->state->balls[player];
    if (tr_vector_equal(down, ball->down)) {
        return;
    }
    if (tr_less(tr_dot(down, ball->down), NOTABLE_TURN)) {
        tr_emit(tick,
                (tr_event){0, TR_EVENT_GRAVITY, (uint8_t)player, 0, ball->position, down, TR_ZERO});
    }
    tr_vector before = acceleration(rules, ball);
    tr_quaternion turn = tr_quaternion_between(ball->down, down, ball->forward);
    ball->down = down;
    ball->forward = tr_normalise(tr_flatten(tr_quaternion_rotate(turn, ball->forward), down));
    ball->camera_lag = tr_quaternion_compose(ball->camera_lag, tr_quaternion_invert(turn));
    tr_vector change = tr_vector_subtract(acceleration(rules, ball), before);
    ball->velocity =
        tr_limit_speed(tr_vector_step(ball->velocity, change, tr_subtract(TR_ONE, time)));
}

void tr_turn_ball(tr_ball *ball, const tr_basis *turn) {
    ball->down = tr_normalise(tr_rotate(turn, ball->down));
    ball->lasting_down = tr_normalise(tr_rotate(turn, ball->lasting_down));
    ball->forward = tr_normalise(tr_flatten(tr_rotate(turn, ball->forward), ball->down));
    ball->ground_normal = tr_rotate(turn, ball->ground_normal);
    ball->ground_velocity = TR_ORIGIN;
    ball->camera_lag = tr_quaternion_make(tr_rotate(turn, tr_quaternion_vector(ball->camera_lag)),
                                          ball->camera_lag.w);
}

void tr_finish(tr_tick *tick, uint32_t player, tr_phase phase, tr_fixed time, uint32_t node) {
    static const tr_event_kind events[] = {[TR_PHASE_GOAL] = TR_EVENT_GOAL,
                                           [TR_PHASE_FALLOUT] = TR_EVENT_FALLOUT,
                                           [TR_PHASE_TIMEOUT] = TR_EVENT_TIMEOUT,
                                           [TR_PHASE_CRUSHED] = TR_EVENT_CRUSHED,
                                           [TR_PHASE_ABSENT] = TR_EVENT_DROPPED};
    tr_ball *ball = &tick->state->balls[player];
    ball->phase = (uint8_t)phase;
    ball->end_time = tr_add(tr_whole(tick->state->tick), time);
    tr_emit(tick, (tr_event){0, events[phase], (uint8_t)player, node, ball->position, TR_ORIGIN,
                             tr_whole(ball->warp)});
}

void tr_end_ball(tr_tick *tick, uint32_t player) {
    tr_ball *ball = &tick->state->balls[player];
    ball->touching = tick->flights[player].grounded;
    if (!ball->touching) {
        ball->steering = TR_ONE;
    }
    if (ball->gravity_hold > 0 && --ball->gravity_hold == 0) {
        tr_turn_gravity(tick, player, ball->lasting_down, TR_ONE);
    }
    tr_update_camera(&tick->stage->rules, ball);
}
