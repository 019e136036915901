#include "support/testing.h"

#include <utf8proc.h>

#include "base/report.h"
#include "base/text.h"

TEST(characters_are_read_as_utf8proc_reads_them) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 200000; trial++) {
        uint8_t bytes[5] = {(uint8_t)random_bits(&seed)};
        for (int index = 1; index < 4; index++) {
            bytes[index] = (uint8_t)(0x78 + random_below(&seed, 0x50));
        }
        int32_t expected = 0;
        uint32_t code = 0;
        utf8proc_ssize_t length = utf8proc_iterate(bytes, 4, &expected);
        assert_int_equal(tr_character_length((char *)bytes, &code), length < 0 ? 0 : length);
        assert_true(length < 0 || code == (uint32_t)expected);
    }
}

TEST(a_cut_splits_no_character) {
    const size_t expected[] = {0, 1, 1, 1, 4};
    for (size_t most = 0; most < 5; most++) {
        assert_int_equal(tr_character_boundary("a玉b", most), expected[most]);
    }
}

TEST(a_report_holds_only_utf8) {
    tr_report *report = tr_report_create();
    tr_report_add(report, TR_ERROR, "id", "B\xFChne", "\xE7\x8E", "%.4s in %s", "玉玉", "é");
    const tr_problem *problem = tr_report_problem(report, 0);
    assert_string_equal(problem->file, "B\\xfchne");
    assert_string_equal(problem->where, "\\xe7\\x8e");
    assert_string_equal(problem->message, "玉\\xe7 in é");
    tr_report_destroy(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_are_read_as_utf8proc_reads_them),
        cmocka_unit_test(a_cut_splits_no_character),
        cmocka_unit_test(a_report_holds_only_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
