/* The audio rows: what 256 voices cost, and how cleanly each engine resamples at those settings. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/contender.h"
#include "scenes/trials.h"
#include "sections.h"
#include "table.h"

#define TURN 6.283185307179586

enum {
    UPDATES = 60, /* a second */
    UPDATE_FRAMES = OUTPUT_RATE / UPDATES,
    LAPS = 15, /* of a second of sound each */
    TONE_FRAMES = 9600
};

static const contender *const contenders[] = {&trundle_contender, &openal_contender};

static void require(bool condition, const contender *subject, const char *fault) {
    if (!condition) {
        fprintf(stderr, "%s %s\n", subject->name, fault);
        exit(1);
    }
}

/* Each voice has its own orbit, off centre so that it comes and goes, and its own pitch. */
static voice_setting setting_at(int voice, double seconds) {
    double radius = 3 + voice % 17;
    double rate = TURN * (1 + voice % 3) / 4;
    double angle = voice + rate * seconds;
    float across = (float)(radius * cos(angle));
    float along = (float)(radius * sin(angle));
    return (voice_setting){
        .place = {{across + 4, 1, along}, {(float)-rate * along, 0, (float)rate * across}},
        .gain = 0.05F,
        .pitch = (float)exp2(voice * 37 % TR_VOICE_LIMIT * 2.0 / TR_VOICE_LIMIT - 1),
        .brightness = (float)(0.4 + 0.3 * sin(angle))};
}

/* The milliseconds that a second of sound takes, with its updates. */
static double run_lap(const contender *subject, void *opened) {
    double spent = 0;
    double energy = 0;
    for (int update = 0; update < UPDATES; update++) {
        voice_setting settings[TR_VOICE_LIMIT];
        for (int voice = 0; voice < TR_VOICE_LIMIT; voice++) {
            settings[voice] = setting_at(voice, (double)update / UPDATES);
        }
        float samples[2 * UPDATE_FRAMES];
        double start = cpu_seconds();
        subject->set(opened, settings);
        subject->render(opened, samples, UPDATE_FRAMES);
        spent += cpu_seconds() - start;
        for (int index = 0; index < 2 * UPDATE_FRAMES; index++) {
            energy += samples[index] * samples[index];
        }
    }
    require(subject->count_playing(opened) == TR_VOICE_LIMIT, subject, "lost some voices");
    require(sqrt(energy / OUTPUT_RATE) > 0.01, subject, "was too quiet");
    return 1000 * spent;
}

static bool race(int engines) {
    static float noise[2 * SOUND_RATE];
    uint32_t bits = 1;
    for (size_t index = 0; index < TR_COUNT_OF(noise); index++) {
        bits = bits * 1664525 + 1013904223;
        noise[index] = (float)(bits >> 8) / (1 << 24) - 0.5F;
    }
    void *opened[2] = {NULL, NULL};
    double best[2] = {NAN, NAN};
    for (int index = 0; index < engines; index++) {
        opened[index] = contenders[index]->open(noise, TR_COUNT_OF(noise), TR_VOICE_LIMIT);
        require(opened[index], contenders[index], "did not start");
    }
    for (int turn = 0; turn < LAPS * engines; turn++) {
        int index = turn % engines;
        best[index] = fmin(best[index], run_lap(contenders[index], opened[index]));
    }
    for (int index = 0; index < engines; index++) {
        contenders[index]->close(opened[index]);
    }
    return print_row((row){"A second of 256 voices", " ms", best[0], best[1], TIMES_BETTER, 3, 0});
}

/* One voice plays a tone. Gives the power at `heard` Hz, and that of everything else. */
static void play_tone(const contender *subject, double tone, float pitch, double heard,
                      double powers[2]) {
    static float sound[SOUND_RATE];
    static float samples[TONE_FRAMES][2];
    for (int index = 0; index < SOUND_RATE; index++) {
        sound[index] = (float)(0.25 * sin(TURN * tone * index / SOUND_RATE));
    }
    void *opened = subject->open(sound, SOUND_RATE, 1);
    require(opened, subject, "did not start");
    subject->set(opened, &(voice_setting){{{0, 0, -1}, {0}}, 1, pitch, 1});
    subject->render(opened, (float *)samples, TONE_FRAMES);
    subject->render(opened, (float *)samples, TONE_FRAMES);
    subject->close(opened);
    double real = 0;
    double imaginary = 0;
    double total = 0;
    for (int frame = 0; frame < TONE_FRAMES; frame++) {
        double sample = samples[frame][0];
        real += sample * cos(TURN * heard * frame / OUTPUT_RATE) / TONE_FRAMES;
        imaginary += sample * sin(TURN * heard * frame / OUTPUT_RATE) / TONE_FRAMES;
        total += sample * sample / TONE_FRAMES;
    }
    powers[0] = 2 * (real * real + imaginary * imaginary);
    powers[1] = total - powers[0];
}

/* The steps are exact in either engine's arithmetic, so each tone lands where it should. */
static double worst_noise(const contender *subject) {
    static const double steps[] = {0.6875, 0.9375, 1.3125, 1.8125};
    double worst = 0;
    for (size_t index = 0; index < TR_COUNT_OF(steps); index++) {
        for (int cycles = 1; cycles <= 9; cycles += 4) {
            double tone = cycles * SOUND_RATE / 50.0;
            double powers[2];
            play_tone(subject, tone, (float)(steps[index] * OUTPUT_RATE / SOUND_RATE),
                      tone * steps[index] * OUTPUT_RATE / SOUND_RATE, powers);
            worst = fmax(worst, powers[1] / powers[0]);
        }
    }
    return 100 * sqrt(worst);
}

/* An 18 kHz tone an octave up is past what the output can hold, so all that is left is false. */
static double aliasing(const contender *subject) {
    double plain[2];
    double folded[2];
    play_tone(subject, 1000, 2, 2000, plain);
    play_tone(subject, 18000, 2, 12000, folded);
    return 100 * sqrt((folded[0] + folded[1]) / (plain[0] + plain[1]));
}

bool bench_audio(int engines) {
    bool met = race(engines);
    double noise[2] = {NAN, NAN};
    double aliases[2] = {NAN, NAN};
    for (int index = 0; index < engines && index < (int)TR_COUNT_OF(contenders); index++) {
        noise[index] = worst_noise(contenders[index]);
        aliases[index] = aliasing(contenders[index]);
    }
    met &= print_row(
        (row){"Noise from resampling, worst tone", "%", noise[0], noise[1], TIMES_BETTER, 1, 0});
    return print_row((row){"Aliasing, 18 kHz an octave up", "%", aliases[0], aliases[1],
                           TIMES_BETTER, 1, 0}) &&
           met;
}
