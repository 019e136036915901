/* All that version 1 keeps for a player, as it wrote it: tests/golden/stored/1/home is a whole
 * TRUNDLE_HOME. Those files never change. Each test opens a copy. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "editor/stage_file.h"
#include "format/files/path.h"
#include "game/player.h"
#include "leaderboards/subject.h"
#include "library/mazes.h"
#include "profile/replays.h"
#include "profile/settings_file.h"
#include "profile/settings_json.h"
#include "shell/leaderboards.h"

#define GOLDEN TRUNDLE_SOURCE_FOLDER "/tests/golden/stored/1/home"
#define SERVER "https://boards.example/club" /* never called */
#define COURSE_REPLAY "replays/20261229-174440-lanes.replay"
#define QUEUED "leaderboards/outbox-77c3bc591f194202/001798566282-584559124-16805.replay"
#define AUTOSAVE "autosave/87d7918e98d4137b.json"

static const uint64_t course_splits[] = {855, 1710, TR_NO_SPLIT, 2565, 3517};
static tr_report *report;

static int copy_home(void **unused) {
    (void)unused;
    expect_run(0, ARGUMENTS("cp", "-R", text_of("%s/.", GOLDEN), new_home()));
    report = tr_report_create();
    return 0;
}

static int expect_no_problem(void **unused) {
    (void)unused;
    print_problems(report);
    size_t count = tr_report_count(report);
    tr_report_destroy(report);
    return count == 0 ? 0 : -1;
}

static void assert_as_golden(const char *name) {
    expect_run(0, ARGUMENTS("cmp", in_home(name), text_of(GOLDEN "/%s", name)));
}

/* No setting is at its default, and every action has a key of its own. */
static settings chosen_settings(void) {
    bindings bound = bindings_default();
    for (action which = 1; which < ACTION_COUNT; which++) {
        bound.controls[which][SLOT_OTHER_KEY] = (which < 17 ? 83 : 87) + (int)which;
    }
    bound.controls[ACTION_FORWARD][SLOT_KEY] = CONTROL_NONE;
    bound.controls[ACTION_FORWARD][SLOT_PAD] = CONTROL_PAD_AXIS + 6;
    bound.controls[ACTION_FORWARD][SLOT_OTHER_PAD] = CONTROL_PAD + 16;
    bound.controls[ACTION_REWIND][SLOT_MOUSE] = CONTROL_WHEEL_DOWN;
    return (settings){.input = {bound, {0.2F, 1}, MOUSE_STEERING_FREE, 2.5F, 0},
                      .camera = {1.25F, 0.75F, 80, 0.5F},
                      .sound = {0.9F, 0.1F, 0.2F, 0.3F, 0.4F, false, true},
                      .assists = {0.75F, true, true},
                      .display_mode = DISPLAY_FULLSCREEN,
                      .quality = QUALITY_HIGH,
                      .ghost = 2,
                      .show_inputs = true,
                      .language = "ja",
                      .character = "mochi",
                      .player_name = "Zoë 玉",
                      .join_address = "[::1]:7777"};
}

TEST(settings_are_read_whole_and_written_alike) {
    settings chosen = chosen_settings();
    settings read = settings_default();
    settings_file file;
    settings_file_open(&file, &read, report);
    json_t *changes = json_object();
    if (settings_changes_to_json(&read, &chosen, changes)) {
        fail_msg("they differ in %s", json_dumps(changes, 0));
    }
    json_decref(changes);

    new_home();
    read = settings_default();
    settings_file_open(&file, &read, report);
    assert_true(settings_file_note(&file, &chosen) && settings_file_save(&file, report));
    assert_as_golden("settings.json");
}

static void assert_best(const best_run *best, uint64_t time_ms, uint64_t score) {
    assert_true(best->set);
    assert_int_equal(best->time_ms, time_ms);
    assert_int_equal(best->score, score);
}

/* Of a stage or course that was finished once. Its best replay must verify on it. */
static const record *assert_record(const records *all, const char *name, uint64_t time_ms,
                                   uint64_t score) {
    board_subject played = {0};
    assert_true(subject_open(&played, in_home(name), report));
    const record *found =
        records_find(all, played.course ? RECORD_COURSE : RECORD_STAGE, played.hash);
    assert_int_equal(found->attempts, 1);
    assert_int_equal(found->finishes, 1);
    for (measure by = 0; by < MEASURE_COUNT; by++) {
        char path[PATH_SIZE];
        assert_best(&found->best[by], time_ms, score);
        assert_true(best_replay_path(path, &found->best[by]));
        any_replay replay = any_replay_read(path, report);
        assert_true(subject_verifies(&played, &replay, report));
        any_replay_release(&replay);
    }
    subject_close(&played);
    return found;
}

static void assert_records_with_replays(const records *all) {
    assert_record(all, "courses/lanes/first", 855, 14328);
    assert_record(all, "courses/lanes/warp", 855, 65656);
    assert_record(all, "courses/lanes/second", 855, 11928);
    assert_record(all, "courses/lanes/left", 952, 12008);
    const record *course = assert_record(all, "courses/lanes", 3517, 103920);
    assert_int_equal(course->furthest, 5);
    assert_int_equal(course->best[BY_TIME].split_count, 5);
    assert_memory_equal(course->best[BY_TIME].splits, course_splits, sizeof course_splits);
}

TEST(records_are_read_whole_and_can_be_added_to) {
    uint8_t hash[TR_STAGE_HASH_SIZE];
    records *all = records_open(report);
    assert_records_with_replays(all);
    endless_hash(hash);
    const record *endless = records_find(all, RECORD_COURSE, hash);
    assert_int_equal(endless->attempts, 3);
    assert_int_equal(endless->finishes, 2);
    assert_int_equal(endless->furthest, 7);
    assert_best(&endless->best[BY_TIME], 9000, 300);
    assert_best(&endless->best[BY_SCORE], 123456, 5000000000);
    records_submit(all, &(run_result){RECORD_COURSE, hash, .furthest = 8}, report);
    records_close(all, report);
    all = records_open(report);
    assert_int_equal(records_find(all, RECORD_COURSE, hash)->attempts, 4);
    records_close(all, report);
}

TEST(the_best_replays_alone_bring_their_records_back) {
    assert_int_equal(unlink(in_home("profile.sqlite")), 0);
    records *all = records_open(report);
    assert_records_with_replays(all);
    records_close(all, report);
}

TEST(a_course_replay_verifies_and_holds_its_moves) {
    any_replay replay = any_replay_read(in_home(COURSE_REPLAY), report);
    board_subject course = {0};
    tr_arena arena = {0};
    assert_true(subject_find(&course, &replay, NULL, report));
    assert_true(subject_verifies(&course, &replay, report));
    run_result run = result_of_replay(&replay, &arena);
    assert_true(run.finished && !run.assisted && replay.course->closed);
    assert_string_equal(replay.course->heading.label, "Lanes");
    assert_int_equal(replay.course->move_count, 8);
    assert_int_equal(run.time_ms, 3517);
    assert_int_equal(run.score, 103920);
    assert_memory_equal(run.splits, course_splits, sizeof course_splits);
    tr_arena_release(&arena);
    subject_close(&course);
    any_replay_release(&replay);
}

TEST(the_account_its_key_and_its_queue_are_read_whole_and_written_alike) {
    account member = account_read(report);
    assert_string_equal(member.server, SERVER);
    assert_string_equal(member.name, "Zoë 玉");
    assert_true(member.consent && member.share_stages);
    tr_identity identity;
    assert_true(open_own_identity(&identity, report));
    assert_string_equal(identity.key,
                        "6e504c3bb55c05a75ca38bd81660448ece7e42fe20e36cf8586cdfdf06e1f9fa");
    assert_int_equal(outbox_count(SERVER), 1);
    assert_int_equal(outbox_count("https://boards.example"), 0);
    expect_run(0, ARGUMENTS("cmp", in_home(QUEUED), in_home(COURSE_REPLAY)));

    refusals refused;
    refusals_read(&refused, report);
    assert_int_equal(refused.count, 2);
    assert_string_equal(refused.runs[1].label, "Sketch");
    assert_int_equal(refused.runs[1].time_ms, 8250);
    assert_string_equal(refused.runs[1].why.id, "stage_not_found");
    assert_string_equal(refused.runs[1].why.message, "the server does not have this stage");

    new_home();
    refusals again = {0};
    refusals_add(&again, &refused.runs[1]);
    refusals_add(&again, &refused.runs[0]);
    assert_true(account_write(&member, report));
    assert_as_golden("leaderboards/account.json");
    assert_as_golden("leaderboards/refused.json");
}

TEST(an_autosave_is_found_by_its_stages_path_and_restored) {
    stage_file file = {0};
    model stage;
    assert_true(autosave_path(file.autosave, "/home/zoe/stages/lane/stage.json"));
    assert_true(model_open(&stage, contents(in_home("courses/lanes/first/stage.json"))));
    assert_true(autosave_recover(&file, &stage, true));
    assert_string_equal(stage.json.text, contents(GOLDEN "/" AUTOSAVE));
    model_close(&stage);
}

/* Records are kept under the mazes that these give. */
TEST(words_dates_and_endless_runs_stand_for_the_same_seeds) {
    assert_int_equal(typed_seed("marble"), 2517011546);
    assert_int_equal(daily_maze(1798566282).seed, 20261229);
    assert_int_equal(endless_maze(1, 3).seed, 470110);
}

TEST(a_json_file_from_a_newer_version_is_neither_used_nor_changed) {
    static const char newer[] =
        "{\"version\": 2, \"vsync\": false, \"name\": \"Zoe\", \"runs\": [{\"stage\": \"\", "
        "\"time_ms\": 1, \"id\": \"\", \"message\": \"\"}]}";
    for (const char *const *name =
             ARGUMENTS("settings.json", "leaderboards/account.json", "leaderboards/refused.json");
         *name; name++) {
        assert_true(make_folders(text_of("%s/leaderboards", new_home()), report));
        assert_true(replace_file(in_home(*name), newer, strlen(newer), report));
        game *it = player_start();
        assert_string_equal(game_last_toast(it),
                            TRANSLATE("saving.newer_file", "file", tr_path_name(*name)));
        assert_true(it->settings.vsync && !*it->leaderboards->account.name);
        assert_int_equal(it->leaderboards->refused.count, 0);
        it->settings.frame_cap = 30;
        leaderboards_rename(it, "Ada");
        refusals_add(&it->leaderboards->refused, &(refusal){.label = "Lane"});
        player_stop(it);
        assert_string_equal(contents(in_home(*name)), newer);
    }
}

/* A replay's format follows its signature. The copy is never read far enough to be sent. */
TEST(a_queued_run_from_a_newer_version_waits_and_a_damaged_one_goes) {
    tr_file file = tr_file_read(in_home(QUEUED), 4000, report);
    worker *sender = worker_create();
    for (size_t damaged = 0; damaged < 2; damaged++) {
        file.bytes[damaged ? 0 : 8]++;
        assert_true(replace_file(in_home(QUEUED), file.bytes, file.size, report));
        delivery *sent = deliver(sender, &(delivery){.account.server = SERVER});
        for (int rounds = 0; !job_is_done(&sent->job);) {
            keep_waiting(&rounds, "the delivery");
        }
        assert_string_equal(sent->failure.id, damaged ? "not_a_replay" : "unknown_replay_format");
        assert_int_equal(outbox_count(SERVER), !damaged);
        job_release(&sent->job);
    }
    worker_destroy(sender);
    free(file.bytes);
}

TEST(a_key_from_a_newer_version_is_refused_and_kept) {
    static const char newer[] = "trundle-identity-2 00\n";
    tr_report *problems = tr_report_create();
    assert_true(replace_file(in_home(TR_IDENTITY_FILE), newer, strlen(newer), report));
    assert_false(open_own_identity(&(tr_identity){0}, problems));
    assert_int_equal(tr_report_error_count(problems), 1);
    assert_string_equal(contents(in_home(TR_IDENTITY_FILE)), newer);
    tr_report_destroy(problems);
}

#define ON_A_COPY(test) cmocka_unit_test_setup_teardown(test, copy_home, expect_no_problem)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_A_COPY(settings_are_read_whole_and_written_alike),
        ON_A_COPY(records_are_read_whole_and_can_be_added_to),
        ON_A_COPY(the_best_replays_alone_bring_their_records_back),
        ON_A_COPY(a_course_replay_verifies_and_holds_its_moves),
        ON_A_COPY(the_account_its_key_and_its_queue_are_read_whole_and_written_alike),
        ON_A_COPY(an_autosave_is_found_by_its_stages_path_and_restored),
        ON_A_COPY(words_dates_and_endless_runs_stand_for_the_same_seeds),
        ON_A_COPY(a_json_file_from_a_newer_version_is_neither_used_nor_changed),
        ON_A_COPY(a_queued_run_from_a_newer_version_waits_and_a_damaged_one_goes),
        ON_A_COPY(a_key_from_a_newer_version_is_refused_and_kept),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
