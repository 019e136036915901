#include "sim/impact.h"

#include "collide/solver.h"
#include "sim/ball.h"
#include "sim/response.h"

#define AUDIBLE_IMPACT TR_RATIO(1, TR_TICKS_PER_SECOND)
#define KINDS_BEFORE_BOUNCE ((UINT32_C(1) << TR_KIND_SEESAW) - 1)

enum {
    /* An impact of this many ticks of gravity is only resting, even with no bounce threshold. */
    RESTING_TICKS = 4,
    /* In one meeting, closing jaws may squirt a resting ball out at up to this many times their own
     * speed. Flatter jaws take several, and those within 0.2 degrees of parallel squeeze it. */
    SQUIRT_RATIO = 32,
    /* Walls that converge by less than one part in this many are parallel, and do not wedge. */
    PARALLEL = 65536
};

static tr_fixed softest_bounce(const tr_rules *rules) {
    return tr_maximum(rules->bounce_threshold, tr_times(rules->gravity, RESTING_TICKS));
}

tr_fixed tr_rebound(const tr_rules *rules, tr_fixed impact) {
    return tr_less(softest_bounce(rules), impact)
               ? tr_multiply(rules->restitution, tr_subtract(impact, rules->bounce_threshold))
               : TR_ZERO;
}

bool tr_is_audible(const tr_rules *rules, tr_fixed impact) {
    return tr_less(tr_maximum(AUDIBLE_IMPACT, tr_times(rules->gravity, RESTING_TICKS)), impact);
}

TR_INLINE tr_fixed closing_speed(const tr_ball *ball, const tr_contact *contact) {
    return tr_dot(contact->normal, tr_vector_subtract(contact->velocity, ball->velocity));
}

TR_INLINE tr_fixed speed_needed(const tr_ball *ball, const tr_contact *contact, bool close_gap) {
    tr_fixed gap = tr_maximum(tr_subtract(contact->distance, ball->radius), TR_ZERO);
    return tr_subtract(closing_speed(ball, contact), close_gap ? gap : TR_ZERO);
}

/* The least change of velocity that keeps the ball out of its contacts. With `close_gaps` it may
 * still cross the gap to each within a tick, so that it lands and never hovers. */
static bool find_support(const tr_ball *ball, const tr_contacts *contacts, bool close_gaps,
                         tr_vector *change) {
    if (contacts->count == 1) {
        tr_fixed need = speed_needed(ball, contacts->items, close_gaps);
        *change = tr_vector_scale(contacts->items[0].normal, tr_maximum(need, TR_ZERO));
        return true;
    }
    tr_demands demands;
    tr_fixed fastest = TR_ZERO;
    for (uint32_t index = 0; index < contacts->count; index++) {
        demands.needs[index] = speed_needed(ball, &contacts->items[index], close_gaps);
        fastest = tr_maximum(fastest, tr_length_bound(contacts->items[index].velocity));
    }
    tr_fixed speed = tr_length_bound(ball->velocity);
    demands.contacts = contacts;
    demands.tolerance = (tr_fixed){(speed.raw + fastest.raw) / PARALLEL + 16};
    demands.limit = tr_minimum(tr_add(tr_times(speed, 2), tr_times(fastest, SQUIRT_RATIO)),
                               tr_times(TR_TOP_SPEED, 2));
    return tr_solve(&demands, change);
}

void tr_support_ball(tr_tick *tick, uint32_t player) {
    tr_ball *ball = &tick->state->balls[player];
    tr_vector change;
    find_support(ball, &tick->flights[player].contacts, true, &change);
    ball->velocity = tr_limit_speed(tr_vector_add(ball->velocity, change));
}

TR_INLINE const tr_object *object_of(const tr_tick *tick, const tr_contact *contact) {
    return &tick->stage->objects[contact->triangle->object];
}

/* Of the contacts that have any of some kinds, the one that the ball presses into hardest. */
static const tr_contact *hardest_contact(const tr_meeting *meeting, uint32_t kinds) {
    const tr_contacts *contacts = &meeting->tick->flights[meeting->player].contacts;
    const tr_contact *hardest = NULL;
    for (uint32_t index = 0; index < contacts->count; index++) {
        const tr_contact *contact = &contacts->items[index];
        if ((object_of(meeting->tick, contact)->kinds & kinds) &&
            (!hardest || tr_less(closing_speed(meeting->ball, hardest),
                                 closing_speed(meeting->ball, contact)))) {
            hardest = contact;
        }
    }
    return hardest;
}

/* One bounce for all contacts together, along the change that they call for: it can never add
 * energy, as bouncing off each in turn would in a wedge. */
static void bounce(const tr_meeting *meeting, tr_ball *ball, const tr_contacts *contacts) {
    const tr_rules *rules = &meeting->tick->stage->rules;
    tr_vector change;
    bool free = find_support(ball, contacts, true, &change);
    bool gentle = !tr_longer_than(change, tr_times(rules->gravity, RESTING_TICKS));
    if (gentle || !free || !find_support(ball, contacts, false, &change)) {
        ball->velocity = tr_limit_speed(tr_vector_add(ball->velocity, change));
        return;
    }
    tr_fixed impact = tr_length(change);
    tr_vector direction = tr_normalise(change);
    if (meeting->tick->events && tr_is_audible(rules, impact)) {
        const tr_contact *hit = hardest_contact(meeting, UINT32_MAX);
        tr_emit(meeting->tick, (tr_event){0, TR_EVENT_IMPACT, (uint8_t)meeting->player,
                                          object_of(meeting->tick, hit)->node, ball->position,
                                          direction, tr_per_second(impact)});
    }
    tr_fixed rebound = meeting->ground.soft ? TR_ZERO : tr_rebound(rules, impact);
    ball->velocity =
        tr_limit_speed(tr_vector_step(tr_vector_add(ball->velocity, change), direction, rebound));
    if (contacts->count > 1) {
        tr_support_ball(meeting->tick, meeting->player);
    }
}

/* 1 - e^-drag, for the small drag of one tick. */
static tr_fixed share_lost(tr_fixed drag) {
    tr_fixed inner = tr_subtract(TR_RATIO(1, 2),
                                 tr_multiply(drag, tr_subtract(TR_RATIO(1, 6), tr_over(drag, 24))));
    return tr_multiply(drag, tr_subtract(TR_ONE, tr_multiply(drag, inner)));
}

static void stand(const tr_meeting *meeting, tr_ball *ball, tr_flight *flight) {
    const tr_contact *ground = meeting->ground_contact;
    if (ball->surface != meeting->ground.surface) {
        tr_emit(meeting->tick, (tr_event){0, TR_EVENT_SURFACE, (uint8_t)meeting->player,
                                          object_of(meeting->tick, ground)->node, ball->position,
                                          ground->normal, tr_whole(meeting->ground.surface)});
    }
    ball->surface = (uint8_t)meeting->ground.surface;
    ball->steering = meeting->ground.steering;
    ball->ground_normal = ground->normal;
    ball->ground_velocity = ground->velocity;
    if (!flight->grounded) {
        tr_vector slip =
            tr_flatten(tr_vector_subtract(ground->velocity, ball->velocity), ground->normal);
        ball->velocity = tr_vector_step(ball->velocity, slip, share_lost(meeting->ground.drag));
        flight->grounded = true;
    }
}

/* Kind by kind, in order of priority. */
static void ask_objects(tr_meeting *meeting, tr_contacts *contacts, uint32_t kinds) {
    for (; kinds; kinds &= kinds - 1) {
        tr_kind kind = (tr_kind)tr_lowest_bit(kinds);
        const tr_contact *hardest =
            contacts->count == 1 ? contacts->items : hardest_contact(meeting, UINT32_C(1) << kind);
        for (uint32_t index = 0; index < contacts->count; index++) {
            meeting->contact = &contacts->items[index];
            meeting->object = object_of(meeting->tick, meeting->contact);
            meeting->hardest = meeting->contact == hardest;
            if (tr_is_kind(meeting->object, kind)) {
                tr_meet(meeting, kind);
            }
        }
    }
}

void tr_answer_contacts(tr_tick *tick, uint32_t player) {
    tr_ball *ball = &tick->state->balls[player];
    tr_flight *flight = &tick->flights[player];
    tr_contacts *contacts = &flight->contacts;
    uint32_t kinds = 0;
    for (uint32_t index = 0; index < contacts->count; index++) {
        kinds |= object_of(tick, &contacts->items[index])->kinds;
    }
    if (kinds == 0) {
        return;
    }
    tr_meeting meeting; /* set field by field, since clearing it all shows in a profile */
    meeting.tick = tick;
    meeting.player = player;
    meeting.ball = ball;
    meeting.time = flight->start;
    meeting.ground.soft = false;
    meeting.ground_contact = NULL;
    ask_objects(&meeting, contacts, kinds & KINDS_BEFORE_BOUNCE);
    if (meeting.ground_contact) {
        stand(&meeting, ball, flight);
    }
    meeting.incoming = ball->velocity;
    bounce(&meeting, ball, contacts);
    if (kinds & ~KINDS_BEFORE_BOUNCE) {
        ask_objects(&meeting, contacts, kinds & ~KINDS_BEFORE_BOUNCE);
        tr_support_ball(tick, player);
    }
}
