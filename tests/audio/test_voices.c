/* Voices, as they are heard: resampling, ramps, place, and stealing. */
#include "audio/listen.h"

#include <string.h>

#include "audio/voice/voices.h"

static tr_voice play_loop(tr_sound *sound) {
    return tr_voice_play(audio, &(tr_voice_description){.sound = sound, .loop = true});
}

TEST(a_sound_plays_exactly_and_delays_leave_no_gap) {
    float *noise = make_noise(1, 2 * 1234);
    tr_sound *first = tr_sound_create(audio, noise, 777, 2, RATE);
    tr_sound *second = tr_sound_create(audio, noise + 2 * 777, 1234 - 777, 2, RATE);
    tr_voice_play(audio, &(tr_voice_description){.sound = first});
    tr_voice_play(audio, &(tr_voice_description){.sound = second, .delay = 777.0F / RATE});
    hear(1234);
    for (int index = 0; index < 2 * 1234; index++) {
        assert_near(heard[index / 2][index % 2], noise[index], 0);
    }
    hear(TENTH);
    assert_near(heard_peak(), 0, 0);
    assert_int_equal(tr_audio_poll(audio, NULL).voices, 0);
}

TEST(a_loop_shorter_than_a_block_has_no_gaps) {
    for (size_t length = 1; length < 300; length += 37) {
        restart_audio((tr_audio_description){.offline = true});
        float *noise = make_noise(length, length);
        play_loop(tr_sound_create(audio, noise, length, 1, RATE));
        hear(2000);
        for (size_t frame = TR_BLOCK; frame < 2000; frame++) {
            assert_near(heard[frame][1], noise[frame % length], 0);
        }
    }
}

TEST(any_pitch_gives_a_clean_tone) {
    tr_sound *cycle = tr_sound_create(audio, make_tone(1000, 0.5, 32000, 32), 32, 1, 32000);
    tr_voice voice = play_loop(cycle);
    static const float pitches[] = {0.11F, 0.5F, 0.99F, 1.5F, 1.51F, 2.37F, 5.03F, 9.1F};
    for (size_t index = 0; index < TR_COUNT_OF(pitches); index++) {
        tr_voice_set(audio, voice, 1, pitches[index], 0);
        hear_settled();
        assert_near(amplitude_of(1000.0 * pitches[index] / RATE, 0), 0.5, 0.002);
        assert_between(noise_beside(1000.0 * pitches[index] / RATE, 0), 0, 0.0002);
    }
}

TEST(what_is_pitched_past_the_band_does_not_alias) {
    tr_voice voice = play_loop(tone_sound(12000, 0.5));
    for (int pitch = 3; pitch < 16; pitch += 2) {
        tr_voice_set(audio, voice, 1, (float)pitch + 0.1F, 0);
        hear_settled();
        assert_between(heard_peak(), 0, 0.001);
    }
}

/* A step shows as a bend far sharper than the wave's own. */
TEST(a_pitch_sweep_has_no_step) {
    tr_voice voice = play_loop(tone_sound(200, 0.5));
    hear(TENTH);
    for (size_t tick = 0; tick < 200; tick++) {
        float pitch = tick % 50 < 5 ? 1 : exp2f(sinf((float)tick / 16));
        tr_voice_set(audio, voice, 1, pitch, 0);
        tr_audio_render(audio, heard[400 * tick], 400);
    }
    double own_bend = 0.5 * pow(TURN * 400 / RATE, 2);
    for (size_t frame = 2; frame < 200 * 400; frame++) {
        assert_near(heard[frame][0] - 2 * heard[frame - 1][0] + heard[frame - 2][0], 0,
                    1.3 * own_bend);
    }
}

static void change_something(uint64_t *seed, tr_sound *sound, tr_voice *voice) {
    float amount = (float)random_between(seed, 0, 1);
    tr_audio_place place = {{20 * amount - 10, 0, 1}, {0}};
    switch (random_below(seed, 9)) {
    case 0:
        tr_voice_set(audio, *voice, amount, 0.5F + amount, amount > 0.7F ? 0 : 9000 * amount);
        break;
    case 1:
        tr_voice_move(audio, *voice, &place);
        break;
    case 2:
        tr_audio_set_listener(audio, &place, (float[]){amount - 0.5F, 0, 0});
        break;
    case 3:
        tr_bus_set_volume(audio, TR_BUS_EFFECTS, amount);
        break;
    case 4:
        tr_bus_set_paused(audio, TR_BUS_EFFECTS, amount < 0.3F);
        break;
    case 5:
        tr_bus_set_cutoff(audio, TR_BUS_EFFECTS, amount > 0.5F ? 0 : 9000 * amount);
        break;
    case 6:
        tr_audio_set_volume(audio, amount);
        break;
    default:
        amount < 0.5F ? tr_voice_stop(audio, *voice, 0) : tr_audio_cut(audio, 0);
        *voice = tr_voice_play(
            audio, &(tr_voice_description){.sound = sound, .loop = true, .positional = true});
    }
}

/* Makes the same changes at the same frames, however the frames between are asked for. */
static void hear_changes(uint64_t seed, double frequency, size_t piece) {
    restart_audio((tr_audio_description){.offline = true});
    tr_sound *sound = tone_sound(frequency, 0.5);
    tr_voice voice = play_loop(sound);
    for (heard_count = 0; heard_count < RATE;) {
        change_something(&seed, sound, &voice);
        for (size_t left = 1 + random_below(&seed, 1000); left > 0;) {
            size_t count = left < piece ? left : piece;
            tr_audio_render(audio, heard[heard_count], count);
            heard_count += count;
            left -= count;
        }
    }
}

TEST(no_change_makes_a_step) {
    for (uint64_t seed = 0; seed < case_count(6, 500); seed++) {
        hear_changes(seed, 0, 1000);
        assert_between(heard_peak(), 0.05, 1);
        assert_between(largest_step(), 0, 0.01);
    }
}

TEST(every_block_size_gives_the_same_output) {
    static float expected[RATE][2];
    hear_changes(7, 440, 1000);
    memcpy(expected, heard, sizeof expected);
    static const size_t pieces[] = {1, 7, 64, 441};
    for (size_t index = 0; index < TR_COUNT_OF(pieces); index++) {
        hear_changes(7, 440, pieces[index]);
        assert_memory_equal(heard, expected, sizeof expected);
    }
}

static void hear_from(tr_voice voice, tr_audio_place place) {
    tr_voice_move(audio, voice, &place);
    hear_settled();
}

static tr_voice play_somewhere(void) {
    return tr_voice_play(
        audio, &(tr_voice_description){
                   .sound = tone_sound(1000, 0.5), .loop = true, .positional = true, .reach = 2});
}

TEST(a_passing_sound_goes_from_ear_to_ear_and_fades_with_distance) {
    tr_voice voice = play_somewhere();
    double last_share = 0;
    for (int across = -16; across <= 16; across += 4) {
        hear_from(voice, (tr_audio_place){{(float)across, 0, -1}, {0}});
        double left = pow(amplitude_of(1000.0 / RATE, 0), 2);
        double right = pow(amplitude_of(1000.0 / RATE, 1), 2);
        assert_near(sqrt((left + right) / 2), 0.5 * fmin(1, 2 / hypot(across, 1)), 1e-4);
        assert_true(right / (left + right) > last_share);
        last_share = right / (left + right);
        assert_near(last_share, across == 0 ? 0.5 : across > 0, across == 0 ? 1e-6 : 0.04);
    }
    tr_audio_set_listener(audio, &(tr_audio_place){{15, 0, -1}, {0}}, (float[]){-3, 0, 0});
    hear_settled();
    assert_near(amplitude_of(1000.0 / RATE, 0), 0.7, 0.01);
    assert_near(amplitude_of(1000.0 / RATE, 1), 0.1, 0.01);
}

TEST(motion_shifts_the_pitch_as_doppler_says) {
    tr_voice voice = play_somewhere();
    hear_from(voice, (tr_audio_place){{0, 0, -9}, {0, 0, 30}});
    assert_near(heard_frequency(), 1000 * 343.0 / 313, 0.1);
    hear_from(voice, (tr_audio_place){{0, 0, -9}, {0, 0, -30}});
    assert_near(heard_frequency(), 1000 * 343.0 / 373, 0.1);
    hear_from(voice, (tr_audio_place){{0, 0, -9}, {30, 0, 0}});
    assert_near(heard_frequency(), 1000, 0.1);
    tr_audio_set_listener(audio, &(tr_audio_place){{0}, {0, 0, -30}}, (float[]){1, 0, 0});
    hear_settled();
    assert_near(heard_frequency(), 1000 * 373.0 / 343, 0.1);
    hear_from(voice, (tr_audio_place){{0, 0, -9}, {0, 0, 1000}});
    assert_between(heard_frequency(), 2000, 3000);
}

TEST(the_quietest_of_the_lowest_priority_is_stolen) {
    tr_voice_description crowd = {.sound = tone_sound(0, 0.001), .loop = true, .priority = 2};
    for (int index = 0; index < TR_VOICE_LIMIT - 2; index++) {
        tr_voice_play(audio, &crowd);
    }
    tr_sound *steady = tone_sound(0, 0.5);
    tr_voice_play(audio,
                  &(tr_voice_description){steady, .gain = 0.8F, .loop = true, .priority = 1});
    tr_voice_play(audio,
                  &(tr_voice_description){steady, .gain = 0.4F, .loop = true, .priority = 1});
    tr_voice_play(audio, &(tr_voice_description){steady, .loop = true, .priority = 0});
    hear_settled();
    assert_near(heard[0][0], 0.254 + 0.4 + 0.2, 1e-4);
    tr_voice_play(audio, &crowd);
    hear(TENTH);
    assert_near(heard[TENTH - 1][0], 0.255 + 0.4, 1e-4);
    assert_between(largest_step(), 0, 0.0011);
    assert_int_equal(tr_audio_poll(audio, NULL).stolen_voices, 2);
    crowd.priority = 3;
    for (int index = 0; index < 3000; index++) {
        tr_voice_play(audio, &crowd);
    }
    hear(TENTH);
    assert_near(heard[TENTH - 1][0], 0.256, 1e-4);
    assert_between(largest_step(), 0, 0.0021);
    assert_int_equal(tr_audio_poll(audio, NULL).voices, TR_VOICE_LIMIT);
}

TEST(a_released_sound_plays_on_and_is_then_freed) {
    tr_sound *sound = tone_sound(0, 0.5);
    tr_voice voice = play_loop(sound);
    tr_sound_release(sound);
    assert_int_equal(tr_audio_poll(audio, NULL).sounds, 1);
    hear_settled();
    tr_voice_stop(audio, voice, 0.1F);
    hear(2 * TENTH);
    assert_near(heard[TR_BLOCK + TENTH / 2][0], 0.25, 1e-3);
    assert_int_equal(tr_audio_poll(audio, NULL).sounds, 0);
    tr_voice_set(audio, voice, 1, 1, 0);
    hear(TENTH);
    assert_near(heard_peak(), 0, 0);
}

static float wild(uint64_t *seed) {
    static const float values[] = {NAN, INFINITY, -INFINITY, 3e38F, -1, 1e-40F, 0, 0, 1, 0.01F, 15};
    return values[random_below(seed, TR_COUNT_OF(values))];
}

TEST(wild_numbers_never_reach_the_output) {
    uint64_t seed = 1;
    for (uint32_t round = 0; round < case_count(300, 30000); round++) {
        float samples[] = {wild(&seed), wild(&seed), wild(&seed), wild(&seed)};
        tr_audio_place place = {{wild(&seed), wild(&seed), 0}, {wild(&seed), 0, wild(&seed)}};
        tr_bus bus = (tr_bus)random_below(&seed, 6);
        tr_sound *sound = tr_sound_create(audio, samples, 2, 1 + round % 2, 1000U << round % 9);
        tr_voice_description description = {sound,       bus,         wild(&seed), wild(&seed),
                                            wild(&seed), wild(&seed), 0,           round % 3,
                                            false,       round % 5,   place,       wild(&seed)};
        tr_voice voice = tr_voice_play(audio, &description);
        tr_sound_release(sound);
        tr_voice_set(audio, voice - 3, wild(&seed), wild(&seed), wild(&seed));
        tr_voice_stop(audio, voice - 9, wild(&seed));
        tr_audio_set_listener(audio, &place, samples);
        tr_bus_set_volume(audio, bus, wild(&seed));
        tr_bus_set_cutoff(audio, bus, wild(&seed));
        tr_music_set_speed(audio, wild(&seed), wild(&seed));
        hear(300);
        assert_between(heard_peak(), 0, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(a_sound_plays_exactly_and_delays_leave_no_gap),
        AUDIO_TEST(a_loop_shorter_than_a_block_has_no_gaps),
        AUDIO_TEST(any_pitch_gives_a_clean_tone),
        AUDIO_TEST(what_is_pitched_past_the_band_does_not_alias),
        AUDIO_TEST(a_pitch_sweep_has_no_step),
        AUDIO_TEST(no_change_makes_a_step),
        AUDIO_TEST(every_block_size_gives_the_same_output),
        AUDIO_TEST(a_passing_sound_goes_from_ear_to_ear_and_fades_with_distance),
        AUDIO_TEST(motion_shifts_the_pitch_as_doppler_says),
        AUDIO_TEST(the_quietest_of_the_lowest_priority_is_stolen),
        AUDIO_TEST(a_released_sound_plays_on_and_is_then_freed),
        AUDIO_TEST(wild_numbers_never_reach_the_output)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
