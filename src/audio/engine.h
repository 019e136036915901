/* The engine joins three sides: callers, who load and post; the audio thread, which owns the mixer;
 * and a keeper, which decodes music ahead and frees whatever the audio thread has let go of.
 * Offline there is no keeper's thread, and rendering does its work. */
#ifndef TR_AUDIO_ENGINE_H
#define TR_AUDIO_ENGINE_H

#include "audio/mixer.h"

struct tr_audio {
    /* The audio thread's. */
    tr_mixer mixer;
    tr_block block;
    size_t block_left; /* frames not yet handed out */
    tr_rate_conversion conversion;
    tr_converter converter;

    bool offline;
    tr_queue queue;
    atomic_ullong last_voice, frames;
    atomic_uint voices, stolen_voices, dropped_messages, music_underruns;

    /* Never touched by a device's thread. */
    tr_library library;
    pthread_mutex_t music_lock;
    tr_music *musics;
    pthread_mutex_t warning_lock;
    tr_report *warnings; /* of music that is playing; NULL while there are none */
    pthread_t keeper;
    atomic_bool keeping;
};

/* One round of the keeper's work on the music. True if there is more to decode. */
bool tr_audio_tend_music(tr_audio *audio);

#endif
