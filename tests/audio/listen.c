#include "audio/listen.h"

#include "base/arena.h"

tr_audio *audio;
float heard[HEARD_LIMIT][2];
size_t heard_count;
static tr_arena arena;

void restart_audio(tr_audio_description description) {
    tr_audio_destroy(audio);
    audio = tr_audio_create(&description);
    assert_non_null(audio);
}

void clear_report(void) {
    tr_report_destroy(report);
    report = tr_report_create();
}

int open_audio(void **unused) {
    int failure = open_folder(unused);
    clear_report();
    restart_audio((tr_audio_description){.offline = true});
    return failure;
}

int close_audio(void **unused) {
    tr_audio_destroy(audio);
    audio = NULL;
    tr_arena_release(&arena);
    return close_folder(unused);
}

void hear(size_t frames) {
    assert_true(frames <= HEARD_LIMIT);
    tr_audio_render(audio, (float *)heard, frames);
    heard_count = frames;
}

void hear_settled(void) {
    hear(TENTH);
    hear(TENTH);
}

static void fit_tone(double cycles, int ear, double parts[2]) {
    parts[0] = parts[1] = 0;
    for (size_t frame = 0; frame < heard_count; frame++) {
        double share = 2 * heard[frame][ear] / (double)heard_count;
        parts[0] += share * cos(TURN * cycles * (double)frame);
        parts[1] += share * sin(TURN * cycles * (double)frame);
    }
}

double amplitude_of(double cycles, int ear) {
    double parts[2];
    fit_tone(cycles, ear, parts);
    return hypot(parts[0], parts[1]);
}

double noise_beside(double cycles, int ear) {
    double parts[2];
    fit_tone(cycles, ear, parts);
    double energy = 0;
    for (size_t frame = 0; frame < heard_count; frame++) {
        double angle = TURN * cycles * (double)frame;
        energy += pow(heard[frame][ear] - parts[0] * cos(angle) - parts[1] * sin(angle), 2);
    }
    return sqrt(energy / (double)heard_count);
}

double heard_frequency(void) {
    double first = 0;
    double last = 0;
    int count = 0;
    for (size_t frame = 1; frame < heard_count; frame++) {
        double before = heard[frame - 1][0];
        if (before < 0 && heard[frame][0] >= 0) {
            last = (double)frame + before / (before - heard[frame][0]);
            first = count++ ? first : last;
        }
    }
    return RATE * (count - 1) / (last - first);
}

double heard_peak(void) {
    double peak = 0;
    for (size_t frame = 0; frame < heard_count; frame++) {
        assert_true(isfinite(heard[frame][0]) && isfinite(heard[frame][1]));
        peak = fmax(peak, fmaxf(fabsf(heard[frame][0]), fabsf(heard[frame][1])));
    }
    return peak;
}

double largest_step(void) {
    double largest = 0;
    for (size_t frame = 1; frame < heard_count; frame++) {
        for (int ear = 0; ear < 2; ear++) {
            largest = fmax(largest, fabsf(heard[frame][ear] - heard[frame - 1][ear]));
        }
    }
    return largest;
}

float *make_tone(double frequency, double amplitude, uint32_t rate, size_t frames) {
    float *samples = TR_ARENA_ARRAY(&arena, float, frames);
    for (size_t frame = 0; frame < frames; frame++) {
        double wave = frequency > 0 ? sin(TURN * frequency * (double)frame / rate) : 1;
        samples[frame] = (float)(amplitude * wave);
    }
    return samples;
}

float *make_noise(uint64_t seed, size_t samples) {
    float *noise = TR_ARENA_ARRAY(&arena, float, samples);
    for (size_t index = 0; index < samples; index++) {
        noise[index] = ((float)random_below(&seed, 16384) - 8192) / 32768;
    }
    return noise;
}

tr_sound *tone_sound(double frequency, double amplitude) {
    return tr_sound_create(audio, make_tone(frequency, amplitude, RATE, RATE), RATE, 1, RATE);
}

/* Whole numbers are written as such, since the library scales floats by one less than it reads. */
const char *write_sound(const char *name, int format, uint32_t rate, int channels,
                        const float *samples, size_t frames) {
    SF_INFO facts = {.samplerate = (int)rate, .channels = channels, .format = format};
    SNDFILE *file = sf_open(in_folder(name), SFM_WRITE, &facts);
    assert_non_null(file);
    sf_command(file, SFC_SET_ADD_PEAK_CHUNK, NULL, SF_FALSE); /* it holds the time of day */
    size_t count = frames * (size_t)channels;
    int encoding = format & SF_FORMAT_SUBMASK;
    if (encoding == SF_FORMAT_FLOAT || encoding == SF_FORMAT_DOUBLE || format == VORBIS) {
        sf_write_float(file, samples, (sf_count_t)count);
    } else {
        int *whole = TR_ARENA_ARRAY(&arena, int, count);
        for (size_t index = 0; index < count; index++) {
            whole[index] = (int)fmin(ldexp(samples[index], 31), INT32_MAX);
        }
        sf_write_int(file, whole, (sf_count_t)count);
    }
    assert_int_equal(sf_close(file), 0);
    return in_folder(name);
}

const char *write_level(const char *name, double level, size_t frames) {
    return write_sound(name, WAV_FLOAT, RATE, 1, make_tone(0, level, RATE, frames), frames);
}

void play_music(const char *const *intro, const char *const *loop) {
    tr_stem_description stem = {.intro = intro, .loop = loop};
    assert_true(tr_music_play(audio, &(tr_music_description){&stem, 1, 0}, report));
}
