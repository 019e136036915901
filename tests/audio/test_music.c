/* Music's joins, rates and kinds of file. */
#include "audio/listen.h"

#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"

static void assert_loops(const float *clip, size_t intro, size_t loop) {
    for (size_t frame = 0; frame < heard_count; frame++) {
        size_t at = frame < intro ? frame : intro + (frame - intro) % loop;
        assert_near(heard[frame][0], clip[2 * at], 0);
        assert_near(heard[frame][1], clip[2 * at + 1], 0);
    }
}

TEST(any_list_of_files_joins_exactly_even_at_full_scale) {
    for (uint64_t round = 0; round < case_count(12, 2000); round++) {
        uint64_t seed = round;
        float *clip = make_noise(round, 2 * 5000);
        clip[0] = -1;
        clip[3] = 32767.0F / 32768;
        const char *paths[5];
        size_t ends[6] = {0};
        for (int index = 0; index < 5; index++) {
            size_t length = 1 + random_below(&seed, round % 2 ? 1000 : 20);
            char name[] = {(char)('a' + index), '\0'};
            paths[index] = write_sound(name, WAV_16, RATE, 2, clip + 2 * ends[index], length);
            ends[index + 1] = ends[index] + length;
        }
        restart_audio((tr_audio_description){.offline = true});
        play_music(PATHS(paths[0], paths[1]), PATHS(paths[2], paths[3], paths[4]));
        hear(round ? 12000 : HEARD_LIMIT);
        assert_loops(clip, ends[2], ends[5] - ends[2]);
    }
}

TEST(vorbis_joins_exactly) {
    static float clip[2 * (3001 + 7013)];
    const char *paths[] = {write_sound("a.ogg", VORBIS, RATE, 2, make_noise(1, 6002), 3001),
                           write_sound("b.ogg", VORBIS, RATE, 2, make_noise(2, 14026), 7013)};
    for (int index = 0; index < 2; index++) {
        SNDFILE *file = sf_open(paths[index], SFM_READ, &(SF_INFO){0});
        assert_int_equal(sf_readf_float(file, clip + index * 6002, 7013), index ? 7013 : 3001);
        sf_close(file);
    }
    play_music(PATHS(paths[0]), PATHS(paths[1]));
    hear(RATE);
    assert_loops(clip, 3001, 7013);
}

TEST(resampled_intro_and_loop_equal_the_clip_joined_beforehand) {
    static const uint32_t rates[] = {44100, 22050, 96000, 11127};
    static float expected[TENTH][2];
    for (size_t index = 0; index < TR_COUNT_OF(rates); index++) {
        float *clip = make_noise(index, 12000);
        for (size_t frame = 1001 + 137; frame < 12000; frame++) {
            clip[frame] = clip[frame - 137];
        }
        restart_audio((tr_audio_description){.offline = true});
        play_music(PATHS(write_sound("all.wav", WAV_16, rates[index], 1, clip, 12000)), NULL);
        hear(TENTH);
        memcpy(expected, heard, sizeof expected);
        restart_audio((tr_audio_description){.offline = true});
        play_music(PATHS(write_sound("intro.wav", WAV_16, rates[index], 1, clip, 1001)),
                   PATHS(write_sound("loop.wav", WAV_16, rates[index], 1, clip + 1001, 137)));
        hear(TENTH);
        assert_between(heard_peak(), 0.1, 1);
        assert_memory_equal(heard, expected, sizeof expected);
    }
}

static const char *write_tone(const char *name, double frequency, uint32_t rate) {
    float *tone = make_tone(frequency, 0.5, rate, rate / 10);
    return write_sound(name, WAV_FLOAT, rate, 1, tone, rate / 10);
}

TEST(music_is_resampled_cleanly) {
    static const struct {
        uint32_t rate;
        double frequency, amplitude;
    } cases[] = {{44100, 1000, 0.5},   {44100, 19000, 0.5}, {8000, 3000, 0.5},
                 {384000, 20000, 0.5}, {96000, 25000, 0},   {1000, 400, 0.5}};
    for (size_t index = 0; index < TR_COUNT_OF(cases); index++) {
        play_music(NULL, PATHS(write_tone("tone.wav", cases[index].frequency, cases[index].rate)));
        hear_settled();
        assert_near(amplitude_of(cases[index].frequency / RATE, 0), cases[index].amplitude, 1e-4);
        assert_between(noise_beside(cases[index].frequency / RATE, 0), 0, 1e-5);
    }
}

TEST(files_of_different_rates_join_in_time) {
    play_music(PATHS(write_tone("a.wav", 100, 22050)),
               PATHS(write_tone("b.wav", 100, RATE), write_tone("c.wav", 100, 44100),
                     write_tone("d.wav", 100, 96000)));
    hear(HEARD_LIMIT);
    for (int frame = 0; frame < HEARD_LIMIT; frame++) {
        assert_near(heard[frame][0], 0.5 * sin(TURN * 100 * frame / RATE), 0.008);
    }
}

TEST(every_common_kind_of_wav_is_read) {
    static const int encodings[] = {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                    SF_FORMAT_PCM_32, SF_FORMAT_FLOAT,  SF_FORMAT_DOUBLE};
    static const int containers[] = {SF_FORMAT_WAV, SF_FORMAT_WAVEX, SF_FORMAT_RF64};
    static const float clip[] = {0.5F, -0.25F, -1, 0.125F, 0, 0.75F};
    for (size_t index = 0; index < 18; index++) {
        restart_audio((tr_audio_description){.offline = true});
        int format = containers[index / 6] | encodings[index % 6];
        play_music(NULL, PATHS(write_sound("clip.wav", format, RATE, 2, clip, 3)));
        hear(10);
        assert_loops(clip, 0, 3);
    }
}

/* The tone is in the second channel: the right in a WAV, and the centre in Vorbis. */
static void hear_surround(const char *name, int format, int channels) {
    float *tone = make_tone(500, 0.25, RATE, TENTH);
    float *clip = make_tone(0, 0, RATE, (size_t)channels * TENTH);
    for (int frame = 0; frame < TENTH; frame++) {
        clip[frame * channels + 1] = tone[frame];
    }
    play_music(NULL, PATHS(write_sound(name, format, RATE, channels, clip, TENTH)));
    hear_settled();
}

TEST(surround_folds_down_by_the_order_of_each_format) {
    static const int counts[] = {3, 5, 6, 7, 8};
    for (size_t index = 0; index < TR_COUNT_OF(counts); index++) {
        hear_surround("a.wav", WAV_16, counts[index]);
        assert_near(amplitude_of(500.0 / RATE, 0), 0, 0);
        assert_near(amplitude_of(500.0 / RATE, 1), 0.25, 0.001);
        if (counts[index] == 6) {
            continue; /* libvorbis's encoder leaks memory when it writes 5.1 */
        }
        hear_surround("a.ogg", VORBIS, counts[index]);
        assert_near(amplitude_of(500.0 / RATE, 0), 0.177, 0.01);
        assert_near(amplitude_of(500.0 / RATE, 1), 0.177, 0.01);
    }
}

TEST(one_piece_fades_into_the_next_and_an_intro_alone_ends) {
    play_music(NULL, PATHS(write_level("old.wav", 0.5, 100)));
    hear(TENTH);
    tr_stem_description stem = {.intro = PATHS(write_level("new.wav", -0.25, 2 * TENTH))};
    assert_true(tr_music_play(audio, &(tr_music_description){&stem, 1, 0.1F}, report));
    hear(2 * TENTH);
    assert_between(largest_step(), 0, 0.001);
    assert_near(heard[200 + TENTH / 2][0], 0.25 * sqrt(0.5), 0.001);
    assert_near(heard[2 * TENTH - 1][0], -0.25, 0);
    hear_settled();
    assert_near(heard_peak(), 0, 0);
}

TEST(a_bad_file_is_one_warning_and_the_rest_plays) {
    write_text("junk.ogg", "not a sound at all");
    play_music(PATHS(in_folder("junk.ogg"), in_folder("junk.ogg")),
               PATHS(write_level("loop.wav", 0.5, 100)));
    assert_false(tr_music_play_file(audio, in_folder("absent.wav"), 0, report));
    hear(100);
    assert_near(heard[0][0], 0.5, 0);
    assert_problem_count(2);
    assert_string_equal(find_problem(report, "bad_sound")->file, in_folder("junk.ogg"));
    assert_problem(TR_WARNING, "missing_file", "", "no such file");
}

TEST(damage_found_while_playing_is_one_warning) {
    const char *path = write_sound("a.ogg", VORBIS, RATE, 2, make_noise(1, 2 * RATE), RATE);
    tr_file file = tr_file_read(path, 1 << 20, NULL);
    file.bytes[file.size * 2 / 3] ^= 1;
    write_bytes("a.ogg", file.bytes, file.size);
    free(file.bytes);
    assert_true(tr_music_play_file(audio, path, 0, report));
    for (int pass = 0; pass < 3; pass++) {
        hear(RATE);
        assert_between(heard_peak(), 0.1, 1);
        tr_audio_poll(audio, report);
    }
    assert_problem_count(1);
    assert_string_equal(find_problem(report, "bad_sound")->file, path);
}

TEST(a_mangled_sound_loads_or_gives_one_warning) {
    float *noise = make_noise(1, 2000);
    tr_file files[] = {tr_file_read(write_sound("a", VORBIS, RATE, 2, noise, 1000), 1 << 20, NULL),
                       tr_file_read(write_sound("b", WAV_16, RATE, 2, noise, 1000), 1 << 20, NULL)};
    uint64_t seed = 1;
    for (uint32_t round = 0; round < case_count(200, 20000); round++) {
        tr_file *file = &files[round % 2];
        bool cut = round % 8 < 2;
        char *byte = &file->bytes[random_below(&seed, round % 2 ? 44 : (uint32_t)file->size)];
        char old = *byte;
        *byte = (char)(cut ? (uint64_t)old : random_bits(&seed));
        write_bytes("c.wav", file->bytes,
                    cut ? random_below(&seed, (uint32_t)file->size - 8) : file->size);
        *byte = old;
        clear_report();
        tr_sound *sound = tr_sound_load(audio, in_folder("c.wav"), report);
        assert_false(cut && sound);
        assert_problem_count(sound ? 0 : 1);
        assert_int_equal(tr_report_error_count(report), 0);
        tr_sound_release(sound);
    }
    free(files[0].bytes);
    free(files[1].bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(any_list_of_files_joins_exactly_even_at_full_scale),
        AUDIO_TEST(vorbis_joins_exactly),
        AUDIO_TEST(resampled_intro_and_loop_equal_the_clip_joined_beforehand),
        AUDIO_TEST(music_is_resampled_cleanly),
        AUDIO_TEST(files_of_different_rates_join_in_time),
        AUDIO_TEST(every_common_kind_of_wav_is_read),
        AUDIO_TEST(surround_folds_down_by_the_order_of_each_format),
        AUDIO_TEST(one_piece_fades_into_the_next_and_an_intro_alone_ends),
        AUDIO_TEST(a_bad_file_is_one_warning_and_the_rest_plays),
        AUDIO_TEST(damage_found_while_playing_is_one_warning),
        AUDIO_TEST(a_mangled_sound_loads_or_gives_one_warning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
