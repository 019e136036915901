/* What contacts do to a ball's velocity: drag, support and bounce, with the objects' answers. */
#ifndef TR_SIM_IMPACT_H
#define TR_SIM_IMPACT_H

#include "sim/tick.h"

/* For a ball that has just been placed. */
void tr_answer_contacts(tr_tick *tick, uint32_t player);

/* Takes from its velocity whatever would drive it into its contacts. */
void tr_support_ball(tr_tick *tick, uint32_t player);

/* The speed of parting after an impact, both in metres a tick. */
tr_fixed tr_rebound(const tr_rules *rules, tr_fixed impact);

/* Whether an impact is worth an event. */
bool tr_is_audible(const tr_rules *rules, tr_fixed impact);

#endif
