#include "support/testing.h"

#include <string.h>

#include "base/arena.h"
#include "format/text_inputs.h"

static void assert_input(const tr_text_inputs *script, uint32_t tick, int player, tr_input wanted) {
    assert_memory_equal(tr_text_inputs_at(script, tick) + player, &wanted, sizeof wanted);
}

TEST(lines_hold_the_stick_and_then_it_is_centred) {
    tr_text_inputs script = {0};
    assert_true(tr_text_inputs_parse(
        &script,
        "# start\n\n2 0 1.0000000000000002 # go\n0 1 1\n\t1\t+.5\t-5e-1#\n1.0\u00A0−1 0.003", NULL,
        NULL));
    assert_int_equal(tr_text_inputs_length(&script), 4);
    assert_input(&script, 0, 0, (tr_input){0, 127, 0});
    assert_input(&script, 1, 0, (tr_input){0, 127, 0});
    assert_input(&script, 2, 0, (tr_input){64, -64, 0});
    assert_input(&script, 3, 0, (tr_input){-127, 0, 0});
    assert_input(&script, 4, 0, (tr_input){0, 0, 0});
    tr_text_inputs_release(&script);
}

TEST(options_players_and_buttons) {
    tr_text_inputs script = {0};
    assert_true(tr_text_inputs_parse(
        &script,
        "Players 3\nabsent 3\nmode RACE\nrule no_timer\n1 1 0 drop|0 1 | 0 0 join respawn\n1 0 1\n",
        NULL, NULL));
    assert_int_equal(script.options.players, 3);
    assert_int_equal(script.options.absent, 4);
    assert_int_equal(script.options.mode, TR_MODE_RACE);
    assert_int_equal(script.options.rules, TR_RULE_NO_TIMER);
    assert_input(&script, 0, 0, (tr_input){127, 0, TR_BUTTON_DROP});
    assert_input(&script, 0, 1, (tr_input){0, 127, 0});
    assert_input(&script, 0, 2, (tr_input){0, 0, TR_BUTTON_JOIN | TR_BUTTON_RESPAWN});
    assert_input(&script, 1, 1, (tr_input){0, 0, 0});
    tr_text_inputs_release(&script);
}

TEST(every_mistake_is_reported_with_its_line_and_value) {
    static const char *const mistakes[][2] = {
        {"players 9", "\"9\""},       {"absent 2", "\"2\""},
        {"mode fast", "\"fast\""},    {"rule none", "\"none\""},
        {"-1 0 0", "\"-1\""},         {"1.5 0 0", "\"1.5\""},
        {"1 1.01 0", "\"1.01\""},     {"1 0 nan", "\"nan\""},
        {"1 0,5 0", "\"0,5\""},       {"1 0", "found the end of the line"},
        {"1 0 0 0", "found \"0\""},   {"1 0 0 | 0 0", "\"|\""},
        {"players 2", "\"players\""}, {"1000000000 0 0", "in all"},
    };
    char text[400] = "";
    for (size_t index = 0; index < TR_COUNT_OF(mistakes); index++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s\n", mistakes[index][0]);
    }
    tr_report *report = tr_report_create();
    tr_text_inputs script = {0};
    assert_false(tr_text_inputs_parse(&script, text, "bad.txt", report));
    assert_int_equal(tr_report_count(report), TR_COUNT_OF(mistakes));
    for (size_t index = 0; index < TR_COUNT_OF(mistakes); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        char where[32];
        snprintf(where, sizeof where, "line %zu", index + 1);
        assert_string_equal(problem->file, "bad.txt");
        assert_string_equal(problem->where, where);
        assert_non_null(strstr(problem->message, mistakes[index][1]));
    }
    tr_text_inputs_release(&script);
    tr_report_destroy(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_hold_the_stick_and_then_it_is_centred),
        cmocka_unit_test(options_players_and_buttons),
        cmocka_unit_test(every_mistake_is_reported_with_its_line_and_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
