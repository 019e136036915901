/* What the audio targets share. */
#ifndef TESTS_FUZZ_HEARING_H
#define TESTS_FUZZ_HEARING_H

#include <math.h>
#include <trundle/audio.h>

#include "fuzzing.h"

/* One engine for all inputs, since making its tables would take most of the time. */
static inline tr_audio *engine(void) {
    static tr_audio *audio;
    audio = audio ? audio : tr_audio_create(&(tr_audio_description){.offline = true});
    EXPECT(audio);
    return audio;
}

/* Renders what is playing, which must stay within the limiter's ceiling, and then ends it. */
static inline void listen_and_cut(void) {
    float samples[2 * 1024];
    for (int half = 0; half < 2; half++) {
        tr_audio_render(engine(), samples, 1024);
        for (int index = 0; index < 2 * 1024; index++) {
            EXPECT(fabsf(samples[index]) <= 1);
        }
        tr_audio_cut(engine(), 0);
    }
    tr_audio_poll(engine(), NULL);
}

#endif
