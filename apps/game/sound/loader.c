#include "sound/loader.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/folders.h"
#include "format/files/path.h"
#include "format/native/words.h"
#include "format/write/naming.h"
#include "platform/worker.h"
#include "render/world/world.h"

#define MUSIC_FADE 0.6F /* s */

typedef struct load {
    job job;
    sound_loader *loader;
    tr_arena arena;
    const char *world, *intro, *loop, *sounds; /* of a stage */
    tr_bank *world_bank, *stage_bank;
    tr_report *report; /* NULL once it has been passed on */
} load;

struct sound_loader {
    tr_audio *audio;
    worker *worker; /* NULL if there is no thread */
    load *first, *menu, *stage;
    tr_bank *shipped;            /* the worker's until `first` is done */
    char playing[2 * PATH_SIZE]; /* the worker's */
};

bool play_music_files(tr_audio *audio, const char *intro, const char *loop, float fade,
                      tr_report *report) {
    if (!intro) {
        return loop && tr_music_play_file(audio, loop, fade, report);
    }
    tr_stem_description stem = {.intro = (const char *[]){intro, NULL},
                                .loop = (const char *[]){loop, NULL}};
    return tr_music_play(audio, &(tr_music_description){&stem, 1, fade}, report);
}

/* Changes with the file, so that a stage that is being worked on gets its new music. */
static const char *identity_of(load *task, const char *path) {
    struct stat status = {0};
    if (path) {
        (void)stat(path, &status);
    }
    return tr_print(&task->arena, "%lld %s", (long long)status.st_mtime, path ? path : "");
}

static bool play(load *task, const char *intro, const char *loop) {
    sound_loader *self = task->loader;
    const char *wanted =
        tr_print(&task->arena, "%s %s", identity_of(task, intro), identity_of(task, loop));
    float fade = *self->playing ? MUSIC_FADE : 0;
    if (strcmp(wanted, self->playing) != 0 &&
        !play_music_files(self->audio, intro, loop, fade, task->report)) {
        return false;
    }
    (void)snprintf(self->playing, sizeof self->playing, "%s", wanted);
    return true;
}

static bool play_shipped(load *task, const char *name) {
    char folder[PATH_SIZE];
    const char *written = tr_path_join(&task->arena, name, "music.txt");
    const char *file =
        shipped_path(folder, "music") ? tr_path_resolve(&task->arena, folder, written).file : NULL;
    return file && play(task, NULL, file);
}

tr_bank *load_shipped_bank(tr_audio *audio, tr_report *report) {
    char path[PATH_SIZE];
    bool found = shipped_path(path, "sounds") && join_path(path, path, "bank.txt");
    return tr_bank_load(audio, found ? path : "data/sounds/bank.txt", NULL, report);
}

static void run_first(job *base) {
    load *task = (load *)base;
    task->loader->shipped = load_shipped_bank(task->loader->audio, task->report);
}

static void run_menu(job *base) {
    play_shipped((load *)base, "menu");
}

static void load_banks(load *task, const world *place) {
    tr_audio *audio = task->loader->audio;
    const tr_bank *below = task->loader->shipped;
    if (place && place->sounds) {
        task->world_bank = tr_bank_load(audio, place->sounds, below, task->report);
        below = task->world_bank ? task->world_bank : below;
    }
    if (task->sounds) {
        task->stage_bank = tr_bank_load(audio, task->sounds, below, task->report);
    }
}

static void run_stage(job *base) {
    load *task = (load *)base;
    world *place = world_load(task->world, NULL); /* the renderer reports a damaged one */
    if (!play(task, task->intro, task->loop) && !(place && play(task, NULL, place->music)) &&
        !play_shipped(task, task->world)) {
        play_shipped(task, tr_world_words[0]);
    }
    load_banks(task, place);
    world_destroy(place);
}

static void destroy_load(job *base) {
    load *task = (load *)base;
    tr_bank_destroy(task->stage_bank);
    tr_bank_destroy(task->world_bank);
    tr_report_destroy(task->report);
    tr_arena_release(&task->arena);
    free(task);
}

static const char *keep(load *task, const char *text) {
    return text ? tr_arena_string(&task->arena, text) : NULL;
}

static load *start(sound_loader *self, void (*run)(job *), const tr_document *document) {
    load *task = malloc(sizeof *task);
    if (!task) {
        return NULL;
    }
    *task = (load){{.run = run, .destroy = destroy_load}, self, .report = tr_report_create()};
    if (document) {
        task->world = tr_print(&task->arena, "%s", world_name_for(document));
        task->intro = keep(task, document->music_intro.file);
        task->loop = keep(task, document->music_loop.file);
        task->sounds = keep(task, document->sound_bank.file);
    }
    if (self->worker) {
        worker_post(self->worker, &task->job);
    } else {
        run(&task->job);
    }
    return task;
}

static bool is_done(const load *task) {
    return task && (!task->loader->worker || job_is_done(&task->job));
}

static void drop(load **task) {
    if (*task && (*task)->loader->worker) {
        job_release(&(*task)->job);
    } else if (*task) {
        destroy_load(&(*task)->job);
    }
    *task = NULL;
}

sound_loader *loader_create(tr_audio *audio, bool threaded) {
    sound_loader *self = calloc(1, sizeof *self);
    if (self) {
        self->audio = audio;
        self->worker = threaded ? worker_create() : NULL;
        self->first = start(self, run_first, NULL);
    }
    return self;
}

void loader_destroy(sound_loader *self) {
    if (self) {
        drop(&self->stage);
        drop(&self->menu);
        drop(&self->first);
        worker_destroy(self->worker);
        tr_bank_destroy(self->shipped);
        free(self);
    }
}

void loader_start_menu(sound_loader *self) {
    if (!self->menu) {
        self->menu = start(self, run_menu, NULL);
    }
}

void loader_start_stage(sound_loader *self, const tr_document *document) {
    drop(&self->menu);
    drop(&self->stage);
    self->stage = start(self, run_stage, document);
}

void loader_leave_stage(sound_loader *self) {
    drop(&self->stage);
}

static void pass_on(load *task, tr_report *report) {
    if (is_done(task) && task->report) {
        tr_pass_on_warnings(task->report, report);
        task->report = NULL;
    }
}

void loader_poll(sound_loader *self, tr_report *report) {
    pass_on(self->first, report);
    pass_on(self->menu, report);
    pass_on(self->stage, report);
}

bool loader_is_busy(const sound_loader *self) {
    return self->stage && !is_done(self->stage);
}

const tr_bank *loader_bank(const sound_loader *self) {
    const load *stage = is_done(self->stage) ? self->stage : NULL;
    if (stage && (stage->stage_bank || stage->world_bank)) {
        return stage->stage_bank ? stage->stage_bank : stage->world_bank;
    }
    return is_done(self->first) ? self->shipped : NULL;
}
