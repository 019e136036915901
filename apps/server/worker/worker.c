#include "server/worker/worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "base/report.h"
#include "format/pack/pack.h"
#include "server/worker/subject.h"

static bool starved;

/* Jansson would take a failed allocation for a mistake in the text. */
static void *allocate(size_t size) {
    void *memory = malloc(size);
    starved |= !memory;
    return memory;
}

typedef struct workshop {
    const char *data;
    subject held;  /* from the last job that named one */
    char pack[32]; /* its path, if it came as one */
} workshop;

/* The pack lives in memory, under a path that the readers can open. The server never gives a worker
 * a second one. */
static bool hold_pack(workshop *self, span pack, tr_report *report) {
    int file = memfd_create("pack", 0);
    snprintf(self->pack, sizeof self->pack, "/proc/self/fd/%d", file);
    if (file < 0 || write(file, pack.bytes, pack.size) != (ssize_t)pack.size) {
        return false;
    }
    if (!tr_is_pack(self->pack)) {
        tr_report_add(report, TR_ERROR, "damaged_pack", NULL, NULL, "this is not a zip file");
        return false;
    }
    return subject_load(&self->held, self->pack, self->data, report);
}

static bool prepare(workshop *self, const message *job, tr_report *report) {
    const char *path = text_of(job->head, "path");
    if (!*path && job->parts[0].size == 0) {
        return self->held.course || self->held.loaded.stage;
    }
    subject_release(&self->held);
    return *path ? subject_load(&self->held, path, self->data, report)
                 : hold_pack(self, job->parts[0], report);
}

/* Places are given from the top of the pack. */
static void leave_out(char *text, const char *prefix) {
    for (char *found = *prefix ? strstr(text, prefix) : NULL; found;
         found = strstr(found, prefix)) {
        const char *rest = found + strlen(prefix);
        rest += strspn(rest, "/: ");
        memmove(found, rest, strlen(rest) + 1);
    }
}

/* A failure that gives no reason is one of allocation. */
static json_t *first_error(const workshop *self, const tr_report *report) {
    for (size_t index = 0; !starved && index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        if (problem->severity == TR_ERROR) {
            char text[1024];
            snprintf(text, sizeof text, "%s%s%s%s%s", problem->file, *problem->file ? ": " : "",
                     problem->where, *problem->where ? ": " : "", problem->message);
            leave_out(text, self->pack);
            return json_pack("{ss so}", "error", problem->id, "message",
                             tidy_text(text, sizeof text));
        }
    }
    return json_pack("{ss}", "error", "out_of_memory");
}

static message do_job(workshop *self, const message *job, tr_report *report) {
    message reply = {0};
    clock_t start = clock();
    bool ready = prepare(self, job, report);
    if (ready && field_is(job->head, "job", "verify")) {
        reply.head = verify_run(&self->held, job->parts[1], report);
    } else if (ready) {
        tr_file preview = remake_preview(self->pack);
        reply =
            (message){describe_stage(&self->held), {{preview.bytes, preview.size}}, preview.bytes};
    }
    reply.head = reply.head ? reply.head : first_error(self, report);
    json_object_set_new(reply.head, "loaded", json_boolean(ready));
    json_object_set_new(reply.head, "cpu_ms",
                        json_integer((clock() - start) / (CLOCKS_PER_SEC / 1000)));
    return reply;
}

static bool set_limit(unsigned resource, rlim_t most) {
    struct rlimit limit = {0};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = most < limit.rlim_max ? most : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

int run_worker(char **arguments) {
    /* When this timer of CPU time runs out, its signal ends the process, even within one tick. */
    const struct itimerval allowance = {.it_value.tv_sec = strtol(arguments[0], NULL, 10)};
    rlim_t memory = (rlim_t)strtoull(arguments[1], NULL, 10) << 20;
    workshop self = {.data = arguments[2]};
    json_set_alloc_funcs(allocate, free);
    tr_report *report = tr_report_create();
    bool working = report && set_limit(RLIMIT_CORE, 0) &&
                   set_limit(RLIMIT_AS, WORKER_IS_SANITIZED ? RLIM_INFINITY : memory);
    message job;
    while (working && message_receive(STDIN_FILENO, &job, SIZE_MAX)) {
        tr_report_clear(report);
        starved = false;
        working = setitimer(ITIMER_PROF, &allowance, NULL) == 0;
        message reply = working ? do_job(&self, &job, report) : (message){0};
        working = working && message_send(STDIN_FILENO, &reply);
        message_release(&reply);
        message_release(&job);
    }
    subject_release(&self.held);
    tr_report_destroy(report);
    return working ? 0 : 1;
}
