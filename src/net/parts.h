/* Inside a session: what its shared half (session.c), host.c and guest.c have in common. */
#ifndef TR_NET_PARTS_H
#define TR_NET_PARTS_H

#include "net/session.h"

#define TR_NO_MEMBER 255

typedef struct tr_peer {
    bool connected;
    uint8_t member; /* TR_NO_MEMBER before it is let in, and after it is sent away */
    bool dismissed;
    uint32_t since; /* the frame when it came */
    uint8_t challenge[TR_CHALLENGE_SIZE];
    uint8_t stage_hash[TR_STAGE_HASH_SIZE]; /* of the one that it has */
    size_t fetched;                         /* bytes of the pack that it has been sent */
    tr_link link;
} tr_peer;

struct tr_session {
    tr_session_description setup;
    tr_report *report;
    tr_transport *transport;
    tr_peer peers[TR_MAX_PEERS];
    tr_list message; /* being written */
    uint32_t frame;
    tr_lobby lobby;
    bool admitted;
    tr_parting parting;
    const tr_stage *stage;
    tr_match *match;
    uint32_t round;
    tr_session_desync desync;
    tr_file pack;

    /* The host's. */
    uint64_t identities[TR_MAX_MEMBERS];
    bool changed;        /* the lobby, since it was sent */
    uint32_t over_since; /* the frame when the match ended; 0 before */

    /* A guest's. */
    bool host_is_newer;
    bool just_ended; /* the match stays for one more frame, so that its replay can be saved */
    bool fetching;
    size_t fetched;
};

tr_list *tr_session_begin(tr_session *self, tr_message kind);
void tr_session_send(tr_session *self, uint32_t peer, bool sure);
/* Whether all of a message was read, and no more is there. */
bool tr_is_read(const tr_byte_reader *input);
bool tr_session_has_stage(const tr_session *self);

/* Starts the lobby's round on this machine. */
bool tr_session_create_match(tr_session *self);
void tr_session_take_stage(tr_session *self, const tr_stage *stage);
void tr_session_send_match(tr_session *self, uint32_t peer);
void tr_session_hear_match(tr_session *self, uint32_t peer, tr_byte_reader *input);
uint32_t tr_link_ping(const tr_link *link);

void tr_host_hear(tr_session *self, const tr_arrival *arrival);
void tr_host_update(tr_session *self);
void tr_host_send_lobby(tr_session *self);
void tr_host_dismiss(tr_session *self, uint32_t peer, tr_parting parting);
/* Gives a member a free seat in the present match, if it wants one and there is one. */
void tr_host_seat(tr_session *self, tr_member *member);
void tr_host_judge(tr_session *self);

void tr_guest_hear(tr_session *self, const tr_arrival *arrival);
void tr_guest_update(tr_session *self);
void tr_guest_send_wishes(tr_session *self);

#endif
