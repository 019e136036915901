/* Online play through the game's screens, against a rival on loopback. */
#include <signal.h>
#include <string.h>
#include <trundle/version.h>

#include "game/rival.h"

static uint32_t sounded[TR_MAX_PLAYERS][32]; /* by player and kind of event */
static struct {
    const game *of;
    double last_drawn; /* on its clock */
    int count;         /* of times that it has appeared */
} goal_banner;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void __real_sound_tick(sound *self, const tr_state *state, const tr_events *events,
                       const sound_listener *listener);
void __wrap_sound_tick(sound *self, const tr_state *state, const tr_events *events,
                       const sound_listener *listener);

void __wrap_sound_tick(sound *self, const tr_state *state, const tr_events *events,
                       const sound_listener *listener) {
    for (uint32_t index = 0; events && index < events->count; index++) {
        sounded[events->events[index].player % TR_MAX_PLAYERS][events->events[index].kind]++;
    }
    __real_sound_tick(self, state, events, listener);
}

float __real_canvas_text(canvas *self, const char *text, float x, float y, text_style look);
float __wrap_canvas_text(canvas *self, const char *text, float x, float y, text_style look);

float __wrap_canvas_text(canvas *self, const char *text, float x, float y, text_style look) {
    const game *it = goal_banner.of;
    if (strcmp(text, translate("hud.goal")) == 0) {
        goal_banner.count += goal_banner.last_drawn < it->seconds - it->elapsed - 1e-6;
        goal_banner.last_drawn = it->seconds;
    }
    return __real_canvas_text(self, text, x, y, look);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* The recent events are what particles are drawn from. */
static void assert_told(const meet *players, tr_event_kind kind, uint32_t times) {
    const motion *run = &players->heat.run;
    uint32_t seat = players->views[0].seat;
    uint32_t bursts = 0;
    assert_in_range(run->event_count, 0, RECENT_EVENTS);
    for (uint32_t index = 0; index < run->event_count; index++) {
        bursts += run->recent[index].kind == kind && run->recent[index].player == seat;
    }
    assert_int_equal(bursts, times);
    assert_int_equal(sounded[seat][kind], times);
}

static game *start_alone(void) {
    new_home();
    memset(sounded, 0, sizeof sounded);
    game *it = player_start();
    memset(&goal_banner, 0, sizeof goal_banner);
    goal_banner.of = it;
    return it;
}

static game *start(rival **other, device with) {
    game *it = start_alone();
    *other = rival_open(it, "Ada");
    return open_multiplayer(it, with);
}

static void fill_in(game *it, const char *key, const char *text) {
    choose(it, DEVICE_KEYBOARD, key);
    for (int count = 0; strcmp(key, "race.port") == 0 && count < 5; count++) {
        tap(it, it->settings.input.bindings.controls[ACTION_BACK][SLOT_OTHER_KEY]);
    }
    type_text(it, text);
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
}

static meet *call(game *it, uint16_t port) {
    choose(it, DEVICE_KEYBOARD, "race.join");
    fill_in(it, "race.address", text_of("127.0.0.1:%u", port));
    assert_readable(it, "join");
    choose(it, DEVICE_KEYBOARD, "race.connect");
    assert_string_equal(game_screen(it), "lobby");
    return game_screen_state(it);
}

static void begin_as_guest(game *it, rival *host, const char *button) {
    rival_get_ready(host);
    choose(it, DEVICE_KEYBOARD, button);
    PLAY_UNTIL(it, tr_lobby_is_ready(rival_lobby(host)) && !rival_lobby(host)->playing)
    assert_true(tr_session_start(host->session));
    await_screen(it, "match");
}

static tr_player predicted(const meet *players) {
    return tr_state_player(players->party.loaded.stage, match_of(players->party.session).predicted,
                           players->views[0].seat);
}

/* The host falls silent just before the goal, so the ball crosses it only in the prediction. */
static void cross_the_goal_unconfirmed(game *it, const meet *players, rival *host) {
    hold_key(it, ACTION_FORWARD, SLOT_KEY, true);
    PLAY_UNTIL(it, tr_fixed_to_double(predicted(players).position.z) < -7)
    host->frozen = true;
    PLAY_UNTIL(it, predicted(players).phase == TR_PHASE_GOAL)
    hold_key(it, ACTION_FORWARD, SLOT_KEY, false);
    pass_frames(it, 10);
    assert_int_equal(goal_banner.count, 0);
    assert_told(players, TR_EVENT_GOAL, 0);
}

TEST(a_goal_is_shown_and_heard_once_and_only_when_it_is_confirmed) {
    rival *host = NULL;
    game *it = start(&host, DEVICE_KEYBOARD);
    meet *players = call(it, rival_host(host, NULL));
    PLAY_UNTIL(it, players->heat.place.stage)
    begin_as_guest(it, host, "race.ready");
    cross_the_goal_unconfirmed(it, players, host);
    tr_session_stop(host->session);
    host->frozen = false;
    await_screen(it, "match_results");
    assert_int_equal(goal_banner.count, 0);
    assert_told(players, TR_EVENT_GOAL, 0);
    find_text(it, "Did not finish");

    memset(sounded, 0, sizeof sounded);
    begin_as_guest(it, host, "race.rematch");
    cross_the_goal_unconfirmed(it, players, host);
    host->stick.y = 127; /* which the guest has guessed wrong, so it steps over the goal again */
    host->frozen = false;
    uint32_t rollbacks = players->link.rollbacks;
    PLAY_UNTIL(it, goal_banner.count > 0)
    assert_readable(it, "online-goal");
    await_screen(it, "match_results");
    assert_true(players->link.rollbacks > rollbacks);
    assert_int_equal(goal_banner.count, 1);
    assert_told(players, TR_EVENT_GOAL, 1);
    assert_told(players, TR_EVENT_COIN, 1);
    assert_int_equal(sounded[0][TR_EVENT_GOAL], 1);
    assert_replay_kept(players);
    player_stop(it);
}

TEST(a_correction_glides_in_the_picture_and_leaves_the_state_true) {
    rival *host = NULL;
    game *it = start(&host, DEVICE_KEYBOARD);
    meet *players = call(it, rival_host(host, NULL));
    PLAY_UNTIL(it, players->heat.place.stage)
    begin_as_guest(it, host, "race.ready");
    PLAY_UNTIL(it, players->heat.run.ticks > 60)
    host->frozen = true;
    pass_frames(it, 12);
    host->stick.y = 127;
    host->frozen = false;
    host->ahead += 30; /* a quarter of a second of steering arrives all at once */
    const motion *run = &players->heat.run;
    tr_session *session = players->party.session;
    float widest = 0;
    float longest_step = 0;
    for (int tick = 0; tick < 60; tick++) {
        float before = motion_follow(run, 0, 1).centre.z;
        game_frame(it, 1.0 / TR_TICKS_PER_SECOND);
        float shown = motion_follow(run, 0, 1).centre.z;
        tr_player truth = tr_state_player(run->stage, match_of(session).predicted, 0);
        assert_memory_equal(&run->balls[0].after.position, &truth.position, sizeof truth.position);
        widest = fmaxf(widest, fabsf(shown - to_float(truth.position.z)));
        longest_step = fmaxf(longest_step, fabsf(shown - before));
    }
    assert_between(longest_step, 0, widest / 3);
    assert_between(widest, 0.3, 4);
    assert_true(players->link.depth > 20);
    players->party.session = NULL; /* holds the figures still */
    find_text(it, text_of("%u ms · rollback %u", players->link.status.ping, players->link.depth));
    players->party.session = session;
    player_stop(it);
}

TEST(a_guest_gives_the_password_gets_the_stage_and_keeps_the_replay_when_the_host_leaves) {
    rival *host = NULL;
    game *it = start(&host, DEVICE_PAD);
    assert_readable(it, "multiplayer");
    fill_in(it, "race.name", "Grace");
    host->frozen = true;
    meet *players = call(it, rival_host(host, "sesame"));
    assert_readable(it, "calling");
    host->frozen = false;
    PLAY_UNTIL(it, shows_text(it, "This game needs a password"))
    assert_readable(it, "password");
    fill_in(it, "race.password", "sesame");
    choose(it, DEVICE_KEYBOARD, "race.try_again");
    for (int rounds = 0; !players->lobby.seats; keep_waiting(&rounds, "the lobby")) {
        game_frame(it, 1.0 / TR_TICKS_PER_SECOND);
    }
    host->frozen = true;
    find_text(it, "Downloading the stage");
    assert_readable(it, "download");
    host->frozen = false;
    PLAY_UNTIL(it, rival_lobby(host)->members[1].has_stage)
    assert_string_equal(rival_lobby(host)->members[1].wishes.name, "Grace");
    choose(it, DEVICE_PAD, "race.character");
    PLAY_UNTIL(it, strcmp(rival_lobby(host)->members[1].wishes.character, characters[1].id) == 0)
    assert_readable(it, "lobby-guest");

    begin_as_guest(it, host, "race.ready");
    PLAY_UNTIL(it, tr_state_tick(players->heat.confirmed) > 120)
    assert_readable(it, "online-match");
    rival_leave(host);
    PLAY_UNTIL(it, shows_text(it, "The host has left"))
    assert_readable(it, "host-left");
    assert_replay_kept(players);
    choose(it, DEVICE_MOUSE, "race.watch");
    await_screen(it, "watch");
    for (int turn = 0; turn < 3; turn++) { /* the third seat was empty */
        find_text(it, text_of("Player %d of 2", turn % 2 + 1));
        press(it, DEVICE_KEYBOARD, ACTION_NEXT_TAB);
    }
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    await_screen(it, "lobby");
    choose(it, DEVICE_MOUSE, "race.leave");
    assert_string_equal(game_screen(it), "join");
    player_stop(it);
}

TEST(a_host_waits_for_its_guest_and_they_race_and_have_a_rematch) {
    rival *guest = NULL;
    game *it = start(&guest, DEVICE_MOUSE);
    install_sprint();
    fill_in(it, "race.name", "Ada");
    choose(it, DEVICE_MOUSE, "race.host");
    assert_readable(it, "host");
    fill_in(it, "race.port", "0");
    fill_in(it, "race.optional_password", "sesame");
    choose(it, DEVICE_KEYBOARD, "race.open_lobby");
    meet *players = game_screen_state(it);
    find_text(it, "127.0.0.1:");
    pick_sprint(it, DEVICE_PAD);
    rival_join(guest, players->link.status.port, "sesame");
    PLAY_UNTIL(it, players->lobby.members[1].has_stage)
    choose(it, DEVICE_PAD, "race.start");
    find_text(it, "Ada 2");
    assert_readable(it, "lobby-host");
    assert_string_equal(game_screen(it), "lobby");
    rival_get_ready(guest);
    await_screen(it, "match");

    guest->stick.y = 127;
    hold_key(it, ACTION_TILT_LEFT, SLOT_KEY, true);
    PLAY_UNTIL(it, heat_has_fallen(&players->heat, 0))
    hold_key(it, ACTION_TILT_LEFT, SLOT_KEY, false);
    assert_readable(it, "online-fall");
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    assert_readable(it, "online-menu");
    PLAY_UNTIL(it, heat_player(&players->heat, 0).phase == TR_PHASE_PLAYING)
    choose(it, DEVICE_KEYBOARD, "play.resume");
    hold_key(it, ACTION_FORWARD, SLOT_KEY, true);
    await_screen(it, "match_results");
    hold_key(it, ACTION_FORWARD, SLOT_KEY, false);
    assert_int_equal(sounded[0][TR_EVENT_FALLOUT], 1);
    find_text(it, "Ada 2 wins!");
    assert_replay_kept(players);
    PLAY_UNTIL(it, !rival_lobby(guest)->playing)
    assert_int_equal(tr_state_hash(guest->loaded.stage, match_of(guest->session).confirmed),
                     tr_state_hash(guest->loaded.stage, players->heat.confirmed));
    choose(it, DEVICE_KEYBOARD, "race.rematch");
    assert_readable(it, "online-results");
    rival_get_ready(guest);
    await_screen(it, "match");
    assert_int_equal(players->lobby.members[1].points, 1);
    player_stop(it);
}

TEST(eight_players_with_long_names_and_a_spectator_fit_the_screens) {
    rival *guests[TR_MAX_PLAYERS];
    game *it = start_alone();
    for (int index = 0; index < TR_MAX_PLAYERS; index++) {
        guests[index] = rival_open(it, index % 2 ? "Wolfgang Amadeus Mozart, Junior" : "ころころ");
    }
    online_plan plan = {.session = {.transport.host = true, .seats = TR_MAX_PLAYERS},
                        .mode = TR_MODE_RACE};
    tr_copy_text(plan.path, sizeof plan.path, scratch("sprint"));
    assert_true(online_open(it, &plan, it->report));
    meet *players = game_screen_state(it);
    for (int index = 0; index < TR_MAX_PLAYERS; index++) {
        rival_join(guests[index], players->link.status.port, NULL);
        PLAY_UNTIL(it, players->lobby.members[index + 1].has_stage)
    }
    assert_readable(it, "crowd-lobby");
    choose(it, DEVICE_KEYBOARD, "race.start");
    choose(it, DEVICE_KEYBOARD, "race.start");
    PLAY_UNTIL(it, players->heat.run.ticks > 120)
    assert_readable(it, "crowd-match");
    tr_session_stop(players->party.session);
    PLAY_UNTIL(it, players->heat.over)
    int seconds_left = (int)(60000 - heat_player(&players->heat, 0).time_ms) / 1000;
    pass_frames(it, 25);
    find_text(it, text_of("%d", seconds_left));
    await_screen(it, "match_results");
    find_text(it, "It's a draw!");
    assert_readable(it, "crowd-results");
    for (int index = 0; index < TR_MAX_PLAYERS; index++) {
        rival_hang_up(it, guests[index]);
    }
    player_stop(it);
}

TEST(a_search_waits_to_be_asked_and_a_spectator_joins_the_match_that_it_finds) {
    rival *host = NULL;
    game *it = start(&host, DEVICE_KEYBOARD);
    find_open(it, "127.0.0.1", rival_host(host, NULL), 1);
    assert_readable(it, "find");
    assert_false(shows_text(it, "Ada"));
    choose(it, DEVICE_KEYBOARD, "race.search");
    PLAY_UNTIL(it, shows_text(it, "Ada"))
    assert_readable(it, "found");
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    meet *players = game_screen_state(it);
    PLAY_UNTIL(it, players->heat.place.stage)
    choose(it, DEVICE_KEYBOARD, "race.spectate");
    PLAY_UNTIL(it, rival_lobby(host)->members[1].wishes.spectator)
    assert_true(tr_session_start(host->session));
    PLAY_UNTIL(it, players->heat.run.ticks > 120)
    find_text(it, "Watching Ada");
    assert_readable(it, "spectator");
    host->stick.y = 127;
    await_screen(it, "match_results");
    find_text(it, "Ada wins!");
    player_stop(it);
}

TEST(a_guest_of_another_rules_version_is_told_who_must_update) {
    rival *idle = NULL;
    game *it = start(&idle, DEVICE_KEYBOARD);
    for (int newer = 0; newer < 2; newer++) {
        tr_transport *host = tr_transport_open(&(tr_transport_description){.host = true}, NULL);
        tr_list greeting = {0};
        tr_arrival arrival;
        tr_write_unsigned(&greeting, TR_MESSAGE_GREETING, 1);
        tr_write_unsigned(&greeting, TR_PROTOCOL_VERSION, 4);
        tr_write_unsigned(&greeting, newer ? TR_RULES_VERSION + 1 : TR_RULES_VERSION - 1, 4);
        *it->settings.join_address = '\0';
        call(it, tr_transport_port(host));
        PLAY_UNTIL(it, tr_transport_poll(host, &arrival))
        tr_transport_send(host, arrival.peer, &greeting, true);
        tr_transport_flush(host);
        PLAY_UNTIL(it, shows_text(it, newer ? "The host has a newer" : "The host has an older"))
        assert_readable(it, "other-version");
        tr_transport_close(host);
        tr_list_release(&greeting);
        choose(it, DEVICE_KEYBOARD, "race.leave");
        press(it, DEVICE_KEYBOARD, ACTION_BACK);
    }
    player_stop(it);
}

TEST(the_join_command_opens_the_lobby_and_the_host_sees_it_come_and_go) {
    rival *host = NULL;
    game *it = start(&host, DEVICE_KEYBOARD);
    /* With no stage chosen, it has no world to draw. */
    host->session =
        tr_session_open(&(tr_session_description){.transport.host = true, .seats = 2}, NULL);
    const char *address = text_of("127.0.0.1:%u", tr_session_get_status(host->session).port);
    process guest = launch(ARGUMENTS(TRUNDLE, "join", address, "--size", "320x180"));
    const tr_member *member = &rival_lobby(host)->members[1];
    for (int rounds = 0; !member->present; keep_waiting(&rounds, "the guest")) {
        tr_session_update(host->session, &(tr_match_player){0});
    }
    assert_string_equal(member->wishes.name, "Maple");
    signal_process(guest, SIGTERM);
    PLAY_UNTIL(it, !member->present)
    assert_int_equal(await_exit(guest), 0);
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_is_shown_and_heard_once_and_only_when_it_is_confirmed),
        cmocka_unit_test(a_correction_glides_in_the_picture_and_leaves_the_state_true),
        cmocka_unit_test(
            a_guest_gives_the_password_gets_the_stage_and_keeps_the_replay_when_the_host_leaves),
        cmocka_unit_test(a_host_waits_for_its_guest_and_they_race_and_have_a_rematch),
        cmocka_unit_test(eight_players_with_long_names_and_a_spectator_fit_the_screens),
        cmocka_unit_test(the_join_command_opens_the_lobby_and_the_host_sees_it_come_and_go),
        cmocka_unit_test(a_search_waits_to_be_asked_and_a_spectator_joins_the_match_that_it_finds),
        cmocka_unit_test(a_guest_of_another_rules_version_is_told_who_must_update)};
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
