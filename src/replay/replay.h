/* A replay as read: its inputs unpacked, so that any tick's can be had at once. */
#ifndef TR_REPLAY_REPLAY_H
#define TR_REPLAY_REPLAY_H

#include <trundle/replay.h>

#include "base/arena.h"
#include "base/list.h"

struct tr_replay {
    tr_replay_facts facts;
    tr_arena arena;
    const char *file;
    tr_list inputs;      /* tr_input, a row of players a tick */
    tr_list checkpoints; /* uint32_t: the low bits of the state's hash at the end of each block */
};

#endif
