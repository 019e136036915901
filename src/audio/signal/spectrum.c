#include "audio/signal/spectrum.h"

#include <kiss_fftr.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    WINDOW = 2048,
    RING = 4 * WINDOW /* a power of two, with room for the writer to run on during a read */
};

#define FIRST_EDGE 100.0F     /* Hz */
#define RANGE_DECIBELS 48.0F  /* from 0 to 1 */
#define FULL_DECIBELS (-6.0F) /* a tone this loud fills the first band */
#define TILT_DECIBELS 2.0F    /* a band: music has less in each higher one */
#define RISE_SECONDS 0.02F
#define FALL_SECONDS 0.18F
#define CALM_LIMIT 0.3F /* of the level, and of its change in a second */

struct tr_spectrum {
    uint32_t rate;
    /* Atomic, since a reader that stalls can be overtaken, which only blurs one analysis. */
    _Atomic float ring[RING];
    atomic_uint written;
    atomic_bool resting;
    pthread_mutex_t lock; /* of the plan, which has scratch space in it */
    kiss_fftr_cfg plan;
    float window[WINDOW];
};

tr_spectrum *tr_spectrum_create(uint32_t rate) {
    tr_spectrum *spectrum = calloc(1, sizeof *spectrum);
    kiss_fftr_cfg plan = kiss_fftr_alloc(WINDOW, 0, NULL, NULL);
    if (!spectrum || !plan || pthread_mutex_init(&spectrum->lock, NULL) != 0) {
        free(spectrum);
        kiss_fftr_free(plan);
        return NULL;
    }
    spectrum->rate = rate;
    spectrum->plan = plan;
    /* Hann's, scaled so that the powers of a tone's bins sum to its amplitude squared. */
    double scale = 2 / (WINDOW * sqrt(1.5));
    for (int index = 0; index < WINDOW; index++) {
        spectrum->window[index] = (float)(scale * (1 - cos(2 * TR_PI * index / WINDOW)));
    }
    return spectrum;
}

void tr_spectrum_destroy(tr_spectrum *spectrum) {
    if (spectrum) {
        pthread_mutex_destroy(&spectrum->lock);
        kiss_fftr_free(spectrum->plan);
        free(spectrum);
    }
}

void tr_spectrum_feed(tr_spectrum *spectrum, const tr_block *block) {
    unsigned written = atomic_load_explicit(&spectrum->written, memory_order_relaxed);
    for (int frame = 0; frame < TR_BLOCK; frame++) {
        float middle = (block->samples[frame][0] + block->samples[frame][1]) / 2;
        atomic_store_explicit(&spectrum->ring[written++ % RING], middle, memory_order_relaxed);
    }
    atomic_store_explicit(&spectrum->written, written, memory_order_release);
    atomic_store_explicit(&spectrum->resting, false, memory_order_relaxed);
}

void tr_spectrum_rest(tr_spectrum *spectrum) {
    atomic_store(&spectrum->resting, true);
}

static void measure_powers(tr_spectrum *spectrum, float powers[TR_SPECTRUM_BANDS]) {
    float samples[WINDOW];
    unsigned start = atomic_load(&spectrum->written) - WINDOW;
    for (unsigned index = 0; index < WINDOW; index++) {
        _Atomic float *sample = &spectrum->ring[(start + index) % RING];
        samples[index] =
            spectrum->window[index] * atomic_load_explicit(sample, memory_order_relaxed);
    }
    kiss_fft_cpx bins[WINDOW / 2 + 1];
    pthread_mutex_lock(&spectrum->lock);
    kiss_fftr(spectrum->plan, samples, bins);
    pthread_mutex_unlock(&spectrum->lock);
    int band = 0;
    for (int bin = 1; bin < WINDOW / 2; bin++) {
        float frequency = (float)bin * (float)spectrum->rate / WINDOW;
        while (band + 1 < TR_SPECTRUM_BANDS && frequency >= FIRST_EDGE * (float)(1 << band)) {
            band++;
        }
        powers[band] += bins[bin].r * bins[bin].r + bins[bin].i * bins[bin].i;
    }
}

void tr_spectrum_follow(tr_spectrum *spectrum, float elapsed, bool reduce_flashing,
                        float bands[TR_SPECTRUM_BANDS]) {
    float powers[TR_SPECTRUM_BANDS] = {0};
    if (!atomic_load(&spectrum->resting)) {
        measure_powers(spectrum, powers);
    }
    float seconds = tr_bound(elapsed, 0, 10);
    for (int band = 0; band < TR_SPECTRUM_BANDS; band++) {
        float decibels = 10 * log10f(powers[band] + 1e-20F) + TILT_DECIBELS * (float)band;
        float level = tr_bound(1 + (decibels - FULL_DECIBELS) / RANGE_DECIBELS, 0, 1);
        if (reduce_flashing) {
            float now = tr_bound(bands[band], 0, CALM_LIMIT);
            bands[band] = tr_approach(now, CALM_LIMIT * level, CALM_LIMIT * seconds);
        } else {
            float now = tr_bound(bands[band], 0, 1);
            float lag = level > now ? RISE_SECONDS : FALL_SECONDS;
            bands[band] = level + (now - level) * expf(-seconds / lag);
        }
    }
}
