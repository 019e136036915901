/* Rendering never allocates, locks, decodes or analyses. The linker sends the engine's calls to
 * such functions through the counters here; see checks.cmake. */
#include "audio/listen.h"

#include <kiss_fftr.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>

#include "audio/engine.h"

static _Thread_local unsigned calls;

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker's names */
#define COUNT(type, name, parameters, call)                                                        \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters {                                                                \
        calls++;                                                                                   \
        call;                                                                                      \
    }

COUNT(void *, malloc, (size_t size), return __real_malloc(size))
COUNT(void *, calloc, (size_t count, size_t size), return __real_calloc(count, size))
COUNT(void *, realloc, (void *old, size_t size), return __real_realloc(old, size))
COUNT(void *, aligned_alloc, (size_t unit, size_t size), return __real_aligned_alloc(unit, size))
COUNT(void, free, (void *old), __real_free(old))
COUNT(int, pthread_mutex_lock, (pthread_mutex_t * lock), return __real_pthread_mutex_lock(lock))
COUNT(FILE *, fopen, (const char *path, const char *mode), return __real_fopen(path, mode))
COUNT(SNDFILE *, sf_open_virtual, (SF_VIRTUAL_IO * access, int mode, SF_INFO *facts, void *context),
      return __real_sf_open_virtual(access, mode, facts, context))
COUNT(sf_count_t, sf_readf_float, (SNDFILE * file, float *samples, sf_count_t frames),
      return __real_sf_readf_float(file, samples, frames))
COUNT(sf_count_t, sf_seek, (SNDFILE * file, sf_count_t frame, int whence),
      return __real_sf_seek(file, frame, whence))
COUNT(int, sf_close, (SNDFILE * file), return __real_sf_close(file))
COUNT(void, kiss_fftr, (kiss_fftr_cfg plan, const float *samples, kiss_fft_cpx *bins),
      __real_kiss_fftr(plan, samples, bins))
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */

/* Starts, steals, cuts and frees voices and music, and counts the calls made while rendering. */
static unsigned calls_in_a_busy_run(void) {
    float *noise = make_noise(1, 4000);
    const char *path = write_sound("noise.ogg", VORBIS, 44100, 2, noise, 2000);
    assert_true(tr_audio_set_output_rate(audio, 44100));
    unsigned total = 0;
    for (int round = 0; round < 12; round++) {
        tr_sound *sound = tr_sound_create(audio, noise, 500, 1, 32000);
        for (int index = 0; index < 100; index++) {
            tr_voice voice = tr_voice_play(
                audio, &(tr_voice_description){sound, .loop = index % 4, .positional = true});
            tr_voice_set(audio, voice, 1, 0.8F, 3000);
        }
        tr_sound_release(sound);
        assert_true(tr_music_play_file(audio, path, 0.5F, report));
        tr_music_set_parameter(audio, "speed", (float)round);
        tr_music_set_speed(audio, (float)round, 10);
        if (round % 6 == 5) {
            tr_audio_cut(audio, 0);
        }
        calls = 0;
        hear(1000);
        total += calls;
    }
    assert_int_not_equal(tr_audio_poll(audio, NULL).stolen_voices, 0);
    return total;
}

TEST(rendering_for_a_device_calls_nothing_that_waits) {
    assert_int_not_equal(calls_in_a_busy_run(), 0); /* offline, which shows that counting works */
    restart_audio((tr_audio_description){0});
    assert_int_equal(calls_in_a_busy_run(), 0);
}

/* Holding the keeper's lock stalls it, as a busy machine might. */
TEST(music_that_is_starved_fades_waits_and_returns) {
    restart_audio((tr_audio_description){0});
    play_music(NULL, PATHS(write_level("level.wav", 0.5, RATE)));
    pthread_mutex_lock(&audio->music_lock);
    hear(HEARD_LIMIT);
    pthread_mutex_unlock(&audio->music_lock);
    assert_near(heard[0][0], 0.5, 0);
    assert_near(heard[HEARD_LIMIT - 1][0], 0, 0);
    assert_between(largest_step(), 0, 0.003);
    assert_int_equal(tr_audio_poll(audio, NULL).music_underruns, 1);
    do {
        sched_yield();
        hear(TR_BLOCK);
    } while (heard_peak() == 0);
    assert_near(heard[0][0], 0, 0);
    assert_between(largest_step(), 0, 0.003);
}

int main(void) {
    const struct CMUnitTest tests[] = {AUDIO_TEST(rendering_for_a_device_calls_nothing_that_waits),
                                       AUDIO_TEST(music_that_is_starved_fades_waits_and_returns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
