/* Inside a match: what stepping (match.c), keeping time (timing.c) and packets (link.c) share. */
#ifndef TR_ROLLBACK_PARTS_H
#define TR_ROLLBACK_PARTS_H

#include <trundle/replay.h>

#include "rollback/herald.h"
#include "rollback/log.h"
#include "rollback/match.h"
#include "rollback/timing.h"

enum {
    TR_CHECK_INTERVAL = 60, /* ticks between the hashes that machines compare */
    TR_RING_TICKS = 256     /* holds the longest prediction and delay */
};

struct tr_match {
    tr_match_description setup;
    uint32_t seats;
    tr_state *confirmed, *predicted;
    tr_column log[TR_MAX_PLAYERS];
    uint8_t empty_seats; /* bits; the host fills these in */

    /* This machine's inputs from the end of its column up to `own_end`, by tick in a ring. */
    tr_input own[TR_RING_TICKS];
    uint32_t own_end;
    tr_input guessed[TR_RING_TICKS][TR_MAX_PLAYERS]; /* what the prediction was stepped with */
    bool misguessed;

    uint32_t frame;
    tr_timing timing;
    tr_herald herald;
    tr_events events;    /* scratch */
    tr_list checkpoints; /* uint64_t: the confirmed hash at each multiple of the interval */
    tr_recorder *recorder;
    tr_list replay;
    bool started, over, failed;
    uint32_t rollbacks, depth;
};

/* Adds the next input of a seat's column. */
void tr_match_decide(tr_match *match, uint32_t seat, tr_input input);

#endif
