/* A piece of music as a stream. It is a row of parts, the intro's and then the loop's, and each
 * stem may have a file for each part. One thread decodes all the stems in step into rings, and the
 * audio thread reads them by one count, so they cannot drift apart. */
#ifndef TR_AUDIO_MUSIC_MUSIC_H
#define TR_AUDIO_MUSIC_MUSIC_H

#include <stdatomic.h>
#include <trundle/audio.h>

#include "audio/files/recording.h"
#include "audio/signal/converter.h"
#include "base/arena.h"

enum {
    TR_MUSIC_FILE_LIMIT = 256,           /* distinct files, and parts */
    TR_MUSIC_SIZE_LIMIT = 1 << 29,       /* bytes of all of them */
    TR_RING_BLOCKS = 256,                /* a second at 48 kHz; a power of two */
    TR_FIRST_BLOCKS = TR_RING_BLOCKS / 4 /* decoded before it is played */
};

typedef struct tr_track {
    const char *path;
    tr_recording recording; /* empty if the file was bad */
    const tr_rate_conversion *conversion;
    bool damaged, warned; /* it stopped short while playing */
} tr_track;

/* When a stem is heard; see tr_stem_description. */
typedef struct tr_layer {
    uint64_t parameter; /* its key, or 0 */
    float gain, on, off, hold, fade;
    uint32_t replaces;
} tr_layer;

typedef struct tr_stem {
    const struct tr_music *music;
    tr_layer layer;
    tr_track *tracks[TR_MUSIC_FILE_LIMIT]; /* by part; NULL for silence */
    tr_decoder decoder;
    tr_converter converter;
    uint64_t part;      /* counting on through every pass of the loop */
    uint64_t offset;    /* frames into it */
    double run_start;   /* seconds: since when its files have had this rate */
    uint64_t run_taken; /* frames since then */
    tr_block ring[TR_RING_BLOCKS];
} tr_stem;

typedef struct tr_music {
    struct tr_music *next;
    tr_arena arena;
    uint32_t rate;
    tr_stem *stems;
    size_t stem_count, intro_parts, loop_parts, track_count, conversion_count;
    double starts[TR_MUSIC_FILE_LIMIT + 1]; /* of each part, and the end, in seconds */
    tr_track tracks[TR_MUSIC_FILE_LIMIT];
    tr_rate_conversion conversions[TR_MUSIC_FILE_LIMIT];
    atomic_ullong written, read; /* blocks */
    atomic_bool finished;        /* the audio thread has let go of it */
} tr_music;

/* Names that differ only in letter case have one key. It is never 0. */
uint64_t tr_parameter_key(const char *name);

/* Reads its files. NULL if nothing can be played. */
tr_music *tr_music_open(const tr_music_description *description, uint32_t rate, tr_report *report);
void tr_music_close(tr_music *music);

/* Decodes up to `most` blocks, and says whether there is room for more. One thread at a time. */
bool tr_music_decode(tr_music *music, int most);

#endif
