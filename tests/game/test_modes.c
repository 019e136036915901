/* The browsers and the arcade's screens, played through with each device. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "common/replace_file.h"
#include "common/replay_file.h"
#include "game/playing.h"
#include "profile/records.h"
#include "screens/arcade/flow.h"
#include "screens/browse/shelf.h"
#include "screens/modes.h"

#define LANES TRUNDLE_SOURCE_FOLDER "/tests/arcade/course"

/* With the course installed, whose stages each roll to their goal unless they are steered off. */
static game *start(void) {
    const char *home = new_home();
    assert_true(make_folders(text_of("%s/stages/typo", home), NULL));
    assert_true(
        replace_file(text_of("%s/stages/typo/stage.json", home), "{\"format\" 1}", 12, NULL));
    assert_int_equal(symlink(LANES, text_of("%s/stages/lanes", home)), 0);
    return player_start();
}

/* Pictures are worth their previews. */
static void look(game *it, const char *name) {
    for (int rounds = 0; getenv("TRUNDLE_PICTURES") && rounds < 40;) {
        pass_frames(it, 1);
        keep_waiting(&rounds, "previews");
    }
    assert_readable(it, name);
}

static void show_downloads(game *it, device with) {
    for (int rounds = 0; !library_catalogue(it->library).complete;) {
        keep_waiting(&rounds, "the library");
    }
    pass_frames(it, 2);
    if (with == DEVICE_MOUSE) {
        click_text(it, "Downloaded");
    } else {
        press(it, with, ACTION_NEXT_TAB);
        press(it, with, ACTION_NEXT_TAB);
    }
}

static void open_item(game *it, device with, const char *text) {
    await_text(it, text);
    if (with == DEVICE_MOUSE) {
        click_text(it, text);
    } else {
        press(it, with, ACTION_CONFIRM);
    }
}

static void fall_until(game *it, const char *screen) {
    int right = it->settings.input.bindings.controls[ACTION_TILT_RIGHT][SLOT_KEY];
    hold(it, right, true);
    await_screen(it, screen);
    hold(it, right, false);
}

static void clear_stage(game *it, device with, const char *answer) {
    await_screen(it, "tally");
    choose(it, with, answer);
}

static const record *record_of_lanes(const game *it) {
    uint8_t hash[TR_STAGE_HASH_SIZE];
    tr_course *course = read_course(LANES, NULL);
    assert_true(tr_course_check(course, hash, NULL));
    tr_course_destroy(course);
    return records_find(it->records, RECORD_COURSE, hash);
}

static void clear_course(game *it, device with) {
    for (int stage = 0; stage < 3; stage++) {
        clear_stage(it, with, "arcade.next");
    }
    clear_stage(it, with, "arcade.to_results");
    await_screen(it, "results");
}

TEST(a_course_is_played_to_its_results_with_each_device_alone) {
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_MOUSE; with++) {
        game *it = start();
        courses_open(it);
        show_downloads(it, with);
        open_item(it, with, "Lanes");
        clear_course(it, with);
        find_text(it, "Record!");
        choose(it, with, "menu.done");
        await_screen(it, "courses");
        assert_int_equal(record_of_lanes(it)->furthest, 5);
        find_text(it, "5 / 5");
        player_stop(it);
    }
}

TEST(a_run_with_a_continue_a_redo_and_a_fall_on_the_bonus_verifies_and_is_compared) {
    game *it = start();
    course_result result = {0};
    courses_open(it);
    assert_true(arcade_open(it, LANES, &result, NULL));
    fall_until(it, "continue");
    look(it, "continue");
    choose(it, DEVICE_KEYBOARD, "arcade.continue");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.redo");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
    fall_until(it, "tally");
    find_text(it, "Bonus over");
    look(it, "tally-bonus");
    choose(it, DEVICE_KEYBOARD, "arcade.next");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.to_results");
    await_screen(it, "results");
    assert_int_equal(result.arcade.attempts, 8);
    assert_int_equal(result.arcade.lives, 4);
    assert_non_null(
        strstr(expect_run(0, ARGUMENTS(TRUNDLE, "verify", result.replay)), "continues 1"));
    uint64_t slow = record_of_lanes(it)->best[BY_TIME].time_ms;
    assert_int_equal(slow, result.arcade.time_ms);

    choose(it, DEVICE_KEYBOARD, "arcade.again");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
    await_screen(it, "tally");
    await_text(it, "Extra life!");
    look(it, "tally");
    choose(it, DEVICE_KEYBOARD, "arcade.next");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.to_results");
    await_screen(it, "results");
    find_text(it, text_of("−%s", format_time(slow - result.arcade.time_ms)));
    look(it, "results");
    choose(it, DEVICE_KEYBOARD, "arcade.watch");
    await_screen(it, "watch");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    await_screen(it, "results");
    choose(it, DEVICE_KEYBOARD, "menu.done");
    await_screen(it, "courses");
    look(it, "courses-shipped");
    show_downloads(it, DEVICE_KEYBOARD);
    look(it, "courses");
    stages_open(it);
    look(it, "stages-shipped");
    show_downloads(it, DEVICE_KEYBOARD);
    look(it, "stages");
    replays_open(it);
    await_text(it, "Course clear");
    look(it, "replays");
    player_stop(it);
}

TEST(endless_lives_set_no_record_and_quitting_leaves_a_replay_that_verifies) {
    game *it = start();
    course_result result = {0};
    it->settings.assists.endless_lives = true;
    assert_true(arcade_open(it, LANES, &result, NULL));
    clear_course(it, DEVICE_KEYBOARD);
    find_text(it, "Assisted");
    look(it, "results-assisted");
    assert_false(record_of_lanes(it)->best[BY_TIME].set);
    choose(it, DEVICE_KEYBOARD, "arcade.again");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
    await_screen(it, "tally");
    tr_arena arena = {0};
    tr_list paths = {0};
    list_folder(&paths, &arena, text_of("%s/replays", getenv("TRUNDLE_HOME")));
    int open_files = 0; /* as a kill at this moment would leave them */
    for (size_t index = 0; index < paths.count; index++) {
        any_replay replay = any_replay_read(((const char **)paths.items)[index], NULL);
        open_files += replay.course && !replay.course->closed && replay.course->move_count == 3;
        any_replay_release(&replay);
    }
    assert_int_equal(open_files, 1);
    tr_list_release(&paths);
    tr_arena_release(&arena);
    player_stop(it);
    assert_int_equal(result.arcade.place, 3);
    assert_non_null(
        strstr(expect_run(0, ARGUMENTS(TRUNDLE, "verify", result.replay)), "verified, assisted"));
}

TEST(search_and_tags_narrow_the_stages_and_a_broken_one_says_why) {
    game *it = start();
    stages_open(it);
    const shelf *browser = game_screen_state(it);
    show_downloads(it, DEVICE_KEYBOARD);
    assert_int_equal(browser->shown.count, 6);
    click_text(it, "typo");
    assert_string_equal(game_screen(it), "stages");
    find_text(it, "stage.json: line 1");
    look(it, "stages-broken");
    choose(it, DEVICE_PAD, "browse.any_tag");
    assert_int_equal(browser->shown.count, 5);
    press(it, DEVICE_KEYBOARD, ACTION_SEARCH);
    type_text(it, "lane left");
    pass_frames(it, 2);
    assert_int_equal(browser->shown.count, 1);
    type_text(it, "x");
    click_text(it, "Done");
    find_text(it, "Nothing matches");
    look(it, "stages-none");
    player_stop(it);
}

TEST(a_practice_record_is_watched_raced_and_deleted_with_each_device_alone) {
    for (device with = DEVICE_KEYBOARD; with <= DEVICE_MOUSE; with++) {
        game *it = start();
        stages_open(it);
        const void *browser = game_screen_state(it);
        show_downloads(it, with);
        const library_entry *first = shelf_entry(browser, 0);
        open_item(it, with, entry_title(first, NULL));
        for (int rounds = 0; !records_find(it->records, RECORD_STAGE, first->hash)->finishes;) {
            game_frame(it, 0.25);
            keep_waiting(&rounds, "a finish");
        }
        game_pop(it);
        await_screen(it, "stages");
        replays_open(it);
        open_item(it, with, "Goal");
        if (with == DEVICE_PAD) {
            look(it, "replay-actions");
        }
        choose(it, with, "replays.watch");
        await_screen(it, "watch");
        game_pop(it);
        open_item(it, with, "Goal");
        choose(it, with, "replays.race");
        await_screen(it, "play");
        game_pop(it);
        await_screen(it, "replays");
        open_item(it, with, "Goal");
        choose(it, with, "replays.delete");
        await_screen(it, "dialog");
        choose(it, with, "replays.delete");
        for (int rounds = 0; shows_text(it, "Goal");) {
            keep_waiting(&rounds, "the replay to go");
        }
        assert_true(records_find(it->records, RECORD_STAGE, first->hash)->best[BY_TIME].set);
        player_stop(it);
    }
}

TEST(the_mouse_watches_a_stage_from_its_card) {
    game *it = start();
    stages_open(it);
    show_downloads(it, DEVICE_MOUSE);
    click_text(it, "Trundle");
    pass_frames(it, 10);
    const shelf *browser = game_screen_state(it);
    point_at(it, xy(browser->view.content.x + 30, browser->view.content.y + 30));
    look(it, "stages-mouse");
    tap(it, CONTROL_MOUSE_LEFT);
    assert_string_equal(game_screen(it), "watch");
    player_stop(it);
}

static const char *add_replay(const char *name, long nanoseconds) {
    const char *folder = text_of("%s/replays", getenv("TRUNDLE_HOME"));
    const char *path = text_of("%s/%s", folder, name);
    const struct timespec times[] = {{1000, nanoseconds}, {1000, nanoseconds}};
    assert_true(make_folders(folder, NULL) && replace_file(path, name, strlen(name), NULL));
    assert_int_equal(utimensat(AT_FDCWD, path, times, 0), 0);
    return path;
}

TEST(replays_of_one_second_are_in_order_and_a_new_one_does_not_take_the_selection) {
    game *it = start();
    const char *chosen = add_replay("a.replay", 2000);
    add_replay("b.replay", 1000);
    replays_open(it);
    open_item(it, DEVICE_KEYBOARD, "b.replay");
    const char *newer = add_replay("c.replay", 3000);
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    open_item(it, DEVICE_KEYBOARD, "c.replay");
    choose(it, DEVICE_KEYBOARD, "replays.delete");
    choose(it, DEVICE_KEYBOARD, "replays.delete");
    assert_int_equal(access(chosen, F_OK), -1);
    assert_int_equal(access(newer, F_OK), 0);
    player_stop(it);
}

TEST(each_kind_of_maze_starts) {
    game *it = start();
    mazes_open(it);
    const void *menu = game_screen_state(it);
    look(it, "mazes");
    for (int card = 0; card < 3; card++) {
        press(it, DEVICE_PAD, ACTION_CONFIRM);
        await_screen(it, "play");
        find_text(it, (const char *[]){"Depth 1", "Maze of the day", "Maze "}[card]);
        game_pop_to(it, menu);
        pass_frames(it, 2);
        press(it, DEVICE_PAD, ACTION_RIGHT);
    }
    player_stop(it);
}

TEST(retries_cost_lives_and_an_endless_run_has_no_continue) {
    game *it = start();
    endless_open(it);
    await_screen(it, "play");
    for (int rounds = 0; strcmp(game_screen(it), "results") != 0;) {
        for (int frame = 0; frame < 20; frame++) {
            game_frame(it, 0.25);
        }
        press(it, DEVICE_KEYBOARD, ACTION_RETRY);
        assert_in_range(rounds++, 0, 9);
    }
    find_text(it, "Game over");
    look(it, "results-endless");
    choose(it, DEVICE_MOUSE, "arcade.again");
    await_screen(it, "play");
    player_stop(it);
}

static void write_rolling_lane(const char *name, int metres) {
    write_json(name, text_of("{'format': 1, 'spawns': [{'position': [0, 0.5, 0], 'velocity': "
                             "[0, 0, -9]}], 'nodes': [{'type': 'mesh', 'mesh': 'builtin:box',"
                             " 'position': [0, -0.5, 0], 'scale': [4, 1, 80]},"
                             " {'type': 'goal', 'position': [0, 0, -%d]}]}",
                             metres));
}

TEST(a_stage_edited_during_a_course_ends_the_run_and_is_played_the_next_time) {
    game *it = start();
    course_result result = {0};
    tr_report *report = tr_report_create();
    write_rolling_lane("lane.json", 6);
    write_rolling_lane("last.json", 30);
    const char *course = write_json(
        "edited.json", "{'format': 1, 'stages': ['lane.json', 'lane.json', 'last.json']}");
    assert_true(arcade_open(it, course, &result, report));
    await_screen(it, "play");
    write_rolling_lane("last.json", 5);
    for (int run = 0; run < 2; run++) {
        clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
        clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
        await_screen(it, run ? "play" : "results");
        if (run == 0) {
            assert_non_null(strstr(game_last_toast(it), "last.json: this stage has changed"));
            assert_int_equal(result.arcade.place, 2);
            choose(it, DEVICE_KEYBOARD, "arcade.again");
        }
    }
    player_stop(it);
    tr_report_destroy(report);
}

static void await_attempt(game *it) {
    await_screen(it, "play");
    for (int rounds = 0; !session_on_top(it)->attempt.running;) {
        game_frame(it, 0.1);
        assert_in_range(rounds++, 0, 200);
    }
}

TEST(the_cost_of_a_retry_is_told_before_and_after_but_not_on_a_bonus_stage) {
    game *it = start();
    write_rolling_lane("lane.json", 12);
    const char *course = write_json("bonus.json", "{'format': 1, 'stages': ['lane.json', "
                                                  "{'stage': 'lane.json', 'bonus': true}]}");
    assert_true(arcade_open(it, course, NULL, NULL));
    await_attempt(it);
    find_text(it, "Retry (−1 life)");
    assert_readable(it, "arcade-start");
    press(it, DEVICE_KEYBOARD, ACTION_RETRY);
    find_text(it, "That retry cost a life");
    clear_stage(it, DEVICE_KEYBOARD, "arcade.next");
    await_attempt(it);
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    find_text(it, "Retry");
    assert_false(shows_text(it, "Costs a life"));
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_is_played_to_its_results_with_each_device_alone),
        cmocka_unit_test(
            a_run_with_a_continue_a_redo_and_a_fall_on_the_bonus_verifies_and_is_compared),
        cmocka_unit_test(endless_lives_set_no_record_and_quitting_leaves_a_replay_that_verifies),
        cmocka_unit_test(search_and_tags_narrow_the_stages_and_a_broken_one_says_why),
        cmocka_unit_test(a_practice_record_is_watched_raced_and_deleted_with_each_device_alone),
        cmocka_unit_test(
            replays_of_one_second_are_in_order_and_a_new_one_does_not_take_the_selection),
        cmocka_unit_test(the_mouse_watches_a_stage_from_its_card),
        cmocka_unit_test(each_kind_of_maze_starts),
        cmocka_unit_test(retries_cost_lives_and_an_endless_run_has_no_continue),
        cmocka_unit_test(a_stage_edited_during_a_course_ends_the_run_and_is_played_the_next_time),
        cmocka_unit_test(the_cost_of_a_retry_is_told_before_and_after_but_not_on_a_bonus_stage),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
