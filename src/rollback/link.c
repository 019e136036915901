/* What a match sends, and what it makes of what comes. */
#include "rollback/packet.h"
#include "rollback/parts.h"

enum {
    SEND_INTERVAL = 2,      /* frames */
    SLOW_SEND_INTERVAL = 3, /* on a slow link, whose packets repeat more and so are larger */
    SLOW_ROUND_TRIP = 12 * TR_TICK_PARTS,
    ROUND_TRIP_SMOOTHING = 8, /* packets */
    LONGEST_ROUND_TRIP = 10 * TR_TICKS_PER_SECOND,
    FURTHEST_AHEAD = 60 /* ticks past the host's present, for a guest's inputs */
};

static uint32_t greatest(uint32_t first, uint32_t second) {
    return first > second ? first : second;
}

static tr_packet_run run_between(uint32_t first, uint32_t end, uint32_t longest) {
    uint32_t count = end > first ? end - first : 0;
    return (tr_packet_run){.first = first, .count = count < longest ? count : longest};
}

static void add_log(const tr_match *match, tr_link *link, tr_packet *packet) {
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        link->assured[seat] = greatest(link->assured[seat], link->held[seat]);
        packet->history |= packet->held[seat] > link->assured[seat] + TR_PACKET_TICKS;
    }
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        tr_packet_run *run = &packet->runs[seat];
        *run = run_between(link->assured[seat], packet->held[seat],
                           packet->history ? TR_HISTORY_TICKS : TR_PACKET_TICKS);
        run->inputs = run->count ? tr_column_from(&match->log[seat], run->first) : NULL;
        link->assured[seat] += packet->history ? run->count : 0;
    }
}

/* The host says how much of this seat it has sooner than it returns the inputs themselves. */
static void add_own_inputs(const tr_match *match, const tr_link *link, tr_packet *packet,
                           tr_input inputs[TR_PACKET_TICKS]) {
    uint8_t seat = match->setup.seat;
    tr_packet_run *run = &packet->runs[seat];
    uint32_t first = greatest(packet->held[seat], link->held[seat]);
    if (first >= match->own_end && match->own_end > 0) {
        first = match->own_end - 1; /* even an old input tells the host that the seat is taken */
    }
    *run = run_between(first, match->own_end, TR_PACKET_TICKS);
    for (uint32_t index = 0; index < run->count; index++) {
        inputs[index] = match->own[(first + index) % TR_RING_TICKS];
    }
    run->inputs = inputs;
}

static void compare_hashes(const tr_match *match, tr_link *link) {
    uint32_t count = link->checked_tick / TR_CHECK_INTERVAL;
    if (count == 0 || count > match->checkpoints.count) {
        return;
    }
    uint64_t own = ((const uint64_t *)match->checkpoints.items)[count - 1];
    if (own != link->checked_hash && !link->desync.tick) {
        link->desync = (tr_desync){link->checked_tick, own, link->checked_hash};
    }
    link->checked_tick = 0;
}

tr_delivery tr_match_send(tr_match *match, tr_link *link, tr_list *packet) {
    compare_hashes(match, link);
    uint32_t interval = link->round_trip > SLOW_ROUND_TRIP ? SLOW_SEND_INTERVAL : SEND_INTERVAL;
    if (match->frame < link->sent_at + interval) {
        return TR_DELIVER_NOTHING;
    }
    link->sent_at = match->frame;
    size_t checks = match->checkpoints.count;
    tr_packet made = {.stamp = match->frame,
                      .echo = link->heard ? link->heard_stamp + (match->frame - link->heard_at) : 0,
                      .clock = (uint32_t)(match->timing.present + TR_MAX_COUNTDOWN),
                      .checked_tick = (uint32_t)checks * TR_CHECK_INTERVAL,
                      .checked_hash =
                          checks ? ((const uint64_t *)match->checkpoints.items)[checks - 1] : 0};
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        made.held[seat] = tr_column_length(&match->log[seat]);
    }
    tr_input own[TR_PACKET_TICKS];
    if (match->setup.host) {
        add_log(match, link, &made);
    } else if (match->setup.seat != TR_NO_PLAYER) {
        add_own_inputs(match, link, &made, own);
    }
    tr_packet_write(packet, &made, match->seats);
    return made.history ? TR_DELIVER_SURELY : TR_DELIVER_ONCE;
}

static bool is_within_rights(const tr_match *match, const tr_link *link, const tr_packet *packet) {
    bool within = !packet->history;
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        uint32_t length = tr_column_length(&match->log[seat]);
        const tr_packet_run *run = &packet->runs[seat];
        within &= packet->held[seat] <= length &&
                  (run->count == 0 || (seat == link->seat && run->first <= length));
    }
    return within;
}

static void take_run(tr_match *match, uint32_t seat, tr_packet_run run, uint32_t end,
                     uint8_t buttons) {
    const tr_column *column = &match->log[seat];
    while (run.count > 0 && run.first <= tr_column_length(column)) {
        tr_input inputs[TR_PACKET_TICKS];
        uint32_t first = run.first;
        uint32_t count = tr_packet_take(&run, inputs);
        for (uint32_t index = tr_column_length(column) - first;
             index < count && first + index < end; index++) {
            inputs[index].buttons &= buttons;
            tr_match_decide(match, seat, inputs[index]);
        }
    }
}

static void take_guest_inputs(tr_match *match, uint8_t seat, const tr_packet_run *run) {
    if (match->over) { /* so that no guest can confirm a tick past the host's last */
        return;
    }
    if (run->count > 0 && match->empty_seats >> seat & 1) {
        match->empty_seats &= (uint8_t) ~(1U << seat);
        tr_match_decide(match, seat, (tr_input){.buttons = TR_BUTTON_JOIN});
    }
    int32_t present = match->timing.present;
    take_run(match, seat, *run, (uint32_t)(present > 0 ? present : 0) + FURTHEST_AHEAD,
             TR_BUTTON_RESPAWN);
}

static void take_time(tr_match *match, tr_link *link, const tr_packet *packet) {
    link->heard = true;
    link->heard_stamp = packet->stamp;
    link->heard_at = match->frame;
    if (packet->echo == 0) {
        return;
    }
    uint32_t frames = match->frame > packet->echo ? match->frame - packet->echo : 0;
    uint32_t trip = (frames < LONGEST_ROUND_TRIP ? frames : LONGEST_ROUND_TRIP) * TR_TICK_PARTS;
    link->round_trip =
        link->timed ? (link->round_trip * (ROUND_TRIP_SMOOTHING - 1) + trip) / ROUND_TRIP_SMOOTHING
                    : trip;
    link->timed = true;
    if (!match->setup.host && !match->over) {
        tr_timing_hear(&match->timing, (int32_t)packet->clock - TR_MAX_COUNTDOWN, link->round_trip);
    }
}

bool tr_match_receive(tr_match *match, tr_link *link, const uint8_t *packet, size_t size) {
    tr_packet read;
    if (!tr_packet_read(&read, packet, size, match->seats) ||
        (!read.history && read.stamp <= link->heard_stamp) ||
        (match->setup.host && !is_within_rights(match, link, &read))) {
        link->refused++;
        return false;
    }
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        link->held[seat] = greatest(link->held[seat], read.held[seat]);
        if (match->setup.host) {
            take_guest_inputs(match, (uint8_t)seat, &read.runs[seat]);
        } else {
            take_run(match, seat, read.runs[seat], TR_MAX_TICKS, UINT8_MAX);
        }
    }
    if (!read.history) { /* which may have been sent again and again, so its times mean nothing */
        take_time(match, link, &read);
    }
    if (link->checked_tick == 0 && read.checked_tick % TR_CHECK_INTERVAL == 0) {
        link->checked_tick = read.checked_tick;
        link->checked_hash = read.checked_hash;
    }
    compare_hashes(match, link);
    return true;
}

bool tr_match_is_delivered(const tr_match *match, const tr_link *link) {
    bool delivered = true;
    for (uint32_t seat = 0; seat < match->seats; seat++) {
        delivered &= link->held[seat] >= tr_state_tick(match->confirmed);
    }
    return delivered;
}
