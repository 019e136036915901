/* The inner loops of voices. A channel of a voice is resampled along time into a lane. A filter
 * cannot be vectorised along time, so eight lanes are then filtered and panned side by side. */
#ifndef TR_AUDIO_VOICE_KERNELS_H
#define TR_AUDIO_VOICE_KERNELS_H

#include "audio/signal/filter.h"
#include "audio/signal/sinc.h"

enum {
    TR_LANES = 8,
    TR_LANE_LEFT = TR_FILTER_TERMS, /* a lane's terms are its filter's, then its gains */
    TR_LANE_RIGHT,
    TR_LANE_TERMS
};

/* Where a block's frames fall in a sound: from `start`, by a step that grows by `change`. */
typedef struct tr_stride {
    double start, step, change;
} tr_stride;

static inline double tr_place_of_frame(tr_stride stride, double frame) {
    return stride.start + frame * (stride.step + (frame - 1) / 2 * stride.change);
}

typedef struct tr_lanes {
    _Alignas(32) float samples[TR_LANES][TR_BLOCK];
    float terms[TR_LANE_TERMS][TR_LANES], slopes[TR_LANE_TERMS][TR_LANES]; /* a frame */
    float band[TR_LANES], low[TR_LANES];
    float sums[TR_BLOCK][2][TR_LANES]; /* of all lanes so far, still side by side */
} tr_lanes;

typedef struct tr_kernels {
    /* `samples` is the first under the taps at place 0. It may read one past the last needed. */
    void (*resample)(const tr_sinc *sinc, const float *samples, tr_stride stride,
                     float lane[TR_BLOCK]);
    /* Adds to the sums, and updates the filters' memory. */
    void (*mix)(tr_lanes *lanes);
} tr_kernels;

tr_kernels tr_portable_kernels(void);
/* The fastest that this processor and build can run. */
tr_kernels tr_best_kernels(void);

#endif
