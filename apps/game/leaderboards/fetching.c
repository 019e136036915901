#include "leaderboards/fetching.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "common/installing.h"
#include "common/replace_file.h"
#include "common/stage_finder.h"
#include "format/write/naming.h"
#include "leaderboards/subject.h"
#include "profile/replays.h"

#define DOWNLOADS "cache/downloads"

enum {
    PACK_LIMIT = 256 << 20, /* bytes: the most that a server can be set to take */
    REPLAY_LIMIT = 16 << 20,
    TICK_LIMIT = 6 * 3600 * TR_TICKS_PER_SECOND, /* which bounds the time to verify one */
    KEPT_SECONDS = 24 * 3600
};

static void remove_old_downloads(const char *folder) {
    tr_arena arena = {0};
    tr_list paths = {0};
    list_folder(&paths, &arena, folder);
    for (size_t index = 0; index < paths.count; index++) {
        const char *path = ((const char **)paths.items)[index];
        struct stat facts;
        if (stat(path, &facts) == 0 && facts.st_mtime < time(NULL) - KEPT_SECONDS) {
            (void)unlink(path);
        }
    }
    tr_list_release(&paths);
    tr_arena_release(&arena);
}

/* `path` is the file's name on the way in. */
static bool download(tr_client *client, const char *target, size_t limit, char path[PATH_SIZE],
                     tr_report *report) {
    char folder[PATH_SIZE];
    char name[PATH_SIZE];
    tr_list bytes = {0};
    memcpy(name, path, sizeof name);
    bool saved = saved_path(folder, DOWNLOADS) && join_path(path, folder, name) &&
                 make_folders(folder, report);
    if (saved) {
        remove_old_downloads(folder);
        saved = tr_client_download(client, target, limit, &bytes) &&
                replace_file(path, bytes.items ? bytes.items : "", bytes.count, report);
    }
    tr_list_release(&bytes);
    return saved;
}

static bool expect(bool matches, const char *what, tr_report *report) {
    if (!matches) {
        tr_report_add(report, TR_ERROR, "wrong_download", NULL, NULL,
                      "this is not the %s that was asked for", what);
    }
    return matches;
}

static bool is_wanted_stage(const fetching *self, const board_subject *subject, tr_report *report) {
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    return expect(strcmp(tr_stage_hash_text(hash, subject->hash), self->plan.stage.hash) == 0 &&
                      self->plan.stage.course == (subject->course != NULL),
                  "stage", report);
}

static bool install(fetching *self, tr_client *client, tr_report *report) {
    char target[TR_TARGET_SIZE];
    char pack[PATH_SIZE];
    tr_arena arena = {0};
    (void)snprintf(target, sizeof target, "/v1/stages/%s/pack", self->plan.stage.hash);
    (void)snprintf(pack, sizeof pack, "%s-%.8s.zip",
                   tr_safe_name(&arena, self->plan.stage.name, "stage"), self->plan.stage.hash);
    tr_arena_release(&arena);
    if (!download(client, target, PACK_LIMIT, pack, report)) {
        return false;
    }
    board_subject subject = {0};
    self->installed = subject_open(&subject, pack, report) &&
                      is_wanted_stage(self, &subject, report) &&
                      install_pack(self->plan.path, pack, report);
    if (self->installed) {
        remember_path(subject.hash, self->plan.path);
    }
    subject_close(&subject);
    (void)unlink(pack);
    return self->installed;
}

static bool is_wanted_run(const fetching *self, const any_replay *replay, tr_report *report) {
    uint64_t ticks = replay->run ? tr_replay_get_facts(replay->run)->ticks : 0;
    for (uint32_t index = 0; replay->course && index < replay->course->move_count; index++) {
        const tr_replay *attempt = replay->course->moves[index].replay;
        ticks += attempt ? tr_replay_get_facts(attempt)->ticks : 0;
    }
    if (ticks > TICK_LIMIT) {
        tr_report_add(report, TR_ERROR, "too_long", NULL, NULL, "the replay is over six hours");
        return false;
    }
    tr_arena arena = {0};
    run_result claim = result_of_replay(replay, &arena);
    tr_arena_release(&arena);
    return expect(claim.time_ms == (uint64_t)self->plan.entry.time_ms &&
                      claim.score == (uint64_t)self->plan.entry.score,
                  "run", report);
}

static bool fetch_replay(fetching *self, tr_client *client, tr_report *report) {
    char target[TR_TARGET_SIZE];
    (void)snprintf(target, sizeof target, "/v1/runs/%" PRId64 "/replay", self->plan.entry.run);
    (void)snprintf(self->replay, PATH_SIZE, "run-%" PRId64 ".replay", self->plan.entry.run);
    if (!download(client, target, REPLAY_LIMIT, self->replay, report)) {
        return false;
    }
    any_replay replay = any_replay_read(self->replay, report);
    board_subject subject = {0};
    bool sound = (replay.run || replay.course) && is_wanted_run(self, &replay, report) &&
                 subject_open(&subject, self->plan.path, report) &&
                 subject_verifies(&subject, &replay, report);
    if (!sound) {
        (void)unlink(self->replay);
    }
    subject_close(&subject);
    any_replay_release(&replay);
    return sound;
}

static void run_fetching(job *task) {
    fetching *self = (fetching *)task;
    tr_client client = client_for_job(task, self->account.server, &self->identity);
    tr_report *report = tr_report_create();
    bool done = false;
    if (self->plan.contest) {
        done = self->account.consent && tr_client_set_name(&client, self->account.name) &&
               tr_client_join_contest(&client, self->plan.contest);
    } else {
        done = (*self->plan.path || install(self, &client, report)) &&
               (!self->plan.entry.rank || fetch_replay(self, &client, report));
    }
    if (!done && !*client.failure.id) {
        tr_client_fail_with(&client, report);
    }
    self->failure = client.failure;
    tr_report_destroy(report);
}

static void destroy_fetching(job *task) {
    free(task);
}

fetching *start_fetching(worker *by, const account *chosen, const tr_identity *identity,
                         const fetch_plan *plan) {
    fetching *self = malloc(sizeof *self);
    if (self) {
        *self = (fetching){
            {run_fetching, .destroy = destroy_fetching}, *chosen, *identity, .plan = *plan};
        worker_post(by, &self->job);
    }
    return self;
}
