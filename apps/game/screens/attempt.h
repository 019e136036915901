/* Attempts at one stage: each is simulated a tick at a time, and written to a replay of its own
 * from its first tick on. A replay that cannot be saved is reported, and play goes on. */
#ifndef GAME_SCREENS_ATTEMPT_H
#define GAME_SCREENS_ATTEMPT_H

#include <stdio.h>

#include "common/folders.h"
#include "common/replay_file.h"
#include "format/load.h"
#include "render/motion.h"

/* How an attempt stood when it ended or was left. */
typedef struct attempt_result {
    tr_player player;
    uint32_t ticks;
    uint64_t state_hash;
    uint64_t course_time_ms; /* of every attempt so far: failed, abandoned and redone ones too */
    char replay[PATH_SIZE];  /* empty if it was not saved */
} attempt_result;

typedef struct attempt {
    tr_loaded loaded;
    motion motion;
    const char *path, *title;
    FILE *log;
    replay_writer *writer;
    bool running;
    attempt_result *result; /* where each is summed up */
} attempt;

/* `path`, `log` and `result` must outlive it. Close it whether or not it opens. */
bool attempt_open(attempt *self, const char *path, FILE *log, attempt_result *result,
                  tr_report *report);
void attempt_close(attempt *self);

void attempt_step(attempt *self, tr_input input);
void attempt_restart(attempt *self);

#endif
