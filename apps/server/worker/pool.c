#include "server/worker/pool.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "replay/playback.h"
#include "server/log.h"
#include "server/worker/worker.h"

enum {
    SPARE_SECONDS = 60, /* by the wall, beyond its CPU time, before a worker counts as stuck */
    LARGEST_REPLY = 16 << 20
};

struct worker {
    pid_t process; /* 0 until it is needed */
    int channel;
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    bool busy, loaded, outside;
};

struct pool {
    pool_plan plan;
    pthread_mutex_t lock;
    pthread_cond_t freed;
    int64_t busy_outside;
    worker workers[];
};

pool *pool_create(pool_plan plan) {
    pool *self = calloc(1, sizeof *self + (size_t)plan.count * sizeof(worker));
    if (self) {
        self->plan = plan;
        pthread_mutex_init(&self->lock, NULL);
        pthread_cond_init(&self->freed, NULL);
    }
    return self;
}

/* Returns its wait status. */
static int stop(worker *self, bool by_force) {
    int status = 0;
    if (self->process > 0) {
        if (by_force) {
            kill(self->process, SIGKILL);
        }
        close(self->channel);
        waitpid(self->process, &status, 0);
    }
    self->process = 0;
    self->loaded = false;
    return status;
}

void pool_destroy(pool *self) {
    for (int64_t index = 0; self && index < self->plan.count; index++) {
        stop(&self->workers[index], false);
    }
    free(self);
}

/* It gets none of the server's files or environment, where a password may be, and is in a group of
 * its own, so that Ctrl-C lets it finish. */
static int spawn(pid_t *process, const pool_plan *plan, int channel) {
    char seconds[24];
    char megabytes[24];
    char sanitizer[96];
    snprintf(seconds, sizeof seconds, "%" PRId64, plan->seconds);
    snprintf(megabytes, sizeof megabytes, "%" PRId64, plan->megabytes);
    snprintf(sanitizer, sizeof sanitizer, "ASAN_OPTIONS=quarantine_size_mb=8:hard_rss_limit_mb=%s",
             megabytes);
    char *arguments[] = {"trundle-server", "worker", seconds, megabytes, (char *)plan->data, NULL};
    char libraries[4096];
    const char *search = getenv("LD_LIBRARY_PATH");
    snprintf(libraries, sizeof libraries, "LD_LIBRARY_PATH=%s", search ? search : "");
    char *environment[] = {libraries, WORKER_IS_SANITIZED ? sanitizer : NULL, NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, channel, STDIN_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t traits;
    sigset_t signals;
    posix_spawnattr_init(&traits);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&traits, &signals);
    sigaddset(&signals, SIGPROF);
    posix_spawnattr_setsigdefault(&traits, &signals);
    posix_spawnattr_setflags(&traits, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                          POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawn(process, "/proc/self/exe", &files, &traits, arguments, environment);
    posix_spawnattr_destroy(&traits);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

static bool start(worker *self, const pool_plan *plan) {
    int ends[2];
    int failure = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 ? 0 : errno;
    if (!failure) {
        const struct timeval patience = {.tv_sec = plan->seconds + SPARE_SECONDS};
        setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        setsockopt(ends[0], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
        failure = spawn(&self->process, plan, ends[1]);
        self->channel = ends[0];
        close(ends[1]);
        if (failure) {
            self->process = 0;
            close(ends[0]);
        }
    }
    if (failure) {
        log_line("cannot start a worker: %s", strerror(failure));
    }
    return !failure;
}

/* Best is one that has the stage, and next one that has nothing to lose. */
static worker *choose(pool *self, const char *hash, bool shipped) {
    if (!shipped && self->busy_outside > 0 && self->busy_outside >= self->plan.count - 1) {
        return NULL;
    }
    worker *chosen = NULL;
    for (worker *next = self->workers; next < self->workers + self->plan.count; next++) {
        if (!next->busy && next->loaded && strcmp(next->hash, hash) == 0) {
            return next;
        }
        if (!next->busy && (!chosen || (chosen->loaded && !next->loaded))) {
            chosen = next;
        }
    }
    return chosen;
}

/* An idle worker says nothing, so anything to read means that it has gone. */
static bool has_gone(const worker *self) {
    char byte = 0;
    return self->process && recv(self->channel, &byte, 1, MSG_DONTWAIT | MSG_PEEK) >= 0;
}

worker *pool_take(pool *self, const char *hash, bool shipped, bool *ready) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += self->plan.patience;
    pthread_mutex_lock(&self->lock);
    worker *taken = choose(self, hash, shipped);
    while (!taken && pthread_cond_timedwait(&self->freed, &self->lock, &deadline) == 0) {
        taken = choose(self, hash, shipped);
    }
    if (taken) {
        taken->busy = true;
        self->busy_outside += !shipped;
    }
    pthread_mutex_unlock(&self->lock);
    if (!taken) {
        return NULL;
    }
    taken->loaded &= strcmp(taken->hash, hash) == 0;
    if (has_gone(taken) || (taken->outside && !taken->loaded)) {
        stop(taken, true);
    }
    taken->outside = !shipped;
    snprintf(taken->hash, sizeof taken->hash, "%s", hash);
    *ready = taken->loaded;
    return taken;
}

static job_end work(worker *self, const pool_plan *plan, const message *job, message *reply) {
    if (!self->process && !start(self, plan)) {
        return JOB_LOST;
    }
    if (message_send(self->channel, job) && message_receive(self->channel, reply, LARGEST_REPLY)) {
        self->loaded = *self->hash && json_is_true(json_object_get(reply->head, "loaded"));
        return field_is(reply->head, "error", "out_of_memory") ? JOB_TOO_COSTLY : JOB_ANSWERED;
    }
    int status = stop(self, true);
    int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    log_line("a worker ended in a job: %s", signal ? strsignal(signal) : "it gave up");
    return signal == SIGKILL || signal == SIGTERM ? JOB_LOST : JOB_TOO_COSTLY;
}

job_end pool_run(pool *self, worker *taken, const message *job, message *reply) {
    job_end end = job ? work(taken, &self->plan, job, reply) : JOB_LOST;
    if (!taken->loaded) {
        stop(taken, true);
    }
    pthread_mutex_lock(&self->lock);
    taken->busy = false;
    self->busy_outside -= taken->outside;
    pthread_cond_broadcast(&self->freed);
    pthread_mutex_unlock(&self->lock);
    return end;
}
