/* When a race or a coin hunt is over, and who won. Both follow from the state alone, so machines
 * that agree on it need not confer. */
#ifndef TR_ROLLBACK_REFEREE_H
#define TR_ROLLBACK_REFEREE_H

#include <trundle/sim.h>

/* In ticks. */
enum {
    TR_RACE_GRACE = 20 * TR_TICKS_PER_SECOND, /* for the others, once one has finished */
    TR_LONGEST_MATCH = 3600 * TR_TICKS_PER_SECOND
};

/* The tick at which it ends at the latest, as things stand. */
uint32_t tr_referee_deadline(const tr_stage *stage, const tr_state *state);
bool tr_referee_is_over(const tr_stage *stage, const tr_state *state);

/* From 1; equals share a place. A race goes by finishing time and then coins, and a hunt by coins.
 * Those who are absent come last. */
uint32_t tr_referee_place(const tr_state *state, uint32_t player);

#endif
