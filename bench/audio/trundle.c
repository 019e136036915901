#include <math.h>
#include <stdlib.h>

#include "audio/contender.h"

typedef struct mixer {
    tr_audio *audio;
    tr_voice voices[TR_VOICE_LIMIT];
    int count;
} mixer;

static void *open_mixer(const float *sound, size_t frames, int voices) {
    mixer *made = calloc(1, sizeof *made);
    tr_audio *audio = tr_audio_create(&(tr_audio_description){.rate = OUTPUT_RATE});
    if (!made || !audio) {
        free(made);
        tr_audio_destroy(audio);
        return NULL;
    }
    made->audio = audio;
    tr_voice_description description = {.sound =
                                            tr_sound_create(audio, sound, frames, 1, SOUND_RATE),
                                        .loop = true,
                                        .positional = true,
                                        .reach = VOICE_REACH};
    while (made->count < voices) {
        made->voices[made->count++] = tr_voice_play(audio, &description);
    }
    return made;
}

static void set(void *engine, const voice_setting *settings) {
    mixer *self = engine;
    for (int index = 0; index < self->count; index++) {
        const voice_setting *setting = &settings[index];
        tr_voice_move(self->audio, self->voices[index], &setting->place);
        tr_voice_set(self->audio, self->voices[index], setting->gain, setting->pitch,
                     setting->brightness < 1 ? 5000 * sqrtf(setting->brightness) : 0);
    }
}

static void render(void *engine, float *samples, size_t frames) {
    tr_audio_render(((mixer *)engine)->audio, samples, frames);
}

static int count_playing(void *engine) {
    return (int)tr_audio_poll(((mixer *)engine)->audio, NULL).voices;
}

static void close_mixer(void *engine) {
    tr_audio_destroy(((mixer *)engine)->audio);
    free(engine);
}

const contender trundle_contender = {"Trundle", open_mixer,    set,
                                     render,    count_playing, close_mixer};
