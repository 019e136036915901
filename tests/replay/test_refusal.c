#include "replay/takes.h"

#include "replay/record.h"

/* The records of a finished run, in order. */
enum {
    HEADER,
    FIRST_BLOCK,
    MARKS,
    LAST_BLOCK,
    CLOSING,
    RECORD_COUNT
};

/* That run taken apart, to be edited and put together again with correct checksums. */
typedef struct forgery {
    take run;
    uint8_t kinds[RECORD_COUNT];
    tr_list payloads[RECORD_COUNT];
} forgery;

static take finished_run(void) {
    take run = take_start(15, (tr_options){0});
    take_hold(&run, 120, 0, 127);
    tr_recorder_mark(run.recorder, TR_MARK_ASSISTED);
    take_hold(&run, 200, 0, 127);
    assert_string_equal(refusal(run.stage, run.bytes.items, run.bytes.count), "");
    return run;
}

static forgery take_apart(void) {
    forgery parts = {.run = finished_run()};
    tr_byte_reader input = {parts.run.bytes.items, parts.run.bytes.count, false};
    tr_hasher chain;
    tr_hash_start(&chain);
    tr_hash_bytes(&chain, tr_read_bytes(&input, TR_SIGNATURE_SIZE + 1), TR_SIGNATURE_SIZE + 1);
    for (int index = 0; index < RECORD_COUNT; index++) {
        tr_record record = tr_record_read(&input, &chain);
        assert_int_equal(record.status, TR_RECORD_SOUND);
        parts.kinds[index] = record.kind;
        tr_write_bytes(&parts.payloads[index], record.payload.next, record.payload.left);
    }
    assert_int_equal(input.left, 0);
    return parts;
}

static uint8_t *payload_of(forgery *parts, int record) {
    return parts->payloads[record].items;
}

/* Releases the parts too. */
static const char *verdict(forgery *parts) {
    tr_list bytes = {0};
    tr_hasher chain;
    tr_record_begin(&bytes, &chain);
    for (int index = 0; index < RECORD_COUNT; index++) {
        tr_record_write(&bytes, &chain, parts->kinds[index], &parts->payloads[index]);
        tr_list_release(&parts->payloads[index]);
    }
    const char *id = refusal(parts->run.stage, bytes.items, bytes.count);
    tr_list_release(&bytes);
    take_release(&parts->run);
    return id;
}

static const char *verdict_with(int record, size_t offset, uint8_t flipped) {
    forgery parts = take_apart();
    payload_of(&parts, record)[offset] ^= flipped;
    return verdict(&parts);
}

TEST(any_changed_bit_is_refused) {
    take run = finished_run();
    uint8_t *bytes = run.bytes.items;
    for (size_t bit = 0; bit < 8 * run.bytes.count; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
        assert_string_not_equal(refusal(run.stage, bytes, run.bytes.count), "");
        bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    bytes[20] ^= 1;
    assert_string_equal(refusal(run.stage, bytes, run.bytes.count), "damaged_replay");
    take_release(&run);
}

TEST(any_truncation_or_addition_is_refused) {
    enum {
        HEADER_END = 64
    };
    take run = finished_run();
    for (size_t size = 0; size < run.bytes.count; size++) {
        const char *early = size <= TR_SIGNATURE_SIZE ? "not_a_replay" : "damaged_replay";
        assert_string_equal(refusal(run.stage, run.bytes.items, size),
                            size < HEADER_END ? early : "unfinished");
    }
    assert_string_equal(refusal(run.stage, NULL, 0), "not_a_replay");
    tr_write_unsigned(&run.bytes, 0, 1);
    assert_string_equal(refusal(run.stage, run.bytes.items, run.bytes.count), "trailing_bytes");
    take_release(&run);
}

TEST(every_false_claim_with_a_correct_checksum_is_refused) {
    forgery parts = take_apart();
    size_t size = parts.payloads[CLOSING].count;
    assert_string_equal(verdict(&parts), "");
    for (size_t offset = 0; offset < size; offset++) {
        assert_string_equal(verdict_with(CLOSING, offset, 2), "false_claim");
    }
}

TEST(forged_headers_and_inputs_are_refused_with_the_reason) {
    assert_string_equal(verdict_with(HEADER, 0, 3), "other_rules");
    assert_string_equal(verdict_with(HEADER, 35, 1), "wrong_stage");
    assert_string_equal(verdict_with(HEADER, 36, 8), "malformed_replay");
    assert_string_equal(verdict_with(HEADER, 38, 64), "unknown_options");
    assert_string_equal(verdict_with(HEADER, 42, 64), "unknown_options");
    assert_string_equal(verdict_with(FIRST_BLOCK, 0, 128), "malformed_replay");
    assert_string_equal(verdict_with(FIRST_BLOCK, 2, 1), "malformed_replay");
    assert_string_equal(verdict_with(FIRST_BLOCK, 4, 1), "diverged");
    assert_string_equal(verdict_with(LAST_BLOCK, 9, 1), "diverged");
}

TEST(inputs_after_the_end_are_refused) {
    forgery parts = take_apart();
    payload_of(&parts, LAST_BLOCK)[0]++; /* the block's ticks, its one run, and the total */
    payload_of(&parts, LAST_BLOCK)[2]++;
    payload_of(&parts, CLOSING)[0]++;
    assert_string_equal(verdict(&parts), "inputs_after_end");
}

TEST(only_optional_records_may_be_unknown) {
    static const struct {
        uint8_t kind;
        const char *id;
    } cases[] = {{128, ""}, {127, "unknown_replay_format"}, {TR_RECORD_HEADER, "malformed_replay"}};
    for (size_t index = 0; index < 3; index++) {
        forgery parts = take_apart();
        parts.kinds[MARKS] = cases[index].kind;
        assert_string_equal(verdict(&parts), cases[index].id);
    }
}

/* `refusal` checks that a verdict and its errors agree, and the sanitizers do the rest. */
TEST(random_payloads_with_correct_checksums_never_change_the_result) {
    uint64_t seed = 5;
    for (uint32_t trial = 0; trial < case_count(200, 100000); trial++) {
        static const int records[] = {FIRST_BLOCK, LAST_BLOCK, CLOSING};
        forgery parts = take_apart();
        tr_list *payload = &parts.payloads[records[trial % 3]];
        payload->count = random_below(&seed, (uint32_t)payload->count);
        for (uint32_t added = random_below(&seed, 300); added > 0; added--) {
            tr_write_unsigned(payload, random_bits(&seed), 1);
        }
        assert_string_not_equal(verdict(&parts), "");
    }
}

TEST(a_file_past_the_limit_is_refused_unread) {
    assert_string_equal(refusal(NULL, "", TR_REPLAY_MAX_BYTES + 1), "replay_too_long");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_changed_bit_is_refused),
        cmocka_unit_test(any_truncation_or_addition_is_refused),
        cmocka_unit_test(every_false_claim_with_a_correct_checksum_is_refused),
        cmocka_unit_test(forged_headers_and_inputs_are_refused_with_the_reason),
        cmocka_unit_test(inputs_after_the_end_are_refused),
        cmocka_unit_test(only_optional_records_may_be_unknown),
        cmocka_unit_test(random_payloads_with_correct_checksums_never_change_the_result),
        cmocka_unit_test(a_file_past_the_limit_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
