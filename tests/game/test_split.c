/* Split screen, from the title to the results, with both halves of the keyboard and a pad. */
#include <string.h>

#include "game/racing.h"

static const binding_slot hands[] = {SLOT_KEY, SLOT_OTHER_KEY, SLOT_PAD};

static void tap_own(game *it, uint32_t player, action which) {
    tap(it, it->settings.input.bindings.controls[which][hands[player]]);
}

static tr_phase phase_of(const meet *players, uint32_t seat) {
    return heat_player(&players->heat, seat).phase;
}

/* The last of them changes character. */
static meet *gather(game *it, uint32_t count) {
    choose(it, DEVICE_KEYBOARD, "race.split");
    for (uint32_t player = 0; player < count; player++) {
        tap_own(it, player, ACTION_CONFIRM);
    }
    tap_own(it, count - 1, ACTION_RIGHT);
    for (uint32_t player = 0; player < count; player++) {
        assert_string_equal(game_screen(it), "split");
        if (player == 1) {
            assert_readable(it, "split-join");
        }
        tap_own(it, player, ACTION_CONFIRM);
    }
    assert_string_equal(game_screen(it), "lobby");
    meet *players = game_screen_state(it);
    pick_sprint(it, DEVICE_KEYBOARD);
    return players;
}

static game *start(void) {
    new_home();
    install_sprint();
    return open_multiplayer(player_start(), DEVICE_KEYBOARD);
}

TEST(three_race_with_a_fall_and_a_pause_and_then_have_a_rematch) {
    game *it = start();
    meet *players = gather(it, 3);
    assert_readable(it, "split-lobby");
    choose(it, DEVICE_PAD, "race.start");
    assert_readable(it, "split-countdown");
    assert_int_equal(players->heat.run.balls[2].character, 3 % CHARACTER_COUNT);
    PLAY_UNTIL(it, players->heat.run.ticks > 0)

    hold_key(it, ACTION_TILT_LEFT, SLOT_KEY, true);
    hold_key(it, ACTION_FORWARD, SLOT_OTHER_KEY, true);
    PLAY_UNTIL(it, phase_of(players, 0) == TR_PHASE_FALLOUT)
    hold_key(it, ACTION_TILT_LEFT, SLOT_KEY, false);
    PLAY_UNTIL(it, phase_of(players, 0) == TR_PHASE_PLAYING)
    PLAY_UNTIL(it, phase_of(players, 1) == TR_PHASE_GOAL)
    hold_key(it, ACTION_FORWARD, SLOT_OTHER_KEY, false);
    assert_fixed(heat_player(&players->heat, 2).position.z, 0, 0.01);
    assert_readable(it, "split-match");
    PLAY_UNTIL(it, players->views[1].followed != 1)

    unplug_pad(it);
    uint32_t paused_at = players->heat.run.ticks;
    find_text(it, "Player 3's gamepad is unplugged");
    assert_readable(it, "split-paused");
    choose(it, DEVICE_KEYBOARD, "play.resume");
    assert_int_equal(players->heat.run.ticks, paused_at);
    choose(it, DEVICE_PAD, "play.resume");

    hold_key(it, ACTION_FORWARD, SLOT_PAD, true);
    PLAY_UNTIL(it, phase_of(players, 2) == TR_PHASE_GOAL)
    hold_key(it, ACTION_FORWARD, SLOT_PAD, false);
    await_screen(it, "match_results");
    find_text(it, "Player 2 wins!");
    find_text(it, "Did not finish");
    assert_readable(it, "split-results");
    assert_replay_kept(players);
    for (uint32_t seat = 0; seat < 3; seat++) {
        assert_int_equal(players->lobby.members[seat].points, (seat * 2) % 3);
    }
    choose(it, DEVICE_MOUSE, "race.rematch");
    assert_string_equal(game_screen(it), "match");
    assert_int_equal(phase_of(players, 1), TR_PHASE_PLAYING);
    assert_int_equal(players->lobby.members[1].points, 2);
    player_stop(it);
}

TEST(a_coin_hunt_goes_to_the_most_coins_and_its_replay_can_be_watched) {
    game *it = start();
    meet *players = gather(it, 2);
    choose(it, DEVICE_KEYBOARD, "race.mode");
    choose(it, DEVICE_KEYBOARD, "race.start");
    find_text(it, "The most coins win");
    hold_key(it, ACTION_FORWARD, SLOT_OTHER_KEY, true);
    PLAY_UNTIL(it, tr_fixed_to_double(heat_player(&players->heat, 1).position.z) < -11)
    hold_key(it, ACTION_FORWARD, SLOT_OTHER_KEY, false);
    assert_int_equal(phase_of(players, 1), TR_PHASE_PLAYING);
    assert_readable(it, "split-hunt");
    press(it, DEVICE_KEYBOARD, ACTION_PAUSE);
    choose(it, DEVICE_KEYBOARD, "race.end_match");
    await_screen(it, "match_results");
    find_text(it, "Player 2 wins!");
    assert_replay_kept(players);
    choose(it, DEVICE_KEYBOARD, "race.watch");
    await_screen(it, "watch");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    await_screen(it, "match_results");
    choose(it, DEVICE_KEYBOARD, "race.lobby");
    press(it, DEVICE_KEYBOARD, ACTION_BACK);
    assert_string_equal(game_screen(it), "split");
    player_stop(it);
}

TEST(points_add_up_over_a_course) {
    game *it = start();
    meet *players = gather(it, 2);
    write_sprint("cup/sprint");
    write_json("cup/course.json",
               "{'format': 1, 'metadata': {'name': 'Cup'}, 'stages': ['sprint', 'sprint']}");
    assert_true(meet_choose(players, scratch("cup"), TR_MODE_RACE));
    for (uint32_t place = 0; place < 2; place++) {
        choose(it, DEVICE_KEYBOARD, place ? "race.next_stage" : "race.start");
        assert_int_equal(players->lobby.choice.place, place);
        hold_key(it, ACTION_FORWARD, SLOT_KEY, true);
        PLAY_UNTIL(it, phase_of(players, 0) == TR_PHASE_GOAL)
        hold_key(it, ACTION_FORWARD, SLOT_KEY, false);
        await_screen(it, "match_results");
        assert_int_equal(players->lobby.members[0].points, place + 1);
        assert_readable(it, text_of("split-course-%u", place));
    }
    find_text(it, "Player 1 wins the course!");
    player_stop(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_race_with_a_fall_and_a_pause_and_then_have_a_rematch),
        cmocka_unit_test(a_coin_hunt_goes_to_the_most_coins_and_its_replay_can_be_watched),
        cmocka_unit_test(points_add_up_over_a_course)};
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
