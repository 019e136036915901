#include "library/loading.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "format/write/write.h"
#include "library/survey.h"

static void read_stage(job *task) {
    loading *self = (loading *)task;
    self->loaded = tr_load(self->path, self->report);
}

static void read_whole_course(job *task) {
    loading *self = (loading *)task;
    self->course = read_course(self->path, self->report);
    if (self->course && !tr_course_check(self->course, self->course_hash, self->report)) {
        tr_course_destroy(self->course);
        self->course = NULL;
    }
}

static void make_maze(job *task) {
    loading *self = (loading *)task;
    tr_maze *maze = tr_maze_create(&self->maze);
    self->loaded.document = maze ? tr_maze_document(maze) : NULL;
    tr_maze_destroy(maze);
    if (self->loaded.document) {
        self->loaded.stage = tr_document_compile(self->loaded.document, self->report);
    }
}

/* It is written under a hidden name, so that no half of one is ever found. */
static bool write_maze(const loading *self) {
    char name[64];
    char hidden[PATH_SIZE];
    (void)snprintf(name, sizeof name, SAVED_MAZES "/.making-%ld", (long)getpid());
    tr_draft draft = {0};
    bool written = saved_path(hidden, name) && tr_draft_start(&draft, hidden, NULL) &&
                   tr_write_stage(&draft, hidden, &self->loaded) && rename(hidden, self->path) == 0;
    if (!written) {
        tr_draft_undo(&draft, 0);
    }
    tr_draft_release(&draft);
    return written;
}

static void make_kept_maze(job *task) {
    loading *self = (loading *)task;
    char name[64];
    (void)snprintf(name, sizeof name, SAVED_MAZES "/maze-%" PRIu32 "-%" PRIu32 "-v%d",
                   self->maze.seed, self->maze.difficulty, TR_MAZE_VERSION);
    make_maze(task);
    if (!self->loaded.stage || !saved_path(self->path, name) ||
        !(tr_is_stage_folder(self->path) || write_maze(self))) {
        self->path[0] = '\0';
    }
}

static void destroy(job *task) {
    loading *self = (loading *)task;
    tr_loaded_release(&self->loaded);
    tr_course_destroy(self->course);
    tr_report_destroy(self->report);
    free(self);
}

static loading *start(worker *by, void (*run)(job *), const char *path, tr_maze_options maze) {
    loading *self = malloc(sizeof *self);
    if (self) {
        *self = (loading){{run, .destroy = destroy}, .report = tr_report_create(), .maze = maze};
        (void)snprintf(self->path, sizeof self->path, "%s", path);
        worker_post(by, &self->job);
    }
    return self;
}

loading *load_stage(worker *by, const char *path) {
    return start(by, read_stage, path, (tr_maze_options){0});
}

loading *load_course(worker *by, const char *path) {
    return start(by, read_whole_course, path, (tr_maze_options){0});
}

loading *load_maze(worker *by, const tr_maze_options *options, bool kept) {
    return start(by, kept ? make_kept_maze : make_maze, "", *options);
}

bool loading_is_done(const loading *self) {
    return self && job_is_done(&self->job);
}

void loading_release(loading **self) {
    if (*self) {
        job_release(&(*self)->job);
        *self = NULL;
    }
}
