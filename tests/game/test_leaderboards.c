/* The leaderboards' screens, against a real server. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/club.h"
#include "library/library.h"
#include "replay/playback.h"
#include "screens/boards/hub.h"
#include "screens/modes.h"
#include "screens/title.h"

#define LANES (TRUNDLE_SOURCE_FOLDER "/tests/arcade/course")
#define PREVIEW (TRUNDLE_SOURCE_FOLDER "/data/stages/first-roll/preview.jpg")

#define AWAIT(it, condition)                                                                       \
    for (int rounds = 0; !(condition); keep_waiting(&rounds, #condition)) {                        \
        game_frame(it, 0.25);                                                                      \
    }

static void await_toast(game *it, const char *text) {
    for (int rounds = 0; !strstr(game_last_toast(it), text); keep_waiting(&rounds, text)) {
        game_frame(it, 0.25);
    }
}

/* Pictures are worth their previews, and better with no toast. */
static void look(game *it, const char *name) {
    for (int rounds = 0; getenv("TRUNDLE_PICTURES") && rounds < 60; keep_waiting(&rounds, name)) {
        game_frame(it, 0.2);
    }
    assert_readable(it, name);
}

static game *start_as_member(const club *host, const char *name) {
    const char *home = new_home();
    assert_true(make_folders(text_of("%s/stages", home), NULL));
    assert_int_equal(symlink(host->paddock, text_of("%s/stages/paddock", home)), 0);
    game *it = player_start();
    leaderboards_choose_server(it, host->url);
    if (name) {
        leaderboards_rename(it, name);
        leaderboards_consent(it, true);
        AWAIT(it, !it->leaderboards->name_due)
    }
    hub_open(it);
    return it;
}

/* Leaves the game on the card of the result. */
static session *finish(game *it, const char *stage) {
    session *play = start_play(it, (play_request){.path = stage});
    roll_to_the_end(it, play);
    assert_int_equal(session_phase(play), TR_PHASE_GOAL);
    return play;
}

static void leave(game *it, session *play) {
    session_leave(play, PLAY_LEFT);
    pass_frames(it, 2);
}

static void fill_in(game *it, const char *key, const char *text) {
    choose(it, DEVICE_MOUSE, key);
    type_text(it, text);
    click_text(it, translate("menu.done"));
}

static void search(game *it, const char *words) {
    pass_frames(it, 2);
    press(it, DEVICE_KEYBOARD, ACTION_SEARCH);
    type_text(it, words);
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
}

/* Presses the first of a dialog's answers, which never has the focus at first. */
static void agree(game *it, device with, const char *key) {
    await_screen(it, "dialog");
    pass_frames(it, 2);
    assert_string_equal(game_focus(it), "menu.cancel");
    choose(it, with, key);
    pass_frames(it, 2);
}

static void open_board(game *it, device with, const char *query) {
    stages_open(it);
    await_screen(it, "stages");
    search(it, query);
    await_text(it, "Ada");
    look(it, "stages-with-board");
    if (with == DEVICE_MOUSE) {
        click_text(it, "Leaderboard");
    } else {
        press(it, with, ACTION_BOARD);
    }
    await_screen(it, "board");
    await_text(it, "Ada");
}

static void test_nothing_of_the_players_goes_without_consent(void **unused) {
    (void)unused;
    club host = club_start();
    const char *key_file = text_of("%s/%s", new_home(), TR_IDENTITY_FILE);
    game *it = player_start();
    title_open(it);
    look(it, "title");
    choose(it, DEVICE_PAD, "boards.title");
    await_screen(it, "leaderboards");
    look(it, "server-none");
    fill_in(it, "boards.address", host.url + strlen("http://"));
    fill_in(it, "boards.name", "Cleo ");
    leave(it, finish(it, host.paddock));
    assert_int_equal(club_heard(&host, "request"), 0);

    fill_in(it, "boards.address", host.url + strlen("http://"));
    choose(it, DEVICE_MOUSE, "boards.connect");
    await_text(it, "Marble Club");
    fill_in(it, "boards.name", "Cleo ");
    choose(it, DEVICE_KEYBOARD, "boards.send_runs");
    await_screen(it, "dialog");
    look(it, "consent");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    look(it, "server-reading");
    leave(it, finish(it, host.paddock));
    press(it, DEVICE_KEYBOARD, ACTION_PREVIOUS_TAB);
    await_text(it, "This server has no contests");
    press(it, DEVICE_KEYBOARD, ACTION_NEXT_TAB);
    assert_int_equal(club_heard(&host, "request"), club_heard(&host, "request GET"));
    assert_int_equal(club_heard(&host, "player=") + club_heard(&host, "around="), 0);
    assert_int_not_equal(access(key_file, F_OK), 0);

    choose(it, DEVICE_PAD, "boards.send_runs");
    agree(it, DEVICE_PAD, "boards.agree");
    club_rival(&host, "Ada", host.paddock, 240);
    session *play = finish(it, host.paddock);
    await_text(it, "Rank 1 of 2");
    look(it, "rank");
    leave(it, play);
    assert_non_null(strstr(club_board(&host, host.paddock), "  Cleo\n"));
    assert_int_equal(club_heard(&host, "POST /v1/runs"), 1);

    club_spoil(&host, "v1-runs", "");
    leave(it, finish(it, host.paddock));
    AWAIT(it, *it->leaderboards->trouble.id)
    choose(it, DEVICE_MOUSE, "boards.send_runs");
    look(it, "withdrawal");
    agree(it, DEVICE_MOUSE, "boards.withdraw");
    assert_int_equal(outbox_count(host.url), 0);
    player_stop(it);

    it = player_start();
    hub_open(it);
    await_text(it, "No one has shared");
    int signed_requests = club_heard(&host, "request") - club_heard(&host, "unsigned");
    leave(it, finish(it, host.paddock));
    press(it, DEVICE_KEYBOARD, ACTION_NEXT_TAB);
    await_text(it, "This server has no contests");
    assert_int_equal(club_heard(&host, "request") - club_heard(&host, "unsigned"), signed_requests);
    assert_int_equal(outbox_count(host.url), 0);

    leaderboards_consent(it, true);
    leaderboards_choose_server(it, host.direct);
    assert_false(it->leaderboards->account.consent || account_read(NULL).consent);
    player_stop(it);
    club_stop(&host);
}

static void test_runs_wait_through_a_restart_and_a_refusal_is_final(void **unused) {
    (void)unused;
    club host = club_start();
    const char *private_stage = write_lane("private.json", 7, "'metadata': {'name': 'Sketch'},");
    game *it = start_as_member(&host, "Cleo");
    club_spoil(&host, "all", "");
    leave(it, finish(it, private_stage));
    session *play = finish(it, host.paddock);
    await_text(it, "Will be sent later");
    look(it, "queued");
    leave(it, play);
    club_spoil(&host, "all", "HTTP/1.0 404 X\r\n\r\n<html>Sign in to the hotel's network");
    AWAIT(it, strcmp(it->leaderboards->trouble.id, "bad_answer") == 0)
    club_spoil(&host, "all", "stall");
    int heard = club_heard(&host, "request");
    AWAIT(it, club_heard(&host, "request") > heard)
    player_stop(it);
    assert_int_equal(outbox_count(host.url), 2);

    club_spoil(&host, "all", NULL);
    it = player_start();
    hub_open_at_server(it);
    await_toast(it, "Your run on Sketch was refused. The server does not have this stage.");
    await_toast(it, "Waiting runs sent: 1");
    assert_int_equal(outbox_count(host.url), 0);
    assert_non_null(strstr(club_board(&host, host.paddock), "  Cleo\n"));
    assert_int_equal(club_heard(&host, "POST /v1/stages"), 0);
    player_stop(it);

    it = player_start();
    hub_open_at_server(it);
    await_text(it, "Marble Club");
    assert_true(shows_text(it, "The server does not have this stage."));
    look(it, "server-refused");
    play = finish(it, private_stage);
    await_text(it, "The server lacks this stage");
    look(it, "unranked");
    leave(it, play);
    choose(it, DEVICE_PAD, "boards.share_stages");
    look(it, "sharing");
    agree(it, DEVICE_PAD, "boards.agree");
    finish(it, private_stage);
    await_text(it, "Rank 1 of 1");
    player_stop(it);
    club_stop(&host);
}

static void test_an_entry_is_raced_and_watched_once_it_verifies(void **unused) {
    (void)unused;
    club host = club_start();
    const char *names[] = {"Ada", "<b>Bo</b> {name} %s",
                           "とてもながいなまえのプレイヤーさんですがどうぞよろしくおねがい",
                           "Dmitri"};
    const char *replays[TR_COUNT_OF(names)];
    for (int index = 0; index < (int)TR_COUNT_OF(names); index++) {
        replays[index] = club_rival(&host, names[index], host.paddock, 1 + 12 * index);
    }
    game *it = start_as_member(&host, "Cleo");
    session *play = start_play(it, (play_request){.path = host.paddock});
    play_until_tick(it, play, 120);
    roll_to_the_end(it, play);
    await_text(it, "Rank 5 of 5");
    leave(it, play);
    open_board(it, DEVICE_PAD, "Paddock");
    await_text(it, "Cleo (you)");
    assert_true(shows_text(it, names[1]));
    look(it, "board");

    club_swap(&host, "v1-runs-2-replay", 200, replays[0]);
    press(it, DEVICE_PAD, ACTION_DOWN);
    press(it, DEVICE_PAD, ACTION_CONFIRM);
    look(it, "entry");
    agree(it, DEVICE_PAD, "boards.race");
    await_toast(it, "The server sent something other");
    club_spoil(&host, "v1-runs-2-replay", "stall");
    press(it, DEVICE_PAD, ACTION_CONFIRM);
    agree(it, DEVICE_PAD, "boards.race");
    AWAIT(it, club_heard(&host, "runs/2/replay") == 2)
    press(it, DEVICE_PAD, ACTION_BACK);
    await_screen(it, "board");
    club_spoil(&host, "v1-runs-2-replay", NULL);
    press(it, DEVICE_PAD, ACTION_CONFIRM);
    agree(it, DEVICE_PAD, "boards.race");
    await_screen(it, "play");
    play = session_on_top(it);
    assert_true(play->ghost.present);
    assert_int_equal(verified_facts(play, play->request.ghost_file).state_hash,
                     verified_facts(play, replays[1]).state_hash);
    leave(it, play);

    await_screen(it, "board");
    choose(it, DEVICE_MOUSE, "boards.score");
    choose(it, DEVICE_MOUSE, "boards.around");
    await_text(it, "Dmitri");
    look(it, "board-around");
    click_text(it, "Dmitri");
    choose(it, DEVICE_MOUSE, "boards.watch");
    await_screen(it, "watch");
    player_stop(it);
    club_stop(&host);
}

static const char *hash_of(const char *stage) {
    char text[TR_STAGE_HASH_TEXT_SIZE];
    tr_loaded loaded = tr_load(stage, NULL);
    tr_stage_hash_text(text, tr_stage_get_facts(loaded.stage)->hash);
    tr_loaded_release(&loaded);
    return text_of("%s", text);
}

static void test_shared_stages_are_found_checked_and_installed(void **unused) {
    (void)unused;
    club host = club_start();
    assert_true(make_folders(scratch("ridge"), NULL));
    expect_run(0, ARGUMENTS("cp", PREVIEW, scratch("ridge")));
    const char *ridge = write_lane("ridge/stage.json", 9,
                                   "'metadata': {'name': '../Ridge & Co', 'author': 'Ada',"
                                   " 'description': 'A short, straight run with three coins.'},");
    club_rival(&host, "Ada", ridge, 1);
    club_rival(&host, "Bo", write_lane("creek.json", 10, "'metadata': {'name': 'Creek'},"), 1);
    game *it = start_as_member(&host, NULL);
    await_text(it, "Creek");
    assert_string_equal(game_focus(it), "browse.list");
    point_at(it, rect_centre(find_text(it, "../Ridge")));
    await_text(it, "A short, straight run");
    const char *hashes[] = {hash_of(ridge), hash_of(scratch("creek.json"))};
    AWAIT(it, inquire_preview(it->leaderboards->inquiries, hashes[0]).texture)
    AWAIT(it, inquire_preview(it->leaderboards->inquiries, hashes[1]).texture) /* drawn for it */
    look(it, "shared");
    search(it, "& ridge");
    AWAIT(it, !shows_text(it, "Creek") && shows_text(it, "../Ridge"))

    const char *route = text_of("v1-stages-%s-pack", hash_of(ridge));
    const char *installed = text_of("%s/stages", getenv("TRUNDLE_HOME"));
    expect_run(0, ARGUMENTS(TRUNDLE, "pack", host.paddock, "-o", scratch("other.zip")));
    club_swap(&host, route, 200, scratch("other.zip"));
    click_text(it, "../Ridge");
    await_toast(it, "The server sent something other");
    club_spoil(&host, route, "HTTP/1.0 200 X\r\n\r\nPK\3\4 and no more");
    click_text(it, "../Ridge");
    await_toast(it, "zip");
    assert_string_equal(expect_run(0, ARGUMENTS("ls", "-A", installed)), "paddock\n");
    club_spoil(&host, route, NULL);
    click_text(it, "../Ridge");
    await_toast(it, "Installed ../Ridge & Co");
    await_text(it, "Play");
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    await_screen(it, "play");
    const char *path = session_on_top(it)->request.path;
    assert_string_equal(hash_of(path), hash_of(ridge));
    assert_memory_equal(path, installed, strlen(installed));
    assert_int_equal(club_heard(&host, "request"), club_heard(&host, "unsigned"));
    player_stop(it);
    club_stop(&host);
}

static void test_a_contest_is_joined_and_counts_a_run(void **unused) {
    (void)unused;
    club host = club_start();
    club_admin(&host, "create-contest", "Autumn Open", "--stage=paddock", "--closes=+1h");
    club_admin(&host, "close-contest", "1", NULL, NULL);
    club_admin(&host, "create-contest", "Winter Cup", "--stage=paddock", "--closes=+2h");
    game *it = start_as_member(&host, NULL);
    press(it, DEVICE_PAD, ACTION_NEXT_TAB);
    await_text(it, "Winter Cup");
    press(it, DEVICE_PAD, ACTION_CONFIRM);
    await_screen(it, "contest");
    choose(it, DEVICE_PAD, "boards.join");
    await_screen(it, "leaderboards");
    assert_int_equal(club_heard(&host, "request"), club_heard(&host, "unsigned"));
    fill_in(it, "boards.name", "Cleo");
    choose(it, DEVICE_PAD, "boards.send_runs");
    agree(it, DEVICE_PAD, "boards.agree");
    press(it, DEVICE_PAD, ACTION_BACK);
    await_screen(it, "contest");
    look(it, "contest-empty");
    choose(it, DEVICE_PAD, "boards.join");
    await_text(it, "Joined");
    choose(it, DEVICE_PAD, "start");
    await_screen(it, "play");
    session *play = session_on_top(it);
    roll_to_the_end(it, play);
    await_text(it, "Rank 1 of 1");
    leave(it, play);
    await_text(it, "Cleo (you)");
    look(it, "contest");
    press(it, DEVICE_PAD, ACTION_BACK);
    await_text(it, "Joined");
    await_text(it, "Cleo");
    look(it, "contests");
    player_stop(it);
    club_stop(&host);
}

static void test_a_shared_course_is_installed_played_and_ranked(void **unused) {
    (void)unused;
    club host = club_start();
    new_home();
    expect_run(0, ARGUMENTS(TRUNDLE, "submit", text_of("%s/run.replay", LANES), "--server",
                            host.direct, "--name=Ada"));
    game *it = start_as_member(&host, "Cleo");
    await_text(it, "Ada");
    press(it, DEVICE_KEYBOARD, ACTION_BOARD);
    await_text(it, "Watch");
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    agree(it, DEVICE_KEYBOARD, "boards.watch");
    await_screen(it, "watch");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    courses_open(it);
    await_screen(it, "courses");
    search(it, "Lanes");
    await_text(it, "Ada");
    look(it, "courses-with-board");
    click_text(it, "Stages: 5");
    for (int stage = 0; stage < 4; stage++) {
        await_screen(it, "tally");
        choose(it, DEVICE_KEYBOARD, stage < 3 ? "arcade.next" : "arcade.to_results");
    }
    await_screen(it, "results");
    AWAIT(it, it->leaderboards->latest.fate == FATE_RANKED)
    assert_true(shows_text(it, "Rank 1 of 2"));
    look(it, "course-rank");
    assert_null(strstr(game_last_toast(it), "refused")); /* though it lacks the stages alone */
    player_stop(it);
    club_stop(&host);
}

static void test_a_long_board_is_paged_and_a_garbled_one_is_explained(void **unused) {
    (void)unused;
    club host = club_start();
    const char *comma = "";
    FILE *page = fopen(scratch("page.json"), "w");
    assert_non_null(page);
    fputs("{\"total\": 9007199254740992, \"you\": null, \"entries\": [", page);
    for (int rank = 1; rank <= PAGE_SIZE_IN_ITEMS; rank++, comma = ",") {
        fprintf(page,
                "%s{\"rank\": %d, \"run\": 1, \"time_ms\": 9007199254740992, \"score\": 0,"
                " \"player\": \"%064d\", \"name\": \"Ada\\n\\u202e%0999d\"}",
                comma, rank, 0, 0);
    }
    fputs("]}", page);
    assert_int_equal(fclose(page), 0);
    const char *route = text_of("v1-boards-%s", hash_of(host.paddock));
    club_swap(&host, route, 200, scratch("page.json"));
    game *it = start_as_member(&host, NULL);
    open_board(it, DEVICE_MOUSE, "Paddock");
    assert_int_equal(club_heard(&host, "offset=50"), 0);
    hold_action(it, DEVICE_KEYBOARD, ACTION_DOWN, true);
    AWAIT(it, club_heard(&host, "offset=50") > 0)
    hold_action(it, DEVICE_KEYBOARD, ACTION_DOWN, false);
    club_spoil(&host, route, "HTTP/1.0 200 X\r\n\r\n{\"total\": 1, \"entries\": [{}]}");
    press(it, DEVICE_KEYBOARD, ACTION_NEXT_TAB);
    await_text(it, "The answer is not a Trundle server's.");
    look(it, "board-garbled");
    club_spoil(&host, route, NULL);
    await_text(it, "No runs yet.");
    player_stop(it);
    club_stop(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_of_the_players_goes_without_consent),
        cmocka_unit_test(test_runs_wait_through_a_restart_and_a_refusal_is_final),
        cmocka_unit_test(test_an_entry_is_raced_and_watched_once_it_verifies),
        cmocka_unit_test(test_shared_stages_are_found_checked_and_installed),
        cmocka_unit_test(test_a_contest_is_joined_and_counts_a_run),
        cmocka_unit_test(test_a_shared_course_is_installed_played_and_ranked),
        cmocka_unit_test(test_a_long_board_is_paged_and_a_garbled_one_is_explained),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
