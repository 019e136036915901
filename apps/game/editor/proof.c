#include "editor/proof.h"

#include <stdlib.h>
#include <string.h>
#include <trundle/replay.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "format/write/naming.h"
#include "platform/window.h"

#define SEARCH_SECONDS 45.0 /* for a first finish */
#define POLISH_SECONDS 8.0  /* for faster ones after it */

static bool is_over(void *context) {
    proof *self = context;
    return job_is_released(&self->job) || atomic_load(&self->satisfied) ||
           platform_seconds() - self->started > SEARCH_SECONDS + POLISH_SECONDS;
}

static void search(proof *self, tr_autopilot *pilot) {
    const tr_autopilot_status *status = tr_autopilot_get_status(pilot);
    double last = platform_seconds();
    double share = 0;
    double pace = 1 / SEARCH_SECONDS;
    while (share < 1 && !is_over(self) && tr_autopilot_work(pilot)) {
        double now = platform_seconds();
        share += (now - last) * pace;
        last = now;
        if (status->inputs && !self->progress.best_ms) {
            pace = (1 - share) / POLISH_SECONDS;
        }
        pthread_mutex_lock(&self->lock);
        self->progress = (proof_progress){
            (float)fmin(share, 1), status->inputs ? status->time_ms : 0, true, status->farthest};
        pthread_mutex_unlock(&self->lock);
    }
    tr_input *kept =
        status->inputs ? tr_list_grow(&self->inputs, status->ticks, sizeof *kept) : NULL;
    if (kept) {
        memcpy(kept, status->inputs, status->ticks * sizeof *kept);
    }
}

static void run(job *task) {
    proof *self = (proof *)task;
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    tr_autopilot_options options = {.threads =
                                        cores > 2 ? (uint32_t)fmin((double)cores - 1, 16) : 1,
                                    .cautious = true,
                                    .route = self->loaded.document->route,
                                    .route_count = self->loaded.document->route_count,
                                    .gives_up = is_over,
                                    .context = self};
    self->started = platform_seconds();
    tr_autopilot *pilot = tr_autopilot_create(self->loaded.stage, &options);
    if (pilot) {
        search(self, pilot);
    }
    tr_autopilot_destroy(pilot);
}

static void destroy(job *task) {
    proof *self = (proof *)task;
    tr_loaded_release(&self->loaded);
    tr_list_release(&self->inputs);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

proof *proof_start(worker *by, tr_loaded loaded) {
    proof *self = malloc(sizeof *self);
    if (!self) {
        tr_loaded_release(&loaded);
        return NULL;
    }
    *self = (proof){.job = {.run = run, .destroy = destroy},
                    .loaded = loaded,
                    .lock = PTHREAD_MUTEX_INITIALIZER};
    worker_post(by, &self->job);
    return self;
}

proof_progress proof_look(proof *self) {
    pthread_mutex_lock(&self->lock);
    proof_progress progress = self->progress;
    pthread_mutex_unlock(&self->lock);
    return progress;
}

void proof_set_medals(proof *self, model *stage) {
    source *json = &stage->json;
    tr_medals medals = tr_medals_from_run(proof_look(self).best_ms);
    for (tr_medal medal = TR_MEDAL_GOLD; medal > TR_MEDAL_NONE; medal--) {
        source_set(json, ROOT,
                   tr_print(&json->scratch, "metadata.medals.%s", tr_medal_names[medal]),
                   source_numeral(json, medals.time_ms[medal] / 1000.0));
    }
}

bool proof_write_replay(const proof *self, tr_report *report) {
    const tr_stage *stage = self->loaded.stage;
    const tr_document *document = self->loaded.document;
    const tr_input *inputs = self->inputs.items;
    tr_state *state = tr_state_create(stage, NULL);
    tr_recorder *recorder =
        state ? tr_recorder_create(stage, state, tr_text_choose(&document->metadata.name, "en"))
              : NULL;
    const uint8_t *bytes = NULL;
    size_t size = 0;
    char path[PATH_SIZE];
    if (recorder) {
        tr_recorder_mark(recorder, TR_MARK_AUTOPILOT);
        for (size_t tick = 0; tick < self->inputs.count; tick++) {
            tr_step(stage, state, &inputs[tick], NULL);
            tr_recorder_add(recorder, stage, state, &inputs[tick]);
        }
    }
    bool written = recorder && tr_recorder_drain(recorder, &bytes, &size) &&
                   join_path(path, document->folder, "author.replay") &&
                   replace_file(path, bytes, size, report);
    tr_recorder_destroy(recorder);
    tr_state_destroy(state);
    return written;
}
