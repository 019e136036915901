/* The autopilot's cautious search for a finish, as a job for a worker, and what comes of a finish:
 * the author's replay and the medal times. Releasing the job cancels it. */
#ifndef GAME_EDITOR_PROOF_H
#define GAME_EDITOR_PROOF_H

#include <pthread.h>

#include "autopilot/autopilot.h"
#include "editor/model.h"
#include "format/load.h"
#include "platform/worker.h"

typedef struct proof_progress {
    float share;      /* of its budget */
    uint64_t best_ms; /* 0 until it has finished once */
    bool mapped;
    tr_autopilot_progress farthest;
} proof_progress;

typedef struct proof {
    job job;
    tr_loaded loaded;
    double started;
    atomic_bool satisfied; /* set it to stop with the best so far */
    pthread_mutex_t lock;
    proof_progress progress;
    tr_list inputs; /* of the best finish, once the job is done */
} proof;

/* Takes over a stage that loaded. NULL when out of memory. */
proof *proof_start(worker *by, tr_loaded loaded);
proof_progress proof_look(proof *self);

/* These two are for a job that is done, and found a finish. */
void proof_set_medals(proof *self, model *stage);
/* Replaces author.replay in the stage's folder, atomically. */
bool proof_write_replay(const proof *self, tr_report *report);

#endif
