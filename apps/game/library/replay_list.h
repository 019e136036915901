/* The saved replays, newest first, as read on a worker. */
#ifndef GAME_LIBRARY_REPLAY_LIST_H
#define GAME_LIBRARY_REPLAY_LIST_H

#include <time.h>

#include "base/arena.h"
#include "platform/worker.h"
#include "profile/records.h"

typedef struct listed_replay {
    const char *path, *label;
    const char *twin;    /* the path of the same run among the latest, if this is a best; or NULL */
    const char *problem; /* why it cannot be read, or NULL */
    struct timespec written;
    record_kind kind;
    uint8_t hash[TR_STAGE_HASH_SIZE];
    tr_phase phase; /* of a course: "goal" if it was finished */
    uint64_t time_ms, score;
    bool best, assisted, cut_short;
} listed_replay;

typedef struct replay_list {
    job job;
    tr_arena arena;
    listed_replay *replays;
    size_t count;
} replay_list;

/* Posts the job. NULL when out of memory. */
replay_list *list_replays(worker *by);

#endif
