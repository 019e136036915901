#include "net/lobby.h"

#include <string.h>

#include "rollback/referee.h"

const tr_member *tr_lobby_seated(const tr_lobby *lobby, uint32_t seat) {
    for (const tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        if (each->known && each->seat == seat) {
            return each;
        }
    }
    return NULL;
}

uint32_t tr_lobby_players(const tr_lobby *lobby) {
    uint32_t count = 0;
    for (const tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        count += each->present && !each->wishes.spectator;
    }
    return count;
}

bool tr_lobby_is_ready(const tr_lobby *lobby) {
    bool ready = tr_lobby_players(lobby) > 0 && !lobby->playing;
    for (const tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        ready &= !each->present || each->wishes.spectator ||
                 (each->has_stage && tr_member_is_ready(lobby, each));
    }
    return ready;
}

uint32_t tr_lobby_beaten(const tr_lobby *lobby, const tr_state *state, uint32_t seat) {
    uint32_t beaten = 0;
    for (uint32_t other = 0; other < lobby->seats; other++) {
        beaten += tr_lobby_seated(lobby, other) &&
                  tr_referee_place(state, other) > tr_referee_place(state, seat);
    }
    return beaten;
}

void tr_lobby_award(tr_lobby *lobby, const tr_state *state) {
    for (tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        if (each->known && each->seat != TR_NO_PLAYER) {
            each->points += tr_lobby_beaten(lobby, state, each->seat);
        }
    }
}

void tr_write_text(tr_list *output, const char *text) {
    tr_write_unsigned(output, strlen(text), 1);
    tr_write_bytes(output, text, strlen(text));
}

void tr_read_text(tr_byte_reader *input, char *text, size_t size) {
    char raw[UINT8_MAX + 1] = "";
    size_t length = (size_t)tr_read_unsigned(input, 1);
    const uint8_t *bytes = tr_read_bytes(input, length);
    if (bytes) {
        memcpy(raw, bytes, length);
    }
    tr_copy_text(text, size, raw);
}

void tr_wishes_write(tr_list *output, const tr_wishes *wishes) {
    tr_write_text(output, wishes->name);
    tr_write_text(output, wishes->character);
    tr_write_varying(output, wishes->spectator);
    tr_write_varying(output, wishes->ready_for);
}

void tr_wishes_read(tr_byte_reader *input, tr_wishes *wishes) {
    tr_read_text(input, wishes->name, sizeof wishes->name);
    tr_read_text(input, wishes->character, sizeof wishes->character);
    wishes->spectator = tr_read_at_most(input, 1);
    wishes->ready_for = tr_read_at_most(input, UINT32_MAX);
}

static void write_member(tr_list *output, const tr_member *member) {
    tr_write_varying(output, member->known);
    if (member->known) {
        tr_write_varying(output, member->present);
        tr_write_varying(output, member->has_stage);
        tr_wishes_write(output, &member->wishes);
        tr_write_varying(output, member->seat);
        tr_write_varying(output, member->points);
        tr_write_varying(output, member->ping);
    }
}

static void read_member(tr_byte_reader *input, tr_member *member, uint8_t seats) {
    *member = (tr_member){.known = tr_read_at_most(input, 1), .seat = TR_NO_PLAYER};
    if (member->known) {
        member->present = tr_read_at_most(input, 1);
        member->has_stage = tr_read_at_most(input, 1);
        tr_wishes_read(input, &member->wishes);
        member->seat = (uint8_t)tr_read_at_most(input, TR_NO_PLAYER);
        member->points = tr_read_at_most(input, UINT32_MAX);
        member->ping = tr_read_at_most(input, UINT32_MAX);
    }
    input->failed |= member->seat >= seats && member->seat != TR_NO_PLAYER;
}

static void write_choice(tr_list *output, const tr_choice *choice) {
    tr_write_varying(output, choice->mode);
    tr_write_bytes(output, choice->stage_hash, TR_STAGE_HASH_SIZE);
    tr_write_text(output, choice->stage);
    tr_write_text(output, choice->course);
    tr_write_varying(output, choice->place);
    tr_write_varying(output, choice->places);
    tr_write_varying(output, choice->pack_size);
}

static void read_choice(tr_byte_reader *input, tr_choice *choice) {
    choice->mode = (uint8_t)tr_read_at_most(input, TR_MODE_COUNT - 1);
    const uint8_t *hash = tr_read_bytes(input, TR_STAGE_HASH_SIZE);
    if (hash) {
        memcpy(choice->stage_hash, hash, TR_STAGE_HASH_SIZE);
    }
    tr_read_text(input, choice->stage, sizeof choice->stage);
    tr_read_text(input, choice->course, sizeof choice->course);
    choice->place = tr_read_at_most(input, UINT16_MAX);
    choice->places = tr_read_at_most(input, UINT16_MAX);
    choice->pack_size = tr_read_at_most(input, TR_SENT_PACK_LIMIT);
}

void tr_lobby_write(tr_list *output, const tr_lobby *lobby) {
    tr_write_varying(output, lobby->seats);
    tr_write_varying(output, lobby->you);
    for (size_t index = 0; index < TR_MAX_MEMBERS; index++) {
        write_member(output, &lobby->members[index]);
    }
    write_choice(output, &lobby->choice);
    tr_write_varying(output, lobby->round);
    tr_write_varying(output, lobby->playing);
    tr_write_varying(output, lobby->endless);
    tr_write_varying(output, lobby->absent);
    tr_write_varying(output, lobby->final_tick);
    tr_write_unsigned(output, lobby->final_hash, 8);
}

void tr_lobby_read(tr_byte_reader *input, tr_lobby *lobby) {
    *lobby = (tr_lobby){.seats = (uint8_t)tr_read_at_most(input, TR_MAX_PLAYERS)};
    lobby->you = (uint8_t)tr_read_at_most(input, TR_MAX_MEMBERS - 1);
    for (size_t index = 0; index < TR_MAX_MEMBERS; index++) {
        read_member(input, &lobby->members[index], lobby->seats);
    }
    read_choice(input, &lobby->choice);
    lobby->round = tr_read_at_most(input, UINT32_MAX);
    lobby->playing = tr_read_at_most(input, 1);
    lobby->endless = tr_read_at_most(input, 1);
    lobby->absent = (uint8_t)tr_read_at_most(input, (1U << lobby->seats) - 1);
    lobby->final_tick = tr_read_at_most(input, TR_MAX_TICKS);
    lobby->final_hash = tr_read_unsigned(input, 8);
    input->failed |= lobby->seats == 0 || !lobby->members[lobby->you].known;
}
