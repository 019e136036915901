/* One step's working memory, which lives on the stack. Within a tick, time runs from 0 to 1, and
 * each ball flies in straight lines from one meeting to the next. */
#ifndef TR_SIM_TICK_H
#define TR_SIM_TICK_H

#include "collide/contacts.h"
#include "sim/mover.h"
#include "sim/nearby.h"
#include "sim/state.h"

#define TR_NO_SENSOR UINT32_MAX
#define TR_FALL_PLANE (UINT32_MAX - 1)

/* A ball's current straight line. Its position in the state is where it was at `start`. */
typedef struct tr_flight {
    tr_fixed start, end;
    uint32_t sensor;       /* the object that it meets at `end`, or one of the two above */
    bool starts_inside;    /* that sensor */
    tr_vector arrived_at;  /* its position at `start`, before contacts pushed it */
    bool grounded;         /* in this tick; drag has been applied */
    uint32_t moves;        /* wormholes and teleports taken in this tick */
    tr_fixed gravity_from; /* how far away the object is that turned gravity in this tick */
    tr_contacts contacts;  /* at `start` */
    tr_nearby nearby;
} tr_flight;

/* What a ball has done, in this tick, to the last seesaw that it touched. */
typedef struct tr_press {
    uint32_t seesaw;   /* counted from 1; 0 for none */
    tr_vector impulse; /* that the ball took */
    tr_vector swing;   /* how far the seesaw's point at the ball's centre goes in a radian */
    bool launched;     /* by a spring or a bumper, which has set its speed */
} tr_press;

typedef struct tr_tick {
    const tr_stage *stage;
    tr_state *state;
    tr_events *events; /* may be NULL */
    tr_flight flights[TR_MAX_PLAYERS];
    tr_press presses[TR_MAX_PLAYERS];
    tr_recent_movers movers;
} tr_tick;

/* The one tolerance of collision: 2 mm for the usual ball. A surface this near is touched, a sweep
 * lets the ball sink this far before it stops it, and a curved path may stray this far from its
 * chord. Smaller means more sub-steps in fast machinery; larger, visible sinking. */
TR_INLINE tr_fixed tr_skin(const tr_ball *ball) {
    return (tr_fixed){ball->radius.raw >> 8};
}

/* Fills in the event's tick. A repeat of its key keeps the one with the greater amount. */
void tr_emit(tr_tick *tick, tr_event event);

#endif
