/* The one kind of packet that a match sends, either way. Each repeats every input that the other
 * side has not acknowledged, so losing one costs nothing but time. docs/formats/network.md has the
 * layout. */
#ifndef TR_ROLLBACK_PACKET_H
#define TR_ROLLBACK_PACKET_H

#include <trundle/sim.h>

#include "base/bytes.h"

enum {
    TR_PACKET_TICKS = 64,   /* of one seat, in a packet that may be lost */
    TR_HISTORY_TICKS = 3600 /* in one that may not */
};

typedef struct tr_packet_run {
    uint32_t first, count;
    const tr_input *inputs; /* to write */
    tr_byte_reader bytes;   /* as read, for tr_packet_take */
} tr_packet_run;

typedef struct tr_packet {
    bool history;
    uint32_t stamp; /* the sender's frame */
    uint32_t echo;  /* the last stamp that it heard, plus the frames since; 0 for none */
    uint32_t clock; /* its present tick, plus TR_MAX_COUNTDOWN */
    uint32_t checked_tick;
    uint64_t checked_hash;
    uint32_t held[TR_MAX_PLAYERS];
    tr_packet_run runs[TR_MAX_PLAYERS];
} tr_packet;

void tr_packet_write(tr_list *output, const tr_packet *packet, uint32_t seats);
/* False unless all of it is well formed. The packet points into the bytes. */
bool tr_packet_read(tr_packet *packet, const uint8_t *bytes, size_t size, uint32_t seats);

/* Moves up to TR_PACKET_TICKS inputs from the start of a run that was read, and says how many. */
uint32_t tr_packet_take(tr_packet_run *run, tr_input inputs[TR_PACKET_TICKS]);

#endif
