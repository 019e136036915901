/* Measures how hard a stage is. The follower knows one run that finishes it, and tries to steer
 * along that in a single pass: it sees the ball late, and its hand lags and shakes in ways that it
 * cannot foresee. Where a stage forgives little, it falls. */
#ifndef TR_AUTOPILOT_FOLLOWER_H
#define TR_AUTOPILOT_FOLLOWER_H

#include <trundle/replay.h>

typedef struct tr_follower tr_follower;

/* The stage must outlive it. NULL, with the reason in the report, unless the replay is one
 * player's, and verifies as a finish. */
tr_follower *tr_follower_create(const tr_stage *stage, const tr_replay *run, tr_report *report);
void tr_follower_destroy(tr_follower *self);

/* One try, and how it ended. It is still playing if it gave up, long after the run had finished. */
tr_player tr_follower_try(tr_follower *self, uint32_t seed, tr_vector *last_footing);

/* The player after up to `ticks` of holding the stick still at `forward`. */
tr_player tr_follower_hold(tr_follower *self, int8_t forward, uint32_t ticks);

/* Whether a ball that is left alone is, after two seconds, out or on its way there. */
bool tr_follower_idle_falls(tr_follower *self);

#endif
