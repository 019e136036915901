#include "format/folder.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/files/path.h"
#include "format/text/encoding.h"
#include "format/text/number.h"
#include "format/text/spelling.h"

static void check_decoded(const char *encoding, const char *saved, const char *expected) {
    char input[200];
    char output[800];
    size_t left = (size_t)snprintf(input, sizeof input, "%s", saved);
    size_t room = sizeof output;
    char *from = input;
    char *to = output;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    write_bytes("text", output, sizeof output - room);
    tr_file file = tr_file_read_text(in_folder("text"), 1000, NULL);
    assert_string_equal(file.bytes, expected);
    assert_int_equal(file.size, strlen(expected));
    free(file.bytes);
}

TEST(every_encoding_and_line_ending_reads_alike) {
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    for (size_t index = 0; index < TR_COUNT_OF(encodings); index++) {
        check_decoded(encodings[index], "o é立🎱\r\nb\rc\r\r\n\nd", "o é立🎱\nb\nc\n\nd");
        check_decoded(encodings[index], "\uFEFF立 a\r\r", "立 a\n\n");
        check_decoded(encodings[index], "\uFEFF", "");
    }
    check_decoded("WINDOWS-1252", "Würfel € “x” Ÿé\x1A", "Würfel € “x” Ÿé");
}

TEST(files_that_cannot_be_read_say_why) {
    report = tr_report_create();
    write_bytes("binary", "abcd\0ef", 7);
    assert_null(tr_file_read_text(in_folder("binary"), 7, report).bytes);
    assert_problem(TR_ERROR, "not_text", "", "not a text file");
    assert_null(tr_file_read(in_folder("binary"), 6, report).bytes);
    assert_problem(TR_ERROR, "file_too_large", "", "6 bytes");
    assert_null(tr_file_read(in_folder("absent"), 6, report).bytes);
    assert_problem(TR_ERROR, "missing_file", "", "no such file");
    assert_null(tr_file_read(in_folder(""), 6, report).bytes);
    assert_problem(TR_ERROR, "unreadable_file", "", "directory");
}

static void check_number(const char *text) {
    char *expected_end = NULL;
    double expected = strtod(text, &expected_end);
    double actual = 0;
    assert_true(tr_parse_number(&text, &actual));
    assert_ptr_equal(text, expected_end);
    assert_true(actual == expected);
}

TEST(numbers_match_the_c_library) {
    static const char *const odd[] = {
        ".8e-1",  "-.7e+2",           "+2.", "1e", "1e+x", "0e999999999999", "007",
        "1e-999", "9007199254740993", "1,5"};
    for (size_t index = 0; index < TR_COUNT_OF(odd); index++) {
        check_number(odd[index]);
    }
    char text[1000];
    (void)snprintf(text, sizeof text, "9007199254740993.%0900d", 1); /* just over a tie */
    check_number(text);
    uint64_t seed = 1;
    for (uint32_t trial = 0; trial < case_count(50000, 20000000); trial++) {
        double value = random_between(&seed, -1, 1) * pow(10, random_between(&seed, -12, 12));
        (void)snprintf(text, sizeof text, trial % 2 ? "%.*f" : "%.*e", (int)random_below(&seed, 25),
                       value);
        check_number(text);
    }
}

TEST(other_words_are_not_numbers) {
    static const char *const words[] = {"", "-", ".", "e5", "nan", "inf", " 1", "1e999", "--1"};
    for (size_t index = 0; index < TR_COUNT_OF(words); index++) {
        const char *at = words[index];
        double value = 0;
        assert_false(tr_parse_number(&at, &value));
        assert_ptr_equal(at, words[index]);
    }
}

static tr_path_status resolve(const char *written) {
    tr_arena arena = {0};
    tr_path found = tr_path_resolve(&arena, in_folder("stage"), written);
    assert_int_equal(found.file && access(found.file, R_OK) == 0, found.status == TR_PATH_FOUND);
    tr_arena_release(&arena);
    return found.status;
}

TEST(paths_work_as_on_windows) {
    write_text("stage/Models/Würfel.obj", "");
    write_text("stage/twin.obj", "");
    write_text("stage/TWIN.obj", "");
    assert_int_equal(resolve("models\\WÜRFEL.OBJ"), TR_PATH_FOUND);
    assert_int_equal(resolve(".\\absent\\..\\Models\\\\würfel.obj "), TR_PATH_FOUND);
    assert_int_equal(resolve("TWIN.obj"), TR_PATH_FOUND);
    assert_int_equal(resolve("Twin.obj"), TR_PATH_AMBIGUOUS);
    assert_int_equal(resolve("twin.obj/more"), TR_PATH_MISSING);
    assert_int_equal(resolve("Models"), TR_PATH_NOT_A_FILE);
    assert_int_equal(mkfifo(in_folder("stage/pipe"), 0600), 0);
    assert_int_equal(resolve("pipe"), TR_PATH_NOT_A_FILE);
}

TEST(paths_stay_in_the_folder) {
    write_text("stage/inside", "");
    write_text("stage-two/outside", "");
    assert_int_equal(symlink("inside", in_folder("stage/near")), 0);
    assert_int_equal(symlink("../stage-two", in_folder("stage/far")), 0);
    assert_int_equal(resolve("near"), TR_PATH_FOUND);
    assert_int_equal(resolve("far/outside"), TR_PATH_OUTSIDE);
    assert_int_equal(resolve("a\\..\\..\\stage-two\\outside"), TR_PATH_OUTSIDE);
    assert_int_equal(resolve(in_folder("stage-two/outside")), TR_PATH_OUTSIDE);
    assert_int_equal(resolve("C:\\inside"), TR_PATH_OUTSIDE);
}

TEST(only_likely_slips_get_a_suggestion) {
    static const char *const names[] = {"goal", "coin", "position", "Cube_Cube.001", "x", NULL};
    assert_string_equal(tr_nearest_of("gaol", names), "goal");
    assert_string_equal(tr_nearest_of("COIN", names), "coin");
    assert_string_equal(tr_nearest_of("pos", names), "position");
    assert_string_equal(tr_nearest_of("Cube", names), "Cube_Cube.001");
    assert_null(tr_nearest_of("trampoline", names));
    assert_null(tr_nearest_of("w", names));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_encoding_and_line_ending_reads_alike),
        FOLDER_TEST(files_that_cannot_be_read_say_why),
        cmocka_unit_test(numbers_match_the_c_library),
        cmocka_unit_test(other_words_are_not_numbers),
        FOLDER_TEST(paths_work_as_on_windows),
        FOLDER_TEST(paths_stay_in_the_folder),
        cmocka_unit_test(only_likely_slips_get_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
