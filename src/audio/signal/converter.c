#include "audio/signal/converter.h"

#include <stdlib.h>
#include <string.h>

/* Flat to 0.87 of the lower rate's band, and about 100 dB down from its edge. */
#define BAND 0.935
#define SHAPE 10.0
#define PHASES 256

bool tr_rate_conversion_make(tr_rate_conversion *conversion, uint32_t from, uint32_t to) {
    *conversion = (tr_rate_conversion){.from = from, .to = to};
    double stretch = fmax(1, (double)from / to);
    int taps = 8 * (int)ceil(TR_CONVERTER_TAPS * stretch / 8);
    return from == to || tr_sinc_make(&conversion->sinc, taps, (int)ceil(PHASES / stretch),
                                      BAND / stretch, SHAPE);
}

void tr_rate_conversion_release(tr_rate_conversion *conversion) {
    free(conversion->sinc.rows);
    *conversion = (tr_rate_conversion){0};
}

void tr_converter_start(tr_converter *converter, const tr_rate_conversion *conversion,
                        double late) {
    double place = fmax(0, 1 + late * conversion->from); /* one spare frame is held first */
    converter->conversion = conversion;
    converter->first = (size_t)place;
    converter->phase = (uint32_t)((place - floor(place)) * conversion->to);
    converter->count = 0;
    converter->padding = 0;
}

static void hold(tr_converter *converter, float left, float right, size_t repeats) {
    for (size_t repeat = 0; repeat < repeats; repeat++) {
        converter->held[0][converter->count] = left;
        converter->held[1][converter->count++] = right;
    }
}

/* A stream is taken to stay at its first value before it and its last after it, which rings less
 * than silence would where streams of two rates meet. False for an empty stream. */
static bool take_more(tr_converter *converter, tr_pull *pull, void *source) {
    if (converter->count + TR_BLOCK > TR_CONVERTER_ROOM) {
        converter->count -= converter->first;
        for (int side = 0; side < 2; side++) {
            float *held = converter->held[side];
            memmove(held, held + converter->first, converter->count * sizeof(float));
        }
        converter->first = 0;
    }
    float fresh[2 * TR_BLOCK];
    size_t count = converter->padding ? 0 : pull(source, fresh, TR_BLOCK);
    if (converter->count == 0) {
        if (count == 0) {
            return false;
        }
        hold(converter, fresh[0], fresh[1], (size_t)converter->conversion->sinc.taps / 2);
    }
    for (size_t frame = 0; frame < count; frame++) {
        hold(converter, fresh[2 * frame], fresh[2 * frame + 1], 1);
    }
    if (count == 0) {
        size_t last = converter->count - 1;
        hold(converter, converter->held[0][last], converter->held[1][last], TR_BLOCK);
        converter->padding += TR_BLOCK;
    }
    return true;
}

static size_t copy(tr_pull *pull, void *source, float *samples, size_t frames) {
    size_t done = 0;
    for (size_t count = 1; count > 0 && done < frames; done += count) {
        count = pull(source, samples + 2 * done, frames - done);
    }
    return done;
}

size_t tr_convert(tr_converter *converter, tr_pull *pull, void *source, float *samples,
                  size_t frames) {
    const tr_rate_conversion *conversion = converter->conversion;
    size_t taps = (size_t)conversion->sinc.taps;
    if (taps == 0) {
        return copy(pull, source, samples, frames);
    }
    for (size_t frame = 0; frame < frames; frame++) {
        while (converter->first + taps > converter->count) {
            if (!take_more(converter, pull, source)) {
                return frame;
            }
        }
        if (converter->first + taps / 2 + converter->padding > converter->count) {
            return frame;
        }
        double fraction = (double)converter->phase / conversion->to;
        for (size_t side = 0; side < 2; side++) {
            samples[2 * frame + side] =
                tr_sinc_read(&conversion->sinc, converter->held[side] + converter->first, fraction);
        }
        converter->phase += conversion->from;
        converter->first += converter->phase / conversion->to;
        converter->phase %= conversion->to;
    }
    return frames;
}
