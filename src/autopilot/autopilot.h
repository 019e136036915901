/* The autopilot searches for inputs that finish a stage, and then for faster ones. It works in
 * rounds and knows no clock: the caller decides when to stop. After the same number of rounds with
 * the same options it has the same run, whatever the number of threads. docs/architecture.md gives
 * the method. */
#ifndef TR_AUTOPILOT_AUTOPILOT_H
#define TR_AUTOPILOT_AUTOPILOT_H

#include <trundle/sim.h>

typedef struct tr_autopilot_options {
    uint32_t seed;
    uint32_t threads; /* 0 means 1 */
    uint32_t goal;    /* the node of the only goal that counts, from 1; 0 for any */
    bool cautious;
    const tr_vector *route; /* points to pass in order; they must outlive the autopilot */
    uint32_t route_count;
    bool (*gives_up)(void *context); /* if given, is asked now and then while the stage is mapped */
    void *context;
} tr_autopilot_options;

/* How far it has got: the most coins and switches, and with those the nearest to what is next. */
typedef struct tr_autopilot_progress {
    tr_vector position;
    uint32_t tick;
    uint64_t coins, coins_needed; /* by value, or in a bonus stage by number */
    uint32_t heading_for;         /* a node, counted from 1; 0 for a point of the route */
    tr_fixed distance;            /* to that, in a straight line */
} tr_autopilot_progress;

typedef struct tr_autopilot_status {
    uint64_t steps;         /* ticks simulated */
    const tr_input *inputs; /* of the best finish, until the next round; NULL if there is none */
    uint32_t ticks;
    uint64_t time_ms;
    tr_autopilot_progress farthest;
} tr_autopilot_status;

typedef struct tr_autopilot tr_autopilot;

/* Maps the stage, which must outlive it. NULL when out of memory, or if the caller gives up. */
tr_autopilot *tr_autopilot_create(const tr_stage *stage, const tr_autopilot_options *options);
void tr_autopilot_destroy(tr_autopilot *pilot);

/* One round, of some milliseconds. False, for good, once memory has run out. */
bool tr_autopilot_work(tr_autopilot *pilot);
const tr_autopilot_status *tr_autopilot_get_status(const tr_autopilot *pilot);

#endif
