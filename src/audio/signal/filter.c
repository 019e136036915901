#include "audio/signal/filter.h"

#define OPEN_CUTOFF 20000.0F
#define LOWEST_CUTOFF 10.0F
#define BLEND_OCTAVES 0.25F

float tr_octaves_closed(float cutoff) {
    return cutoff > 0 ? log2f(OPEN_CUTOFF / tr_bound(cutoff, LOWEST_CUTOFF, OPEN_CUTOFF)) : 0;
}

tr_filter tr_filter_design(float octaves_closed, uint32_t rate) {
    float share = OPEN_CUTOFF * exp2f(-octaves_closed) / (float)rate;
    float slope = tanf((float)TR_PI * tr_bound(share, 0, 0.45F));
    float scale = 2 / (1 + slope * (slope + sqrtf(2)));
    return (tr_filter){{[TR_FILTER_KEEP] = scale - 1,
                        [TR_FILTER_CROSS] = scale * slope,
                        [TR_FILTER_FEED] = scale * slope * slope,
                        [TR_FILTER_WET] = tr_bound(octaves_closed / BLEND_OCTAVES, 0, 1)}};
}

void tr_filter_block(tr_stereo_filter *filter, tr_filter next, tr_block *block) {
    tr_stereo_filter now = *filter;
    if (now.setting.terms[TR_FILTER_WET] == 0 && next.terms[TR_FILTER_WET] == 0) {
        const float *last = block->samples[TR_BLOCK - 1];
        *filter = (tr_stereo_filter){.setting = next, .low = {last[0], last[1]}};
        return;
    }
    tr_filter slope;
    for (int term = 0; term < TR_FILTER_TERMS; term++) {
        slope.terms[term] = (next.terms[term] - now.setting.terms[term]) / TR_BLOCK;
    }
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        for (int side = 0; side < 2; side++) {
            float *sample = &block->samples[frame][side];
            *sample = tr_filter_step(now.setting, &now.band[side], &now.low[side], *sample);
        }
        for (int term = 0; term < TR_FILTER_TERMS; term++) {
            now.setting.terms[term] += slope.terms[term];
        }
    }
    *filter = now;
    filter->setting = next;
}
