/* Who is in a game and what they play. The host owns it and sends all of it on every change, so a
 * guest who has just come knows as much as any other. Its texts are outside text: valid UTF-8 with
 * no control characters, and otherwise anything. */
#ifndef TR_NET_LOBBY_H
#define TR_NET_LOBBY_H

#include <trundle/sim.h>

#include "base/bytes.h"
#include "net/text.h"

enum {
    TR_MAX_MEMBERS = 16, /* players and spectators */
    TR_NAME_SIZE = 32,
    TR_TITLE_SIZE = 64,
    TR_SENT_PACK_LIMIT = 64 << 20 /* bytes */
};

/* What a member says of itself. */
typedef struct tr_wishes {
    char name[TR_NAME_SIZE], character[TR_NAME_SIZE];
    bool spectator;
    uint32_t ready_for; /* the number of the round that it is ready for: see tr_member_is_ready */
} tr_wishes;

typedef struct tr_member {
    bool known;   /* the rest is meaningful; one who left a match stays known until the next */
    bool present; /* connected */
    bool has_stage;
    tr_wishes wishes;
    uint8_t seat;    /* in the latest round, or TR_NO_PLAYER */
    uint32_t points; /* one for each player beaten, over the rounds of a course */
    uint32_t ping;   /* ms */
} tr_member;

/* What the host has picked to play next. */
typedef struct tr_choice {
    uint8_t mode; /* a tr_mode */
    uint8_t stage_hash[TR_STAGE_HASH_SIZE];
    char stage[TR_TITLE_SIZE], course[TR_TITLE_SIZE]; /* names; the second may be empty */
    uint32_t place, places;                           /* in the course, from 0 */
    uint32_t pack_size;                               /* 0 if the stage cannot be sent */
} tr_choice;

typedef struct tr_lobby {
    uint8_t seats;
    uint8_t you; /* the member that this copy is for */
    tr_member members[TR_MAX_MEMBERS];
    tr_choice choice; /* does not change while they play */

    uint32_t round; /* counts matches from 1 */
    bool playing, endless;
    uint8_t absent;      /* seats that were empty at its start */
    uint32_t final_tick; /* once it has ended */
    uint64_t final_hash;
} tr_lobby;

/* Being ready lapses when a round starts. */
static inline bool tr_member_is_ready(const tr_lobby *lobby, const tr_member *member) {
    return member->wishes.ready_for == lobby->round + 1;
}

/* The member in a seat, or NULL. */
const tr_member *tr_lobby_seated(const tr_lobby *lobby, uint32_t seat);
/* Those present who are not spectators. */
uint32_t tr_lobby_players(const tr_lobby *lobby);
/* Whether there are players, and each is ready and has the stage. */
bool tr_lobby_is_ready(const tr_lobby *lobby);

/* How many players a seat has beaten: its points for a match that ends in that state. */
uint32_t tr_lobby_beaten(const tr_lobby *lobby, const tr_state *state, uint32_t seat);
void tr_lobby_award(tr_lobby *lobby, const tr_state *state);

/* A length and the bytes. What is read is made clean. */
void tr_write_text(tr_list *output, const char *text);
void tr_read_text(tr_byte_reader *input, char *text, size_t size);

void tr_wishes_write(tr_list *output, const tr_wishes *wishes);
void tr_wishes_read(tr_byte_reader *input, tr_wishes *wishes);
void tr_lobby_write(tr_list *output, const tr_lobby *lobby);
/* Sets the reader's `failed` unless it is a lobby that makes sense. */
void tr_lobby_read(tr_byte_reader *input, tr_lobby *lobby);

#endif
