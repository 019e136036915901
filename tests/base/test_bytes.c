#include "support/testing.h"

#include "base/bytes.h"

TEST(fields_are_little_endian) {
    static const uint8_t expected[] = {0x04, 0x03, 0x02, 0x01, 0xFE, 0xFF, 0xAC, 0x02, 'a'};
    tr_list buffer = {0};
    tr_write_unsigned(&buffer, 0x01020304, 4);
    tr_write_unsigned(&buffer, (uint64_t)-2, 2);
    tr_write_varying(&buffer, 300);
    tr_write_bytes(&buffer, "a", 1);
    assert_int_equal(buffer.count, sizeof expected);
    assert_memory_equal(buffer.items, expected, sizeof expected);
    tr_list_release(&buffer);
}

TEST(every_value_reads_back) {
    uint64_t seed = 1;
    for (int trial = 0; trial < 5000; trial++) {
        uint64_t bits = trial ? random_bits(&seed) >> random_below(&seed, 64) : UINT64_MAX;
        int64_t negative = -(int64_t)(bits >> 1) - 1;
        tr_list buffer = {0};
        tr_write_varying(&buffer, bits);
        tr_write_unsigned(&buffer, bits, 8);
        tr_write_unsigned(&buffer, (uint64_t)negative, 8);
        tr_write_unsigned(&buffer, (uint64_t)(trial % 256 - 128), 1);
        tr_byte_reader reader = {buffer.items, buffer.count, false};
        assert_int_equal(tr_read_varying(&reader), bits);
        assert_int_equal(tr_read_unsigned(&reader, 8), bits);
        assert_int_equal(tr_read_signed(&reader, 8), negative);
        assert_int_equal(tr_read_signed(&reader, 1), trial % 256 - 128);
        assert_true(reader.left == 0 && !reader.failed);
        tr_list_release(&buffer);
    }
}

TEST(reading_past_the_end_fails_for_good) {
    tr_byte_reader reader = {(const uint8_t *)"abc", 3, false};
    assert_int_equal(tr_read_unsigned(&reader, 4), 0);
    assert_null(tr_read_bytes(&reader, 1));
    assert_true(reader.failed);
}

TEST(malformed_varying_numbers_fail) {
    tr_byte_reader readers[] = {
        {(const uint8_t *)"\x80", 1, false},
        {(const uint8_t *)"\x81\x00", 2, false},
        {(const uint8_t *)"\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x02", 10, false},
    };
    for (size_t index = 0; index < 3; index++) {
        assert_int_equal(tr_read_varying(&readers[index]), 0);
        assert_true(readers[index].failed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_little_endian),
        cmocka_unit_test(every_value_reads_back),
        cmocka_unit_test(reading_past_the_end_fails_for_good),
        cmocka_unit_test(malformed_varying_numbers_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
