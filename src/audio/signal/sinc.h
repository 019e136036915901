/* Tables for reading a signal between its samples, by a sinc under a Kaiser window. A table has a
 * row for each of some evenly spaced phases: its taps, then how each differs in the next row. The
 * taps for a place between samples n and n + 1 start at sample n + 1 - taps / 2. */
#ifndef TR_AUDIO_SIGNAL_SINC_H
#define TR_AUDIO_SIGNAL_SINC_H

#include <stdbool.h>
#include <stddef.h>

typedef struct tr_sinc {
    int taps; /* a multiple of 8 */
    int phases;
    float *rows; /* aligned to 64 bytes; free it */
} tr_sinc;

/* `band` is the share of the signal's band to keep. A higher `shape` rejects more, less sharply.
 * False when out of memory. */
bool tr_sinc_make(tr_sinc *sinc, int taps, int phases, double band, double shape);

/* The signal at `fraction`, from 0 to 1, given the first of the samples under the taps. */
static inline float tr_sinc_read(const tr_sinc *sinc, const float *samples, double fraction) {
    double place = fraction * sinc->phases;
    int phase = place < sinc->phases ? (int)place : sinc->phases - 1;
    float weight = (float)(place - phase);
    const float *taps = sinc->rows + (ptrdiff_t)phase * 2 * sinc->taps;
    const float *slopes = taps + sinc->taps;
    float sums[4] = {0}; /* kept apart, so that compilers vectorise them */
    for (const float *end = slopes; taps < end; taps += 4, slopes += 4, samples += 4) {
        for (int lane = 0; lane < 4; lane++) {
            sums[lane] += (taps[lane] + weight * slopes[lane]) * samples[lane];
        }
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

#endif
