/* The host's door: who is let in, what they may say, and keeping them informed. */
#define _DEFAULT_SOURCE
#include <string.h>
#include <unistd.h>

#include "net/discovery.h"
#include "net/parts.h"

enum {
    HELLO_PATIENCE = 15 * TR_TICKS_PER_SECOND, /* frames */
    LOBBY_INTERVAL = 6, /* frames, so that one restless guest cannot flood the others */
    PING_INTERVAL = 2 * TR_TICKS_PER_SECOND
};

static void part(tr_session *self, tr_peer *peer) {
    if (peer->member == TR_NO_MEMBER) {
        return;
    }
    tr_member *member = &self->lobby.members[peer->member];
    member->present = false;
    member->known = member->seat != TR_NO_PLAYER;
    if (self->lobby.playing) {
        tr_match_drop(self->match, member->seat);
    }
    peer->member = TR_NO_MEMBER;
    self->changed = true;
}

void tr_host_dismiss(tr_session *self, uint32_t peer, tr_parting parting) {
    if (self->peers[peer].connected && !self->peers[peer].dismissed) {
        part(self, &self->peers[peer]);
        self->peers[peer].dismissed = true;
        const tr_desync *desync = &self->peers[peer].link.desync;
        tr_list *message = tr_session_begin(self, TR_MESSAGE_GOODBYE);
        tr_write_varying(message, parting);
        tr_write_varying(message, desync->tick);
        tr_write_unsigned(message, desync->own_hash, 8);
        tr_write_unsigned(message, desync->other_hash, 8);
        tr_session_send(self, peer, true);
        tr_transport_hang_up(self->transport, peer);
    }
}

static void greet(tr_session *self, uint32_t index) {
    tr_peer *peer = &self->peers[index];
    *peer = (tr_peer){.connected = true, .member = TR_NO_MEMBER, .since = self->frame};
    if (getentropy(peer->challenge, sizeof peer->challenge) != 0) {
        tr_host_dismiss(self, index, TR_PARTING_LOST);
        return;
    }
    tr_list *message = tr_session_begin(self, TR_MESSAGE_GREETING);
    tr_write_versions(message);
    tr_write_bytes(message, peer->challenge, sizeof peer->challenge);
    tr_session_send(self, index, true);
}

static bool is_locked(const tr_session *self) {
    return self->setup.password && *self->setup.password;
}

/* Its own old place, by identity or by the name of one who has left; else a free one. */
static uint8_t find_place(const tr_session *self, uint64_t identity, const char *name) {
    uint8_t best = TR_NO_MEMBER;
    int best_claim = 0;
    for (uint32_t index = 1; index < TR_MAX_MEMBERS; index++) {
        const tr_member *member = &self->lobby.members[index];
        int claim = !member->known;
        if (member->known && identity && identity == self->identities[index]) {
            claim = 3;
        } else if (member->known && !member->present && strcmp(member->wishes.name, name) == 0) {
            claim = 2;
        }
        best = claim > best_claim ? (uint8_t)index : best;
        best_claim = claim > best_claim ? claim : best_claim;
    }
    return best;
}

static void admit(tr_session *self, uint32_t index, uint64_t identity, const tr_wishes *wishes) {
    uint8_t place = find_place(self, identity, wishes->name);
    if (place == TR_NO_MEMBER) {
        tr_host_dismiss(self, index, TR_PARTING_FULL);
        return;
    }
    for (uint32_t other = 0; other < TR_MAX_PEERS; other++) {
        if (self->peers[other].connected && self->peers[other].member == place) {
            tr_host_dismiss(self, other, TR_PARTING_REPLACED);
        }
    }
    tr_member *member = &self->lobby.members[place];
    if (!member->known) {
        *member = (tr_member){.known = true, .seat = TR_NO_PLAYER};
    }
    member->present = true;
    member->has_stage = false;
    member->wishes = *wishes;
    tr_host_seat(self, member);
    self->identities[place] = identity;
    self->peers[index].member = place;
    self->peers[index].link = (tr_link){.seat = member->seat};
    self->changed = true;
}

static void hear_hello(tr_session *self, uint32_t index, tr_byte_reader *input) {
    if (!tr_read_versions(input, NULL)) {
        tr_host_dismiss(self, index, TR_PARTING_OTHER_VERSION);
        return;
    }
    const uint8_t *answer = tr_read_bytes(input, TR_HASH_SIZE);
    uint64_t identity = tr_read_unsigned(input, 8);
    tr_wishes wishes;
    tr_wishes_read(input, &wishes);
    if (!tr_is_read(input)) {
        return;
    }
    uint8_t expected[TR_HASH_SIZE];
    tr_answer_challenge(expected, self->peers[index].challenge, self->setup.password);
    if (is_locked(self) && memcmp(answer, expected, sizeof expected) != 0) {
        tr_host_dismiss(self, index, TR_PARTING_WRONG_PASSWORD);
    } else {
        admit(self, index, identity, &wishes);
    }
}

static void hear_wishes(tr_session *self, tr_peer *peer, tr_byte_reader *input) {
    tr_wishes wishes;
    tr_wishes_read(input, &wishes);
    const uint8_t *hash = tr_read_bytes(input, TR_STAGE_HASH_SIZE);
    if (tr_is_read(input)) {
        self->lobby.members[peer->member].wishes = wishes;
        memcpy(peer->stage_hash, hash, TR_STAGE_HASH_SIZE);
        self->changed = true;
    }
}

/* Each piece is sent once, so a guest cannot make the host hold more than the pack. */
static void hear_fetch(tr_session *self, uint32_t index, tr_byte_reader *input) {
    const uint8_t *hash = tr_read_bytes(input, TR_STAGE_HASH_SIZE);
    size_t *sent = &self->peers[index].fetched;
    size_t left = self->pack.size - *sent;
    size_t count = left < TR_PACK_PIECE_SIZE ? left : TR_PACK_PIECE_SIZE;
    if (tr_is_read(input) && count > 0 &&
        memcmp(hash, self->lobby.choice.stage_hash, TR_STAGE_HASH_SIZE) == 0) {
        tr_list *message = tr_session_begin(self, TR_MESSAGE_PIECE);
        tr_write_bytes(message, hash, TR_STAGE_HASH_SIZE);
        tr_write_varying(message, *sent);
        tr_write_bytes(message, self->pack.bytes + *sent, count);
        tr_session_send(self, index, true);
        *sent += count;
    }
}

static void hear_message(tr_session *self, uint32_t index, tr_byte_reader input) {
    tr_peer *peer = &self->peers[index];
    uint64_t kind = tr_read_unsigned(&input, 1);
    if (peer->member == TR_NO_MEMBER) {
        if (kind == TR_MESSAGE_HELLO) {
            hear_hello(self, index, &input);
        }
    } else if (kind == TR_MESSAGE_WISHES) {
        hear_wishes(self, peer, &input);
    } else if (kind == TR_MESSAGE_FETCH) {
        hear_fetch(self, index, &input);
    } else if (kind == TR_MESSAGE_MATCH && self->lobby.playing) {
        tr_session_hear_match(self, index, &input);
    }
}

void tr_host_hear(tr_session *self, const tr_arrival *arrival) {
    tr_peer *peer = &self->peers[arrival->peer];
    if (arrival->kind != TR_PEER_SPOKE && peer->connected) {
        part(self, peer);
        peer->connected = false;
    }
    if (arrival->kind == TR_PEER_CAME) {
        greet(self, arrival->peer);
    } else if (peer->connected && !peer->dismissed && arrival->size <= TR_GUEST_MESSAGE_LIMIT) {
        hear_message(self, arrival->peer, (tr_byte_reader){arrival->bytes, arrival->size, false});
    }
}

void tr_host_send_lobby(tr_session *self) {
    tr_lobby copy = self->lobby;
    for (uint32_t index = 0; index < TR_MAX_PEERS; index++) {
        copy.you = self->peers[index].member;
        if (self->peers[index].connected && copy.you != TR_NO_MEMBER) {
            tr_lobby_write(tr_session_begin(self, TR_MESSAGE_LOBBY), &copy);
            tr_session_send(self, index, true);
        }
    }
    self->message.count = 0;
    tr_notice_write(&self->message, &self->lobby, is_locked(self));
    tr_transport_advertise(self->transport, &self->message);
    self->changed = false;
}

static void serve(tr_session *self, uint32_t index) {
    tr_peer *peer = &self->peers[index];
    tr_member *member = &self->lobby.members[peer->member];
    member->has_stage = self->stage && memcmp(peer->stage_hash, self->lobby.choice.stage_hash,
                                              TR_STAGE_HASH_SIZE) == 0;
    member->ping = self->lobby.playing && peer->link.timed
                       ? tr_link_ping(&peer->link)
                       : tr_transport_ping(self->transport, index);
    if (!self->lobby.playing) {
        return;
    }
    if (peer->link.desync.tick) {
        self->desync.hashes = peer->link.desync;
        memcpy(self->desync.other, member->wishes.name, TR_NAME_SIZE);
        tr_host_dismiss(self, index, TR_PARTING_DESYNC);
    } else if (peer->link.heard) { /* before that it has no match, and would lose the history */
        tr_session_send_match(self, index);
    }
}

void tr_host_update(tr_session *self) {
    for (uint32_t index = 0; index < TR_MAX_PEERS; index++) {
        const tr_peer *peer = &self->peers[index];
        if (peer->connected && peer->member != TR_NO_MEMBER) {
            serve(self, index);
        } else if (self->frame - peer->since > HELLO_PATIENCE) {
            tr_host_dismiss(self, index, TR_PARTING_LOST);
        }
    }
    self->changed |= self->frame % PING_INTERVAL == 0;
    if (self->lobby.playing) {
        tr_host_judge(self);
    }
    if (self->changed && self->frame % LOBBY_INTERVAL == 0) {
        tr_host_send_lobby(self);
    }
}
