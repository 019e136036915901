/* An online game, as its host or as a guest: the lobby, sending the stage, and one match after
 * another. It knows no files: its owner finds, packs and loads the stages. Nothing here waits. */
#ifndef TR_NET_SESSION_H
#define TR_NET_SESSION_H

#include "format/files/file.h"
#include "net/lobby.h"
#include "net/protocol.h"
#include "net/transport.h"
#include "rollback/match.h"

enum {
    TR_USUAL_DELAY = 2,                          /* ticks */
    TR_USUAL_COUNTDOWN = 4 * TR_TICKS_PER_SECOND /* for people */
};

typedef struct tr_session_description {
    tr_transport_description transport;
    tr_wishes wishes;
    const char *password; /* must outlive the session; NULL or empty for none */
    uint64_t identity;    /* a guest that comes back with the same one gets its seat; 0 for none */
    uint8_t seats;        /* the host's: 1 to 8 */
    uint32_t delay, countdown, last_tick; /* as for a match; a host with a last tick plays to it */
    bool waits;
} tr_session_description;

/* A disagreement on the confirmed state, with whom it was. */
typedef struct tr_session_desync {
    tr_desync hashes;
    char other[TR_NAME_SIZE];
} tr_session_desync;

typedef struct tr_session_status {
    const tr_lobby *lobby;    /* NULL until a guest is let in */
    tr_parting parting;       /* once the session has ended */
    bool host_is_newer;       /* if that was for another version */
    tr_match *match;          /* the latest, or NULL; it stays until the next, or another stage */
    uint32_t round;           /* of that match */
    uint32_t ping;            /* ms: a guest's to the host, or the host's worst */
    tr_session_desync desync; /* in that match */
    bool wants_stage;         /* a guest must supply the chosen stage, or fetch it */
    size_t fetched;           /* bytes of its pack so far */
    const uint8_t *pack;      /* once they have all come; unchecked */
    uint16_t port;
    uint64_t bytes_sent;
} tr_session_status;

typedef struct tr_session tr_session;

/* The report must outlive it, and is told which versions differ, if that ends it. NULL on failure.
 */
tr_session *tr_session_open(const tr_session_description *description, tr_report *report);
void tr_session_close(tr_session *self);

/* Call 120 times a second. It advances the match, if there is one. */
void tr_session_update(tr_session *self, const tr_match_player *player);
tr_session_status tr_session_get_status(const tr_session *self);
void tr_session_wish(tr_session *self, const tr_wishes *wishes);

/* A stage must last until the next is chosen or supplied, which also destroys the latest match. */

/* The host, between matches. It fills in the choice's hash and size, and takes the pack. Points
 * start over at a course's first place. */
void tr_session_choose(tr_session *self, tr_choice choice, const tr_stage *stage, tr_file pack);
/* The host: starts a match. Players who lack the stage join it when they have it. */
bool tr_session_start(tr_session *self);
/* The host: ends the match early, for everyone on the same tick. */
void tr_session_stop(tr_session *self);

/* A guest. False if it is not the chosen stage. */
bool tr_session_supply(tr_session *self, const tr_stage *stage);
void tr_session_fetch(tr_session *self);

#endif
