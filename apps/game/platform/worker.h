/* A thread that runs jobs in the order that they were posted. A job is the first member of a struct
 * of the caller's, which only the worker may touch until the job is done. */
#ifndef GAME_PLATFORM_WORKER_H
#define GAME_PLATFORM_WORKER_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct job {
    void (*run)(struct job *self);
    /* Frees all of it, on either thread, whether or not it ran. */
    void (*destroy)(struct job *self);
    struct job *next;
    atomic_int state;
} job;

typedef struct worker worker;

/* NULL if memory or threads have run out. */
worker *worker_create(void);
/* Every job must have been released. Waits for the one that is running. */
void worker_destroy(worker *self);

void worker_post(worker *self, job *task);

bool job_is_done(const job *task);
/* Gives up a job that was posted, without waiting: it is destroyed now if it is done, else as soon
 * as it stops, and it never starts. Takes NULL. */
void job_release(job *task);
/* For a long job to ask whether it may as well stop. */
bool job_is_released(const job *task);

#endif
