#include "library/watcher.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/hash.h"
#include "common/folders.h"
#include "format/text/names.h"
#include "library/index.h"

#define LOOK_SECONDS 0.12
#define LATELY 600 /* s before it was opened, in which a stage may have been loaded */

typedef struct survey {
    uint64_t stamp;
    double newest; /* s since 1970 */
} survey;

struct watcher {
    job job;
    worker *by;
    double waited, started;
    char path[PATH_SIZE];
    uint8_t hash[TR_STAGE_HASH_SIZE];
    tr_arena arena;
    tr_names known;
    tr_list files;    /* all that the stage has been made of */
    bool looked;      /* before */
    bool incomplete;  /* it may name a file that is yet to be made */
    uint64_t last;    /* stamps: at the last look, */
    uint64_t read;    /* and when it was last read */
    uint64_t folder;  /* of all that is in its folder, while it is incomplete */
    tr_loaded loaded; /* news, if there is a report */
    tr_report *report;
};

static void add_file(watcher *self, const char *file) {
    const char *kept =
        tr_names_get(&self->known, file) ? NULL : tr_arena_string(&self->arena, file);
    const char **added = kept ? TR_LIST_ADD(&self->files, const char *) : NULL;
    if (added) {
        *added = kept;
        tr_names_set(&self->known, &self->arena, kept, 1);
    }
}

static void add_sources(watcher *self, const tr_document *document) {
    for (uint32_t index = 0; document && index < document->source_count; index++) {
        add_file(self, document->sources[index]);
    }
}

static double seconds_of(struct timespec time) {
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Of the first `count` files. */
static survey survey_files(const watcher *self, size_t count) {
    tr_hasher hasher;
    double newest = 0;
    tr_hash_start(&hasher);
    for (size_t index = 0; index < count; index++) {
        struct stat status;
        if (stat(((const char **)self->files.items)[index], &status) != 0 ||
            S_ISDIR(status.st_mode)) {
            status = (struct stat){0};
        }
        tr_hash_integer(&hasher, status.st_size);
        tr_hash_integer(&hasher, (int64_t)status.st_ino);
        tr_hash_integer(&hasher, status.st_ctim.tv_sec);
        tr_hash_integer(&hasher, status.st_ctim.tv_nsec);
        newest = fmax(newest, seconds_of(status.st_ctim));
    }
    return (survey){tr_hash_finish_short(&hasher), newest};
}

static void forget_news(watcher *self) {
    tr_loaded_release(&self->loaded);
    tr_report_destroy(self->report);
    self->report = NULL;
}

/* Unless `changed`, it is news only if it plays differently or has gained a file. */
static void read_again(watcher *self, bool changed) {
    size_t count = self->files.count;
    self->folder = stamp_of(self->path);
    self->report = tr_report_create();
    self->loaded = tr_load(self->path, self->report);
    add_sources(self, self->loaded.document);
    self->incomplete = false;
    for (size_t index = 0; index < tr_report_count(self->report); index++) {
        self->incomplete |= strcmp(tr_report_problem(self->report, index)->id, "missing_file") == 0;
    }
    uint64_t now = survey_files(self, self->files.count).stamp;
    if (survey_files(self, count).stamp != self->last) { /* it is still being written */
        forget_news(self);
        return;
    }
    self->read = self->last = now;
    const uint8_t *hash = self->loaded.stage ? tr_stage_get_facts(self->loaded.stage)->hash : NULL;
    if (!changed && count == self->files.count &&
        (!hash || memcmp(hash, self->hash, sizeof self->hash) == 0)) {
        forget_news(self);
    } else if (hash) {
        memcpy(self->hash, hash, sizeof self->hash);
    }
}

/* A change counts once two looks agree, so that a file is not read while half written. */
static void look(job *task) {
    watcher *self = (watcher *)task;
    survey found = survey_files(self, self->files.count);
    bool steady = found.stamp == self->last;
    self->last = found.stamp;
    if (!self->looked) {
        self->looked = true;
        self->read = found.stamp;
        if (found.newest > self->started - LATELY) {
            read_again(self, found.newest > self->started);
        } else {
            self->folder = stamp_of(self->path);
        }
    } else if (steady && found.stamp != self->read) {
        read_again(self, true);
    } else if (steady && self->incomplete && stamp_of(self->path) != self->folder) {
        read_again(self, false);
    }
}

static void destroy(job *task) {
    watcher *self = (watcher *)task;
    forget_news(self);
    tr_names_release(&self->known);
    tr_list_release(&self->files);
    tr_arena_release(&self->arena);
    free(self);
}

watcher *watcher_start(worker *by, const char *path, const tr_document *document,
                       const tr_stage *stage) {
    watcher *self = calloc(1, sizeof *self);
    struct timespec now = {0};
    if (!self) {
        return NULL;
    }
    (void)timespec_get(&now, TIME_UTC);
    self->job = (job){.run = look, .destroy = destroy};
    self->by = by;
    self->started = seconds_of(now);
    self->incomplete = true;
    (void)snprintf(self->path, sizeof self->path, "%s", path);
    memcpy(self->hash, tr_stage_get_facts(stage)->hash, sizeof self->hash);
    add_file(self, path);
    add_sources(self, document);
    worker_post(by, &self->job);
    return self;
}

void watcher_stop(watcher *self) {
    job_release(self ? &self->job : NULL);
}

tr_report *watcher_poll(watcher *self, double seconds, tr_loaded *loaded) {
    if (!self) {
        return NULL;
    }
    self->waited += seconds;
    if (!job_is_done(&self->job)) {
        return NULL;
    }
    tr_report *news = self->report;
    *loaded = self->loaded;
    self->report = NULL;
    self->loaded = (tr_loaded){0};
    if (self->waited >= LOOK_SECONDS) {
        self->waited = 0;
        worker_post(self->by, &self->job);
    }
    return news;
}
