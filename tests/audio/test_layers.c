/* Layered music, its descriptions, and its spectrum. */
#include "audio/listen.h"

/* Each stem is a steady level, so their sum tells which are in. */
static void play_description(const char *text) {
    write_level("base.wav", 0.5, 100);
    write_level("shaker.wav", 0.25, 100);
    write_level("drums.wav", 0.125, 100);
    write_level("the tune.wav", 0.0625, 100);
    write_text("music.txt", text);
    assert_true(tr_music_play_file(audio, in_folder("music.txt"), 0, report));
}

static double level_after(const char *parameter, float value) {
    tr_music_set_parameter(audio, parameter, value);
    hear(2 * TENTH);
    assert_between(largest_step(), 0, 0.0002);
    return heard[2 * TENTH - 1][0];
}

TEST(stems_follow_their_thresholds) {
    play_description("format 1\n"
                     "stem base: loop=base.wav\n"
                     "stem shaker: loop=shaker.wav fade=0.1\n"
                     "stem drums: loop=drums.wav when=speed on=12 off=8 fade=0.1 replaces=shaker\n"
                     "stem tune: loop=\"the tune.wav\" when=Pickups on=5 hold=0.5 fade=0.1\n");
    assert_clean();
    assert_near(level_after("speed", 11.9F), 0.75, 0);
    assert_near(level_after("speed", 12), 0.625, 0);
    assert_near(level_after("speed", 8), 0.625, 0);
    assert_near(level_after("speed", 7.9F), 0.75, 0);
    assert_near(level_after("speed", 11), 0.75, 0);
    assert_near(level_after("pickups", 5), 0.8125, 0);
    assert_near(level_after("pickups", 0), 0.8125, 0);
    assert_near(level_after("pickups", 0), 0.8125, 0);
    level_after("pickups", 0);
    assert_near(level_after("pickups", 0), 0.75, 0);
    level_after("pickups", 9);
    assert_near(level_after("speed", 20), 0.6875, 0);
    tr_music_reset_parameters(audio);
    assert_near(level_after("other", 0), 0.75, 0);
}

TEST(each_bad_line_of_a_description_is_one_warning) {
    play_description("stem base: loop=base.wav\n"
                     "stem a: loop=absent.wav replaces=base\n"
                     "stem b: loop=shaker.wav gain=0.5 replaces=a\n"
                     "stem c: loop=drums.wav replaces=bass\n"
                     "stem d: loop=drums.wav when=speed on=2 off=3\n"
                     "stem e: loop=drums.wav on=2\n"
                     "stem f: drums.wav\n"
                     "layer g: loop=drums.wav\n"
                     "stem h: loop=../drums.wav\n"
                     "stem i: loop=music.txt replaces=base\n");
    assert_problem_count(8);
    assert_problem(TR_WARNING, "missing_file", "line 2", "absent.wav");
    assert_problem(TR_WARNING, "unknown_name", "line 4", "\"base\"");
    assert_problem(TR_WARNING, "out_of_range", "line 5", "off");
    assert_problem(TR_WARNING, "path_outside_folder", "line 9", "../drums.wav");
    assert_near(level_after("speed", 9), 0.625, 0);
}

/* A file of silence with one click, at `click` seconds, in one ear. */
static const char *write_click(const char *name, uint32_t rate, double seconds, double click,
                               size_t ear) {
    size_t frames = (size_t)llround(seconds * rate);
    float *samples = make_tone(0, 0, rate, 2 * frames);
    samples[2 * (size_t)llround(click * rate) + ear] = 0.5F;
    return write_sound(name, WAV_16, rate, 2, samples, frames);
}

static double loudest_frame(int ear) {
    size_t loudest = 0;
    for (size_t frame = 0; frame < heard_count; frame++) {
        loudest = heard[frame][ear] > heard[loudest][ear] ? frame : loudest;
    }
    return (double)loudest;
}

/* The second stem has no intro, a shorter loop and another rate, and is out until the end. The
 * engine's rate is low only to keep the test quick; soaking uses the usual one. */
TEST(stems_are_aligned_after_ten_minutes) {
    uint32_t rate = case_count(8000, RATE);
    restart_audio((tr_audio_description){.offline = true, .rate = rate});
    double intro = 0.25;
    double loop = 5617.0 / 8000;
    tr_stem_description stems[] = {
        {.intro = PATHS(write_click("intro.wav", rate, intro, 0, 0)),
         .loop = PATHS(write_click("a.wav", rate, loop, 0.2, 0))},
        {.loop = PATHS(write_click("b.wav", 7350, 0.5, 0.2, 1)), .parameter = "late"}};
    assert_true(tr_music_play(audio, &(tr_music_description){stems, 2, 0}, report));
    for (int second = 0; second < 600; second++) {
        tr_music_set_parameter(audio, "late", second > 595);
        hear(rate);
    }
    hear((size_t)(loop * rate));
    double expected = rate * (loop - fmod(600 - intro - 0.2, loop));
    assert_near(loudest_frame(0), expected, 0.001);
    assert_near(loudest_frame(1), expected, 0.001);
    assert_int_equal(tr_audio_poll(audio, NULL).music_underruns, 0);
}

/* The loop is 4,410.46 of the second stem's frames, which hold 22 waves of a cosine. */
TEST(a_stem_of_another_rate_is_in_time_on_every_pass_and_does_not_click) {
    enum {
        LOOP = 9601,
        OWN = 4410
    };
    static float wave[OWN];
    for (int frame = 0; frame < OWN; frame++) {
        wave[frame] = (float)(0.5 * cos(44 * acos(-1) * frame / 22050 * RATE / LOOP));
    }
    tr_stem_description stems[] = {
        {.loop = PATHS(write_level("rest.wav", 0, LOOP))},
        {.loop = PATHS(write_sound("b.wav", WAV_FLOAT, 22050, 1, wave, OWN))}};
    assert_true(tr_music_play(audio, &(tr_music_description){stems, 2, 0}, report));
    for (int pass = 0; pass < 6; pass++) {
        hear(LOOP);
        for (int frame = 0; frame < LOOP; frame++) {
            assert_near(heard[frame][0], 0.5 * cos(44 * acos(-1) * frame / LOOP), 0.001);
        }
    }
}

static void play_tone(double frequency, double amplitude) {
    float *tone = make_tone(frequency, amplitude, RATE, TENTH);
    play_music(NULL, PATHS(write_sound("tone.wav", WAV_FLOAT, RATE, 1, tone, TENTH)));
    hear(TENTH);
}

TEST(a_tone_lights_its_own_band_whatever_the_volume_and_filter) {
    tr_bus_set_volume(audio, TR_BUS_MUSIC, 0.1F);
    tr_music_set_speed(audio, 0, 40);
    tr_voice_play(audio, &(tr_voice_description){tone_sound(3000, 0.5), .loop = true});
    static const double tones[] = {50, 150, 300, 570, 1130, 2260, 4530, 9050};
    for (int lit = 0; lit < TR_SPECTRUM_BANDS; lit++) {
        play_tone(tones[lit], 0.05);
        float bands[TR_SPECTRUM_BANDS] = {0};
        tr_music_spectrum(audio, 1, false, bands);
        for (int band = 0; band < TR_SPECTRUM_BANDS; band++) {
            double expected = band == lit ? 1 + (-20 + 2.0 * band) / 48 : 0;
            assert_near(bands[band], expected, band == lit ? 0.01 : 0.1);
        }
    }
}

TEST(reduced_flashing_limits_how_far_and_fast_bands_move) {
    float *beat = make_tone(1000, 0.9, RATE, 2 * TENTH);
    for (int frame = TENTH; frame < 2 * TENTH; frame++) {
        beat[frame] = 0;
    }
    play_music(NULL, PATHS(write_sound("beat.wav", WAV_FLOAT, RATE, 1, beat, 2 * TENTH)));
    float bands[2][TR_SPECTRUM_BANDS] = {0};
    double fastest[2] = {0};
    double highest[2] = {0};
    for (int frame = 0; frame < 240; frame++) {
        hear(800);
        for (int calm = 0; calm < 2; calm++) {
            double before = bands[calm][4];
            tr_music_spectrum(audio, 1.0F / 60, calm, bands[calm]);
            fastest[calm] = fmax(fastest[calm], 60 * fabs(bands[calm][4] - before));
            highest[calm] = fmax(highest[calm], bands[calm][4]);
        }
    }
    assert_between(fastest[0], 10, 60);
    assert_between(highest[0], 0.9, 1);
    assert_between(fastest[1], 0.1, 0.3001);
    assert_between(highest[1], 0.1, 0.3001);
    tr_audio_idle(audio);
    tr_music_spectrum(audio, 5, false, bands[0]);
    assert_near(bands[0][4], 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(stems_follow_their_thresholds),
        AUDIO_TEST(each_bad_line_of_a_description_is_one_warning),
        AUDIO_TEST(stems_are_aligned_after_ten_minutes),
        AUDIO_TEST(a_stem_of_another_rate_is_in_time_on_every_pass_and_does_not_click),
        AUDIO_TEST(a_tone_lights_its_own_band_whatever_the_volume_and_filter),
        AUDIO_TEST(reduced_flashing_limits_how_far_and_fast_bands_move)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
