/* The sounds and the music that ship, and the director with its thread and no device. */
#include <ftw.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <trundle/audio.h>

#include "format/native/words.h"
#include "listening.h"
#include "render/actors/characters.h"
#include "sound/loader.h"

#define DATA TRUNDLE_SOURCE_FOLDER "/data/"

static const char *const stems[] = {"base", "drive", "shine"};

static void start_with_shipped_sounds(bool music) {
    start_listening("", NULL, "", FLOOR);
    loaded.document->sound_bank = (tr_asset){0};
    if (music) {
        loaded.document->music_loop = (tr_asset){0};
    }
    sound_begin_stage(director, &(sound_stage){loaded.document, .stage = loaded.stage});
}

TEST(every_event_and_menu_action_is_heard) {
    start_with_shipped_sounds(false);
    for (int kind = 0; kind < TR_EVENT_KIND_COUNT; kind++) {
        hear(30, 0);
        assert_near(level(LEFT), 0, 1e-4);
        hear_event(
            (tr_event){.kind = (tr_event_kind)kind, .node = 1, .amount = {3 * TR_FIXED_ONE}});
        double onset = level(LEFT);
        hear_frames(12);
        if (fmax(onset, level(LEFT)) < 0.01) {
            fail_msg("event %d is silent", kind);
        }
        sound_retry(director);
    }
    sound_end_stage(director);
    for (int action = 0; action < SOUND_MENU_ACTION_COUNT; action++) {
        do {
            hear_frames(24);
        } while (level(LEFT) > 1e-4);
        sound_menu(director, (sound_menu_action)action);
        hear_frames(12);
        if (level(LEFT) < 0.01) {
            fail_msg("menu action %d is silent", action);
        }
    }
    print_problems(warnings);
    assert_int_equal(tr_report_count(warnings), 0);
}

/* Fails unless it has a sound, and one that is not among those of earlier calls. */
static void assert_own_sound(const tr_bank *bank, const char *source, const char *action,
                             const char *variant) {
    static const tr_sound *taken[128];
    static size_t count;
    tr_voice_description description = {0};
    bool own = tr_bank_pick(bank, source, action, variant, 0, &description);
    for (size_t index = 0; index < count; index++) {
        own &= taken[index] != description.sound;
    }
    if (!own) {
        fail_msg("%s %s %s has no sound of its own", source, action, variant ? variant : "");
    }
    taken[count++] = description.sound;
}

TEST(each_surface_character_and_call_has_its_own_sound) {
    static const char *const cries[] = {"hello", "start", "cheer", "whee", "ouch", "fall", "sigh"};
    static const char *const calls[] = {"ready",   "go",       "goal",      "warp",
                                        "perfect", "fall-out", "time-over", "crushed"};
    tr_audio *audio = tr_audio_create(&(tr_audio_description){.offline = true});
    tr_bank *bank = load_shipped_bank(audio, NULL);
    for (const char *const *surface = tr_surface_words; *surface; surface++) {
        assert_own_sound(bank, "ball", "roll", *surface);
        assert_own_sound(bank, "ball", "hit", *surface);
    }
    for (size_t index = 0; index < CHARACTER_COUNT * TR_COUNT_OF(cries); index++) {
        assert_own_sound(bank, characters[index % CHARACTER_COUNT].id,
                         cries[index / CHARACTER_COUNT], NULL);
    }
    for (size_t index = 0; index < TR_COUNT_OF(calls); index++) {
        assert_own_sound(bank, "announcer", calls[index], NULL);
    }
    for (int second = 1; second <= 10; second++) {
        char number[12];
        snprintf(number, sizeof number, "%d", second);
        assert_own_sound(bank, "announcer", "count", number);
    }
    tr_bank_destroy(bank);
    tr_audio_destroy(audio);
}

static sf_count_t frames_of(const char *piece, const char *stem, const char *ending) {
    char path[1024];
    snprintf(path, sizeof path, DATA "music/%s/%s%s.ogg", piece, stem, ending);
    SF_INFO facts = {0};
    assert_int_equal(sf_close(sf_open(path, SFM_READ, &facts)), 0);
    assert_int_equal(facts.samplerate, SOUND_RATE);
    return facts.frames;
}

static void check_piece(tr_audio *audio, const char *piece) {
    char path[1024];
    snprintf(path, sizeof path, DATA "music/%s/music.txt", piece);
    assert_true(tr_music_play_file(audio, path, 0, warnings));
    assert_true(frames_of(piece, stems[0], "") >= 45 * SOUND_RATE);
    for (size_t stem = 1; stem < TR_COUNT_OF(stems); stem++) {
        assert_int_equal(frames_of(piece, stems[stem], ""), frames_of(piece, stems[0], ""));
        assert_int_equal(frames_of(piece, stems[stem], "-intro"),
                         frames_of(piece, stems[0], "-intro"));
    }
}

TEST(the_menu_and_each_world_have_long_loops_of_equal_stems) {
    tr_audio *audio = tr_audio_create(&(tr_audio_description){.offline = true});
    warnings = tr_report_create();
    check_piece(audio, "menu");
    check_piece(audio, "bonus");
    for (const char *const *name = tr_world_words; *name; name++) {
        check_piece(audio, *name);
    }
    assert_int_equal(tr_report_count(warnings), 0);
    tr_audio_destroy(audio);
}

static double bytes;

static int add_size(const char *path, const struct stat *status, int kind) {
    (void)path;
    bytes += kind == FTW_F ? (double)status->st_size : 0;
    return 0;
}

TEST(all_of_it_is_under_25_megabytes) {
    assert_int_equal(ftw(DATA "music", add_size, 4), 0);
    assert_int_equal(ftw(DATA "sounds", add_size, 4), 0);
    assert_between(bytes, 1e6, 25e6);
}

static bounds pulse_range(void) {
    bounds range = bounds_empty();
    for (int tick = 0; tick < 240; tick++) {
        hear(1, 0);
        bounds_add(&range, glms_vec3(sound_pulse(director)));
    }
    return range;
}

TEST(the_pulse_beats_unless_flashing_is_reduced) {
    start_with_shipped_sounds(true);
    hear(480, 0);
    bounds lively = pulse_range();
    assert_between(lively.high.x - lively.low.x, 0.35, 1);
    assert_between(lively.high.y - lively.low.y, 0.35, 1);
    sound_settings settings = SOUND_DEFAULT_SETTINGS;
    settings.reduce_flashing = true;
    sound_configure(director, &settings);
    hear(120, 0);
    bounds calm = pulse_range();
    assert_between(calm.high.x, 0, 0.3);
    assert_between(calm.high.x - calm.low.x, 0, (lively.high.x - lively.low.x) / 2);
}

/* Any calls in any order, while the thread loads. */
static void call_at_random(sound *target, uint64_t seed) {
    for (uint32_t call = 0; call < case_count(1500, 200000); call++) {
        tr_events events;
        switch (random_below(&seed, 16)) {
        case 0:
            sound_begin_stage(target, &(sound_stage){loaded.document, .stage = loaded.stage});
            break;
        case 1:
            sound_end_stage(target);
            sound_menu_music(target);
            sound_greet(target, "nobody");
            break;
        case 2:
            sound_retry(target);
            sound_ready(target);
            break;
        case 3:
            sound_go(target);
            sound_seek(target);
            break;
        case 4:
            sound_pause(target, random_below(&seed, 2));
            sound_speed(target, (float)random_between(&seed, -4, 4));
            break;
        case 5:
            sound_menu(target, (sound_menu_action)random_below(&seed, SOUND_MENU_ACTION_COUNT));
            break;
        default:
            tr_step(loaded.stage, state, &(tr_input){.y = 60}, &events);
            sound_tick(target, state, &events, NULL);
            sound_frame(target, random_between(&seed, 0, 0.1));
            assert_between(sound_pulse(target).x, 0, 1);
        }
    }
}

TEST(with_no_device_every_call_is_safe_and_warnings_reach_the_log) {
    start_listening("nonsense", NULL, "", FLOOR ", {'type': 'group', 'sound': 'hum'}");
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    FILE *log = tmpfile();
    sound *live = sound_open(log);
    sound_begin_stage(live, &(sound_stage){loaded.document, .stage = loaded.stage});
    while (ftell(log) == 0) {
        sound_frame(live, 0.01);
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    char line[1024] = "";
    rewind(log);
    assert_non_null(fgets(line, sizeof line, log));
    assert_non_null(strstr(line, "bank.txt: line 1: warning"));
    assert_null(fgets(line, sizeof line, log));
    call_at_random(live, 1);
    call_at_random(NULL, 2);
    sound_close(live);
    fclose(log);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LISTENING_TEST(every_event_and_menu_action_is_heard),
        LISTENING_TEST(each_surface_character_and_call_has_its_own_sound),
        LISTENING_TEST(the_menu_and_each_world_have_long_loops_of_equal_stems),
        LISTENING_TEST(all_of_it_is_under_25_megabytes),
        LISTENING_TEST(the_pulse_beats_unless_flashing_is_reduced),
        LISTENING_TEST(with_no_device_every_call_is_safe_and_warnings_reach_the_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
