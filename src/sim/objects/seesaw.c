/* A seesaw turns at a steady rate through each tick, so that it is swept like any other body. What
 * the balls did to it changes that rate when the tick ends. They met it as if it were immovable, so
 * they then give way with it, which leaves both as a true collision would. */
#include "sim/objects/objects.h"

#include "fixed/angle.h"
#include "sim/ball.h"

/* These keep the sums in range; no real seesaw comes near them. */
#define LONGEST_LEVER tr_whole(1000)
#define MOST_IN_A_TICK tr_whole(1000000)

#define AT_REST ((tr_fixed){1 << 12})                  /* degrees, and degrees a tick */
#define AUDIBLE_STOP TR_RATIO(10, TR_TICKS_PER_SECOND) /* degrees a tick */

enum {
    SHARING_ROUNDS = 12
};

static tr_vector axis_of(const tr_basis *rotation, int axis) {
    if (axis == 0) {
        return rotation->x;
    }
    return axis == 1 ? rotation->y : rotation->z;
}

/* Splits the ball's change of velocity into a push from each contact, and returns this one's. */
static tr_fixed share_of_bounce(const tr_meeting *meeting) {
    const tr_contacts *contacts = &meeting->tick->flights[meeting->player].contacts;
    tr_vector left = tr_vector_subtract(meeting->ball->velocity, meeting->incoming);
    tr_fixed shares[TR_MAX_CONTACTS] = {0};
    for (int round = contacts->count > 1 ? SHARING_ROUNDS : 1; round > 0; round--) {
        for (uint32_t index = 0; index < contacts->count; index++) {
            tr_vector normal = contacts->items[index].normal;
            tr_fixed more = tr_maximum(tr_dot(normal, left), tr_negate(shares[index]));
            shares[index] = tr_add(shares[index], more);
            left = tr_vector_step(left, normal, tr_negate(more));
        }
    }
    return shares[meeting->contact - contacts->items];
}

/* The impulse that the ball took from this contact, and any that a squeeze left unanswered. */
static tr_fixed impulse_of(const tr_meeting *meeting) {
    const tr_contact *contact = meeting->contact;
    tr_fixed taken = share_of_bounce(meeting);
    tr_fixed needed =
        tr_dot(contact->normal, tr_vector_subtract(contact->velocity, meeting->incoming));
    bool squeezed = meeting->ball->squeezed && tr_less(contact->distance, meeting->ball->radius);
    return squeezed ? tr_maximum(taken, tr_absolute(needed)) : taken;
}

/* Metres; positive where a push along `normal` on the ball turns the seesaw forwards. */
static tr_fixed lever_of(const tr_press *press, tr_vector normal) {
    return tr_clamp(tr_negate(tr_dot(press->swing, normal)), tr_negate(LONGEST_LEVER),
                    LONGEST_LEVER);
}

/* The balls' own inertia joins the seesaw's. Without it a light seesaw would overshoot and ring. */
static void add_load(tr_tick *tick, const tr_press *press) {
    if (press->seesaw) {
        tr_seesaw_state *motion = &tr_seesaws_of(tick->state)[press->seesaw - 1];
        tr_fixed lever = lever_of(press, tr_normalise(press->impulse));
        motion->load = tr_minimum(tr_add(motion->load, tr_multiply(lever, lever)), MOST_IN_A_TICK);
    }
}

void tr_seesaw_answer(const tr_meeting *meeting, tr_responses *responses) {
    (void)responses;
    tr_tick *tick = meeting->tick;
    const tr_object *object = meeting->object;
    tr_fixed impulse = impulse_of(meeting);
    if (impulse.raw <= 0) {
        return;
    }
    tr_press *press = &tick->presses[meeting->player];
    if (press->seesaw != object->seesaw) {
        add_load(tick, press);
        *press = (tr_press){.seesaw = object->seesaw};
    }
    const tr_seesaw *seesaw = &tick->stage->seesaws[object->seesaw - 1];
    tr_pose pose = tr_body_frame(tick->stage, tick->state, seesaw->body, meeting->time).pose;
    press->swing = tr_cross(axis_of(&pose.rotation, seesaw->axis),
                            tr_vector_subtract(meeting->ball->position, pose.position));
    press->impulse = tr_limit_length(
        tr_vector_step(press->impulse, meeting->contact->normal, impulse), MOST_IN_A_TICK);
    press->launched |= tr_is_kind(object, TR_KIND_SPRING) || tr_is_kind(object, TR_KIND_BUMPER);
    tr_seesaw_state *motion = &tr_seesaws_of(tick->state)[object->seesaw - 1];
    tr_fixed moment = tr_multiply(impulse, lever_of(press, meeting->contact->normal));
    motion->impulse =
        tr_clamp(tr_add(motion->impulse, moment), tr_negate(MOST_IN_A_TICK), MOST_IN_A_TICK);
}

static void announce_stop(tr_tick *tick, const tr_seesaw *seesaw, tr_fixed rate) {
    tr_emit(
        tick,
        (tr_event){.kind = TR_EVENT_SEESAW_STOP,
                   .player = TR_NO_PLAYER,
                   .node = tick->stage->bodies[seesaw->body].node,
                   .position =
                       tr_body_frame(tick->stage, tick->state, seesaw->body, TR_ZERO).pose.position,
                   .amount = tr_per_second(tr_absolute(rate))});
}

/* `change` is in degrees a tick. */
static void give_way(tr_tick *tick, uint32_t seesaw, tr_fixed change) {
    for (uint32_t player = 0; player < tick->state->options.players; player++) {
        const tr_press *press = &tick->presses[player];
        tr_ball *ball = &tick->state->balls[player];
        if (press->seesaw == seesaw && !press->launched && ball->phase == TR_PHASE_PLAYING &&
            tick->flights[player].moves == 0) {
            tr_vector normal = tr_normalise(press->impulse);
            tr_fixed speed = tr_multiply(lever_of(press, normal), tr_radians(change));
            ball->velocity =
                tr_limit_speed(tr_vector_step(ball->velocity, normal, tr_negate(speed)));
        }
    }
}

static void step_seesaw(tr_tick *tick, uint32_t index, tr_seesaw_state *motion) {
    const tr_seesaw *seesaw = &tick->stage->seesaws[index];
    motion->angle = tr_add(motion->angle, motion->rate);
    tr_fixed inertia = tr_add(TR_ONE, tr_multiply(seesaw->responsiveness, motion->load));
    tr_fixed push = tr_multiply_divide(seesaw->responsiveness, motion->impulse, inertia);
    push = tr_degrees(tr_clamp(push, tr_whole(-1), TR_ONE));
    tr_fixed pull = tr_divide(tr_multiply(seesaw->spring, motion->angle), inertia);
    tr_fixed wanted = tr_multiply(tr_add(motion->rate, tr_subtract(push, pull)), seesaw->retained);
    /* The spring's step is implicit, or a stiff one would rattle a light seesaw against a ball and
     * pump energy into it. */
    wanted = tr_divide(wanted, tr_add(TR_ONE, seesaw->spring));
    wanted = tr_clamp(wanted, tr_negate(seesaw->top_rate), seesaw->top_rate);
    tr_fixed rate = tr_clamp(wanted, tr_subtract(tr_negate(seesaw->limit), motion->angle),
                             tr_subtract(seesaw->limit, motion->angle));
    if (rate.raw != wanted.raw && rate.raw != 0 && tr_less(AUDIBLE_STOP, tr_absolute(wanted))) {
        announce_stop(tick, seesaw, wanted);
    }
    /* Only as far as the balls changed its rate: its spring and its stops cannot pull on them. */
    tr_fixed change = tr_subtract(rate, motion->rate);
    give_way(tick, index + 1,
             tr_clamp(push, tr_minimum(change, TR_ZERO), tr_maximum(change, TR_ZERO)));
    bool at_rest = tr_less(tr_add(tr_absolute(motion->angle), tr_absolute(rate)), AT_REST);
    *motion =
        at_rest ? (tr_seesaw_state){0} : (tr_seesaw_state){.angle = motion->angle, .rate = rate};
}

void tr_step_seesaws(tr_tick *tick) {
    for (uint32_t player = 0; player < tick->state->options.players; player++) {
        add_load(tick, &tick->presses[player]);
    }
    for (uint32_t index = 0; index < tick->stage->seesaw_count; index++) {
        tr_seesaw_state *motion = &tr_seesaws_of(tick->state)[index];
        if (motion->angle.raw | motion->rate.raw | motion->impulse.raw | motion->load.raw) {
            step_seesaw(tick, index, motion);
        }
    }
}
