/* All that the audio thread owns: voices and music feed the buses, and those the master volume and
 * the limiter. Nothing here allocates, locks or reads a file once it is made. */
#ifndef TR_AUDIO_MIXER_H
#define TR_AUDIO_MIXER_H

#include "audio/music/player.h"
#include "audio/queue.h"
#include "audio/signal/limiter.h"
#include "audio/signal/spectrum.h"
#include "audio/voice/voices.h"

typedef struct tr_bus_state {
    tr_glide volume, closed;
    bool paused, frozen; /* it freezes a block after it is paused, having faded */
    tr_stereo_filter filter;
} tr_bus_state;

typedef struct tr_mixer {
    tr_voices voices;
    tr_music_player player;
    tr_bus_state buses[TR_BUS_COUNT];
    tr_glide volume;
    float muffled, muffled_target; /* octaves that the speed closes the music's filter */
    tr_limiter limiter;
    tr_spectrum *spectrum;
    uint32_t rate;
    uint64_t blocks; /* so far */
} tr_mixer;

/* `mixer` must be zeroed, and `description` complete. False when out of memory; release it either
 * way. */
bool tr_mixer_init(tr_mixer *mixer, const tr_audio_description *description);
void tr_mixer_release(tr_mixer *mixer);

void tr_mixer_obey(tr_mixer *mixer, const tr_audio_message *message);

/* Mixes a block, and writes the one before it. False the first time, when there is none. */
bool tr_mixer_run(tr_mixer *mixer, tr_block *output);
/* See tr_audio_idle. */
void tr_mixer_idle(tr_mixer *mixer);

#endif
