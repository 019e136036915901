/* The real program, in a real window on an X server of our own, with real key presses. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/replay_file.h"
#include "game/harness.h"

static process server;

static const char endless_stage[] =
    "{'format': 1, 'time_limit': null, 'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
    "{'type': 'mesh', 'mesh': 'builtin:plane', 'scale': [9000, 1, 9000]},"
    "{'type': 'goal', 'position': [100, 0, 100]}]}";

static int start_server(void **unused) {
    if (harness_start(unused) != 0) {
        return -1;
    }
    /* It picks a free display, and prints the number once it is ready. */
    server = launch(ARGUMENTS("sh", "-c",
                              "printf 'display '; exec Xvfb -displayfd 1 -screen 0 320x240x24 "
                              "-nolisten tcp -noreset 2>/dev/null"));
    setenv("DISPLAY", text_of(":%s", await_line(server, "display ", 1)), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    return 0;
}

static int stop_server(void **unused) {
    kill(server.id, SIGTERM);
    await_exit(server);
    return harness_stop(unused);
}

static void keyboard(const char *action, const char *key) {
    expect_run(0, ARGUMENTS("xdotool", action, key));
}

static process open_game(const char *stage) {
    return launch(ARGUMENTS(TRUNDLE, "play", "--size", "320x240", stage));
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

TEST(holding_forward_finishes_the_first_stage_and_enter_opens_the_next) {
    keyboard("keydown", "Up");
    process game = open_game(NULL);
    const char *first = await_line(game, "Recording ", 1);
    assert_memory_equal(await_line(game, "Ended: ", 1), "goal", 4);
    keyboard("keyup", "Up");
    keyboard("key", "Return");
    const char *second = await_line(game, "Recording ", 2);
    kill(game.id, SIGTERM);
    assert_int_equal(await_exit(game), 0);
    assert_non_null(strstr(first, scratch("replays/")));
    assert_non_null(strstr(first, "first-roll"));
    assert_non_null(strstr(second, "corkscrew"));
    assert_verifies(first, "goal");
    tr_replay *replay = replay_file_read(first, NULL);
    assert_int_equal(tr_replay_inputs(replay, 0)->y, TR_STICK_FULL); /* held before the start */
    tr_replay_destroy(replay);
}

TEST(a_killed_game_leaves_a_replay_that_plays_but_is_unfinished) {
    const char *stage = write_json("endless.json", endless_stage);
    process game = open_game(stage);
    const char *replay = await_line(game, "Recording ", 1);
    await_ticks(replay, 300);
    kill(game.id, SIGKILL);
    assert_int_equal(await_exit(game), -SIGKILL);
    assert_non_null(strstr(expect_run(1, ARGUMENTS(TRUNDLE, "verify", replay)), "unfinished"));
    expect_run(0, ARGUMENTS(TRUNDLE, "shot", stage, "--replay", replay, "--tick", "300", "--size",
                            "32x32", "-o", scratch("killed.png")));
}

TEST(retry_starts_a_new_replay_and_quitting_closes_it) {
    process game = open_game(write_json("endless.json", endless_stage));
    const char *first = await_line(game, "Recording ", 1);
    keyboard("keydown", "a");
    keyboard("key", "r");
    const char *second = await_line(game, "Recording ", 2);
    keyboard("keyup", "a");
    keyboard("key", "Escape");
    keyboard("key", "Escape");
    assert_int_equal(await_exit(game), 0);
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
        cmocka_unit_test(holding_forward_finishes_the_first_stage_and_enter_opens_the_next),
        cmocka_unit_test(a_killed_game_leaves_a_replay_that_plays_but_is_unfinished),
        cmocka_unit_test(retry_starts_a_new_replay_and_quitting_closes_it),
        cmocka_unit_test(without_a_display_or_opengl_it_says_what_it_needs),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
