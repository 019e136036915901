/* Ball against ball. Balls weigh the same whatever their size, and walls always win: a ball is
 * pushed by another only as far as is safe, and then placed again. Sets of players are bit masks.
 */
#ifndef TR_SIM_CROWD_H
#define TR_SIM_CROWD_H

#include "sim/tick.h"

/* The first time from `now` at which two flights meet, with those two in `hit`; or TR_NEVER. */
tr_fixed tr_first_ball_hit(const tr_tick *tick, uint32_t playing, tr_fixed now, uint32_t *hit);

/* The group, and all who touch it at `now`, directly or through others. */
uint32_t tr_widen_group(const tr_tick *tick, uint32_t playing, uint32_t group, tr_fixed now);

/* For placed balls whose flights start at one time: undoes their overlaps. */
void tr_separate_group(tr_tick *tick, uint32_t group);

/* Then, once their contacts have answered: bounces them off each other. */
void tr_bounce_group(tr_tick *tick, uint32_t group);

#endif
