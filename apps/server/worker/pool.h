/* The server's workers. Each keeps its last stage loaded, so a contest's runs cost only their
 * ticks. One that has opened a pack from outside serves that pack alone and is then replaced, and
 * such packs never have every worker at once. */
#ifndef APPS_SERVER_WORKER_POOL_H
#define APPS_SERVER_WORKER_POOL_H

#include "server/worker/channel.h"

typedef struct pool pool;
typedef struct worker worker;

typedef struct pool_plan {
    int64_t count, seconds, megabytes; /* the caps are for one job */
    int64_t patience;                  /* seconds that a job may wait for a worker */
    const char *data;
} pool_plan;

pool *pool_create(pool_plan plan);
void pool_destroy(pool *self);

/* Waits for a worker for the stage with that hash, or "" for a pack that is not known yet. `ready`
 * tells whether it has that stage loaded. NULL if none came free in time. */
worker *pool_take(pool *self, const char *hash, bool shipped, bool *ready);

typedef enum job_end {
    JOB_ANSWERED,
    JOB_TOO_COSTLY,
    JOB_LOST /* for a reason that is not the job's */
} job_end;

/* Has it do the job, and gives it back. With no job, it only gives it back. */
job_end pool_run(pool *self, worker *taken, const message *job, message *reply);

#endif
