/* Many threads at once. This also runs under ThreadSanitizer, as audio_races. */
#include "audio/listen.h"

#include <pthread.h>
#include <sched.h>

#include "audio/queue.h"

enum {
    THREADS = 4
};

static tr_queue queue;
static atomic_uint started, finished;
static const char *bank_path, *music_path;

static void start_threads(pthread_t threads[THREADS], void *(*work)(void *)) {
    started = finished = 0;
    for (int index = 0; index < THREADS; index++) {
        assert_int_equal(pthread_create(&threads[index], NULL, work, NULL), 0);
    }
}

static void join_threads(const pthread_t threads[THREADS]) {
    for (int index = 0; index < THREADS; index++) {
        pthread_join(threads[index], NULL);
    }
}

static void *post_in_order(void *unused) {
    unsigned thread = started++;
    uint32_t count = case_count(20000, 2000000);
    for (uint64_t index = 0; index < count; index++) {
        while (!tr_queue_post(&queue,
                              &(tr_audio_message){.values = {(float)thread}, .subject = index})) {
            sched_yield();
        }
    }
    return unused;
}

TEST(the_queue_loses_nothing_and_keeps_the_order_of_each_thread) {
    tr_queue_init(&queue);
    pthread_t threads[THREADS];
    start_threads(threads, post_in_order);
    uint64_t next[THREADS] = {0};
    size_t misplaced = 0;
    tr_audio_message message;
    for (uint32_t left = THREADS * case_count(20000, 2000000); left > 0; left--) {
        while (!tr_queue_take(&queue, &message)) {
            sched_yield();
        }
        misplaced += message.subject != next[(int)message.values[0]]++;
    }
    join_threads(threads);
    assert_int_equal(misplaced, 0);
    assert_false(tr_queue_take(&queue, &message));
}

/* Each round waits for some sound to be mixed, so that the two overlap on any machine. */
static void *use_everything(void *unused) {
    float bands[TR_SPECTRUM_BANDS] = {0};
    for (uint32_t round = 0; round < case_count(12, 1000); round++) {
        tr_bank *bank = tr_bank_load(audio, bank_path, NULL, NULL);
        tr_voice_description description = {.positional = true, .loop = true};
        tr_bank_pick(bank, "ball", "hit", NULL, round, &description);
        tr_voice voice = tr_voice_play(audio, &description);
        tr_bank_destroy(bank);
        tr_voice_move(audio, voice, &(tr_audio_place){{1, 2, 3}, {4, 5, 6}});
        if (round % 4 == 0) {
            tr_music_play_file(audio, music_path, 0.01F, NULL);
        }
        tr_music_set_parameter(audio, "speed", (float)round);
        tr_music_spectrum(audio, 0.01F, false, bands);
        for (uint64_t now = tr_audio_poll(audio, NULL).frames;
             tr_audio_poll(audio, NULL).frames == now;) {
            sched_yield();
        }
        tr_voice_stop(audio, voice, 0);
    }
    finished++;
    return unused;
}

TEST(sounds_and_music_come_and_go_while_rendering) {
    restart_audio((tr_audio_description){0});
    write_level("a.wav", 0.1, 300);
    write_level("b.wav", 0.2, 300);
    write_text("bank.txt", "ball hit: a.wav b.wav pitch=0.5..2\n");
    bank_path = in_folder("bank.txt");
    music_path = write_level("music.wav", 0.1, 3000);
    pthread_t threads[THREADS];
    start_threads(threads, use_everything);
    double peak = 0;
    while (finished < THREADS) {
        hear(256);
        peak = fmax(peak, heard_peak());
        sched_yield();
    }
    join_threads(threads);
    hear(1000);
    assert_between(peak, 0.05, 1);
    tr_audio_status status = tr_audio_poll(audio, report);
    assert_int_equal(status.voices + status.sounds + status.dropped_messages, 0);
    assert_clean();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(the_queue_loses_nothing_and_keeps_the_order_of_each_thread),
        AUDIO_TEST(sounds_and_music_come_and_go_while_rendering)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
