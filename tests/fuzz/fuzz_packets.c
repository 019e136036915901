/* A host and a guest play a match over a transport in memory, which stands in for ENet's. The input
 * is a list of steps: let frames pass, change the next message, or slip in a whole new one. */
#include <stdlib.h>
#include <string.h>
#include <trundle/load.h>

#include "fuzzing.h"
#include "net/session.h"

enum {
    MOST_STEPS = 64
};

struct tr_transport {
    tr_list waiting; /* each message after its size in 4 bytes */
    tr_list current;
    size_t taken;
    bool came;
    tr_byte_reader change; /* for the next message: an offset, and bytes to put there */
};

static tr_transport ends[2]; /* the guest's and the host's */

tr_transport *tr_transport_open(const tr_transport_description *description, tr_report *report) {
    (void)report;
    return &ends[description->host];
}

void tr_transport_close(tr_transport *self) {
    (void)self;
}

static void deliver(tr_transport *self, const void *bytes, size_t size) {
    tr_write_unsigned(&self->waiting, size, 4);
    tr_write_bytes(&self->waiting, bytes, size);
}

void tr_transport_send(tr_transport *self, uint32_t peer, const tr_list *message, bool sure) {
    (void)sure;
    EXPECT(peer == 0 && message->count <= TR_HOST_MESSAGE_LIMIT);
    deliver(&ends[self == ends], message->items, message->count);
}

bool tr_transport_poll(tr_transport *self, tr_arrival *arrival) {
    if (!self->came) {
        self->came = true;
        *arrival = (tr_arrival){.kind = TR_PEER_CAME};
        return true;
    }
    if (self->taken == self->waiting.count) {
        return false;
    }
    tr_byte_reader rest = {(uint8_t *)self->waiting.items + self->taken,
                           self->waiting.count - self->taken, false};
    size_t size = tr_read_unsigned(&rest, 4);
    self->taken += 4 + size;
    /* A block of its exact size, so that reading past it is caught. */
    free(self->current.items);
    uint8_t *copy = self->current.items = memcpy(malloc(size), rest.next, size);
    for (size_t place = tr_read_unsigned(&self->change, 1); self->change.left && place < size;
         place++) {
        copy[place] = (uint8_t)tr_read_unsigned(&self->change, 1);
    }
    self->change = (tr_byte_reader){0};
    *arrival = (tr_arrival){TR_PEER_SPOKE, 0, copy, size};
    return true;
}

void tr_transport_hang_up(tr_transport *self, uint32_t peer) {
    (void)self, (void)peer;
}

void tr_transport_flush(tr_transport *self) {
    (void)self;
}

void tr_transport_advertise(tr_transport *self, const tr_list *notice) {
    (void)self, (void)notice;
}

uint32_t tr_transport_ping(const tr_transport *self, uint32_t peer) {
    return (uint32_t)self->taken + peer;
}

uint16_t tr_transport_port(const tr_transport *self) {
    return self == ends;
}

uint64_t tr_transport_sent(const tr_transport *self) {
    return self->taken;
}

static tr_input steer(void *context, uint32_t tick) {
    (void)context;
    return (tr_input){(int8_t)(tick / 4 * 37), 90, 0};
}

static void pass_frame(tr_session *host, tr_session *guest, const tr_stage *stage) {
    const tr_match_player player = {.input = steer};
    tr_session_update(host, &player);
    tr_session_update(guest, &player);
    tr_session_status status = tr_session_get_status(guest);
    if (status.wants_stage) {
        tr_session_fetch(guest);
    } else if (status.pack) {
        tr_session_supply(guest, stage);
    }
}

static void take_step(tr_session *host, tr_session *guest, const tr_stage *stage,
                      tr_byte_reader *input) {
    uint64_t step = tr_read_unsigned(input, 1);
    size_t size = tr_read_unsigned(input, 1);
    tr_transport *end = &ends[step % 2];
    const uint8_t *bytes = step % 8 < 4 ? tr_read_bytes(input, size) : NULL;
    if (bytes && step % 8 < 2) {
        deliver(end, bytes, size);
    } else if (bytes) {
        end->change = (tr_byte_reader){bytes, size, false};
    } else if (step % 8 == 4) {
        tr_session_start(host);
    } else if (step % 8 == 5) {
        tr_session_stop(host);
    }
    for (size_t frame = 0; frame < (step % 8 < 6 ? 1 : size % 32); frame++) {
        pass_frame(host, guest, stage);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static tr_stage *stage;
    stage = stage ? stage : tr_stage_load("crowd", NULL);
    tr_session_description setup = {.wishes.name = "Ada", .seats = 3, .delay = 1, .countdown = 4};
    tr_session *guest = tr_session_open(&setup, NULL);
    setup.transport.host = true;
    tr_session *host = tr_session_open(&setup, NULL);
    EXPECT(stage && guest && host);
    tr_session_choose(host, (tr_choice){.mode = TR_MODE_RACE, .places = 1}, stage,
                      (tr_file){calloc(100, 1), 100});
    tr_byte_reader input = {bytes, size, false};
    for (int step = 0; step < MOST_STEPS && input.left; step++) {
        take_step(host, guest, stage, &input);
    }
    tr_session_close(guest);
    tr_session_close(host);
    for (tr_transport *end = ends; end < ends + 2; end++) {
        tr_list_release(&end->waiting);
        tr_list_release(&end->current);
        *end = (tr_transport){0};
    }
    return 0;
}
