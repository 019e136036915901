/* The sound card's seam, on SDL's driver that plays into a file. The file is a pipe, so the test
 * hears what the card would, and unplugs it by closing its end. */
#include "support/testing.h"

#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "platform/audio.h"

enum {
    CLOCK_FRAMES = 480000,
    LISTENED_FRAMES = 4000
};

/* Its level tells how far it has played: a tenth a second. */
static void play_clock(tr_audio *engine) {
    static float clock[CLOCK_FRAMES];
    for (int frame = 0; frame < CLOCK_FRAMES; frame++) {
        clock[frame] = (float)frame / CLOCK_FRAMES;
    }
    tr_sound *sound = tr_sound_create(engine, clock, CLOCK_FRAMES, 1, 48000);
    tr_voice_play(engine, &(tr_voice_description){.sound = sound, .loop = true});
}

/* Listens for a while on a new card, and unplugs it. Gives the clock's time as first heard. */
static double listen_once(audio_device *device, const char *rate) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    setenv("SDL_AUDIO_FREQUENCY", rate, 1);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    while (audio_device_rate(device) == 0) {
        SDL_Delay(5);
        audio_device_update(device);
    }
    assert_int_equal(audio_device_rate(device), strtol(rate, NULL, 10));
    setenv("SDL_AUDIODRIVER", "absent", 1);
    FILE *card = fdopen(ends[0], "rb");
    static float heard[LISTENED_FRAMES][2];
    while (fread(heard, sizeof heard[0], 1, card) == 1 && heard[0][0] == 0) {
    }
    assert_int_equal(fread(heard, sizeof heard, 1, card), 1);
    double seconds = 10.0 * (heard[LISTENED_FRAMES - 1][0] - heard[999][0]);
    assert_near(seconds, (LISTENED_FRAMES - 1000.0) / audio_device_rate(device), 1e-4);
    fclose(card);
    close(ends[1]);
    while (audio_device_rate(device) != 0) {
        SDL_Delay(5);
        audio_device_update(device);
    }
    return 10.0 * heard[0][0];
}

TEST(sound_waits_for_a_card_and_survives_its_loss) {
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "absent", 1);
    tr_audio *engine = tr_audio_create(NULL);
    audio_device *device = audio_device_open(engine);
    assert_non_null(device);
    play_clock(engine);
    for (int frame = 0; frame < 10000; frame++) {
        tr_audio_set_volume(engine, 1);
        audio_device_update(device);
    }
    assert_int_equal(audio_device_rate(device), 0);
    assert_int_equal(tr_audio_poll(engine, NULL).dropped_messages, 0);
    assert_near(listen_once(device, "48000"), 0, 0.001);
    double lost_at = (double)tr_audio_poll(engine, NULL).frames / 48000;
    assert_true(lost_at > 0.08);
    assert_near(listen_once(device, "22050"), lost_at, 0.01);
    audio_device_close(device);
    tr_audio_destroy(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_waits_for_a_card_and_survives_its_loss)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
