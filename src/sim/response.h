/* How objects and balls talk. An object is told of a meeting, may change its own part of the
 * state, and answers with responses. The ball applies them in order, and knows no kind by name.
 * A new kind is a file in objects/, a row in objects/kinds.c, and its data in src/stage. */
#ifndef TR_SIM_RESPONSE_H
#define TR_SIM_RESPONSE_H

#include "sim/mover.h"
#include "sim/tick.h"

typedef enum tr_response_type {
    TR_RESPONSE_EVENT,
    TR_RESPONSE_GROUND,       /* this contact can be stood on */
    TR_RESPONSE_BELT,         /* this contact's surface slides at `vector` */
    TR_RESPONSE_SET_VELOCITY, /* to `vector` */
    TR_RESPONSE_TURN_GRAVITY,
    TR_RESPONSE_MOVE,
    TR_RESPONSE_STAY,      /* it is still inside the teleport that it arrived in */
    TR_RESPONSE_ADD_COINS, /* `count` of value */
    TR_RESPONSE_BOOST,
    TR_RESPONSE_RESIZE, /* by `count` steps */
    TR_RESPONSE_FINISH
} tr_response_type;

typedef struct tr_ground {
    tr_surface surface;
    tr_fixed drag;     /* per tick */
    tr_fixed steering; /* how strongly tilt acts; 1 as a rule */
    bool soft;         /* nothing bounces off it */
} tr_ground;

typedef struct tr_response {
    tr_response_type type;
    union {
        tr_vector vector;
        int64_t count;
        tr_ground ground;
        struct {
            tr_event_kind kind;
            uint32_t node;
            tr_vector direction;
            tr_fixed amount;
        } event; /* at the ball */
        struct {
            tr_vector down;
            tr_fixed distance; /* in a tick, the nearest object wins */
            uint8_t hold;      /* ticks until it turns back; 0 for never */
        } gravity;
        struct {
            tr_vector position;
            tr_basis turn; /* of its gravity and heading */
        } move;            /* without sweeping */
        struct {
            tr_phase phase;
            uint32_t warp;
        } finish;
    };
} tr_response;

typedef struct tr_responses {
    uint32_t count;
    tr_response items[4];
} tr_responses;

typedef struct tr_meeting {
    tr_tick *tick;
    uint32_t player;
    const tr_ball *ball;
    const tr_object *object;
    tr_fixed time;
    bool starts_inside;  /* a sensor: the ball did not travel into it */
    tr_contact *contact; /* a solid; the next three are for solids too */
    bool hardest;        /* of this kind's contacts, it is the one most pressed into */
    tr_vector incoming;  /* after the bounce: the ball's velocity before it */
    tr_ground ground;    /* for the ball's use */
    const tr_contact *ground_contact;
} tr_meeting;

typedef struct tr_kind_methods {
    void (*answer)(const tr_meeting *meeting, tr_responses *responses);
    /* For a sensor: whether it is worth meeting now. NULL means always. */
    bool (*is_live)(const tr_tick *tick, uint32_t player, const tr_object *object);
} tr_kind_methods;

const tr_kind_methods *tr_methods_of(tr_kind kind);

/* Asks one kind of the meeting's object for its responses, and applies them. */
void tr_meet(tr_meeting *meeting, tr_kind kind);

TR_INLINE tr_response *tr_respond(tr_responses *responses, tr_response_type type) {
    tr_response *response = &responses->items[responses->count++];
    response->type = type;
    return response;
}

void tr_respond_event(tr_responses *responses, tr_event_kind kind, uint32_t node,
                      tr_vector direction, tr_fixed amount);
void tr_respond_gravity(tr_responses *responses, tr_vector down, tr_fixed distance, uint8_t hold);
/* A move to the meeting object's target, with an event at each end. */
void tr_respond_jump(tr_responses *responses, const tr_meeting *meeting, tr_vector position,
                     tr_basis turn);
void tr_respond_finish(tr_responses *responses, tr_phase phase, uint32_t warp);

/* Where the meeting's object is, and where its body is. */
TR_INLINE tr_frame tr_object_frame(const tr_meeting *meeting) {
    return tr_anchor_frame(meeting->tick->stage, meeting->tick->state, &meeting->object->anchor,
                           meeting->time);
}

TR_INLINE tr_frame tr_carrier_frame(const tr_meeting *meeting) {
    return tr_body_frame(meeting->tick->stage, meeting->tick->state, meeting->object->anchor.body,
                         meeting->time);
}

#endif
