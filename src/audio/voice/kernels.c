/* The kernels in plain C, shaped so that a compiler can vectorise them. */
#include "audio/voice/kernels.h"

static void resample(const tr_sinc *sinc, const float *samples, tr_stride stride,
                     float lane[TR_BLOCK]) {
    double place = stride.start;
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        int whole = (int)place;
        lane[frame] = tr_sinc_read(sinc, samples + whole, place - whole);
        place += stride.step;
        stride.step += stride.change;
    }
}

static void mix(tr_lanes *lanes) {
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        for (int lane = 0; lane < TR_LANES; lane++) {
            float terms[TR_LANE_TERMS];
            for (int term = 0; term < TR_LANE_TERMS; term++) {
                terms[term] = lanes->terms[term][lane] + (float)frame * lanes->slopes[term][lane];
            }
            tr_filter filter = {{terms[0], terms[1], terms[2], terms[3]}};
            float sample = tr_filter_step(filter, &lanes->band[lane], &lanes->low[lane],
                                          lanes->samples[lane][frame]);
            lanes->sums[frame][0][lane] += terms[TR_LANE_LEFT] * sample;
            lanes->sums[frame][1][lane] += terms[TR_LANE_RIGHT] * sample;
        }
    }
}

tr_kernels tr_portable_kernels(void) {
    return (tr_kernels){resample, mix};
}
