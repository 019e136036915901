/* Converts a stereo stream from one rate to another, for music and for devices. It counts in exact
 * fractions, so it never drifts, and adds no delay. Between equal rates it copies. */
#ifndef TR_AUDIO_SIGNAL_CONVERTER_H
#define TR_AUDIO_SIGNAL_CONVERTER_H

#include "audio/signal/block.h"
#include "audio/signal/sinc.h"

/* What any number of converters between the same two rates can share. */
typedef struct tr_rate_conversion {
    uint32_t from, to;
    tr_sinc sinc; /* empty between equal rates */
} tr_rate_conversion;

/* False when out of memory. */
bool tr_rate_conversion_make(tr_rate_conversion *conversion, uint32_t from, uint32_t to);
void tr_rate_conversion_release(tr_rate_conversion *conversion);

/* Writes up to `frames` pairs, and says how many. 0 ends the stream. */
typedef size_t tr_pull(void *source, float *samples, size_t frames);

enum {
    TR_CONVERTER_TAPS = 96, /* when the rate rises; more, in proportion, when it falls */
    TR_CONVERTER_ROOM = TR_CONVERTER_TAPS * (TR_HIGHEST_RATE / TR_LOWEST_RATE) + 4 * TR_BLOCK
};

typedef struct tr_converter {
    const tr_rate_conversion *conversion;
    float held[2][TR_CONVERTER_ROOM];
    size_t first, count; /* the first sample under the taps, and how many are held */
    size_t padding;      /* how many of those stand past the stream's end */
    uint32_t phase;      /* over the output's rate */
} tr_converter;

/* Starts a stream. Its first frame out lies `late` seconds into it: a frame or so either way. */
void tr_converter_start(tr_converter *converter, const tr_rate_conversion *conversion, double late);

/* Writes `frames` pairs, or fewer if the stream ends. It does not allocate. */
size_t tr_convert(tr_converter *converter, tr_pull *pull, void *source, float *samples,
                  size_t frames);

#endif
