/* The numbers, names and files that writers are made of. */
#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"
#include "format/folder.h"
#include "format/text/number.h"
#include "format/write/naming.h"
#include "format/write/numeral.h"
#include "format/write/tree.h"

static double read_back(tr_numeral numeral) {
    const char *text = numeral.text;
    double value = 0;
    assert_true(tr_parse_number(&text, &value));
    assert_string_equal(text, "");
    assert_true(value == numeral.value);
    return value;
}

TEST(numbers_are_written_as_they_were_typed) {
    static const char *const typed[] = {"0",           "1",          "-1",    "0.1",
                                        "-0.25",       "35.28",      "0.603", "1000000000",
                                        "0.000000001", "-123456.789"};
    for (size_t index = 0; index < TR_COUNT_OF(typed); index++) {
        double value = strtod(typed[index], NULL);
        assert_string_equal(tr_numeral_of_fixed(tr_fixed_from_double(value)).text, typed[index]);
        assert_string_equal(tr_numeral_of_double(value).text, typed[index]);
    }
    assert_string_equal(tr_numeral_of_float(0.1F).text, "0.1");
    assert_string_equal(tr_numeral_of_float(-0.0F).text, "0");
    assert_string_equal(tr_numeral_of_float(NAN).text, "0");
    assert_string_equal(tr_numeral_of_fixed((tr_fixed){1}).text, "0.0000000002");
}

TEST(fixed_point_reads_back_and_no_shorter_text_does) {
    uint64_t seed = 5;
    for (int index = 0; index < 100000; index++) {
        int64_t size = (int64_t)(random_bits(&seed) >> (11 + random_below(&seed, 53)));
        tr_fixed value = {index % 2 ? size : -size};
        tr_numeral numeral = tr_numeral_of_fixed(value);
        assert_int_equal(tr_fixed_from_double(read_back(numeral)).raw, value.raw);
        const char *point = strchr(numeral.text, '.');
        if (point && size < 100000 * TR_FIXED_ONE) {
            char shorter[48];
            (void)snprintf(shorter, sizeof shorter, "%.*f", (int)strlen(point) - 2,
                           tr_fixed_to_double(value));
            assert_int_not_equal(tr_fixed_from_double(strtod(shorter, NULL)).raw, value.raw);
        }
    }
}

TEST(floats_and_doubles_read_back) {
    uint64_t seed = 6;
    for (int index = 0; index < 50000; index++) {
        double value = ldexp(random_between(&seed, -1, 1), (int)random_below(&seed, 240) - 120);
        assert_true(read_back(tr_numeral_of_double(value)) == value);
        assert_true((float)read_back(tr_numeral_of_float((float)value)) == (float)value);
    }
}

TEST(safe_names) {
    static const char *const cases[][2] = {
        {"../../etc", "etc"},   {"..", "none"},          {"", "none"},
        {"/a\\b:c", "a_b_c"},   {"NUL.png", "_NUL.png"}, {"com1", "_com1"},
        {"console", "console"}, {"-rf *", "rf"},         {"caf\xe9 #1. ", "caf\xc3\xa9__1"},
        {"a\nb", "a_b"}};
    tr_arena arena = {0};
    for (size_t index = 0; index < TR_COUNT_OF(cases); index++) {
        assert_string_equal(tr_safe_name(&arena, cases[index][0], "none"), cases[index][1]);
    }
    assert_int_equal(strlen(tr_safe_name(&arena, tr_print(&arena, "%0999d", 1), "")), 48);
    tr_arena_release(&arena);
}

TEST(unique_names_differ_in_more_than_letter_case) {
    static const char *const cases[][2] = {
        {"a", "a"}, {"a-2", "a-2"}, {"A", "A-3"}, {"a", "a-4"}, {"a-3", "a-3-2"}};
    tr_arena arena = {0};
    tr_names taken = {0};
    for (size_t index = 0; index < TR_COUNT_OF(cases); index++) {
        assert_string_equal(tr_unique_name(&arena, &taken, cases[index][0]), cases[index][1]);
    }
    tr_names_release(&taken);
    tr_arena_release(&arena);
}

static void assert_holds(const char *name, const char *text) {
    tr_file file = tr_file_read(in_folder(name), 4096, NULL);
    assert_non_null(file.bytes);
    assert_string_equal(file.bytes, text);
    free(file.bytes);
}

TEST(what_fits_on_a_line_stays_on_one) {
    tr_arena arena = {0};
    tr_draft draft = {0};
    const char *word = tr_print(&arena, "%090d", 0);
    tr_branch root = {&arena, json_pack("{s[{s[ff]}] s[ss] s{}}", "a", "b", 1.0, -0.5, "c", word,
                                        "\"\\\n\x01", "d")};
    assert_non_null(tr_write_json(&draft, in_folder("x"), root));
    assert_holds("x.part", tr_print(&arena,
                                    "{\n  \"a\": [{\"b\": [1, -0.5]}],\n  \"c\": [\n    \"%s\",\n"
                                    "    \"\\\"\\\\\\n\\u0001\"\n  ],\n  \"d\": {}\n}\n",
                                    word));
    tr_draft_release(&draft);
    tr_arena_release(&arena);
}

TEST(a_draft_spares_files_that_appear_meanwhile) {
    for (int renaming = 0; renaming < 2; renaming++) {
        const char *theirs = renaming ? "a/theirs" : "b/theirs";
        tr_draft draft = {0};
        assert_true(tr_draft_start(&draft, in_folder(renaming ? "a" : "b"), NULL));
        write_text(theirs, "precious");
        const char *ours = in_folder(renaming ? "a/deep/ours" : "b/deep/ours");
        assert_true(tr_draft_copy(&draft, in_folder(theirs), ours));
        assert_false(renaming ? tr_draft_rename(&draft, in_folder(theirs))
                              : tr_draft_open(&draft, in_folder(theirs)) != NULL);
        tr_draft_undo(&draft, 0);
        tr_draft_release(&draft);
        assert_holds(theirs, "precious");
        assert_null(tr_file_read(ours, 99, NULL).bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_written_as_they_were_typed),
        cmocka_unit_test(fixed_point_reads_back_and_no_shorter_text_does),
        cmocka_unit_test(floats_and_doubles_read_back),
        cmocka_unit_test(safe_names),
        cmocka_unit_test(unique_names_differ_in_more_than_letter_case),
        FOLDER_TEST(what_fits_on_a_line_stays_on_one),
        FOLDER_TEST(a_draft_spares_files_that_appear_meanwhile)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
