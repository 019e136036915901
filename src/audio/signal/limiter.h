/* The master limiter. It sees one block ahead, so its gain is already down when a peak comes, and
 * nothing is clipped. While all is below the ceiling its gain is exactly 1. */
#ifndef TR_AUDIO_SIGNAL_LIMITER_H
#define TR_AUDIO_SIGNAL_LIMITER_H

#include "audio/signal/block.h"

typedef struct tr_limiter {
    float ceiling, gain;
    float release;         /* the share of the way back to 1 that a block covers */
    int hold, hold_blocks; /* the gain waits, so as not to ride the waves of a low note */
    bool primed;
    tr_block ahead;
    float ahead_gain; /* the most that `ahead` allows */
} tr_limiter;

void tr_limiter_init(tr_limiter *limiter, float ceiling, uint32_t rate);

/* Takes a block, and puts the one before it in `output`. False the first time, when none is. */
bool tr_limiter_pass(tr_limiter *limiter, const tr_block *input, tr_block *output);

#endif
