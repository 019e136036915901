/* One machine's copy of an online match. It knows no sockets and no clock: its owner calls
 * tr_match_advance 120 times a second, and carries its packets.
 *
 * The host decides every seat's input for every tick, joins and drops included, and that log is the
 * match. Each machine keeps two states. The confirmed one has stepped only through the log. The
 * predicted one runs on to the present with the player's own inputs and guesses at the others', and
 * when a guess proves wrong it is stepped again from the confirmed one. A spectator or a latecomer
 * is only a machine with more of the log to read. */
#ifndef TR_ROLLBACK_MATCH_H
#define TR_ROLLBACK_MATCH_H

#include <trundle/sim.h>

#include "base/list.h"

/* In ticks. */
enum {
    TR_MAX_PREDICTION = 120, /* a machine that is this far past its confirmed state waits */
    TR_MAX_DELAY = 12,
    TR_MAX_COUNTDOWN = 1200,
    TR_MATCH_PATIENCE = 60 /* the host decides for a guest whose inputs are later than this */
};

typedef struct tr_match_description {
    const tr_stage *stage; /* must outlive the match */
    tr_options options;    /* the same everywhere; seats that start empty are absent */
    const char *label;     /* for the replay */
    bool host;
    uint8_t seat;       /* this machine's player, or TR_NO_PLAYER */
    uint32_t delay;     /* before its own input acts, which makes others' corrections smaller */
    uint32_t countdown; /* the host's, before the first tick */
    bool waits;         /* the host never decides for a late guest, so scripts play as written */
    bool endless;       /* the referee does not end it; the same everywhere */
    uint32_t last_tick; /* this machine stops there; 0 for nowhere */
} tr_match_description;

typedef enum tr_change {
    TR_CHANGE_STEP,       /* the next tick */
    TR_CHANGE_CORRECTION, /* the same tick, better known */
    TR_CHANGE_JUMP        /* a far later one, after catching up */
} tr_change;

/* Either function may be NULL. */
typedef struct tr_match_player {
    void *context;
    /* Asked once for a tick, in order. Of the buttons only respawning counts. */
    tr_input (*input)(void *context, uint32_t tick);
    /* Told of each change to the predicted state. `events` come with steps, each only once: at once
     * for the player's own brushes with the stage, and all others when they are confirmed. */
    void (*show)(void *context, tr_change change, const tr_state *state, const tr_events *events);
} tr_match_player;

typedef struct tr_match_status {
    const tr_state *confirmed, *predicted;
    uint32_t countdown; /* ticks left of it */
    bool started;       /* a guest knows the host's time, and has caught up */
    bool over;          /* the confirmed state is final */
    bool failed;        /* out of memory */
    uint32_t rollbacks;
    uint32_t depth; /* ticks that the last one stepped again */
} tr_match_status;

typedef struct tr_desync {
    uint32_t tick; /* 0 for none */
    uint64_t own_hash, other_hash;
} tr_desync;

/* What a machine knows of another: a host has one for each guest, and a guest one for the host.
 * Start it zeroed but for `seat`, and anew for each connection. */
typedef struct tr_link {
    uint8_t seat;        /* the other's, or TR_NO_PLAYER */
    uint32_t round_trip; /* in sixteenths of a tick, smoothed */
    tr_desync desync;
    uint32_t refused; /* packets */

    bool heard, timed;
    uint32_t sent_at, heard_at, heard_stamp; /* frames: calls of tr_match_advance */
    uint32_t held[TR_MAX_PLAYERS];           /* how much of each seat's log the other has */
    uint32_t assured[TR_MAX_PLAYERS];        /* or is sure to get */
    uint32_t checked_tick;                   /* the other's hash there waits to be compared */
    uint64_t checked_hash;
} tr_link;

typedef enum tr_delivery {
    TR_DELIVER_NOTHING,
    TR_DELIVER_ONCE,  /* under 1,300 bytes; it may be lost, repeated or overtaken */
    TR_DELIVER_SURELY /* history for one who is far behind; it must arrive, in order */
} tr_delivery;

typedef struct tr_match tr_match;

/* NULL for invalid options, or when out of memory. */
tr_match *tr_match_create(const tr_match_description *description);
void tr_match_destroy(tr_match *match);

/* One frame of 1/120 s. It steps once, or not at all or twice to keep the host's time. */
void tr_match_advance(tr_match *match, const tr_match_player *player);
tr_match_status tr_match_get_status(const tr_match *match);

/* Call for each link after each frame. It appends a packet to a list of bytes, if one is due. */
tr_delivery tr_match_send(tr_match *match, tr_link *link, tr_list *packet);
/* False, with nothing changed, for a packet that is malformed or stale or oversteps its seat. */
bool tr_match_receive(tr_match *match, tr_link *link, const uint8_t *packet, size_t size);
/* Whether the other machine has all of the log that this one has confirmed. */
bool tr_match_is_delivered(const tr_match *match, const tr_link *link);

/* For the host, when a seat's link is lost. Its ball enters again when a new link sends inputs. */
void tr_match_drop(tr_match *match, uint8_t seat);

/* Confirms what the log has, up to a tick, and ends the match there unless it ends before. */
void tr_match_end(tr_match *match, uint32_t tick);

/* Its replay so far, until the next call. That is unfinished unless the match is over. NULL when
 * out of memory. */
const uint8_t *tr_match_replay(tr_match *match, size_t *size);

#endif
