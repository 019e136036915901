#include "support/testing.h"

#include <string.h>

#include "common/folders.h"

TEST(a_file_in_the_way_is_not_a_directory) {
    tr_report *report = tr_report_create();
    assert_false(make_folders(TRUNDLE_BUILD_FOLDER "/CMakeCache.txt/replays", report));
    assert_non_null(strstr(tr_report_problem(report, 0)->message, "Not a directory"));
    tr_report_destroy(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_in_the_way_is_not_a_directory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
