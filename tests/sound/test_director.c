/* What the director makes of play, heard through banks of sine tones. */
#include <string.h>

#include "listening.h"

#define LAYERS                                                                                     \
    "stem a: loop=200.wav\n"                                                                       \
    "stem b: loop=1000.wav when=speed on=8 fade=0.1\n"                                             \
    "stem c: loop=5000.wav when=haul fade=0.1\n"

static void write_tones(void) {
    write_tone(200);
    write_tone(1000);
    write_tone(5000);
}

TEST(rolling_follows_speed) {
    write_tone(200);
    start_listening("ball roll: 200.wav", NULL, "", FLOOR);
    hear(60, 0);
    assert_near(level(LEFT), 0, 1e-3);
    double quieter = 0.02;
    double lower = 100;
    for (int step = 0; step < 3; step++) {
        hear(45, TR_STICK_FULL);
        assert_true(level(LEFT) > 1.1 * quieter && frequency() > 1.1 * lower);
        quieter = level(LEFT);
        lower = frequency();
    }
    hear_frames(72); /* the game has stopped stepping, and has not said so */
    assert_near(level(LEFT), 0, 1e-3);
}

TEST(rolling_follows_the_surface_and_gives_way_to_air) {
    write_tones();
    start_listening("ball roll: 200.wav\nball roll ice: 1000.wav\nball rush: 5000.wav", NULL, "",
                    "{'type': 'mesh', 'mesh': 'builtin:box', 'position': [0, -1, 0], "
                    "'scale': [4, 2, 4]}, {'type': 'mesh', 'mesh': 'builtin:box', "
                    "'position': [0, -1, -5], 'scale': [4, 2, 6], 'surface': 'ice'}");
    hear(60, TR_STICK_FULL);
    assert_between(frequency(), 130, 300);
    while (tr_state_player(loaded.stage, state, 0).position.z.raw > -6 * TR_FIXED_ONE) {
        hear(1, TR_STICK_FULL);
    }
    assert_between(frequency(), 650, 1500);
    while (tr_state_player(loaded.stage, state, 0).position.y.raw > -6 * TR_FIXED_ONE) {
        hear(1, TR_STICK_FULL);
    }
    assert_between(frequency(), 3500, 7500);
}

TEST(impacts_follow_strength_and_surface) {
    write_tones();
    start_listening("ball tap: 200.wav\nball hit: 1000.wav\nball hit ice: 5000.wav", NULL, "",
                    FLOOR ", " FLOOR_WITH(", 'surface': 'ice'"));
    const struct {
        double speed;
        uint32_t node;
        double hertz;
    } hits[] = {{2, 1, 200}, {5, 1, 1000}, {8, 2, 5000}, {10, 1, 1000}};
    double quieter = 0.01;
    for (size_t index = 0; index < TR_COUNT_OF(hits); index++) {
        hear_event((tr_event){.kind = TR_EVENT_IMPACT,
                              .node = hits[index].node,
                              .amount = tr_fixed_from_double(hits[index].speed)});
        assert_true(tone_level(hits[index].hertz) > quieter);
        quieter = tone_level(hits[index].hertz);
        hear(130, 0);
    }
}

TEST(another_player_is_heard_from_its_side_and_is_not_announced) {
    write_tones();
    start_listening("goal enter: 1000.wav\nannouncer goal: 200.wav", NULL, "", FLOOR);
    tr_event goal = {.kind = TR_EVENT_GOAL, .player = 1, .position.x = {6 * TR_FIXED_ONE}};
    hear_event(goal);
    hear(30, 0);
    assert_true(level(RIGHT) > 2 * level(LEFT));
    assert_near(tone_level(200), 0, 1e-3);
    goal.player = 0;
    hear_event(goal);
    hear(30, 0);
    assert_true(tone_level(200) > 0.1);
}

TEST(a_hazard_passes_from_ear_to_ear) {
    write_tone(1000);
    start_listening(
        "node saw: 1000.wav", NULL,
        "'animations': {'pass': {'loop': 'once', 'channels': "
        "{'position.x': [[0, -60], [6, 60]]}}},",
        FLOOR ", {'type': 'group', 'position': [0, 0.5, 0], 'animation': 'pass', 'sound': 'saw'}");
    hear(60, 0);
    assert_near(level(LEFT), 0, 1e-4);
    hear(240, 0);
    assert_true(level(LEFT) > 2 * level(RIGHT) && level(LEFT) > 0.03);
    assert_between(frequency(), 1070, 1110);
    hear(66, 0);
    assert_near(level(LEFT) / level(RIGHT), 1, 0.15);
    hear(66, 0);
    assert_true(level(RIGHT) > 2 * level(LEFT) && level(RIGHT) > 0.03);
    assert_between(frequency(), 900, 940);
    hear(260, 0);
    assert_near(level(RIGHT), 0, 1e-4);
}

TEST(the_nearest_of_thousands_of_emitters_is_heard) {
    write_tones();
    start_listening("node far: 200.wav\nnode near: 1000.wav", NULL, "", FLOOR);
    for (int index = 0; index <= 3000; index++) {
        tr_document_node *node = tr_document_add_node(loaded.document);
        node->sound = index < 3000 ? "far" : "near";
        node->play.position = tr_vector_from_doubles(index < 3000 ? 25 + index * 0.004 : 1, 0, 0);
    }
    tr_state_destroy(state);
    tr_stage_destroy(loaded.stage);
    loaded.stage = tr_document_compile(loaded.document, NULL);
    state = tr_state_create(loaded.stage, NULL);
    sound_begin_stage(director, &(sound_stage){loaded.document, .stage = loaded.stage});
    hear(90, 0);
    assert_between(tone_level(1000), 0.1, 0.3);
    assert_between(level(RIGHT), 0.1, 0.6);
}

TEST(the_last_ten_seconds_are_counted_once) {
    write_tones();
    start_listening("announcer count: 200.wav pitch=5\nannouncer time-over: 5000.wav", NULL,
                    "'time_limit': 12,", FLOOR);
    for (int second = 0; second < 12; second++) {
        hear(18, 0);
        assert_int_equal(tone_level(1000) > 0.1, second >= 2);
        hear(30, 0);
        assert_near(level(LEFT), 0, 1e-3);
        hear(72, 0);
    }
    hear(40, 0);
    assert_true(tone_level(5000) > 0.1);
}

TEST(layers_follow_speed_and_pickups_and_go_on_a_retry) {
    write_tones();
    start_listening("", LAYERS, "", FLOOR ", {'type': 'coin', 'position': [0, 0.5, -14]}");
    hear(30, TR_STICK_FULL);
    assert_true(tone_level(200) > 0.15 && tone_level(1000) < 1e-3 && tone_level(5000) < 1e-3);
    hear(130, TR_STICK_FULL);
    assert_true(tone_level(1000) > 0.15 && tone_level(5000) < 1e-3);
    hear(120, TR_STICK_FULL);
    assert_true(tone_level(5000) > 0.15);
    tr_state_restart(loaded.stage, state);
    sound_retry(director);
    hear(60, 0);
    assert_true(tone_level(200) > 0.15 && tone_level(1000) < 1e-3 && tone_level(5000) < 1e-3);
}

TEST(only_boosted_speed_is_clear) {
    write_tone(12000);
    start_listening("", "stem a: loop=12000.wav", "",
                    FLOOR ", {'type': 'powerup', 'effect': 'boost', 'position': [0, 0.5, -45]}");
    hear(120, 0);
    assert_between(tone_level(12000), 0, 0.005);
    hear(360, TR_STICK_FULL);
    assert_between(tone_level(12000), 0.01, 0.1);
    hear(240, TR_STICK_FULL);
    assert_near(tone_level(12000), 0.2, 0.005);
    tr_state_restart(loaded.stage, state);
    sound_retry(director);
    sound_settings settings = SOUND_DEFAULT_SETTINGS;
    settings.speed_filter = false;
    sound_configure(director, &settings);
    hear(120, 0);
    assert_near(tone_level(12000), 0.2, 0.005);
}

TEST(a_pause_holds_the_effects_and_slow_motion_lowers_them) {
    write_tones();
    start_listening("node hum: 1000.wav", "stem a: loop=200.wav", "",
                    FLOOR ", {'type': 'group', 'sound': 'hum'}");
    hear(30, 0);
    sound_pause(director, true);
    hear_frames(60);
    assert_true(tone_level(1000) < 1e-3 && tone_level(200) > 0.15);
    sound_pause(director, false);
    sound_speed(director, 0.25F);
    hear(30, 0);
    assert_true(tone_level(1000) < 1e-3 && tone_level(500) > 0.1);
    sound_end_stage(director);
    hear_frames(30);
    assert_true(tone_level(500) < 1e-3 && tone_level(200) > 0.15);
}

TEST(a_damaged_sound_or_line_is_one_warning_and_the_rest_plays) {
    write_tones();
    write_text("torn.ogg", "OggS, and no more");
    start_listening("node hum: 1000.wav\nmine explode: torn.ogg\nbumper kick: torn.ogg\nnonsense",
                    NULL, "", FLOOR ", {'type': 'group', 'sound': 'hum'}");
    hear(30, 0);
    assert_int_equal(tr_report_count(warnings), 2);
    assert_string_equal(tr_report_problem(warnings, 0)->file, in_folder("torn.ogg"));
    assert_string_equal(tr_report_problem(warnings, 1)->where, "line 4");
    assert_true(tone_level(1000) > 0.1);
}

TEST(the_worlds_music_stands_in_for_damaged_music) {
    write_text("torn.ogg", "OggS, and no more");
    start_listening("", "stem a: loop=torn.ogg", "'world': 'neon',", FLOOR);
    hear(60, 0);
    assert_int_equal(tr_report_count(warnings), 1);
    assert_true(level(LEFT) > 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LISTENING_TEST(rolling_follows_speed),
        LISTENING_TEST(rolling_follows_the_surface_and_gives_way_to_air),
        LISTENING_TEST(impacts_follow_strength_and_surface),
        LISTENING_TEST(another_player_is_heard_from_its_side_and_is_not_announced),
        LISTENING_TEST(a_hazard_passes_from_ear_to_ear),
        LISTENING_TEST(the_nearest_of_thousands_of_emitters_is_heard),
        LISTENING_TEST(the_last_ten_seconds_are_counted_once),
        LISTENING_TEST(layers_follow_speed_and_pickups_and_go_on_a_retry),
        LISTENING_TEST(only_boosted_speed_is_clear),
        LISTENING_TEST(a_pause_holds_the_effects_and_slow_motion_lowers_them),
        LISTENING_TEST(a_damaged_sound_or_line_is_one_warning_and_the_rest_plays),
        LISTENING_TEST(the_worlds_music_stands_in_for_damaged_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
