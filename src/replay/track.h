/* One player's inputs for one block of ticks, packed. The stick is stored as runs or tick by tick,
 * whichever is shorter, and each button that is used takes a bit a tick. */
#ifndef TR_REPLAY_TRACK_H
#define TR_REPLAY_TRACK_H

#include <trundle/sim.h>

#include "base/bytes.h"

/* Under a second, so that a killed game loses less; and long enough that a block of random sticks
 * and buttons, framed, comes to 280 bytes, which is 300 a second. */
enum {
    TR_BLOCK_TICKS = 112
};

/* The player's input for tick n is at `inputs[n * stride]`. */
void tr_track_write(tr_list *output, const tr_input *inputs, size_t stride, size_t ticks);
/* Fills in zeroed inputs. Sets the reader's `failed` if the track is malformed. */
void tr_track_read(tr_byte_reader *input, tr_input *inputs, size_t stride, size_t ticks);

#endif
