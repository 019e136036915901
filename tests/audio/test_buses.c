/* Buses, filters, the limiter, and the output's rate. */
#include "audio/listen.h"

#include "audio/queue.h"

static void play_level_on_each_bus(void) {
    for (int bus = 0; bus < TR_BUS_COUNT; bus++) {
        tr_voice_play(audio, &(tr_voice_description){tone_sound(0, 0.5 / (1 << bus)), (tr_bus)bus,
                                                     .loop = true});
    }
}

TEST(each_bus_has_its_own_volume_and_a_cut_spares_those_asked) {
    play_level_on_each_bus();
    tr_bus_set_volume(audio, TR_BUS_ANNOUNCER, 0.5F);
    tr_audio_set_volume(audio, 0.5F);
    hear_settled();
    assert_near(heard[0][0], (0.5 + 0.25 + 0.0625 + 0.0625) / 2, 1e-6);
    play_music(NULL, PATHS(write_level("music.wav", 0.1, 100)));
    tr_bus_set_paused(audio, TR_BUS_EFFECTS, true);
    hear_settled();
    tr_audio_cut(audio, 1 << TR_BUS_MENUS);
    tr_bus_set_paused(audio, TR_BUS_EFFECTS, false);
    hear(400);
    hear(TENTH);
    assert_near(heard_peak(), 0.0625 / 2, 1e-6);
    tr_audio_cut(audio, 0);
    hear(400);
    hear(TENTH);
    assert_near(heard_peak(), 0, 0);
}

TEST(a_paused_bus_goes_on_from_where_it_was) {
    float *noise = make_noise(1, RATE);
    tr_voice_play(audio,
                  &(tr_voice_description){.sound = tr_sound_create(audio, noise, RATE, 1, RATE)});
    play_music(NULL, PATHS(write_sound("music.wav", WAV_16, RATE, 1, noise, RATE)));
    hear(1000);
    tr_bus_set_paused(audio, TR_BUS_EFFECTS, true);
    tr_bus_set_paused(audio, TR_BUS_MUSIC, true);
    hear_settled();
    assert_near(heard_peak(), 0, 0);
    tr_bus_set_paused(audio, TR_BUS_EFFECTS, false);
    tr_bus_set_paused(audio, TR_BUS_MUSIC, false);
    hear(1000);
    for (int frame = 400; frame < 1000; frame++) {
        assert_near(heard[frame][0], 2 * noise[1200 + frame], 0);
    }
}

TEST(filters_of_voices_and_buses_halve_the_power_at_their_cutoff) {
    tr_voice voice =
        tr_voice_play(audio, &(tr_voice_description){tone_sound(2000, 0.5), .loop = true});
    static const float cutoffs[] = {250, 1000, 2000, 8000, 0};
    for (size_t index = 0; index < 2 * TR_COUNT_OF(cutoffs); index++) {
        float cutoff = cutoffs[index / 2];
        tr_voice_set(audio, voice, 1, 1, index % 2 ? cutoff : 0);
        tr_bus_set_cutoff(audio, TR_BUS_EFFECTS, index % 2 ? 0 : cutoff);
        hear_settled();
        double butterworth = cutoff > 0 ? 0.5 / sqrt(1 + pow(2000 / cutoff, 4)) : 0.5;
        assert_near(amplitude_of(2000.0 / RATE, 0), butterworth, 0.015 * butterworth);
    }
}

/* Worked back from how much of a 4 kHz tone is left. */
static double cutoff_at(float speed, float clear_speed) {
    tr_music_set_speed(audio, speed, clear_speed);
    hear(RATE);
    hear(TENTH);
    double ratio = pow(pow(0.5 / amplitude_of(4000.0 / RATE, 0), 2) - 1, 0.25);
    return atan(tan(TURN / 2 * 4000 / RATE) / ratio) * RATE / (TURN / 2);
}

TEST(speed_opens_the_filter_of_the_music) {
    float *tone = make_tone(4000, 0.5, RATE, TENTH);
    play_music(NULL, PATHS(write_sound("tone.wav", WAV_FLOAT, RATE, 1, tone, TENTH)));
    assert_near(cutoff_at(0, 40), 600, 6);
    assert_near(cutoff_at(2.5F, 40), 1442, 15);
    assert_near(cutoff_at(10, 40), 3464, 35);
    assert_near(cutoff_at(30, 40), 12500, 125);
    static const float clear[][2] = {{40, 40}, {900, 40}, {0, 0}};
    for (size_t index = 0; index < TR_COUNT_OF(clear); index++) {
        cutoff_at(5, 40);
        cutoff_at(clear[index][0], clear[index][1]);
        for (int frame = 0; frame < TENTH; frame++) {
            assert_near(heard[frame][0], tone[frame], 0);
        }
    }
}

TEST(the_limiter_turns_down_without_clipping_and_then_lets_go) {
    restart_audio((tr_audio_description){.offline = true, .ceiling = 0.9F});
    tr_voice voice =
        tr_voice_play(audio, &(tr_voice_description){tone_sound(50, 0.5), .loop = true});
    hear(TENTH);
    tr_voice_set(audio, voice, 10, 1, 0);
    hear(TENTH);
    assert_between(heard_peak(), 0.89, 0.9);
    hear_settled();
    assert_near(amplitude_of(50.0 / RATE, 0), 0.9, 0.01);
    assert_between(noise_beside(50.0 / RATE, 0), 0, 0.001);
    tr_voice_set(audio, voice, 1, 1, 0);
    hear(RATE);
    hear(TENTH);
    assert_near(heard_peak(), 0.5, 0);
}

TEST(the_limiter_is_ready_for_a_sudden_peak) {
    tr_voice_play(audio, &(tr_voice_description){tone_sound(0, 0.5), .loop = true});
    tr_sound *spike = tr_sound_create(audio, (float[]){3.5F}, 1, 1, RATE);
    tr_voice_play(audio, &(tr_voice_description){spike, .delay = 1000.0F / RATE});
    hear(2000);
    assert_near(heard[799][0], 0.5, 0);
    assert_near(heard[900][0], 0.3125, 1e-6);
    assert_near(heard[1000][0], 1, 1e-6);
    assert_near(heard[1001][0], 0.125, 1e-6);
}

/* The left ear of the music tells the time, and the right has a tone. */
TEST(output_at_another_rate_goes_on_from_where_it_was) {
    static float clock[RATE][2];
    for (int frame = 0; frame < RATE; frame++) {
        clock[frame][0] = (float)frame / RATE;
        clock[frame][1] = (float)(0.5 * sin(TURN * 1000 * frame / RATE));
    }
    play_music(NULL, PATHS(write_sound("clock.wav", WAV_FLOAT, RATE, 2, (float *)clock, RATE)));
    hear(TENTH);
    static const uint32_t rates[] = {44100, 96000, 8000, 48000};
    for (size_t index = 0; index < TR_COUNT_OF(rates); index++) {
        double before = heard[heard_count - 1][0];
        tr_voice_play(audio, &(tr_voice_description){.sound = tone_sound(0, 0.5)});
        for (int frame = 0; frame < 100; frame++) {
            tr_audio_idle(audio);
        }
        assert_true(tr_audio_set_output_rate(audio, rates[index]));
        hear(rates[index] / 10);
        assert_between(heard[0][0], before, before + 0.011);
        hear(rates[index] / 10);
        assert_near(amplitude_of(1000.0 / rates[index], 1), 0.5, 1e-4);
        assert_between(noise_beside(1000.0 / rates[index], 1), 0, 1e-5);
    }
    assert_false(tr_audio_set_output_rate(audio, 0));
}

TEST(a_full_queue_refuses_and_recovers) {
    tr_sound *sound = tone_sound(0, 0.5);
    for (int index = 0; index < TR_QUEUE_SIZE; index++) {
        tr_audio_set_volume(audio, 1);
    }
    assert_int_equal(tr_voice_play(audio, &(tr_voice_description){.sound = sound}), 0);
    assert_int_equal(tr_audio_poll(audio, NULL).dropped_messages, 1);
    tr_audio_idle(audio);
    assert_int_not_equal(tr_voice_play(audio, &(tr_voice_description){.sound = sound}), 0);
    tr_sound_release(sound);
    tr_audio_idle(audio);
    assert_int_equal(tr_audio_poll(audio, NULL).sounds, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(each_bus_has_its_own_volume_and_a_cut_spares_those_asked),
        AUDIO_TEST(a_paused_bus_goes_on_from_where_it_was),
        AUDIO_TEST(filters_of_voices_and_buses_halve_the_power_at_their_cutoff),
        AUDIO_TEST(speed_opens_the_filter_of_the_music),
        AUDIO_TEST(the_limiter_turns_down_without_clipping_and_then_lets_go),
        AUDIO_TEST(the_limiter_is_ready_for_a_sudden_peak),
        AUDIO_TEST(output_at_another_rate_goes_on_from_where_it_was),
        AUDIO_TEST(a_full_queue_refuses_and_recovers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
