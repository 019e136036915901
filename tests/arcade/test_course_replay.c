/* Course replays of the course in this folder. With an argument, it writes the golden one there. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/course_replay.h"
#include "format/files/file.h"
#include "support/testing.h"

#define COURSE TRUNDLE_SOURCE_FOLDER "/tests/arcade/course"

/* A letter a move: g rolls to the goal, h does so with help, f falls, l is a long run that is given
 * up, > moves on and c continues. A digit sets the place that the next attempts say they are at. */
static const char honest[] = "0fffcgg>1g>3f>4g>";

static tr_course *course;
static tr_course_heading heading;
static tr_arcade reached;
static uint64_t splits[5];

static int open_course(void **unused) {
    (void)unused;
    uint8_t hash[TR_STAGE_HASH_SIZE];
    tr_arcade start = tr_arcade_start(5, false);
    course = tr_course_read(COURSE, (const char *[]){NULL}, NULL);
    if (!course || !tr_course_check(course, hash, NULL)) {
        return -1;
    }
    heading = tr_course_heading_of(hash, 7, &start, "Lanes");
    return 0;
}

static int close_course(void **unused) {
    (void)unused;
    tr_course_destroy(course);
    return 0;
}

static void add_attempt(tr_course_recorder *out, tr_arcade *arcade, uint32_t place, char kind) {
    uint32_t picks[5];
    assert_true(tr_course_pick(course, heading.seed, picks));
    tr_loaded loaded = tr_load(course->stages[picks[place]].file, NULL);
    tr_state *state =
        tr_state_create(loaded.stage, &(tr_options){.rules = kind == 'l' ? TR_RULE_NO_TIMER : 0});
    tr_recorder *recorder = tr_recorder_create(loaded.stage, state, NULL);
    tr_recorder_mark(recorder, kind == 'h' ? TR_MARK_ASSISTED : 0);
    for (uint32_t tick = 0; !tr_state_ended(state) && tick < 36000; tick++) {
        tr_input input = {.x = kind == 'f' ? TR_STICK_FULL : 0};
        if (kind == 'l') { /* brakes, then trembles on the spot */
            int64_t speed = tr_state_player(loaded.stage, state, 0).velocity.z.raw;
            input.y = (int8_t)((speed < 0 ? -1 : 1) * (tick < 90 ? 126 : 1) *
                               (tick < 90 ? 1 : 1 + (int)(tick % 2)));
        }
        tr_step(loaded.stage, state, &input, NULL);
        tr_recorder_add(recorder, loaded.stage, state, &input);
    }
    tr_recorder_close(recorder, loaded.stage, state);
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_true(tr_recorder_drain(recorder, &bytes, &size));
    tr_course_record_attempt(out, place, bytes, size);
    tr_player player = tr_state_player(loaded.stage, state, 0);
    tr_arcade_attempt(
        arcade, &(tr_claim){player.phase, player.warp, player.time_ms, player.coins, player.score},
        place == 3, kind == 'h' || kind == 'l');
    tr_recorder_destroy(recorder);
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
}

/* Writes what it is told, lawful or not, and leaves the replay open. */
static tr_course_recorder record(const tr_course_heading *written, const char *moves,
                                 tr_arcade *arcade) {
    tr_course_recorder out;
    *arcade = tr_arcade_start(5, written->endless_lives);
    tr_course_record_start(&out, written);
    for (uint32_t place = 0; *moves; moves++) {
        if (*moves >= '0' && *moves <= '9') {
            place = (uint32_t)(*moves - '0');
        } else if (*moves == '>') {
            tr_arcade_advance(arcade);
            tr_course_record_advance(&out);
        } else if (*moves == 'c') {
            tr_arcade_continue(arcade);
            tr_course_record_continue(&out);
        } else {
            add_attempt(&out, arcade, place, *moves);
        }
    }
    return out;
}

static tr_list record_whole(const tr_course_heading *written, const char *moves) {
    tr_arcade arcade;
    tr_course_recorder out = record(written, moves, &arcade);
    tr_course_record_close(&out, &arcade);
    return out.output;
}

/* `fault` is the id that must refuse it, or NULL if it must verify. Releases the bytes. */
static void expect(tr_list bytes, const char *fault) {
    tr_report *report = tr_report_create();
    tr_course_replay *replay = tr_course_replay_read(bytes.items, bytes.count, "run", report);
    bool verified = replay && tr_course_replay_verify(replay, course, &reached, splits, report);
    if (fault ? verified || !find_problem(report, fault) : !verified) {
        print_problems(report);
        fail_msg("expected %s", fault ? fault : "it to verify");
    }
    tr_course_replay_destroy(replay);
    tr_report_destroy(report);
    tr_list_release(&bytes);
}

TEST(the_golden_file_is_what_is_written_and_verifies) {
    tr_file golden = tr_file_read(COURSE "/run.replay", 1 << 20, NULL);
    tr_list bytes = record_whole(&heading, honest);
    assert_int_equal(bytes.count, golden.size);
    assert_memory_equal(bytes.items, golden.bytes, golden.size);
    free(golden.bytes);
    expect(bytes, NULL);
    assert_int_equal(reached.status, TR_ARCADE_FINISHED);
    assert_int_equal(reached.attempts, 8);
    assert_int_equal(reached.continues_used, 1);
    assert_int_equal(reached.lives, 4);
    assert_true(splits[0] < splits[1] && splits[1] < splits[3] && splits[2] == TR_NO_SPLIT);
    assert_int_equal(splits[4], reached.time_ms);
}

TEST(forged_moves_are_refused) {
    expect(record_whole(&heading, "0fffg>"), "no_lives");
    expect(record_whole(&heading, "0ffcg>"), "no_continue");
    expect(record_whole(&heading, "0fffcfffcfffcfffcfffcfffc"), "no_continue");
    expect(record_whole(&heading, "0g>3g>4g>"), "wrong_place");
    expect(record_whole(&heading, "0g>1g>2g>"), "wrong_place");
    expect(record_whole(&heading, "0g1g"), "wrong_place");
    expect(record_whole(&heading, "0f>1g>"), "not_cleared");
    expect(record_whole(&heading, "0gf>"), "not_cleared");
    expect(record_whole(&heading, "0g>>"), "not_cleared");
    expect(record_whole(&heading, "0g>1g>3f>4g>g"), "wrong_place");
}

TEST(each_forged_claim_is_refused) {
    for (int field = 0; field < 9; field++) {
        tr_arcade claim;
        tr_course_recorder out = record(&heading, "0fffch>1g>", &claim);
        claim.time_ms -= field == 0;
        claim.score += field == 1;
        claim.lives += field == 2;
        claim.coins += field == 3;
        claim.place += field == 4;
        claim.continues_used -= field == 5;
        claim.attempts -= field == 6;
        claim.assisted = field != 7;
        claim.status = field == 8 ? TR_ARCADE_FINISHED : claim.status;
        tr_course_record_close(&out, &claim);
        expect(out.output, "false_claim");
    }
}

TEST(forged_headings_are_refused) {
    const char *const faults[] = {"wrong_course", "wrong_course", "other_rules", "other_rules",
                                  "wrong_stage"};
    for (size_t field = 0; field < TR_COUNT_OF(faults); field++) {
        tr_course_heading forged = heading;
        forged.hash[9] ^= field == 0;
        forged.length += field == 1;
        forged.rules_version += field == 2;
        forged.arcade_version += field == 3;
        uint32_t picks[2][5] = {0};
        while (field == 4 && picks[0][4] == picks[1][4]) {
            tr_course_pick(course, heading.seed, picks[0]);
            tr_course_pick(course, ++forged.seed, picks[1]);
        }
        expect(record_whole(&forged, honest), faults[field]);
    }
}

TEST(endless_lives_and_a_long_attempt_verify_as_assisted) {
    tr_course_heading endless = heading;
    endless.endless_lives = true;
    expect(record_whole(&endless, "0fffffg>"), NULL);
    assert_true(reached.assisted);
    tr_list bytes = record_whole(&heading, "0lg>");
    assert_true(bytes.count > 65536);
    expect(bytes, NULL);
    assert_true(reached.assisted);
}

TEST(a_file_cut_anywhere_keeps_its_whole_moves_and_no_changed_byte_passes) {
    tr_list bytes = record_whole(&heading, honest);
    uint8_t *file = bytes.items;
    uint32_t moves = 0;
    for (size_t size = 0; size < bytes.count; size++) {
        tr_course_replay *cut = tr_course_replay_read(file, size, NULL, NULL);
        assert_int_equal(cut != NULL, size >= 77); /* the header's end */
        assert_true(!cut || (!cut->closed && cut->move_count - moves <= 1));
        moves = cut ? cut->move_count : 0;
        tr_course_replay_destroy(cut);
        file[size] ^= 0x10;
        tr_course_replay *changed = tr_course_replay_read(file, bytes.count, NULL, NULL);
        assert_true(!changed || !changed->closed);
        tr_course_replay_destroy(changed);
        file[size] ^= 0x10;
    }
    assert_int_equal(moves, 13);
    bytes.count--;
    expect(bytes, "unfinished");
    assert_int_equal(reached.status, TR_ARCADE_FINISHED);
    bytes = record_whole(&heading, "0g");
    tr_write_unsigned(&bytes, 0, 1);
    expect(bytes, "trailing_bytes");
}

static int write_golden(const char *path) {
    FILE *stream = open_course(NULL) == 0 ? fopen(path, "wb") : NULL;
    if (!stream) {
        return 1;
    }
    tr_list bytes = record_whole(&heading, honest);
    fwrite(bytes.items, 1, bytes.count, stream);
    tr_list_release(&bytes);
    return fclose(stream) | close_course(NULL);
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_golden_file_is_what_is_written_and_verifies),
        cmocka_unit_test(forged_moves_are_refused),
        cmocka_unit_test(each_forged_claim_is_refused),
        cmocka_unit_test(forged_headings_are_refused),
        cmocka_unit_test(endless_lives_and_a_long_attempt_verify_as_assisted),
        cmocka_unit_test(a_file_cut_anywhere_keeps_its_whole_moves_and_no_changed_byte_passes),
    };
    return count > 1 ? write_golden(arguments[1])
                     : cmocka_run_group_tests(tests, open_course, close_course);
}
