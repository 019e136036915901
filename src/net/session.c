#include "net/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "net/parts.h"
#include "rollback/timing.h"

enum {
    MOST_ARRIVALS_A_FRAME = 1000 /* so that a flood cannot stop the match */
};

tr_session *tr_session_open(const tr_session_description *description, tr_report *report) {
    tr_session *self = calloc(1, sizeof *self);
    if (!self) {
        tr_report_add(report, TR_ERROR, "out_of_memory", NULL, NULL, "out of memory");
        return NULL;
    }
    self->setup = *description;
    self->report = report;
    self->admitted = description->transport.host;
    self->lobby.seats = description->seats;
    self->lobby.members[0] = (tr_member){.known = true, .present = true, .seat = TR_NO_PLAYER};
    self->transport = tr_transport_open(&description->transport, report);
    if (!self->transport) {
        free(self);
        return NULL;
    }
    tr_session_wish(self, &description->wishes);
    return self;
}

void tr_session_close(tr_session *self) {
    if (!self) {
        return;
    }
    if (self->setup.transport.host) {
        tr_host_send_lobby(self);
        for (uint32_t peer = 0; peer < TR_MAX_PEERS; peer++) {
            tr_host_dismiss(self, peer, TR_PARTING_HOST_LEFT);
        }
    }
    tr_transport_close(self->transport);
    tr_match_destroy(self->match);
    tr_list_release(&self->message);
    free(self->pack.bytes);
    free(self);
}

void tr_session_wish(tr_session *self, const tr_wishes *wishes) {
    tr_wishes clean = *wishes;
    tr_copy_text(clean.name, sizeof clean.name, wishes->name);
    tr_copy_text(clean.character, sizeof clean.character, wishes->character);
    self->setup.wishes = clean;
    if (self->setup.transport.host) {
        self->lobby.members[0].wishes = clean;
        self->changed = true;
    } else if (self->admitted) {
        tr_guest_send_wishes(self);
    }
}

void tr_session_update(tr_session *self, const tr_match_player *player) {
    bool host = self->setup.transport.host;
    tr_arrival arrival;
    self->frame++;
    for (int count = 0; count < MOST_ARRIVALS_A_FRAME && !self->parting &&
                        tr_transport_poll(self->transport, &arrival);
         count++) {
        (host ? tr_host_hear : tr_guest_hear)(self, &arrival);
    }
    if (self->match) {
        tr_match_advance(self->match, player);
    }
    if (!self->parting) {
        (host ? tr_host_update : tr_guest_update)(self);
    }
    tr_transport_flush(self->transport);
}

uint32_t tr_link_ping(const tr_link *link) {
    return link->round_trip * 1000 / (TR_TICK_PARTS * TR_TICKS_PER_SECOND);
}

bool tr_session_has_stage(const tr_session *self) {
    return self->stage && memcmp(tr_stage_get_facts(self->stage)->hash,
                                 self->lobby.choice.stage_hash, TR_STAGE_HASH_SIZE) == 0;
}

tr_session_status tr_session_get_status(const tr_session *self) {
    bool chosen = self->admitted && self->lobby.choice.places > 0;
    tr_session_status status = {.lobby = self->admitted ? &self->lobby : NULL,
                                .parting = self->parting,
                                .host_is_newer = self->host_is_newer,
                                .match = self->match,
                                .round = self->round,
                                .desync = self->desync,
                                .wants_stage =
                                    chosen && !self->fetching && !tr_session_has_stage(self),
                                .fetched = self->fetched,
                                .port = tr_transport_port(self->transport),
                                .bytes_sent = tr_transport_sent(self->transport)};
    if (self->fetching && self->fetched == self->pack.size) {
        status.pack = (const uint8_t *)self->pack.bytes;
    }
    for (const tr_peer *peer = self->peers; peer < self->peers + TR_MAX_PEERS; peer++) {
        uint32_t ping = peer->connected ? tr_link_ping(&peer->link) : 0;
        status.ping = ping > status.ping ? ping : status.ping;
    }
    return status;
}

tr_list *tr_session_begin(tr_session *self, tr_message kind) {
    self->message.count = 0;
    tr_write_unsigned(&self->message, kind, 1);
    return &self->message;
}

void tr_session_send(tr_session *self, uint32_t peer, bool sure) {
    tr_transport_send(self->transport, peer, &self->message, sure);
}

bool tr_is_read(const tr_byte_reader *input) {
    return !input->failed && input->left == 0;
}

void tr_session_take_stage(tr_session *self, const tr_stage *stage) {
    tr_match_destroy(self->match);
    self->match = NULL;
    self->stage = stage;
    free(self->pack.bytes);
    self->pack = (tr_file){0};
    self->fetching = false;
    self->fetched = 0;
}

bool tr_session_create_match(tr_session *self) {
    const tr_lobby *lobby = &self->lobby;
    tr_match *match = tr_match_create(&(tr_match_description){
        .stage = self->stage,
        .options = {.players = lobby->seats, .absent = lobby->absent, .mode = lobby->choice.mode},
        .label = lobby->choice.stage,
        .host = self->setup.transport.host,
        .seat = lobby->members[lobby->you].seat,
        .delay = self->setup.delay,
        .countdown = self->setup.countdown,
        .waits = self->setup.waits,
        .endless = lobby->endless,
        .last_tick = self->setup.last_tick});
    if (!match) {
        tr_report_add(self->report, TR_ERROR, "out_of_memory", NULL, NULL, "out of memory");
        return false;
    }
    tr_match_destroy(self->match);
    self->match = match;
    self->round = lobby->round;
    self->desync = (tr_session_desync){0};
    for (tr_peer *peer = self->peers; peer < self->peers + TR_MAX_PEERS; peer++) {
        bool member = peer->connected && peer->member != TR_NO_MEMBER;
        peer->link = (tr_link){.seat = member ? lobby->members[peer->member].seat : TR_NO_PLAYER};
    }
    return true;
}

void tr_session_send_match(tr_session *self, uint32_t peer) {
    tr_list *message = tr_session_begin(self, TR_MESSAGE_MATCH);
    tr_write_varying(message, self->round);
    tr_delivery delivery = tr_match_send(self->match, &self->peers[peer].link, message);
    if (delivery != TR_DELIVER_NOTHING) {
        tr_session_send(self, peer, delivery == TR_DELIVER_SURELY);
    }
}

void tr_session_hear_match(tr_session *self, uint32_t peer, tr_byte_reader *input) {
    if (tr_read_varying(input) == self->round && !input->failed && self->match) {
        tr_match_receive(self->match, &self->peers[peer].link, input->next, input->left);
    }
}
