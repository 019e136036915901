/* The voices, which belong to the audio thread. Each turns what it was told into a gain for either
 * ear, a step through its sound and a cutoff, and glides to those. */
#ifndef TR_AUDIO_VOICE_VOICES_H
#define TR_AUDIO_VOICE_VOICES_H

#include "audio/voice/kernels.h"
#include "audio/voice/sound.h"
#include "audio/voice/space.h"

enum {
    TR_VOICE_SLOTS = 2 * TR_VOICE_LIMIT, /* a stolen voice keeps its slot for a block, to fade */
    TR_VOICE_HINTS = 4 * TR_VOICE_LIMIT,
    TR_STEP_LIMIT = 16,     /* frames of a sound to a frame of output */
    TR_SINCS_AN_OCTAVE = 6, /* a faster step needs a narrower band, or it would alias */
    TR_SINC_COUNT = 4 * TR_SINCS_AN_OCTAVE + 1,
    TR_TAPS_A_STEP = 12
};

typedef struct tr_playing {
    tr_voice id;
    tr_voice_description description; /* with its defaults filled in */
    float gain, pitch;                /* the factors from tr_voice_set */
    tr_glide gains[2], step, closed;
    float level, fade; /* 1 until it is stopped; then it falls by `fade` a block */
    double place;      /* in its sound */
    uint64_t wait;     /* frames until it starts */
    bool started, wrapped, stolen, changed;
    tr_filter filter;
    float band[2], low[2];
} tr_playing;

typedef struct tr_voices {
    tr_lanes lanes;
    uint32_t rate;
    tr_listener listener;
    tr_kernels kernels;
    tr_sinc sincs[TR_SINC_COUNT];
    tr_playing slots[TR_VOICE_SLOTS];
    uint16_t hints[TR_VOICE_HINTS]; /* the likely slot of an id */
    uint32_t count, leaving;        /* of slots in use, and of stolen voices among them */
    uint32_t stolen;                /* so far */
    float window[(TR_BLOCK + TR_TAPS_A_STEP) * TR_STEP_LIMIT + 16];
} tr_voices;

/* `voices` must be zeroed. False when out of memory; release it either way. */
bool tr_voices_init(tr_voices *voices, uint32_t rate, float speed_of_sound);
void tr_voices_release(tr_voices *voices);

/* Takes over a hold on the sound. */
void tr_voices_start(tr_voices *voices, tr_voice id, const tr_voice_description *description);
/* NULL if it has ended. Set `changed` after changing what it was told. */
tr_playing *tr_voices_find(tr_voices *voices, tr_voice id);
void tr_voices_stop(tr_voices *voices, tr_playing *voice, float seconds);
/* Ends it with no fade. The last voice moves into its slot. */
void tr_voices_remove(tr_voices *voices, tr_playing *voice);
/* Brings its glides' targets up to date. */
void tr_voices_aim(const tr_voices *voices, tr_playing *voice);

/* Adds a block of the voices on a bus to `output`, and removes those that end. */
void tr_voices_mix(tr_voices *voices, tr_bus bus, tr_block *output);

#endif
