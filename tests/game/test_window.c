/* The real program, in a real window on an X server of our own, with real key presses. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/replay_file.h"
#include "game/playing.h"

static const char endless_stage[] =
    "{'format': 1, 'time_limit': null, 'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
    "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [9000, 1, 9000]},"
    "{'type': 'goal', 'position': [100, 0, 100]}]}";

static void keyboard(const char *verb, const char *key) {
    expect_run(0, ARGUMENTS("xdotool", verb, key));
}

static process open_game(const char *stage) {
    write_json("settings.json", "{'version': 1, 'frame_cap': 20}");
    return launch(ARGUMENTS(TRUNDLE, "play", "--size", "160x90", stage));
}

/* Waits until a replay that is still being written has that many ticks. */
static void await_ticks(const char *path, uint32_t ticks) {
    for (int rounds = 0;; keep_waiting(&rounds, "the replay to grow")) {
        tr_replay *replay = replay_file_read(path, NULL);
        bool enough = replay && tr_replay_get_facts(replay)->ticks >= ticks;
        tr_replay_destroy(replay);
        if (enough) {
            return;
        }
    }
}

static void assert_verifies(const char *replay, const char *outcome) {
    assert_non_null(strstr(expect_run(0, ARGUMENTS(TRUNDLE, "verify", replay, "--json")),
                           text_of("\"outcome\": \"%s\"", outcome)));
}

static void stop_game(process child) {
    signal_process(child, SIGTERM);
    assert_int_equal(await_exit(child), 0);
}

TEST(a_record_is_set_and_its_ghost_raced_then_and_after_a_restart) {
    const char *stage = write_lane("lane.json", 6, "");
    keyboard("keydown", "Up");
    process child = open_game(stage);
    const char *first = await_line(child, "Recording ", 1);
    const char *ending = await_line(child, "Ended: ", 1);
    assert_memory_equal(ending, "goal", 4);
    await_line(child, "New record: ", 1);
    keyboard("key", "r");
    const char *ghost = await_line(child, "Racing the ghost of ", 1);
    assert_string_equal(await_line(child, "Ended: ", 2), ending); /* the ghost changed nothing */
    keyboard("keyup", "Up");
    stop_game(child);
    assert_non_null(strstr(ghost, scratch("replays/best/")));
    assert_verifies(ghost, "goal");
    tr_replay *replay = replay_file_read(first, NULL);
    assert_int_equal(tr_replay_inputs(replay, 0)->y, TR_STICK_FULL); /* held before the start */
    tr_replay_destroy(replay);
    child = open_game(stage);
    assert_string_equal(await_line(child, "Racing the ghost of ", 1), ghost);
    stop_game(child);
}

TEST(a_killed_game_leaves_a_replay_that_plays_but_is_unfinished) {
    const char *stage = write_json("endless.json", endless_stage);
    process child = open_game(stage);
    const char *replay = await_line(child, "Recording ", 1);
    await_ticks(replay, 300);
    signal_process(child, SIGKILL);
    assert_int_equal(await_exit(child), -SIGKILL);
    assert_non_null(strstr(expect_run(1, ARGUMENTS(TRUNDLE, "verify", replay)), "unfinished"));
    expect_run(0, ARGUMENTS(TRUNDLE, "shot", stage, "--replay", replay, "--tick", "300", "--size",
                            "32x32", "-o", scratch("killed.png")));
}

TEST(retry_starts_a_new_replay_and_quitting_closes_it) {
    process child = open_game(write_json("endless.json", endless_stage));
    const char *first = await_line(child, "Recording ", 1);
    keyboard("keydown", "a");
    keyboard("key", "r");
    const char *second = await_line(child, "Recording ", 2);
    keyboard("keyup", "a");
    stop_game(child);
    assert_string_not_equal(first, second);
    assert_verifies(first, "playing");
    assert_verifies(second, "playing");
    tr_replay *replay = replay_file_read(second, NULL);
    assert_int_equal(tr_replay_inputs(replay, 0)->x, -TR_STICK_FULL);
    tr_replay_destroy(replay);
}

TEST(without_a_display_or_opengl_it_says_what_it_needs) {
    assert_non_null(
        strstr(expect_run(1, ARGUMENTS("env", "-u", "DISPLAY", TRUNDLE)), "needs a display"));
    assert_non_null(strstr(expect_run(1, ARGUMENTS("env", "MESA_GL_VERSION_OVERRIDE=2.1",
                                                   "MESA_GLES_VERSION_OVERRIDE=2.0", TRUNDLE)),
                           "needs OpenGL 3.3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_set_and_its_ghost_raced_then_and_after_a_restart),
        cmocka_unit_test(a_killed_game_leaves_a_replay_that_plays_but_is_unfinished),
        cmocka_unit_test(retry_starts_a_new_replay_and_quitting_closes_it),
        cmocka_unit_test(without_a_display_or_opengl_it_says_what_it_needs),
    };
    return cmocka_run_group_tests(tests, x_server_start, x_server_stop);
}
