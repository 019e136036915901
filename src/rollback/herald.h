/* Decides when events are told, so that none is told twice and no result before it is certain. A
 * ball's own brushes with the stage are told as soon as they are predicted, and remembered until
 * they are confirmed; a correction may move one to another tick, so they are matched by kind and
 * node alone. All else is told when it is confirmed. */
#ifndef TR_ROLLBACK_HERALD_H
#define TR_ROLLBACK_HERALD_H

#include <trundle/sim.h>

typedef struct tr_herald {
    uint8_t seat;
    tr_events news; /* to be told; the owner empties it */
    uint32_t early_count;
    struct tr_early_event {
        tr_event_kind kind;
        uint32_t node, tick;
        bool predicted; /* by the present prediction too */
    } early[TR_MAX_EVENTS];
} tr_herald;

void tr_herald_predict(tr_herald *self, const tr_events *events);
/* Call for every confirmed tick. */
void tr_herald_confirm(tr_herald *self, const tr_events *events, uint32_t tick);
/* The prediction starts over from the confirmed state. */
void tr_herald_roll_back(tr_herald *self);

#endif
