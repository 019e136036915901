#include "support/testing.h"

#include <sodium.h>

#include "base/hash.h"

TEST(matches_libsodium_at_every_length_and_split) {
    uint64_t seed = 1;
    uint8_t message[700];
    for (size_t length = 0; length <= sizeof message; length++) {
        for (size_t index = 0; index < length; index++) {
            message[index] = (uint8_t)random_bits(&seed);
        }
        uint8_t expected[TR_HASH_SIZE];
        uint8_t actual[TR_HASH_SIZE];
        crypto_generichash(expected, sizeof expected, message, length, NULL, 0);
        size_t split = random_below(&seed, (uint32_t)length + 1);
        tr_hasher hasher;
        tr_hash_start(&hasher);
        tr_hash_bytes(&hasher, message, split);
        tr_hash_bytes(&hasher, message + split, length - split);
        tr_hash_finish(&hasher, actual);
        assert_memory_equal(actual, expected, sizeof expected);
    }
}

TEST(integers_are_little_endian_across_blocks) {
    static const uint8_t bytes[] = {0xFE, 0xFF, 0xFF, 0xFF, 0xFE, 0xFF, 0xFF, 0xFF};
    for (size_t offset = 0; offset < 8; offset++) {
        tr_hasher integers;
        tr_hash_start(&integers);
        tr_hash_bytes(&integers, bytes, offset);
        tr_hasher plain = integers;
        for (int count = 0; count < 40; count++) {
            tr_hash_integer(&integers, -INT64_C(0x100000002));
            tr_hash_bytes(&plain, bytes, sizeof bytes);
        }
        assert_int_equal(tr_hash_finish_short(&integers), tr_hash_finish_short(&plain));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_libsodium_at_every_length_and_split),
        cmocka_unit_test(integers_are_little_endian_across_blocks),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
