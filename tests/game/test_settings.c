/* The settings file: what it keeps, and what it survives. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "format/files/file.h"
#include "game/player.h"
#include "profile/settings_file.h"
#include "profile/settings_json.h"

/* One running copy of the game. */
typedef struct copy {
    settings values;
    settings_file file;
} copy;

static void start_with(const char *text) {
    new_home();
    assert_true(replace_file(in_home("settings.json"), text, strlen(text), NULL));
}

static copy open_copy(tr_report *report) {
    copy it = {.values = settings_default()};
    settings_file_open(&it.file, &it.values, report);
    return it;
}

static bool save(copy *it) {
    settings_file_note(&it->file, &it->values);
    return settings_file_save(&it->file, NULL);
}

static void assert_same(const settings *first, const settings *second) {
    json_t *changes = json_object();
    if (settings_changes_to_json(first, second, changes)) {
        fail_msg("they differ in %s", json_dumps(changes, 0));
    }
    json_decref(changes);
}

TEST(a_new_default_reaches_only_those_who_never_chose) {
    new_home();
    copy old = open_copy(NULL);
    assert_true(save(&old));
    assert_int_not_equal(access(in_home("settings.json"), F_OK), 0);
    old.values.frame_cap = 60;
    settings_file_note(&old.file, &old.values);
    old.values.frame_cap = 120; /* the default again, but now by choice */
    bindings_assign(&old.values.input.bindings, ACTION_RETRY, SLOT_KEY, control_named("T"));
    assert_true(save(&old));

    copy later = {.values = settings_default()};
    later.values.frame_cap = 144;
    later.values.vsync = false;
    later.values.input.bindings.controls[ACTION_GHOST][SLOT_KEY] = control_named("T");
    settings_file_open(&later.file, &later.values, NULL);
    assert_int_equal(later.values.frame_cap, 120);
    assert_false(later.values.vsync);
    assert_int_equal(later.values.input.bindings.controls[ACTION_RETRY][SLOT_KEY],
                     control_named("T"));
    assert_int_equal(later.values.input.bindings.controls[ACTION_GHOST][SLOT_KEY], CONTROL_NONE);
    settings_file_reset_bindings(&later.file, &later.values);
    assert_true(save(&later));
    assert_null(strstr(contents(in_home("settings.json")), "retry"));
}

TEST(unknown_keys_and_bad_values_are_kept) {
    start_with(
        "\xef\xbb\xbf{\"version\": 1, \"hats\": [1, {\"a\": 0.123456789}], \"rumble\": 9,\r\n"
        "\"quality\": \"HIGH\", \"bindings\": {\"jump\": {\"key\": \"J\"}, \"retry\": {\"pad\": "
        "\"R\"}}}");
    tr_report *report = tr_report_create();
    copy it = open_copy(report);
    assert_int_equal(tr_report_count(report), 2);
    assert_string_equal(tr_report_problem(report, 0)->where, "rumble");
    assert_string_equal(tr_report_problem(report, 1)->where, "bindings.retry.pad");
    assert_true(it.values.input.rumble == settings_default().input.rumble);
    assert_int_equal(it.values.quality, QUALITY_HIGH);
    it.values.vsync = false;
    settings_file_reset_bindings(&it.file, &it.values);
    assert_true(save(&it));
    for (const char *const *kept = ARGUMENTS("0.123456789", "\"rumble\": 9", "jump", "vsync");
         *kept; kept++) {
        assert_non_null(strstr(contents(in_home("settings.json")), *kept));
    }
    tr_report_destroy(report);
}

TEST(each_damaged_file_is_set_aside_with_a_message) {
    const char *const damaged[] = {"{\"version\": 1, \"vsync\": fal", "", "[1]",
                                   "{\"vsync\": false}"};
    new_home();
    for (int index = 0; index < 4; index++) {
        assert_true(
            replace_file(in_home("settings.json"), damaged[index], strlen(damaged[index]), NULL));
        tr_report *report = tr_report_create();
        copy it = open_copy(report);
        assert_string_equal(tr_report_problem(report, 0)->id, "damaged_file");
        assert_true(it.values.vsync);
        it.values.frame_cap = 30;
        assert_true(save(&it));
        tr_report_destroy(report);
    }
    for (int index = 0; index < 4; index++) {
        assert_string_equal(contents(in_home(text_of("settings.json.damaged-%d", index + 1))),
                            damaged[index]);
    }
    start_with("{");
    game *running = player_start();
    assert_string_equal(game_last_toast(running),
                        TRANSLATE("saving.damaged_file", "file", "settings.json"));
    player_stop(running);
}

TEST(a_full_disk_keeps_the_old_file_and_the_change_for_later) {
    start_with("{\"version\": 1, \"vsync\": false}");
    copy it = open_copy(NULL);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    it.values.frame_cap = 30;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    bool saved = save(&it);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_string_equal(contents(in_home("settings.json")), "{\"version\": 1, \"vsync\": false}");
    assert_true(save(&it));
    copy next = open_copy(NULL);
    assert_same(&next.values, &it.values);
}

TEST(copies_that_save_at_once_lose_none_of_each_others_changes) {
    new_home();
    copy it = open_copy(NULL);
    pid_t other = fork();
    bool saved = true;
    for (action which = other ? 1 : 2; which < ACTION_COUNT; which += 2) {
        it.values.input.bindings.controls[which][SLOT_OTHER_KEY] = 100 + (int)which;
        saved &= save(&it);
    }
    if (other == 0) {
        _exit(!saved);
    }
    int status = 1;
    assert_true(waitpid(other, &status, 0) == other && status == 0 && saved);
    it = open_copy(NULL);
    for (action which = 1; which < ACTION_COUNT; which++) {
        assert_int_equal(it.values.input.bindings.controls[which][SLOT_OTHER_KEY], 100 + which);
    }
}

static void assert_no_clash(const bindings *bound) {
    for (int first = 0; first < ACTION_COUNT * SLOT_COUNT; first++) {
        int control = bound->controls[first / SLOT_COUNT][first % SLOT_COUNT];
        assert_true(!control ||
                    control_device(control) == slot_device((binding_slot)(first % SLOT_COUNT)));
        for (int second = 0; control && second < first; second++) {
            assert_false(
                control == bound->controls[second / SLOT_COUNT][second % SLOT_COUNT] &&
                actions_clash((action)(first / SLOT_COUNT), (action)(second / SLOT_COUNT)));
        }
    }
}

TEST(any_rebinding_leaves_no_clash_and_is_read_back_the_same) {
    uint64_t seed = 9;
    new_home();
    copy it = open_copy(NULL);
    assert_no_clash(&it.values.input.bindings);
    for (int round = 1; round <= 600; round++) {
        bindings *bound = &it.values.input.bindings;
        action which = (action)random_between(&seed, 1, ACTION_COUNT - 0.001);
        action donor = (action)random_between(&seed, 1, ACTION_COUNT - 0.001);
        binding_slot slot = (binding_slot)random_between(&seed, 0, SLOT_COUNT - 0.001);
        int control = bindings_default().controls[donor][slot];
        bindings_assign(bound, which, slot, control);
        assert_int_equal(bound->controls[which][slot], control);
        assert_no_clash(bound);
        if (round % 60 == 0) {
            assert_true(save(&it));
            copy next = open_copy(NULL);
            assert_same(&next.values, &it.values);
        }
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        assert_int_equal(control_named(control_name(control)), control);
    }
    assert_int_equal(control_named("control 4"), control_named("A"));
}

int main(void) {
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(a_new_default_reaches_only_those_who_never_chose),
        cmocka_unit_test(unknown_keys_and_bad_values_are_kept),
        cmocka_unit_test(each_damaged_file_is_set_aside_with_a_message),
        cmocka_unit_test(a_full_disk_keeps_the_old_file_and_the_change_for_later),
        cmocka_unit_test(copies_that_save_at_once_lose_none_of_each_others_changes),
        cmocka_unit_test(any_rebinding_leaves_no_clash_and_is_read_back_the_same),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
