/* Sound banks. Each file is a steady level, so what is heard tells which was picked. */
#include "audio/listen.h"

#include <string.h>
#include <unistd.h>

#include "format/script.h"

static tr_bank *load_bank(const char *text, const tr_bank *below) {
    write_level("one.wav", 0.01, 400);
    write_level("two.wav", 0.02, 400);
    write_level("three.wav", 0.03, 400);
    write_level("and four.wav", 0.04, 400);
    write_text("bank.txt", text);
    return tr_bank_load(audio, in_folder("bank.txt"), below, report);
}

static long hear_pick(const tr_bank *bank, const char *source, const char *action,
                      const char *variant) {
    tr_voice_description description = {0};
    bool found = tr_bank_pick(bank, source, action, variant, 0, &description);
    assert_int_equal(tr_voice_play(audio, &description) != 0, found);
    hear(1000);
    return lroundf(100 * heard[300][0]);
}

TEST(entries_fall_back_and_banks_stack) {
    tr_bank *base = load_bank("format 1\nball hit ice: one.wav\nball hit: two.wav # plain\n"
                              "* hit ice: three.wav\n* hit: \"and four.wav\"\nball roll: one.wav\n"
                              "ball jump: one.wav\n",
                              NULL);
    assert_int_equal(hear_pick(base, "ball", "hit", "ice"), 1);
    assert_int_equal(hear_pick(base, "Ball", "HIT", "sand"), 2);
    assert_int_equal(hear_pick(base, "mine", "hit", "ice"), 3);
    assert_int_equal(hear_pick(base, "mine", "hit", NULL), 4);
    assert_int_equal(hear_pick(base, "ball", "sing", NULL), 0);
    assert_int_equal(hear_pick(NULL, "ball", "hit", NULL), 0);
    tr_bank *stage = load_bank("ball hit: three.wav gain=2\nball roll: silent\n", base);
    assert_int_equal(hear_pick(stage, "ball", "hit", "ice"), 6);
    assert_int_equal(hear_pick(stage, "ball", "roll", "ice"), 0);
    assert_int_equal(hear_pick(stage, "ball", "jump", NULL), 1);
    assert_clean();
    assert_int_equal(tr_audio_poll(audio, NULL).sounds, 4);
    tr_bank_destroy(base);
    tr_bank_destroy(stage);
    assert_int_equal(tr_audio_poll(audio, NULL).sounds, 0);
}

TEST(alternatives_are_even_and_seeded) {
    tr_bank *bank = load_bank("a b: one.wav two.wav three.wav gain=0.5..1 pitch=1.5 bus=menus "
                              "priority=-3 reach=8\n",
                              NULL);
    tr_sound *first = tr_sound_load(audio, in_folder("one.wav"), report);
    int firsts = 0;
    double gains = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        tr_voice_description description = {.loop = true};
        tr_voice_description again = {0};
        assert_true(tr_bank_pick(bank, "a", "b", NULL, seed, &description));
        tr_bank_pick(bank, "a", "b", NULL, seed, &again);
        assert_true(description.sound == again.sound && description.gain == again.gain);
        assert_true(description.loop && description.bus == TR_BUS_MENUS &&
                    description.priority == -3);
        assert_true(description.pitch == 1.5F && description.reach == 8);
        assert_between(description.gain, 0.5, 1);
        firsts += description.sound == first;
        gains += description.gain;
    }
    assert_near(firsts, 1000, 100);
    assert_near(gains / 3000, 0.75, 0.01);
    tr_bank_destroy(bank);
}

TEST(decimals_that_a_float_cannot_hold_are_good_values) {
    tr_bank *bank = load_bank("a b: one.wav gain=0.8 pitch=1.1..1.1\n", NULL);
    tr_voice_description description = {0};
    assert_true(tr_bank_pick(bank, "a", "b", NULL, 1, &description));
    assert_true(description.gain == 0.8F && description.pitch == 1.1F);
    tr_bank_destroy(bank);
}

TEST(each_bad_line_or_sound_is_one_warning_that_names_it) {
    write_text("junk.ogg", "OggS and then nothing of use");
    assert_int_equal(symlink(TRUNDLE_SOURCE_FOLDER "/README.md", in_folder("link.wav")), 0);
    tr_bank *bank = load_bank("* hit: one.wav\n"
                              "a hit two.wav\n"
                              "b hit: two.wav gian=2\n"
                              "c hit: two.wav gain=0,5\n"
                              "d hit: twoo.wav\n"
                              "e hit: ../two.wav\n"
                              "f hit: link.wav\n"
                              "g hit: \"two.wav\n"
                              "* HIT: two.wav\n"
                              "hit: two.wav\n"
                              "h hit:\n"
                              "i hit: junk.ogg\n"
                              "j hit: junk.ogg ./JUNK.ogg twoo.wav three.wav\n"
                              "k hit: two.wav pitch=2..1\n",
                              NULL);
    assert_problem_count(12);
    assert_problem(TR_WARNING, "bad_line", "line 2", "colon");
    assert_problem(TR_WARNING, "unknown_name", "line 3", "did you mean \"gain\"");
    assert_problem(TR_WARNING, "out_of_range", "line 4", "\"0,5\"");
    assert_problem(TR_WARNING, "missing_file", "line 5", "did you mean \"two.wav\"");
    assert_problem(TR_WARNING, "path_outside_folder", "line 6", "../two.wav");
    assert_problem(TR_WARNING, "path_outside_folder", "line 7", "link.wav");
    assert_problem(TR_WARNING, "duplicate_key", "line 9", "line 1");
    assert_string_equal(find_problem(report, "bad_sound")->file, in_folder("junk.ogg"));
    assert_int_equal(hear_pick(bank, "b", "hit", NULL), 1);
    assert_int_equal(hear_pick(bank, "i", "hit", NULL), 1);
    assert_int_equal(hear_pick(bank, "j", "hit", NULL), 3);
    tr_bank_destroy(bank);
}

TEST(a_bank_as_windows_saves_it_reads_the_same) {
    tr_bank *bank = load_bank("\xEF\xBB\xBF"
                              "Format 1\r\n\r\nBall\tHit : .\\ONE.WAV  Gain = 5 \r\n"
                              "ball\xC2\xA0roll:\xE2\x80\x9C"
                              "and four.wav\xE2\x80\x9D",
                              NULL);
    assert_clean();
    assert_int_equal(hear_pick(bank, "ball", "hit", NULL), 5);
    assert_int_equal(hear_pick(bank, "ball", "roll", NULL), 4);
    tr_bank_destroy(bank);
}

static void assert_refused(const char *text, const char *id, size_t warnings) {
    clear_report();
    tr_bank *bank = load_bank(text, NULL);
    assert_problem_count(warnings);
    assert_non_null(find_problem(report, id));
    assert_int_equal(hear_pick(bank, "a", "b", NULL), 0);
    tr_bank_destroy(bank);
}

TEST(what_is_past_a_limit_is_refused) {
    static char text[TR_SCRIPT_SIZE_LIMIT + 2];
    assert_refused("format 2\na b: one.wav\n", "unknown_format", 1);
    for (size_t index = 0; index < 4000; index++) {
        text[index] = "x "[index % 2];
    }
    assert_refused(text, "too_large", 1);
    for (size_t index = 0; index < 4000; index++) {
        text[index] = "x\n"[index % 2];
    }
    assert_refused(text, "too_many_problems", TR_SCRIPT_WARNING_LIMIT + 1);
    memset(text, '#', TR_SCRIPT_SIZE_LIMIT + 1);
    assert_refused(text, "file_too_large", 1);
}

TEST(a_mangled_bank_gives_at_most_a_warning_a_word) {
    static const char whole[] = "a b: one.wav \"and four.wav\" gain=0.5..1 bus=menus # c\n";
    tr_bank_destroy(load_bank(whole, NULL));
    uint64_t seed = 1;
    for (uint32_t round = 0; round < case_count(300, 50000); round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        for (int change = 0; change < 2; change++) {
            text[random_below(&seed, sizeof whole - 1)] =
                "\"=:#. \n\xE2*9"[random_below(&seed, 10)];
        }
        write_text("bank.txt", text);
        clear_report();
        tr_bank_destroy(tr_bank_load(audio, in_folder("bank.txt"), NULL, report));
        assert_int_equal(tr_report_error_count(report), 0);
        assert_in_range(tr_report_count(report), 0, 7);
    }
    assert_int_equal(tr_audio_poll(audio, NULL).sounds, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(entries_fall_back_and_banks_stack),
        AUDIO_TEST(alternatives_are_even_and_seeded),
        AUDIO_TEST(decimals_that_a_float_cannot_hold_are_good_values),
        AUDIO_TEST(each_bad_line_or_sound_is_one_warning_that_names_it),
        AUDIO_TEST(a_bank_as_windows_saves_it_reads_the_same),
        AUDIO_TEST(what_is_past_a_limit_is_refused),
        AUDIO_TEST(a_mangled_bank_gives_at_most_a_warning_a_word)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
