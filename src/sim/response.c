#include "sim/response.h"

#include "sim/ball.h"

enum {
    FLUSH = 1 << 12, /* raw; two surfaces whose slopes differ by less are level with each other */
    MOST_BOOSTS = 4,
    SMALLEST_SIZE = 1,
    LARGEST_SIZE = 3
};

void tr_respond_event(tr_responses *responses, tr_event_kind kind, uint32_t node,
                      tr_vector direction, tr_fixed amount) {
    *tr_respond(responses, TR_RESPONSE_EVENT) =
        (tr_response){TR_RESPONSE_EVENT, .event = {kind, node, direction, amount}};
}

void tr_respond_gravity(tr_responses *responses, tr_vector down, tr_fixed distance, uint8_t hold) {
    *tr_respond(responses, TR_RESPONSE_TURN_GRAVITY) =
        (tr_response){TR_RESPONSE_TURN_GRAVITY, .gravity = {down, distance, hold}};
}

void tr_respond_jump(tr_responses *responses, const tr_meeting *meeting, tr_vector position,
                     tr_basis turn) {
    tr_respond_event(responses, TR_EVENT_WARP_IN, meeting->object->node, TR_ORIGIN, TR_ZERO);
    *tr_respond(responses, TR_RESPONSE_MOVE) =
        (tr_response){TR_RESPONSE_MOVE, .move = {position, turn}};
    tr_respond_event(responses, TR_EVENT_WARP_OUT, meeting->object->target, TR_ORIGIN, TR_ZERO);
}

void tr_respond_finish(tr_responses *responses, tr_phase phase, uint32_t warp) {
    *tr_respond(responses, TR_RESPONSE_FINISH) =
        (tr_response){TR_RESPONSE_FINISH, .finish = {phase, warp}};
}

static bool is_special(const tr_contact *contact, const tr_ground *ground) {
    return ground->surface != TR_SURFACE_NORMAL || !tr_vector_is_zero(contact->velocity);
}

/* The ground is the contact that most nearly holds the ball up. A belt, a turntable or a patch of
 * ice that is laid flush with a plain floor wins over it. */
static void offer_ground(tr_meeting *meeting, const tr_ground *ground) {
    const tr_contact *best = meeting->ground_contact;
    tr_vector down = meeting->ball->down;
    int64_t lead =
        best ? tr_dot(tr_vector_subtract(best->normal, meeting->contact->normal), down).raw
             : TR_FIXED_ONE;
    if (lead > FLUSH || (lead >= -FLUSH && is_special(meeting->contact, ground) &&
                         !is_special(best, &meeting->ground))) {
        meeting->ground_contact = meeting->contact;
        meeting->ground = *ground;
    }
}

static void turn_gravity(const tr_meeting *meeting, tr_ball *ball, const tr_response *response) {
    tr_flight *flight = &meeting->tick->flights[meeting->player];
    if (tr_less(flight->gravity_from, response->gravity.distance)) {
        return;
    }
    flight->gravity_from = response->gravity.distance;
    tr_turn_gravity(meeting->tick, meeting->player, response->gravity.down, meeting->time);
    ball->gravity_hold = response->gravity.hold;
    if (ball->gravity_hold == 0) {
        ball->lasting_down = ball->down;
    }
}

static void move(const tr_meeting *meeting, tr_ball *ball, const tr_response *response) {
    tr_flight *flight = &meeting->tick->flights[meeting->player];
    ball->position = flight->arrived_at = response->move.position;
    tr_turn_ball(ball, &response->move.turn);
    ball->teleports++;
    ball->teleport_tick = meeting->tick->state->tick + 2;
    flight->moves++;
}

static void resize(tr_ball *ball, int64_t steps) {
    int64_t size = ball->size + steps;
    if (size >= SMALLEST_SIZE && size <= LARGEST_SIZE) {
        ball->size = (uint8_t)size;
    }
}

static void apply(tr_meeting *meeting, const tr_response *response) {
    tr_ball *ball = &meeting->tick->state->balls[meeting->player];
    switch (response->type) {
    case TR_RESPONSE_EVENT:
        tr_emit(meeting->tick,
                (tr_event){0, response->event.kind, (uint8_t)meeting->player, response->event.node,
                           ball->position, response->event.direction, response->event.amount});
        break;
    case TR_RESPONSE_GROUND:
        offer_ground(meeting, &response->ground);
        break;
    case TR_RESPONSE_BELT:
        meeting->contact->velocity = tr_vector_add(
            meeting->contact->velocity, tr_flatten(response->vector, meeting->contact->normal));
        break;
    case TR_RESPONSE_SET_VELOCITY:
        ball->velocity = tr_limit_speed(response->vector);
        break;
    case TR_RESPONSE_TURN_GRAVITY:
        turn_gravity(meeting, ball, response);
        break;
    case TR_RESPONSE_MOVE:
        move(meeting, ball, response);
        break;
    case TR_RESPONSE_STAY:
        ball->teleport_tick = meeting->tick->state->tick + 2;
        break;
    case TR_RESPONSE_ADD_COINS:
        ball->coins += (uint64_t)response->count;
        break;
    case TR_RESPONSE_BOOST:
        ball->boosts = (uint8_t)(ball->boosts + (ball->boosts < MOST_BOOSTS));
        break;
    case TR_RESPONSE_RESIZE:
        resize(ball, response->count);
        break;
    case TR_RESPONSE_FINISH:
        ball->warp = response->finish.warp;
        tr_finish(meeting->tick, meeting->player, response->finish.phase, meeting->time,
                  meeting->object->node);
        break;
    }
}

void tr_meet(tr_meeting *meeting, tr_kind kind) {
    tr_responses responses;
    responses.count = 0;
    tr_methods_of(kind)->answer(meeting, &responses);
    for (uint32_t index = 0; index < responses.count; index++) {
        apply(meeting, &responses.items[index]);
    }
}
