/* Whole matches over bad networks. */
#include <trundle/replay.h>

#include "rollback/network.h"
#include "rollback/parts.h"
#include "sim/state.h"

static const weather worst = {.round_trip = 30, .jitter = 6, .loss = 25, .repeats = 10};

static tr_match_description race(uint8_t players, uint32_t ticks) {
    return (tr_match_description){.options = {.players = players, .mode = TR_MODE_RACE},
                                  .delay = 2,
                                  .countdown = 120,
                                  .endless = true,
                                  .last_tick = ticks};
}

static tr_match_description hunt(uint8_t players, uint32_t ticks) {
    tr_match_description setup = race(players, ticks);
    setup.options.mode = TR_MODE_HUNT;
    return setup;
}

static void finish(network *net) {
    tr_replay_destroy(network_finish(net));
    network_stop(net);
}

static uint32_t count_presses(const tr_replay *replay, uint32_t seat, uint8_t button) {
    uint32_t count = 0;
    for (uint32_t tick = 0; tr_replay_inputs(replay, tick); tick++) {
        count += (tr_replay_inputs(replay, tick)[seat].buttons & button) != 0;
    }
    return count;
}

static void assert_as_scripted(const network *net, const tr_replay *replay, uint32_t seat,
                               uint32_t first) {
    assert_non_null(tr_replay_inputs(replay, first));
    for (uint32_t tick = first; tr_replay_inputs(replay, tick); tick++) {
        tr_input wanted = scripted_input(net, seat, tick);
        assert_memory_equal(&tr_replay_inputs(replay, tick)[seat], &wanted, sizeof wanted);
    }
}

static void play_random_match(uint64_t seed, uint32_t *rollbacks) {
    uint8_t players = (uint8_t)(2 + seed % 7);
    tr_match_description setup = seed % 3 ? race(players, 1200) : hunt(players, 1200);
    network net;
    network_start(&net, seed, setup, worst);
    for (machine *each = net.machines + 2; each < net.machines + players; each++) {
        each->weather = (weather){random_below(&seed, 31), random_below(&seed, 7),
                                  random_below(&seed, 26), random_below(&seed, 20)};
        each->slowness = random_below(&seed, 3) ? 0 : 40 + random_below(&seed, 200);
    }
    tr_replay_destroy(network_finish(&net));
    *rollbacks += status_of(net.machines + 1).rollbacks;
    network_stop(&net);
}

TEST(every_machine_ends_on_the_hash_of_an_offline_run) {
    uint32_t count = case_count(7, 500);
    uint32_t rollbacks = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        play_random_match(seed, &rollbacks);
    }
    print_message("%u matches, with %u rollbacks on the worst link of each\n", count, rollbacks);
    assert_true(rollbacks > 100 * count);
}

TEST(three_players_at_100_ms_and_a_quarter_lost_each_get_their_own_way) {
    network net;
    network_start(&net, 27, hunt(3, 1200), (weather){.round_trip = 12, .jitter = 2, .loss = 25});
    tr_replay *replay = network_finish(&net);
    for (uint32_t seat = 0; seat < 3; seat++) {
        assert_as_scripted(&net, replay, seat, 0);
        assert_int_equal(net.machines[seat].jumps, 0);
    }
    tr_replay_destroy(replay);
    network_stop(&net);
}

TEST(a_guest_keeps_the_time_of_the_host_even_with_a_slow_clock) {
    for (uint32_t slow = 0; slow < 2; slow++) {
        network net;
        network_start(&net, 1, hunt(2, 0), worst);
        net.machines[slow].slowness = 25;
        network_run(&net, 1000);
        assert_near(net.machines[1].shown, net.machines[0].shown, 4);
        assert_near(net.machines[1].to_host.round_trip / 16.0, 36, 6);
        assert_int_equal(net.machines[1].jumps, 0);
        network_stop(&net);
    }
}

TEST(a_ball_answers_its_player_at_once) {
    network net;
    tr_match_description setup = hunt(2, 0);
    setup.delay = 0;
    network_start(&net, 5, setup, worst);
    machine *guest = net.machines + 1;
    while (guest->shown == 0) {
        network_run(&net, 1);
    }
    assert_int_equal(tr_state_tick(status_of(guest).confirmed), 0);
    tr_player ball = tr_state_player(net.stage, status_of(guest).predicted, 1);
    assert_true(ball.tilt_right.raw * scripted_input(&net, 1, 0).x > 0);
    network_stop(&net);
}

TEST(a_player_may_drop_and_rejoin_at_any_tick) {
    uint64_t seed = 15;
    for (uint32_t round = 0; round < case_count(12, 300); round++) {
        network net;
        network_start(&net, round, hunt(3, 900), worst);
        network_run(&net, round < 3 ? 119 * round : random_below(&seed, 400));
        network_leave(net.machines + 1);
        network_run(&net, round % 2 ? random_below(&seed, 200) : 0);
        network_join(&net, 1, worst);
        tr_replay *replay = network_finish(&net);
        assert_int_equal(count_presses(replay, 1, TR_BUTTON_DROP), 1);
        assert_int_equal(count_presses(replay, 1, TR_BUTTON_JOIN), 1);
        assert_int_not_equal(tr_replay_get_facts(replay)->claims[1].phase, TR_PHASE_ABSENT);
        tr_replay_destroy(replay);
        network_stop(&net);
    }
}

TEST(a_latecomer_catches_up_and_then_plays) {
    network net;
    tr_match_description setup = hunt(3, 4800);
    setup.options.absent = 4;
    setup.options.mode = TR_MODE_RACE;
    network_start(&net, 3, setup, (weather){.round_trip = 6});
    network_run(&net, 4200);
    machine *late = network_join(&net, 2, (weather){.round_trip = 24, .loss = 10});
    network_run(&net, 240);
    assert_true(status_of(late).started);
    assert_near(late->shown, net.machines->shown, 4);
    const tr_event *told = late->told.items;
    for (size_t index = 0; index < late->told.count; index++) {
        assert_true(told[index].tick > 4000);
    }
    tr_replay *replay = network_finish(&net);
    assert_int_equal(count_presses(replay, 2, TR_BUTTON_JOIN), 1);
    assert_as_scripted(&net, replay, 2, 4320);
    tr_replay_destroy(replay);
    network_stop(&net);
}

TEST(spectators_come_and_go_without_touching_the_match) {
    uint64_t hashes[2];
    for (int watched = 0; watched < 2; watched++) {
        network net;
        tr_match_description setup = race(2, 700);
        setup.waits = true;
        network_start(&net, 66, setup, worst);
        for (int visit = 0; watched && visit < 4; visit++) {
            machine *spectator = network_join(&net, TR_NO_PLAYER, worst);
            network_run(&net, 100);
            if (visit != 2) {
                network_leave(spectator);
            }
        }
        tr_replay_destroy(network_finish(&net));
        hashes[watched] = tr_state_hash(net.stage, status_of(net.machines).confirmed);
        network_stop(&net);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_frozen_guest_holds_nobody_up_unless_the_host_waits) {
    for (int waits = 0; waits < 2; waits++) {
        network net;
        tr_match_description setup = hunt(3, 1200);
        setup.waits = waits;
        network_start(&net, 8, setup, (weather){.round_trip = 10});
        network_run(&net, 200);
        net.machines[1].frozen = true;
        network_run(&net, 400);
        assert_near(net.machines[2].shown, waits ? 200 : 480, 10);
        net.machines[1].frozen = false;
        tr_replay *replay = network_finish(&net);
        assert_as_scripted(&net, replay, 1, waits ? 0 : 700);
        tr_replay_destroy(replay);
        network_stop(&net);
    }
}

TEST(a_host_with_no_seat_serves_until_the_referee_ends_it) {
    network net;
    tr_match_description setup = race(4, 0);
    setup.seat = TR_NO_PLAYER;
    setup.endless = false;
    network_start(&net, 2, setup, worst);
    finish(&net);
}

TEST(a_desync_is_caught_at_both_ends) {
    network net;
    network_start(&net, 4, hunt(3, 0), worst);
    network_run(&net, 400);
    machine *guest = net.machines + 1;
    uint32_t tick = tr_state_tick(guest->match->confirmed);
    guest->match->confirmed->balls[0].coins++;
    network_run(&net, 240);
    assert_between(guest->at_host.desync.tick, tick + 1, tick + 180);
    assert_between(guest->to_host.desync.tick, tick + 1, tick + 180);
    assert_int_not_equal(guest->at_host.desync.own_hash, guest->at_host.desync.other_hash);
    assert_int_equal(net.machines[2].at_host.desync.tick, 0);
    network_stop(&net);
}

static bool is_result(const tr_event *event, uint8_t seat) {
    return event->player != seat || event->kind == TR_EVENT_COIN || event->kind == TR_EVENT_GOAL ||
           event->kind == TR_EVENT_FALLOUT || event->kind == TR_EVENT_MINE ||
           event->kind == TR_EVENT_SPAWNED;
}

/* Returns how many results there were. */
static uint32_t compare_results(const network *net, const tr_replay *replay, const machine *guest) {
    const tr_event *told = guest->told.items;
    const tr_event *end = told + guest->told.count;
    tr_state *state = tr_replay_start(replay, net->stage, NULL);
    uint32_t count = 0;
    for (uint32_t tick = 0; tr_replay_inputs(replay, tick); tick++) {
        tr_events events;
        tr_step(net->stage, state, tr_replay_inputs(replay, tick), &events);
        for (const tr_event *real = events.events; real < events.events + events.count; real++) {
            while (told < end && !is_result(told, guest->seat)) {
                told++;
            }
            if (is_result(real, guest->seat)) {
                assert_true(told < end && told->tick == real->tick && told->kind == real->kind &&
                            told->player == real->player && told->node == real->node);
                told++;
                count++;
            }
        }
    }
    for (; told < end; told++) {
        assert_false(is_result(told, guest->seat));
    }
    tr_state_destroy(state);
    return count;
}

TEST(each_result_is_told_once_and_only_if_it_happened) {
    network net;
    network_start(&net, 9, hunt(5, 900), worst);
    tr_replay *replay = network_finish(&net);
    for (machine *each = net.machines; each < net.machines + 5; each++) {
        assert_true(compare_results(&net, replay, each) > 30);
    }
    tr_replay_destroy(replay);
    network_stop(&net);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_machine_ends_on_the_hash_of_an_offline_run),
        cmocka_unit_test(three_players_at_100_ms_and_a_quarter_lost_each_get_their_own_way),
        cmocka_unit_test(a_guest_keeps_the_time_of_the_host_even_with_a_slow_clock),
        cmocka_unit_test(a_ball_answers_its_player_at_once),
        cmocka_unit_test(a_player_may_drop_and_rejoin_at_any_tick),
        cmocka_unit_test(a_latecomer_catches_up_and_then_plays),
        cmocka_unit_test(spectators_come_and_go_without_touching_the_match),
        cmocka_unit_test(a_frozen_guest_holds_nobody_up_unless_the_host_waits),
        cmocka_unit_test(a_host_with_no_seat_serves_until_the_referee_ends_it),
        cmocka_unit_test(a_desync_is_caught_at_both_ends),
        cmocka_unit_test(each_result_is_told_once_and_only_if_it_happened)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
