#include "audio/signal/limiter.h"

#define HOLD_SECONDS 0.03F
#define RELEASE_SECONDS 0.12F
#define LEAST_RISE 1e-4F /* a block, so that the gain gets all the way back */

void tr_limiter_init(tr_limiter *limiter, float ceiling, uint32_t rate) {
    *limiter = (tr_limiter){.ceiling = ceiling,
                            .release = tr_fade_step(RELEASE_SECONDS, rate),
                            .hold_blocks = (int)ceilf(1 / tr_fade_step(HOLD_SECONDS, rate))};
}

static float allowed_gain(const tr_limiter *limiter, const tr_block *block) {
    float peaks[2] = {limiter->ceiling, limiter->ceiling};
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        for (int side = 0; side < 2; side++) {
            float size = fabsf(block->samples[frame][side]);
            peaks[side] = size > peaks[side] ? size : peaks[side];
        }
    }
    return limiter->ceiling / fmaxf(peaks[0], peaks[1]);
}

static float next_gain(tr_limiter *limiter, float allowed) {
    float gain = limiter->gain;
    if (allowed < 1 && allowed < gain * 1.02F) {
        limiter->hold = limiter->hold_blocks;
    } else if (limiter->hold > 0) {
        limiter->hold--;
    } else {
        gain += (1 - gain) * limiter->release + LEAST_RISE;
    }
    return fminf(gain, allowed);
}

/* Both ends of the ramp are within what the block allows, so all of it is, but for rounding. */
static void emit(tr_limiter *limiter, float gain, tr_block *output) {
    if (gain == 1 && limiter->gain == 1) {
        *output = limiter->ahead;
        return;
    }
    *output = (tr_block){0};
    tr_block_add(output, &limiter->ahead, limiter->gain, gain);
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        for (int side = 0; side < 2; side++) {
            float *sample = &output->samples[frame][side];
            *sample = tr_bound(*sample, -limiter->ceiling, limiter->ceiling);
        }
    }
}

bool tr_limiter_pass(tr_limiter *limiter, const tr_block *input, tr_block *output) {
    float allowed = allowed_gain(limiter, input);
    float gain = allowed;
    bool primed = limiter->primed;
    if (primed) {
        gain = next_gain(limiter, fminf(allowed, limiter->ahead_gain));
        emit(limiter, gain, output);
    }
    limiter->primed = true;
    limiter->gain = gain;
    limiter->ahead = *input;
    limiter->ahead_gain = allowed;
    return primed;
}
