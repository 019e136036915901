/* Records, and all that could lose them. */
#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "common/replace_file.h"
#include "format/files/file.h"
#include "game/player.h"
#include "profile/replays.h"

#define GOLDEN_COURSE TRUNDLE_SOURCE_FOLDER "/tests/arcade/course/run.replay"

static tr_report *report;

static records *reopen(records *old) {
    records_close(old, NULL);
    tr_report_destroy(report);
    report = tr_report_create();
    return records_open(report);
}

static records *fresh(void) {
    new_home();
    return reopen(NULL);
}

static const record *stage(const records *all, uint8_t number) {
    return records_find(all, RECORD_STAGE, (uint8_t[TR_STAGE_HASH_SIZE]){number});
}

/* Its replay is a stand-in, which holds only its time. */
static run_verdict finish(records *all, uint8_t number, uint64_t time_ms, uint64_t score) {
    const char *replay = write_bytes("stand-in", &time_ms, sizeof time_ms);
    run_result run = {
        RECORD_STAGE,    (uint8_t[TR_STAGE_HASH_SIZE]){number}, true, false, time_ms, score,
        .replay = replay};
    return records_submit(all, &run, report);
}

static void assert_best(const records *all, uint8_t number, measure by, uint64_t time_ms) {
    const best_run *best = &stage(all, number)->best[by];
    char path[PATH_SIZE];
    assert_int_equal(best->time_ms, time_ms);
    assert_true(best_replay_path(path, best));
    tr_file file = tr_file_read(path, 99, NULL);
    assert_int_equal(file.size, sizeof time_ms);
    assert_memory_equal(file.bytes, &time_ms, sizeof time_ms);
    free(file.bytes);
}

static size_t count_files(const char *folder) {
    tr_arena arena = {0};
    tr_list paths = {0};
    list_folder(&paths, &arena, in_home(folder));
    size_t count = paths.count;
    tr_list_release(&paths);
    tr_arena_release(&arena);
    return count;
}

static sqlite3 *meddle(const char *statements) {
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(in_home("profile.sqlite"), &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    return database;
}

static tr_file read_saved(const char *name) {
    return tr_file_read(in_home(name), 1 << 24, NULL);
}

/* Frees the bytes. */
static void assert_holds(const char *name, tr_file expected) {
    tr_file file = read_saved(name);
    assert_int_equal(file.size, expected.size);
    assert_memory_equal(file.bytes, expected.bytes, file.size);
    free(file.bytes);
    free(expected.bytes);
}

static run_result submit_golden_course(records *all, any_replay *replay, tr_arena *arena) {
    *replay = any_replay_read(GOLDEN_COURSE, NULL);
    run_result run = result_of_replay(replay, arena);
    run.replay = GOLDEN_COURSE;
    assert_true(records_submit(all, &run, report).improved[BY_TIME]);
    return run;
}

TEST(the_bests_by_time_and_by_score_are_kept_apart_with_their_replays) {
    records *all = fresh();
    assert_false(finish(all, 1, 9000, 100).had_time);
    run_verdict verdict = finish(all, 1, 8000, 50);
    assert_true(verdict.improved[BY_TIME] && !verdict.improved[BY_SCORE]);
    assert_int_equal(verdict.previous_time_ms, 9000);
    assert_true(finish(all, 1, 9500, 200).improved[BY_SCORE]);
    assert_false(finish(all, 1, 8000, 50).improved[BY_TIME]);
    run_result helped = {RECORD_STAGE, (uint8_t[TR_STAGE_HASH_SIZE]){1}, true, true, 1,
                         .score = 999};
    assert_false(records_submit(all, &helped, report).improved[BY_TIME]);
    helped.finished = helped.assisted = false;
    assert_false(records_submit(all, &helped, report).improved[BY_SCORE]);
    all = reopen(all);
    assert_best(all, 1, BY_TIME, 8000);
    assert_best(all, 1, BY_SCORE, 9500);
    assert_int_equal(count_files(BEST_REPLAYS), 2);
    assert_int_equal(stage(all, 1)->attempts, 6);
    assert_int_equal(stage(all, 1)->finishes, 5);
    assert_int_equal(record_medal(stage(all, 1), &(tr_medals){{0, 9000, 8000, 7999}}),
                     TR_MEDAL_SILVER);
    assert_int_equal(record_medal(stage(all, 2), &(tr_medals){{0, 9000, 8000, 7999}}),
                     TR_MEDAL_NONE);
    records_close(all, NULL);
}

TEST(records_under_other_rules_are_neither_shown_nor_touched) {
    records *all = fresh();
    finish(all, 1, 1000, 0);
    sqlite3_close(meddle("UPDATE bests SET rules = 0; UPDATE progress SET rules = 0"));
    all = reopen(all);
    assert_true(finish(all, 1, 5000, 0).improved[BY_TIME]);
    sqlite3_close(meddle("DELETE FROM bests WHERE rules; UPDATE bests SET rules = 1"));
    all = reopen(all);
    assert_best(all, 1, BY_TIME, 1000);
    records_close(all, NULL);
}

TEST(a_damaged_file_is_set_aside_and_the_bests_come_back_from_their_replays) {
    records *all = fresh();
    any_replay replay;
    tr_arena arena = {0};
    run_result run = submit_golden_course(all, &replay, &arena);
    for (int damage = 1; damage <= 5; damage++) {
        if (damage == 5) {
            sqlite3_close(meddle("DROP TABLE bests"));
        }
        tr_file file = read_saved("profile.sqlite");
        if (damage <= 2) {
            memset(file.bytes + (damage - 1) * 4096, 0x55, 200);
        }
        file.size = (size_t[]){file.size, file.size, 1, 5000, file.size}[damage - 1];
        assert_true(replace_file(in_home("profile.sqlite"), file.bytes, file.size, NULL));
        all = reopen(all);
        assert_non_null(find_problem(report, "damaged_profile"));
        assert_holds(text_of("profile.sqlite.damaged-%d", damage), file);
        const best_run *best = &records_find(all, RECORD_COURSE, run.hash)->best[BY_TIME];
        assert_int_equal(best->time_ms, run.time_ms);
        assert_memory_equal(best->splits, run.splits, 5 * sizeof *run.splits);
    }
    finish(all, 1, 1000, 0);
    assert_true(replace_file(in_home("profile.sqlite"), "while it runs", 13, NULL));
    finish(all, 2, 2000, 0);
    all = reopen(all);
    assert_best(all, 1, BY_TIME, 1000);
    assert_best(all, 2, BY_TIME, 2000);
    records_close(all, NULL);
    any_replay_release(&replay);
    tr_arena_release(&arena);
}

TEST(a_file_from_a_newer_version_is_left_alone) {
    records *all = fresh();
    sqlite3_close(meddle("DROP TABLE bests; PRAGMA user_version = 999"));
    tr_file before = read_saved("profile.sqlite");
    all = reopen(all);
    assert_non_null(find_problem(report, "newer_profile"));
    finish(all, 1, 1000, 0);
    assert_best(all, 1, BY_TIME, 1000);
    records_close(all, NULL);
    assert_holds("profile.sqlite", before);
}

TEST(a_full_disk_loses_nothing) {
    records *all = fresh();
    finish(all, 1, 9000, 0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    for (uint64_t room = 0; room < 12000; room += 2999) {
        uint64_t time_ms = 8000 - room / 10;
        run_result run = {
            RECORD_STAGE, (uint8_t[TR_STAGE_HASH_SIZE]){1},
            true,         false,
            time_ms,      .replay = write_bytes("stand-in", &time_ms, sizeof time_ms)};
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
        records_submit(all, &run, report);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_non_null(find_problem(report, "records_not_saved"));
        records *other = records_open(NULL);
        assert_best(other, 1, BY_TIME, 9000);
        records_close(other, NULL);
    }
    all = reopen(all);
    assert_best(all, 1, BY_TIME, 6801);
    assert_int_equal(stage(all, 1)->attempts, 6);
    records_close(all, NULL);
}

TEST(a_best_whose_replay_was_lost_leaves_the_one_before_it) {
    records *all = fresh();
    finish(all, 1, 9000, 0);
    run_result run = {RECORD_STAGE, (uint8_t[TR_STAGE_HASH_SIZE]){1}, true, false, 8000,
                      .replay = ""};
    assert_true(records_submit(all, &run, report).improved[BY_TIME]);
    assert_int_equal(count_files(BEST_REPLAYS), 1);
    records_close(all, NULL);
}

TEST(two_copies_add_up_and_the_better_run_wins) {
    records *first = fresh();
    records *second = records_open(NULL);
    finish(first, 1, 5000, 10);
    finish(second, 1, 6000, 20);
    sqlite3 *lock = meddle("BEGIN EXCLUSIVE");
    finish(first, 2, 7000, 0);
    assert_non_null(find_problem(report, "records_not_saved"));
    sqlite3_close(lock);
    records_close(second, NULL);
    first = reopen(first);
    assert_best(first, 1, BY_TIME, 5000);
    assert_best(first, 1, BY_SCORE, 6000);
    assert_best(first, 2, BY_TIME, 7000);
    assert_int_equal(stage(first, 1)->attempts, 2);
    assert_int_equal(count_files(BEST_REPLAYS), 3);
    records_close(first, NULL);
}

/* Sets ever better times on three stages in turn, and tells of each once it is saved. */
static void save_for_ever(uint64_t time_ms, int telling) {
    records *all = records_open(NULL);
    do {
        time_ms--;
        finish(all, (uint8_t)(time_ms % 3), time_ms, 0);
    } while (write(telling, &time_ms, sizeof time_ms) > 0);
    _exit(1);
}

TEST(a_kill_while_saving_loses_no_earlier_record) {
    uint64_t seed = 9;
    uint64_t told[3] = {0};
    records_close(fresh(), NULL);
    for (uint32_t round = 0; round < case_count(12, 100); round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            close(ends[0]);
            save_for_ever(1000000000 - round * 1000000, ends[1]);
        }
        close(ends[1]);
        uint64_t time_ms = 0;
        for (int count = 1; read(ends[0], &time_ms, sizeof time_ms) > 0; count++) {
            told[time_ms % 3] = time_ms;
            if (count == 3) {
                nanosleep(&(struct timespec){.tv_nsec = random_below(&seed, 20000000)}, NULL);
                kill(child, SIGKILL);
            }
        }
        int status = 0;
        assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status) &&
                    WTERMSIG(status) == SIGKILL);
        close(ends[0]);
        records *all = reopen(NULL);
        assert_int_equal(tr_report_count(report), 0);
        for (uint8_t number = 0; number < 3; number++) {
            time_ms = stage(all, number)->best[BY_TIME].time_ms;
            assert_in_range(time_ms, told[number] - 3, told[number]);
            assert_best(all, number, BY_TIME, time_ms);
        }
        records_close(all, NULL);
    }
}

TEST(only_the_latest_replays_stay_and_those_that_were_renamed) {
    new_home();
    char first[PATH_SIZE];
    char path[PATH_SIZE];
    assert_true(reserve_replay_path(first, "a", NULL));
    assert_true(reserve_replay_path(path, "a", NULL));
    assert_int_equal(rename(path, in_home("replays/1 favourite.replay")), 0);
    for (int count = 0; count < RECENT_REPLAY_LIMIT + 5; count++) {
        assert_true(reserve_replay_path(path, text_of("b%03d", count), NULL));
    }
    assert_int_equal(count_files(RECENT_REPLAYS), RECENT_REPLAY_LIMIT + 1);
    assert_int_not_equal(access(first, F_OK), 0);
    assert_int_equal(access(in_home("replays/1 favourite.replay"), F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bests_by_time_and_by_score_are_kept_apart_with_their_replays),
        cmocka_unit_test(records_under_other_rules_are_neither_shown_nor_touched),

        cmocka_unit_test(a_damaged_file_is_set_aside_and_the_bests_come_back_from_their_replays),
        cmocka_unit_test(a_file_from_a_newer_version_is_left_alone),
        cmocka_unit_test(a_full_disk_loses_nothing),
        cmocka_unit_test(a_best_whose_replay_was_lost_leaves_the_one_before_it),
        cmocka_unit_test(two_copies_add_up_and_the_better_run_wins),
        cmocka_unit_test(a_kill_while_saving_loses_no_earlier_record),
        cmocka_unit_test(only_the_latest_replays_stay_and_those_that_were_renamed),
    };
    int failures = cmocka_run_group_tests(tests, harness_start, harness_stop);
    tr_report_destroy(report);
    return failures;
}
