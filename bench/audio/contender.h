/* An audio engine in the benchmark: looping voices of one mono sound, around a still listener. */
#ifndef BENCH_AUDIO_CONTENDER_H
#define BENCH_AUDIO_CONTENDER_H

#include <trundle/audio.h>

enum {
    OUTPUT_RATE = 48000,
    SOUND_RATE = 44100
};

typedef struct voice_setting {
    tr_audio_place place;
    float gain, pitch;
    float brightness; /* from 0 to 1, where the low-pass is open */
} voice_setting;

typedef struct contender {
    const char *name;
    /* NULL on failure. */
    void *(*open)(const float *sound, size_t frames, int voices);
    void (*set)(void *engine, const voice_setting *settings);
    void (*render)(void *engine, float *samples, size_t frames);
    int (*count_playing)(void *engine);
    void (*close)(void *engine);
} contender;

#define VOICE_REACH 5.0F

extern const contender trundle_contender, openal_contender;

#endif
