#include "platform/worker.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    JOB_WANTED,
    JOB_DONE,
    JOB_RELEASED
};

struct worker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    job *first, *last;
    bool stopping;
};

/* NULL once it is time to stop. */
static job *await_job(worker *self) {
    pthread_mutex_lock(&self->lock);
    while (!self->first && !self->stopping) {
        pthread_cond_wait(&self->changed, &self->lock);
    }
    job *task = self->first;
    self->first = task ? task->next : NULL;
    pthread_mutex_unlock(&self->lock);
    return task;
}

static void *work(void *context) {
    for (job *task = await_job(context); task; task = await_job(context)) {
        if (!job_is_released(task)) {
            task->run(task);
        }
        if (atomic_exchange(&task->state, JOB_DONE) == JOB_RELEASED) {
            task->destroy(task);
        }
    }
    return NULL;
}

worker *worker_create(void) {
    worker *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (worker){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&self->thread, NULL, work, self) != 0) {
        free(self);
        return NULL;
    }
    return self;
}

void worker_destroy(worker *self) {
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    self->stopping = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

void worker_post(worker *self, job *task) {
    task->next = NULL;
    atomic_store(&task->state, JOB_WANTED);
    pthread_mutex_lock(&self->lock);
    *(self->first ? &self->last->next : &self->first) = task;
    self->last = task;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

bool job_is_done(const job *task) {
    return atomic_load(&task->state) == JOB_DONE;
}

void job_release(job *task) {
    if (task && atomic_exchange(&task->state, JOB_RELEASED) == JOB_DONE) {
        task->destroy(task);
    }
}

bool job_is_released(const job *task) {
    return atomic_load(&task->state) == JOB_RELEASED;
}
