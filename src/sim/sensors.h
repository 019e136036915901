/* Objects that a ball meets without colliding. They are swept like solids, so none is missed. */
#ifndef TR_SIM_SENSORS_H
#define TR_SIM_SENSORS_H

#include "sim/response.h"

/* A stretch of a ball's path, in a body's frame. */
typedef struct tr_chord {
    tr_vector arrived_at; /* where it was before contacts pushed it to the start */
    tr_vector start, path;
} tr_chord;

/* No sensor is met from farther than this outside its box. */
TR_INLINE tr_fixed tr_sensing_reach(const tr_ball *ball) {
    return tr_times(ball->radius, 2);
}

/* A centre this far past a gate's plane may have crossed it between two chords: by rounding, or on
 * a moving gate by the chords' own error. It counts as crossing. */
TR_INLINE tr_fixed tr_gate_slack(const tr_ball *ball, const tr_object *gate) {
    return gate->anchor.body ? tr_times(tr_skin(ball), 2) : TR_RATIO(1, 65536);
}

/* The share of the chord at which the ball meets a sensor, as in collide/sweep.h. */
tr_fixed tr_sweep_sensor(const tr_tick *tick, uint32_t player, const tr_object *object,
                         const tr_chord *chord);

/* Carries out the meeting that a ball's flight has ended in. */
void tr_meet_sensor(tr_tick *tick, uint32_t player);

#endif
