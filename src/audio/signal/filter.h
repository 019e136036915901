/* The low-pass of voices and buses: two poles, Butterworth, in the state-variable form that stays
 * stable and smooth while its cutoff moves. Near the top it blends into no filter at all. */
#ifndef TR_AUDIO_SIGNAL_FILTER_H
#define TR_AUDIO_SIGNAL_FILTER_H

#include "audio/signal/block.h"

/* Cutoffs glide as octaves below 20 kHz, so that 0 is no filter. */
float tr_octaves_closed(float cutoff);

enum {
    TR_FILTER_KEEP,
    TR_FILTER_CROSS,
    TR_FILTER_FEED,
    TR_FILTER_WET,
    TR_FILTER_TERMS
};

typedef struct tr_filter {
    float terms[TR_FILTER_TERMS];
} tr_filter;

tr_filter tr_filter_design(float octaves_closed, uint32_t rate);

/* One sample. `band` and `low` are the filter's memory. */
static inline float tr_filter_step(tr_filter filter, float *band, float *low, float input) {
    const float *terms = filter.terms;
    float error = input - *low;
    float rise = terms[TR_FILTER_CROSS] * *band + terms[TR_FILTER_FEED] * error;
    *band = terms[TR_FILTER_KEEP] * *band + terms[TR_FILTER_CROSS] * error;
    *low += rise;
    return input + terms[TR_FILTER_WET] * (0.5F * rise - error);
}

typedef struct tr_stereo_filter {
    tr_filter setting;
    float band[2], low[2];
} tr_stereo_filter;

/* Filters in place, while the setting ramps to `next`. An open filter touches nothing. */
void tr_filter_block(tr_stereo_filter *filter, tr_filter next, tr_block *block);

#endif
