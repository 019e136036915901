#include "leaderboards/outbox.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "common/replace_file.h"
#include "leaderboards/submission.h"
#include "profile/replays.h"
#include "profile/short_hash.h"

static bool folder_for(char folder[PATH_SIZE], const char *server) {

    char name[64];
    (void)snprintf(name, sizeof name, LEADERBOARDS_FOLDER "/outbox-%016" PRIx64,
                   short_hash(server, strlen(server)));
    return saved_path(folder, name);
}

typedef struct queue {
    tr_arena arena;
    const char **paths; /* oldest first */
    size_t count;
} queue;

/* A file that is still being written has another ending. */
static queue read_queue(const char *server) {
    queue self = {0};
    tr_list all = {0};
    char folder[PATH_SIZE];
    if (folder_for(folder, server)) {
        list_folder(&all, &self.arena, folder);
    }
    self.paths = TR_ARENA_ARRAY(&self.arena, const char *, all.count);
    for (size_t index = 0; self.paths && index < all.count; index++) {
        const char *path = ((const char **)all.items)[index];
        const char *ending = strrchr(path, '.');
        if (ending && strcmp(ending, ".replay") == 0) {
            self.paths[self.count++] = path;
        }
    }
    tr_list_release(&all);
    return self;
}

bool outbox_add(char copy[PATH_SIZE], const char *server, const char *replay, tr_report *report) {
    struct timespec now = {0};
    char name[80];
    clock_gettime(CLOCK_REALTIME, &now);
    (void)snprintf(name, sizeof name, "%012lld-%09ld-%ld.replay", (long long)now.tv_sec,
                   now.tv_nsec, (long)getpid());
    tr_file file = tr_file_read(replay, TR_REPLAY_MAX_BYTES, report);
    bool added = file.bytes && folder_for(copy, server) && make_folders(copy, report) &&
                 join_path(copy, copy, name) && replace_file(copy, file.bytes, file.size, report);
    free(file.bytes);
    return added;
}

size_t outbox_count(const char *server) {
    queue waiting = read_queue(server);
    tr_arena_release(&waiting.arena);
    return waiting.count;
}

void outbox_empty(const char *server) {
    queue waiting = read_queue(server);
    for (size_t index = 0; index < waiting.count; index++) {
        (void)unlink(waiting.paths[index]);
    }
    tr_arena_release(&waiting.arena);
}

static bool is_released(const void *task) {
    return job_is_released(task);
}

tr_client client_for_job(const job *task, const char *server, const tr_identity *identity) {
    tr_client client = {.identity = identity, .interruption = {is_released, task}};
    (void)snprintf(client.url, sizeof client.url, "%s", server);
    return client;
}

static void describe(delivery *self, const any_replay *replay) {
    tr_arena arena = {0};
    self->time_ms = result_of_replay(replay, &arena).time_ms;
    tr_copy_text(self->label, sizeof self->label,
                 replay->course ? replay->course->heading.label
                                : tr_replay_get_facts(replay->run)->label);
    tr_arena_release(&arena);
}

/* Whether a copy that cannot be read now may yet be: by the newer version that made it, say. */
static bool is_worth_keeping(const tr_failure *failure) {
    static const char *const ids[] = {"unknown_replay_format", "unknown_options", "unreadable_file",
                                      "out_of_memory"};
    bool worth = false;
    for (size_t index = 0; index < TR_COUNT_OF(ids); index++) {
        worth |= strcmp(failure->id, ids[index]) == 0;
    }
    return worth;
}

static void send_file(delivery *self, tr_client *client) {
    tr_report *report = tr_report_create();
    any_replay replay = any_replay_read(self->path, report);
    submission run = {self->path, &replay, .may_share = self->account.share_stages,
                      .task = &self->job};
    bool stored = false;
    if (replay.run || replay.course) {
        describe(self, &replay);
        stored = submit_run(client, &run);
    } else {
        tr_client_fail_with(client, report);
        client->failure.refused &= !is_worth_keeping(&client->failure);
    }
    self->receipt = run.receipt;
    if ((stored || client->failure.refused) && unlink(self->path) != 0 && errno != ENOENT) {
        client->failure = (tr_failure){"cannot_write", "the queue cannot be changed", false, 0};
    }
    any_replay_release(&replay);
    tr_report_destroy(report);
}

static void run_delivery(job *task) {
    delivery *self = (delivery *)task;
    tr_client client = client_for_job(task, self->account.server, &self->identity);
    if (self->name_due) {
        self->name_due =
            !tr_client_set_name(&client, self->account.name) && !client.failure.refused;
    }
    queue waiting = read_queue(self->account.server);
    if (!self->name_due && waiting.count > 0) {
        (void)snprintf(self->path, PATH_SIZE, "%s", waiting.paths[self->turn % waiting.count]);
        send_file(self, &client);
    }
    self->failure = client.failure;
    tr_arena_release(&waiting.arena);
}

static void destroy_delivery(job *task) {
    free(task);
}

delivery *deliver(worker *by, const delivery *plan) {
    delivery *self = malloc(sizeof *self);
    if (self) {
        *self = (delivery){{run_delivery, .destroy = destroy_delivery},
                           plan->account,
                           plan->identity,
                           plan->name_due,
                           .turn = plan->turn};
        worker_post(by, &self->job);
    }
    return self;
}
