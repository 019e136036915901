/* Cut-off, damaged and greedy files are refused with a place and a cause. */
#include "neverball/draft.h"
#include "neverball/installed.h"

#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"

static void load_bytes(const void *bytes, size_t size) {
    write_bytes("level.sol", bytes, size);
    load_path(in_folder("level.sol"));
}

static void load_changed(void *bytes, size_t size, size_t offset, uint32_t value) {
    uint8_t *field = (uint8_t *)bytes + offset;
    uint8_t before[4];
    memcpy(before, field, 4);
    for (int index = 0; index < 4; index++) {
        field[index] = (uint8_t)(value >> 8 * index);
    }
    load_bytes(bytes, size);
    memcpy(field, before, 4);
}

/* Whatever loads must also play. Returns whether it did. */
static bool plays_or_is_refused(void) {
    assert_int_equal(loaded.stage == NULL, tr_report_error_count(report) > 0);
    for (size_t index = 0; index < tr_report_count(report); index++) {
        assert_non_null(strstr(tr_report_problem(report, index)->file, "level.sol"));
    }
    if (loaded.stage) {
        tr_state *state = tr_state_create(loaded.stage, NULL);
        wait_ticks(state, 5);
        tr_state_destroy(state);
    }
    return loaded.stage != NULL;
}

TEST(every_cut_is_refused) {
    draft_everything(9);
    tr_list file = draft_finish();
    for (size_t size = 0; size < file.count; size++) {
        load_bytes(file.items, size);
        assert_null(loaded.stage);
        assert_int_equal(tr_report_count(report), 1);
        assert_string_equal(tr_report_problem(report, 0)->id, "truncated");
        assert_memory_equal(tr_report_problem(report, 0)->where, "byte ", 5);
    }
    tr_list_release(&file);
}

TEST(the_header_is_checked) {
    draft_start(8);
    tr_list file = draft_finish();
    load_changed(file.items, file.count, 0, 0x7b);
    assert_problem(TR_ERROR, "not_a_stage", "byte 0", "not a compiled Neverball level");
    load_changed(file.items, file.count, 4, 6);
    assert_problem(TR_ERROR, "unsupported_version", "byte 4", "version 6");
    load_changed(file.items, file.count, 20, UINT32_MAX);
    assert_problem(TR_ERROR, "out_of_range", "byte 20", "vertex count is negative");
    load_changed(file.items, file.count, 20, INT32_MAX);
    assert_problem(TR_ERROR, "truncated", "byte 228", "vertex count is 2147483647");
    load_changed(file.items, file.count, 16, 1025);
    assert_problem(TR_ERROR, "too_large", "byte 16", "limit is 1024");
    load_changed(file.items, file.count, 88, 6);
    assert_problem(TR_ERROR, "broken_reference", "byte 440 (lump 0)", "run of 1 from reference 6");
    tr_list_grow(&file, 1, 1);
    load_bytes(file.items, file.count);
    assert_problem(TR_ERROR, "trailing_bytes", "byte 528", "529 bytes");
    tr_list_release(&file);
}

TEST(records_are_checked) {
    draft_start(8);
    tr_list file = draft_finish();
    load_changed(file.items, file.count, 244, 0x7fc00000);
    assert_problem(TR_ERROR, "out_of_range", "byte 244 (vertex 1)", "its Y is nan");
    load_changed(file.items, file.count, 376, 3);
    assert_problem(TR_ERROR, "broken_reference", "byte 376 (corner 0)",
                   "vertex 3, but the file has 3");
    load_changed(file.items, file.count, 500, 6);
    assert_problem(TR_ERROR, "broken_reference", "byte 500 (lump 0)", "plane 6");
    load_changed(file.items, file.count, 500, 1);
    assert_problem(TR_ERROR, "open_lump", "lump 0", "do not enclose");
    load_changed(file.items, file.count, 268, 0);
    assert_problem(TR_ERROR, "out_of_range", "lump 0", "plane 0 is damaged");
    tr_list_release(&file);
}

TEST(a_route_may_not_ride_on_itself) {
    draft_start(9);
    draft_add(TR_SOL_STOPS, "ffffiiiiii", 0.0, 0.0, 0.0, 1.0, 0, 1, 0, 2, 0, -1);
    draft_body(0, -1, 0);
    draft_load("level.sol");
    assert_problem(TR_ERROR, "too_large", "body 1", "mounted on itself");
}

TEST(routes_may_be_mounted_eight_deep) {
    for (int depth = 8; depth <= 9; depth++) {
        draft_start(9);
        for (int stop = 0; stop < depth - 1; stop++) {
            draft_add(TR_SOL_STOPS, "ffffiiiiii", 0.0, 0.0, 0.0, 1.0, stop, 1, 0, 2, stop + 1, -1);
        }
        draft_stop(0, 0, 0, 1, depth - 1, true);
        draft_body(0, -1, 0);
        draft_load("level.sol");
        assert_int_equal(find_problem(report, "too_large") != NULL, depth > 8);
    }
}

TEST(a_lump_may_have_1024_planes) {
    for (int count = 1024; count <= 1025; count++) {
        draft_start(8);
        for (int index = 0; index < count; index++) {
            draft_add(TR_SOL_REFERENCES, "i", index % 6);
        }
        draft_add(TR_SOL_LUMPS, "iiiiiiiii", 0, 0, 0, 0, 0, 0, 0, 7, count);
        draft_body(-1, -1, 1);
        draft_load("level.sol");
        assert_int_equal(find_problem(report, "too_large") != NULL, count > 1024);
    }
}

TEST(a_small_file_cannot_demand_much) {
    draft_start(8);
    for (int index = 0; index < 2000; index++) {
        draft_stop(index, 5, 0, 1, (index + 1) % 2000, true);
        draft_body(index, -1, 0);
    }
    draft_load("level.sol");
    assert_non_null(strstr(find_problem(report, "too_large")->message, "400000 keys"));

    draft_start(8);
    for (int index = 0; index < 3000; index++) {
        draft_add(TR_SOL_REFERENCES, "i", 0);
        draft_add(TR_SOL_BODIES, "iiiiiii", -1, -1, -1, 0, 0, 7, 3000);
    }
    draft_load("level.sol");
    assert_non_null(strstr(find_problem(report, "too_large")->message, "2000000 triangles"));
}

static void damage_at_random(void *bytes, size_t size, uint32_t count) {
    static const uint32_t values[] = {0,          1,          2,          3,          40,
                                      UINT32_MAX, INT32_MAX,  0x80000000, 0x7f800000, 0x7fc00000,
                                      0x461c0000, 0x49700000, 0x3a800000, 0xbf800000};
    uint64_t seed = size;
    uint32_t played = 0;
    for (uint32_t trial = 0; trial < count; trial++) {
        /* Fields are aligned from the end of the file. */
        size_t offset = size - 4 - 4 * (size_t)random_below(&seed, (uint32_t)size / 4);
        uint32_t value = values[random_below(&seed, TR_COUNT_OF(values))];
        load_changed(bytes, size, offset, trial % 4 ? value : (uint32_t)random_bits(&seed));
        played += plays_or_is_refused();
    }
    assert_in_range(played, 1, count - 1);
}

TEST(any_field_may_be_damaged) {
    draft_everything(9);
    tr_list file = draft_finish();
    damage_at_random(file.items, file.count, case_count(1000, 20000));
    tr_list_release(&file);
}

TEST(a_real_level_may_be_damaged) {
    tr_file file = tr_file_read(installed("map-misc/centrifuge.sol"), TR_SOL_SIZE_LIMIT, NULL);
    damage_at_random(file.bytes, file.size, case_count(100, 3000));
    free(file.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(every_cut_is_refused),
                                       FOLDER_TEST(the_header_is_checked),
                                       FOLDER_TEST(records_are_checked),
                                       FOLDER_TEST(a_route_may_not_ride_on_itself),
                                       FOLDER_TEST(routes_may_be_mounted_eight_deep),
                                       FOLDER_TEST(a_lump_may_have_1024_planes),
                                       FOLDER_TEST(a_small_file_cannot_demand_much),
                                       FOLDER_TEST(any_field_may_be_damaged),
                                       FOLDER_TEST(a_real_level_may_be_damaged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
