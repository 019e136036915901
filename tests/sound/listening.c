#include "listening.h"

#include <sndfile.h>
#include <string.h>

enum {
    TICK_FRAMES = SOUND_RATE / TR_TICKS_PER_SECOND,
    KEPT_TICKS = 12
};

sound *director;
tr_report *warnings;
tr_state *state;
static float heard[KEPT_TICKS * TICK_FRAMES][2]; /* the last tenth of a second */

static void write_sine(const char *name, int hertz, float amplitude) {
    static float samples[SOUND_RATE];
    for (int frame = 0; frame < SOUND_RATE; frame++) {
        samples[frame] = amplitude * (float)sin(2 * GLM_PI * hertz * frame / SOUND_RATE);
    }
    SF_INFO facts = {
        .samplerate = SOUND_RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT};
    SNDFILE *file = sf_open(in_folder(name), SFM_WRITE, &facts);
    assert_non_null(file);
    sf_write_float(file, samples, SOUND_RATE);
    sf_close(file);
}

void write_tone(int hertz) {
    char name[32];
    snprintf(name, sizeof name, "%d.wav", hertz);
    write_sine(name, hertz, 0.2F);
}

static void write_bank(const char *lines) {
    static const char *const actions[] = {"roll",   "rush",    "tap",   "hit",   "slam",
                                          "enter",  "collect", "start", "cheer", "whee",
                                          "ouch",   "go",      "idle",  "tape",  "count",
                                          "second", "expire",  "goal",  "sigh",  "time-over"};
    char text[4096];
    int length = snprintf(text, sizeof text, "%s\n", lines);
    for (size_t index = 0; index < TR_COUNT_OF(actions); index++) {
        length +=
            snprintf(text + length, sizeof text - (size_t)length, "* %s: silent\n", actions[index]);
    }
    write_text("bank.txt", text);
}

void start_listening(const char *bank, const char *music, const char *root, const char *nodes) {
    char text[4096];
    write_bank(bank);
    write_sine("silence.wav", 0, 0);
    write_text("music.txt", music ? music : "stem rest: loop=silence.wav");
    snprintf(text, sizeof text,
             "{'format': 1, 'sounds': 'bank.txt', 'music': 'music.txt', %s"
             "'spawns': [{'position': [0, 0.5, 0]}],"
             "'nodes': [%s, {'type': 'goal', 'position': [150, 0, 150]}]}",
             root, nodes);
    load_json(text);
    assert_clean();
    warnings = tr_report_create();
    director = sound_open_offline(warnings);
    state = tr_state_create(loaded.stage, NULL);
    sound_begin_stage(director, &(sound_stage){loaded.document, .stage = loaded.stage});
}

int stop_listening(void **unused) {
    sound_close(director);
    tr_state_destroy(state);
    tr_report_destroy(warnings);
    director = NULL;
    state = NULL;
    warnings = NULL;
    return close_folder(unused);
}

void hear_frames(uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        sound_frame(director, 1.0 / TR_TICKS_PER_SECOND);
        memmove(heard, heard + TICK_FRAMES, sizeof heard - TICK_FRAMES * sizeof heard[0]);
        sound_render(director, heard[(KEPT_TICKS - 1) * TICK_FRAMES], TICK_FRAMES);
    }
}

void hear(uint32_t ticks, int8_t forward) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        tr_events events;
        tr_step(loaded.stage, state, &(tr_input){.y = forward}, &events);
        sound_tick(director, state, &events, NULL);
        hear_frames(1);
    }
}

void hear_event(tr_event event) {
    sound_tick(director, state, &(tr_events){1, .events = {event}}, NULL);
    hear_frames(KEPT_TICKS);
}

double tone_level(double hertz) {
    const size_t count = TR_COUNT_OF(heard);
    double real = 0;
    double imaginary = 0;
    for (size_t frame = 0; frame < count; frame++) {
        double window = 1 - cos(2 * GLM_PI * (double)frame / (double)count);
        double angle = 2 * GLM_PI * hertz * (double)frame / SOUND_RATE;
        real += window * (heard[frame][LEFT] + heard[frame][RIGHT]) * cos(angle);
        imaginary += window * (heard[frame][LEFT] + heard[frame][RIGHT]) * sin(angle);
    }
    return hypot(real, imaginary) / (double)count;
}

double level(int ear) {
    const size_t count = TR_COUNT_OF(heard);
    double sum = 0;
    for (size_t frame = 0; frame < count; frame++) {
        sum += heard[frame][ear] * heard[frame][ear];
    }
    return sqrt(2 * sum / (double)count);
}

double frequency(void) {
    int crossings = 0;
    for (size_t frame = 1; frame < TR_COUNT_OF(heard); frame++) {
        crossings += (heard[frame][LEFT] < 0) != (heard[frame - 1][LEFT] < 0);
    }
    return crossings / 2.0 * TR_TICKS_PER_SECOND / KEPT_TICKS;
}
