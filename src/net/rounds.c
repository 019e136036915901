/* The host's running of matches: the choice of stage, the seats, the start and the points. */
#include <stdlib.h>
#include <string.h>

#include "net/parts.h"

enum {
    DELIVERY_PATIENCE = 10 * TR_TICKS_PER_SECOND /* frames for a guest to get the last inputs */
};

void tr_session_choose(tr_session *self, tr_choice choice, const tr_stage *stage, tr_file pack) {
    bool same_stage = memcmp(tr_stage_get_facts(stage)->hash, self->lobby.choice.stage_hash,
                             TR_STAGE_HASH_SIZE) == 0;
    if (same_stage) { /* a guest may be part of the way through the old pack */
        free(pack.bytes);
        pack = self->pack;
        self->pack = (tr_file){0};
    }
    tr_session_take_stage(self, stage);
    self->pack = pack;
    self->pack.size = pack.size <= TR_SENT_PACK_LIMIT ? pack.size : 0;
    memcpy(choice.stage_hash, tr_stage_get_facts(stage)->hash, TR_STAGE_HASH_SIZE);
    choice.pack_size = (uint32_t)self->pack.size;
    choice.places = choice.places ? choice.places : 1;
    self->lobby.choice = choice;
    self->lobby.playing = false;
    for (uint32_t index = 0; index < TR_MAX_MEMBERS; index++) {
        tr_member *member = &self->lobby.members[index];
        member->has_stage = index == 0 || (member->has_stage && same_stage);
        member->points = choice.place == 0 ? 0 : member->points;
    }
    for (uint32_t index = 0; !same_stage && index < TR_MAX_PEERS; index++) {
        self->peers[index].fetched = 0;
    }
    self->changed = true;
}

void tr_host_seat(tr_session *self, tr_member *member) {
    bool wanted = self->lobby.playing && !self->over_since && !member->wishes.spectator;
    for (uint8_t seat = 0; wanted && member->seat == TR_NO_PLAYER && seat < self->lobby.seats;
         seat++) {
        member->seat = tr_lobby_seated(&self->lobby, seat) ? TR_NO_PLAYER : seat;
    }
}

bool tr_session_start(tr_session *self) {
    tr_lobby *lobby = &self->lobby;
    if (!self->stage || lobby->playing || tr_lobby_players(lobby) == 0) {
        return false;
    }
    for (tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        each->known = each->present;
        each->seat = TR_NO_PLAYER;
    }
    lobby->round++;
    lobby->playing = true;
    lobby->endless = self->setup.last_tick > 0;
    lobby->absent = (uint8_t)((1U << lobby->seats) - 1);
    lobby->final_tick = self->over_since = 0;
    for (tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        if (each->present) {
            tr_host_seat(self, each);
        }
        if (each->seat != TR_NO_PLAYER && each->has_stage) {
            lobby->absent &= (uint8_t) ~(1U << each->seat);
        }
    }
    self->changed = true;
    lobby->playing = tr_session_create_match(self);
    return lobby->playing;
}

void tr_session_stop(tr_session *self) {
    if (self->lobby.playing) {
        tr_match_end(self->match, UINT32_MAX);
    }
}

static bool is_delivered(const tr_session *self) {
    bool delivered = true;
    for (const tr_peer *peer = self->peers; peer < self->peers + TR_MAX_PEERS; peer++) {
        delivered &= !peer->connected || peer->member == TR_NO_MEMBER || !peer->link.heard ||
                     tr_match_is_delivered(self->match, &peer->link);
    }
    return delivered;
}

static bool is_deserted(const tr_lobby *lobby) {
    bool deserted = true;
    for (const tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        deserted &= !each->present || each->seat == TR_NO_PLAYER;
    }
    return deserted;
}

void tr_host_judge(tr_session *self) {
    tr_match_status status = tr_match_get_status(self->match);
    if (!status.over && !status.failed && !is_deserted(&self->lobby)) {
        return;
    }
    if (!self->over_since) {
        tr_session_stop(self);
        self->over_since = self->frame;
        tr_lobby_award(&self->lobby, status.confirmed);
        self->changed = true;
    }
    if (is_delivered(self) || self->frame - self->over_since > DELIVERY_PATIENCE) {
        self->lobby.playing = false;
        self->lobby.final_tick = tr_state_tick(status.confirmed);
        self->lobby.final_hash = tr_state_hash(self->stage, status.confirmed);
        self->changed = true;
    }
}
