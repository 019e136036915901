/* An offline engine for one test, sounds to give it, and measures of what it renders. */
#ifndef TESTS_AUDIO_LISTEN_H
#define TESTS_AUDIO_LISTEN_H

#include "format/folder.h"

#include <sndfile.h>
#include <trundle/audio.h>

#define TURN 6.283185307179586
#define AUDIO_TEST(name) cmocka_unit_test_setup_teardown(name, open_audio, close_audio)
#define PATHS(...) ((const char *[]){__VA_ARGS__, NULL})

enum {
    RATE = 48000,
    TENTH = RATE / 10,
    HEARD_LIMIT = 2 * RATE,
    WAV_16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    WAV_FLOAT = SF_FORMAT_WAV | SF_FORMAT_FLOAT,
    VORBIS = SF_FORMAT_OGG | SF_FORMAT_VORBIS
};

/* With a fresh folder and an empty `report` too. */
int open_audio(void **unused);
int close_audio(void **unused);
void restart_audio(tr_audio_description description);
void clear_report(void);

extern tr_audio *audio;
/* The last frames that were rendered. */
extern float heard[HEARD_LIMIT][2];
extern size_t heard_count;

void hear(size_t frames);
/* Lets changes settle for a tenth of a second, and hears the next. */
void hear_settled(void);

/* Of the tone at that many cycles a frame, in one ear. */
double amplitude_of(double cycles, int ear);
/* The RMS of all else. The tone must fit a whole number of times. */
double noise_beside(double cycles, int ear);
/* From the times at which the left ear's wave crosses zero. */
double heard_frequency(void);
double heard_peak(void);
/* Between one frame and the next. */
double largest_step(void);

/* These are valid until the test ends. A frequency of 0 is a steady level. */
float *make_tone(double frequency, double amplitude, uint32_t rate, size_t frames);
/* Every sample is exact in 16 bits, and within a quarter of full scale. */
float *make_noise(uint64_t seed, size_t samples);
/* A second of it, at 48 kHz. */
tr_sound *tone_sound(double frequency, double amplitude);
/* Returns the path. */
const char *write_sound(const char *name, int format, uint32_t rate, int channels,
                        const float *samples, size_t frames);
const char *write_level(const char *name, double level, size_t frames);

void play_music(const char *const *intro, const char *const *loop);

#endif
