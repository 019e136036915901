/* A guest: it introduces itself, follows the host's lobby, and fetches the stage if it must. */
#include <stdlib.h>
#include <string.h>

#include "net/parts.h"

enum {
    PIECES_ASKED_AHEAD = 4
};

/* Whatever of the match was confirmed stands. */
static void leave(tr_session *self, tr_parting parting) {
    self->parting = parting;
    if (self->match) {
        tr_match_end(self->match, UINT32_MAX);
    }
}

static void hear_greeting(tr_session *self, tr_byte_reader *input) {
    self->host_is_newer = tr_versions_are_newer(*input);
    if (!tr_read_versions(input, self->report)) {
        leave(self, TR_PARTING_OTHER_VERSION);
        return;
    }
    const uint8_t *challenge = tr_read_bytes(input, TR_CHALLENGE_SIZE);
    if (!tr_is_read(input)) {
        return;
    }
    uint8_t answer[TR_HASH_SIZE];
    tr_answer_challenge(answer, challenge, self->setup.password);
    tr_list *message = tr_session_begin(self, TR_MESSAGE_HELLO);
    tr_write_versions(message);
    tr_write_bytes(message, answer, sizeof answer);
    tr_write_unsigned(message, self->setup.identity, 8);
    tr_wishes_write(message, &self->setup.wishes);
    tr_session_send(self, 0, true);
}

void tr_guest_send_wishes(tr_session *self) {
    static const uint8_t no_hash[TR_STAGE_HASH_SIZE];
    tr_list *message = tr_session_begin(self, TR_MESSAGE_WISHES);
    tr_wishes_write(message, &self->setup.wishes);
    tr_write_bytes(message, self->stage ? tr_stage_get_facts(self->stage)->hash : no_hash,
                   TR_STAGE_HASH_SIZE);
    tr_session_send(self, 0, true);
}

static void hear_lobby(tr_session *self, tr_byte_reader *input) {
    tr_lobby lobby;
    tr_lobby_read(input, &lobby);
    if (!tr_is_read(input)) {
        return;
    }
    if (memcmp(lobby.choice.stage_hash, self->lobby.choice.stage_hash, TR_STAGE_HASH_SIZE) != 0) {
        self->fetching = false;
    }
    self->lobby = lobby;
    self->admitted = true;
    if (self->match && (lobby.round != self->round || !lobby.playing)) {
        self->just_ended |= !tr_match_get_status(self->match).over;
        tr_match_end(self->match, lobby.round == self->round ? lobby.final_tick : UINT32_MAX);
    }
}

static void ask_for_piece(tr_session *self) {
    tr_write_bytes(tr_session_begin(self, TR_MESSAGE_FETCH), self->lobby.choice.stage_hash,
                   TR_STAGE_HASH_SIZE);
    tr_session_send(self, 0, true);
}

void tr_session_fetch(tr_session *self) {
    size_t size = self->lobby.choice.pack_size;
    free(self->pack.bytes);
    self->pack = (tr_file){size ? malloc(size) : NULL, size};
    self->fetching = true;
    self->fetched = 0;
    for (int count = 0; self->pack.bytes && count < PIECES_ASKED_AHEAD; count++) {
        ask_for_piece(self);
    }
}

static void hear_piece(tr_session *self, tr_byte_reader *input) {
    const uint8_t *hash = tr_read_bytes(input, TR_STAGE_HASH_SIZE);
    uint64_t offset = tr_read_varying(input);
    if (!input->failed && self->fetching && self->pack.bytes && offset == self->fetched &&
        input->left <= self->pack.size - self->fetched &&
        memcmp(hash, self->lobby.choice.stage_hash, TR_STAGE_HASH_SIZE) == 0) {
        memcpy(self->pack.bytes + self->fetched, input->next, input->left);
        self->fetched += input->left;
        ask_for_piece(self);
    }
}

bool tr_session_supply(tr_session *self, const tr_stage *stage) {
    if (memcmp(tr_stage_get_facts(stage)->hash, self->lobby.choice.stage_hash,
               TR_STAGE_HASH_SIZE) != 0) {
        return false;
    }
    tr_session_take_stage(self, stage);
    tr_guest_send_wishes(self);
    return true;
}

static void note_desync(tr_session *self, tr_desync hashes) {
    self->desync.hashes = hashes;
    memcpy(self->desync.other, self->lobby.members[0].wishes.name, TR_NAME_SIZE);
    leave(self, TR_PARTING_DESYNC);
}

static void hear_goodbye(tr_session *self, tr_byte_reader *input) {
    uint64_t parting = tr_read_varying(input);
    tr_desync hashes = {.tick = tr_read_at_most(input, TR_MAX_TICKS)};
    hashes.other_hash = tr_read_unsigned(input, 8);
    hashes.own_hash = tr_read_unsigned(input, 8);
    if (parting == TR_PARTING_DESYNC && self->match) {
        note_desync(self, hashes);
    } else {
        leave(self, parting && parting < TR_PARTING_COUNT ? (tr_parting)parting : TR_PARTING_LOST);
    }
}

void tr_guest_hear(tr_session *self, const tr_arrival *arrival) {
    if (arrival->kind == TR_PEER_CAME) {
        self->peers[0].connected = true;
        return;
    }
    if (arrival->kind == TR_PEER_WENT) {
        leave(self, self->peers[0].connected ? TR_PARTING_LOST : TR_PARTING_NO_ANSWER);
        return;
    }
    tr_byte_reader input = {arrival->bytes, arrival->size, false};
    uint64_t kind = tr_read_unsigned(&input, 1);
    if (kind == TR_MESSAGE_GREETING && !self->admitted && !input.failed) {
        hear_greeting(self, &input);
    } else if (kind == TR_MESSAGE_GOODBYE) {
        hear_goodbye(self, &input);
    } else if (kind == TR_MESSAGE_LOBBY) {
        hear_lobby(self, &input);
    } else if (kind == TR_MESSAGE_PIECE) {
        hear_piece(self, &input);
    } else if (kind == TR_MESSAGE_MATCH) {
        tr_session_hear_match(self, 0, &input);
    }
}

static void check_ending(tr_session *self, const tr_state *confirmed) {
    uint64_t hash = tr_state_hash(self->stage, confirmed);
    if (tr_state_tick(confirmed) == self->lobby.final_tick && hash != self->lobby.final_hash) {
        note_desync(self, (tr_desync){self->lobby.final_tick, hash, self->lobby.final_hash});
    }
}

void tr_guest_update(tr_session *self) {
    const tr_lobby *lobby = &self->lobby;
    bool may_replace = !self->just_ended;
    self->just_ended = false;
    if (lobby->playing && lobby->round != self->round && may_replace &&
        tr_session_has_stage(self) && !tr_session_create_match(self)) {
        leave(self, TR_PARTING_LOST);
    }
    if (!self->match || lobby->round != self->round) {
        return;
    }
    if (lobby->playing) { /* also after a desync, until the host has seen it too */
        tr_session_send_match(self, 0);
    } else {
        check_ending(self, tr_match_get_status(self->match).confirmed);
    }
}
