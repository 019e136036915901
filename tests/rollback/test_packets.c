/* Packets that are damaged, stale or out of place are dropped, and the match goes on. */
#include <string.h>
#include <trundle/replay.h>

#include "rollback/network.h"
#include "rollback/packet.h"
#include "rollback/parts.h"

static void start(network *net) {
    tr_match_description setup = {
        .options = {.players = 3, .mode = TR_MODE_HUNT}, .endless = true, .last_tick = 600};
    network_start(net, 1, setup, (weather){.round_trip = 8});
    network_run(net, 200);
}

static uint32_t logged(const network *net, uint32_t seat) {
    return tr_column_length(&net->machines->match->log[seat]);
}

/* From the guest in seat 1, with a stamp that is fresh unless the packet has one. */
static bool offer(network *net, tr_packet packet) {
    tr_link link = net->machines[1].at_host;
    packet.stamp = packet.stamp ? packet.stamp : link.heard_stamp + 1;
    tr_list bytes = {0};
    tr_packet_write(&bytes, &packet, 3);
    bool taken = tr_match_receive(net->machines->match, &link, bytes.items, bytes.count);
    tr_list_release(&bytes);
    return taken;
}

static void finish(network *net) {
    tr_replay_destroy(network_finish(net));
    network_stop(net);
}

TEST(a_guest_speaks_only_for_its_own_seat_and_the_present) {
    static const tr_input inputs[TR_PACKET_TICKS + 1];
    network net;
    start(&net);
    uint32_t own = logged(&net, 1);
    uint32_t other = logged(&net, 2);
    assert_false(
        offer(&net, (tr_packet){.runs = {[1] = {own, 1, inputs, {0}}, {other, 1, inputs, {0}}}}));
    assert_false(offer(&net, (tr_packet){.runs[1] = {own + 1, 1, inputs, {0}}}));
    assert_false(offer(&net, (tr_packet){.runs[1] = {own, TR_PACKET_TICKS + 1, inputs, {0}}}));
    assert_false(offer(&net, (tr_packet){.history = true, .runs[1] = {own, 1, inputs, {0}}}));
    assert_false(offer(&net, (tr_packet){.held[0] = 5000}));
    assert_false(offer(&net, (tr_packet){.stamp = 5, .runs[1] = {own, 1, inputs, {0}}}));
    assert_int_equal(logged(&net, 1), own);
    assert_int_equal(logged(&net, 2), other);
    for (int round = 0; round < 5; round++) {
        assert_true(offer(&net, (tr_packet){.runs[1] = {logged(&net, 1), 64, inputs, {0}}}));
    }
    assert_between(logged(&net, 1), own + 1, 270);
    finish(&net);
}

TEST(a_guest_cannot_rewrite_the_past_or_press_the_buttons_of_the_host) {
    network net;
    start(&net);
    uint32_t own = logged(&net, 1);
    tr_input inputs[2] = {{77, 77, UINT8_MAX}, {77, 77, UINT8_MAX}};
    assert_true(offer(&net, (tr_packet){.runs[1] = {own - 1, 2, inputs, {0}}}));
    const tr_input *log = tr_column_from(&net.machines->match->log[1], own - 1);
    assert_int_equal(log[0].x, scripted_input(&net, 1, own - 1).x);
    assert_int_equal(log[1].x, 77);
    assert_int_equal(log[1].buttons, TR_BUTTON_RESPAWN);
    finish(&net);
}

static tr_list next_packet(network *net, bool from_host) {
    machine *guest = net->machines + 1;
    tr_link link = from_host ? guest->at_host : guest->to_host;
    link.sent_at = 0;
    tr_list bytes = {0};
    tr_match_send(from_host ? net->machines->match : guest->match, &link, &bytes);
    return bytes;
}

TEST(a_packet_that_is_cut_short_or_too_long_is_dropped) {
    network net;
    start(&net);
    machine *guest = net.machines + 1;
    for (int from_host = 0; from_host < 2; from_host++) {
        tr_list bytes = next_packet(&net, from_host);
        size_t size = bytes.count;
        tr_list_grow(&bytes, 2000, 1);
        for (size_t length = 0; length < bytes.count; length++) {
            assert_int_equal(tr_match_receive(from_host ? guest->match : net.machines->match,
                                              from_host ? &guest->to_host : &guest->at_host,
                                              bytes.items, length),
                             length == size);
        }
        tr_list_release(&bytes);
    }
    finish(&net);
}

/* One that is still well formed may spoil its sender's own match, but never another's. */
TEST(garbled_packets_from_one_guest_leave_the_others_in_step) {
    uint64_t seed = 12;
    for (uint32_t round = 0; round < case_count(6, 600); round++) {
        network net;
        start(&net);
        machine *guest = net.machines + 1;
        for (int attempt = 0; attempt < 200; attempt++) {
            bool from_host = round % 2;
            tr_list bytes = next_packet(&net, from_host);
            ((uint8_t *)bytes.items)[random_below(&seed, (uint32_t)bytes.count)] =
                (uint8_t)random_bits(&seed);
            tr_match_receive(from_host ? guest->match : net.machines->match,
                             from_host ? &guest->to_host : &guest->at_host, bytes.items,
                             bytes.count);
            tr_list_release(&bytes);
            network_run(&net, 1);
        }
        network_leave(guest);
        finish(&net);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_speaks_only_for_its_own_seat_and_the_present),
        cmocka_unit_test(a_guest_cannot_rewrite_the_past_or_press_the_buttons_of_the_host),
        cmocka_unit_test(a_packet_that_is_cut_short_or_too_long_is_dropped),
        cmocka_unit_test(garbled_packets_from_one_guest_leave_the_others_in_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
