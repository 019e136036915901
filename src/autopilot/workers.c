#include "autopilot/workers.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct jobs {
    atomic_uint next;
    uint32_t count;
    void (*job)(void *, uint32_t);
    void *context;
} jobs;

static void *work(void *shared) {
    jobs *all = shared;
    for (uint32_t index = all->next++; index < all->count; index = all->next++) {
        all->job(all->context, index);
    }
    return NULL;
}

void tr_share_jobs(uint32_t threads, uint32_t count, void (*job)(void *, uint32_t), void *context) {
    jobs all = {0, count, job, context};
    pthread_t others[TR_MOST_THREADS];
    uint32_t started = 0;
    while (started + 1 < threads && started + 1 < count && started < TR_MOST_THREADS &&
           pthread_create(&others[started], NULL, work, &all) == 0) {
        started++;
    }
    work(&all);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
}
