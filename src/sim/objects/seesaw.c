/* A seesaw turns at a steady rate through each tick, so that it is swept like any other body. What
 * the balls did to it changes that rate when the tick ends. */
#include "sim/objects/objects.h"

#include "fixed/angle.h"

/* These keep the sums in range; no real seesaw comes near them. */
#define LONGEST_LEVER tr_whole(1000)
#define MOST_IN_A_TICK tr_whole(1000000)

#define AT_REST ((tr_fixed){1 << 12})                  /* degrees, and degrees a tick */
#define AUDIBLE_STOP TR_RATIO(10, TR_TICKS_PER_SECOND) /* degrees a tick */

static tr_vector axis_of(const tr_basis *rotation, int axis) {
    if (axis == 0) {
        return rotation->x;
    }
    return axis == 1 ? rotation->y : rotation->z;
}

/* The impulse that the ball took from this contact, and any that a squeeze left unanswered. */
static tr_fixed impulse_of(const tr_meeting *meeting) {
    const tr_contact *contact = meeting->contact;
    tr_vector velocity = meeting->ball->velocity;
    tr_fixed taken = tr_dot(contact->normal, tr_vector_subtract(velocity, meeting->incoming));
    tr_fixed needed =
        tr_dot(contact->normal, tr_vector_subtract(contact->velocity, meeting->incoming));
    bool squeezed = meeting->ball->squeezed && tr_less(contact->distance, meeting->ball->radius);
    return squeezed ? tr_maximum(taken, tr_absolute(needed)) : (needed.raw > 0 ? taken : TR_ZERO);
}

void tr_seesaw_answer(const tr_meeting *meeting, tr_responses *responses) {
    (void)responses;
    tr_tick *tick = meeting->tick;
    const tr_seesaw *seesaw = &tick->stage->seesaws[meeting->object->seesaw - 1];
    tr_seesaw_state *motion = &tr_seesaws_of(tick->state)[meeting->object->seesaw - 1];
    tr_fixed impulse = impulse_of(meeting);
    if (impulse.raw <= 0) {
        return;
    }
    tr_pose pose = tr_body_frame(tick->stage, tick->state, seesaw->body, meeting->time).pose;
    tr_vector arm = tr_vector_subtract(meeting->ball->position, pose.position);
    tr_fixed lever =
        tr_dot(axis_of(&pose.rotation, seesaw->axis), tr_cross(meeting->contact->normal, arm));
    lever = tr_clamp(lever, tr_negate(LONGEST_LEVER), LONGEST_LEVER);
    motion->impulse = tr_clamp(tr_add(motion->impulse, tr_multiply(impulse, lever)),
                               tr_negate(MOST_IN_A_TICK), MOST_IN_A_TICK);
    motion->load = tr_minimum(tr_add(motion->load, tr_multiply(lever, lever)), MOST_IN_A_TICK);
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

/* The balls' own inertia joins the seesaw's. Without it a light seesaw would overshoot and ring. */
static tr_fixed next_rate(const tr_seesaw *seesaw, const tr_seesaw_state *motion) {
    tr_fixed inertia = tr_add(TR_ONE, tr_multiply(seesaw->responsiveness, motion->load));
    tr_fixed push = tr_multiply_divide(seesaw->responsiveness, motion->impulse, inertia);
    push = tr_degrees(tr_clamp(push, tr_whole(-1), TR_ONE));
    tr_fixed pull = tr_divide(tr_multiply(seesaw->spring, motion->angle), inertia);
    tr_fixed rate = tr_multiply(tr_add(motion->rate, tr_subtract(push, pull)), seesaw->retained);
    return tr_clamp(rate, tr_negate(seesaw->top_rate), seesaw->top_rate);
}

static void step_seesaw(tr_tick *tick, const tr_seesaw *seesaw, tr_seesaw_state *motion) {
    motion->angle = tr_add(motion->angle, motion->rate);
    tr_fixed wanted = next_rate(seesaw, motion);
    tr_fixed rate = tr_clamp(wanted, tr_subtract(tr_negate(seesaw->limit), motion->angle),
                             tr_subtract(seesaw->limit, motion->angle));
    if (rate.raw != wanted.raw && rate.raw != 0 && tr_less(AUDIBLE_STOP, tr_absolute(wanted))) {
        announce_stop(tick, seesaw, wanted);
    }
    bool at_rest = tr_less(tr_add(tr_absolute(motion->angle), tr_absolute(rate)), AT_REST);
    *motion =
        at_rest ? (tr_seesaw_state){0} : (tr_seesaw_state){.angle = motion->angle, .rate = rate};
}

void tr_step_seesaws(tr_tick *tick) {
    for (uint32_t index = 0; index < tick->stage->seesaw_count; index++) {
        tr_seesaw_state *motion = &tr_seesaws_of(tick->state)[index];
        if (motion->angle.raw | motion->rate.raw | motion->impulse.raw | motion->load.raw) {
            step_seesaw(tick, &tick->stage->seesaws[index], motion);
        }
    }
}
