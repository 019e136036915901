/* Sounds in memory. Each counts the holds on it: its loaders', and one for each voice. The audio
 * thread only ever lets go; the library that lists them frees those with no holds, elsewhere. */
#ifndef TR_AUDIO_VOICE_SOUND_H
#define TR_AUDIO_VOICE_SOUND_H

#include <pthread.h>
#include <stdatomic.h>
#include <trundle/audio.h>

#include "base/hash.h"

enum {
    TR_SOUND_FILE_LIMIT = 64 << 20,
    TR_SOUND_FRAME_LIMIT = 1 << 23 /* nearly three minutes at 48 kHz */
};

struct tr_sound {
    tr_sound *next;
    atomic_uint holds;
    uint8_t digest[TR_HASH_SIZE]; /* of its file; zero if it had none */
    uint32_t rate, channels;
    size_t frames;
    float samples[]; /* one channel after the other */
};

typedef struct tr_library {
    pthread_mutex_t lock;
    tr_sound *sounds;
} tr_library;

/* Frees the sounds with no holds, or all of them, and counts those that are left. */
uint32_t tr_library_sweep(tr_library *library, bool all);

#endif
