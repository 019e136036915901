/* What may be shown of a prediction. A guess can put a ball through the goal, off the edge or onto
 * a coin that it never reaches, so those stay hidden until they are confirmed. */
#ifndef TR_ROLLBACK_VEIL_H
#define TR_ROLLBACK_VEIL_H

#include <trundle/sim.h>

/* Makes `shown` the predicted state, but with the confirmed one's pickups, and with each ball whose
 * end is only predicted still playing. Returns those balls, as bits. It is not for stepping. */
uint32_t tr_veil(const tr_stage *stage, tr_state *shown, const tr_state *predicted,
                 const tr_state *confirmed);

#endif
