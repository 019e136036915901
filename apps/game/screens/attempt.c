#include "screens/attempt.h"

#include <inttypes.h>

#include "common/stage_finder.h"
#include "common/terminal.h"
#include "profile/replays.h"
#include "screens/display.h"

bool attempt_open(attempt *self, const char *path, FILE *log, attempt_result *result,
                  tr_report *report) {
    *self = (attempt){tr_load(path, report), .path = path, .log = log, .result = result};
    if (!self->loaded.stage) {
        return false;
    }
    self->title = displayed_name(self->loaded.document);
    return motion_create(&self->motion, self->loaded.stage, NULL);
}

/* Prints the report, and destroys it. */
static void log_problems(const attempt *self, tr_report *report) {
    if (report) {
        print_report(self->log, report);
    }
    tr_report_destroy(report);
    fflush(self->log);
}

static void start(attempt *self) {
    tr_report *report = tr_report_create();
    char *replay = self->result->replay;
    self->running = true;
    if (reserve_replay_path(replay, self->title, report)) {
        self->writer = replay_writer_open(replay, self->loaded.stage, self->motion.current,
                                          self->title, report);
    }
    if (self->writer) {
        remember_stage(self->loaded.stage, self->path);
        fputs("Recording ", self->log);
        print_escaped(self->log, replay);
        fputc('\n', self->log);
    } else {
        replay[0] = '\0';
        fputs("This attempt is not being recorded:\n", self->log);
    }
    log_problems(self, report);
}

static void finish(attempt *self) {
    if (!self->running) {
        return;
    }
    tr_report *report = tr_report_create();
    attempt_result *result = self->result;
    if (self->writer && !replay_writer_close(self->writer, self->motion.current, report)) {
        result->replay[0] = '\0';
    }
    self->writer = NULL;
    self->running = false;
    result->player = self->motion.after;
    result->course_time_ms += result->player.time_ms;
    result->ticks = tr_state_tick(self->motion.current);
    result->state_hash = tr_state_hash(self->loaded.stage, self->motion.current);
    tr_phase phase = result->player.phase;
    fprintf(self->log, "Ended: %s after %.3f s, score %" PRIu64 "\n",
            phase == TR_PHASE_PLAYING ? "stopped" : tr_phase_name(phase),
            (double)result->player.time_ms / 1000, result->player.score);
    log_problems(self, report);
}

void attempt_step(attempt *self, tr_input input) {
    if (self->motion.ticks == 0) {
        start(self);
    }
    motion_step(&self->motion, &input);
    if (self->writer) {
        replay_writer_add(self->writer, self->motion.current, &input);
    }
    if (tr_state_ended(self->motion.current)) {
        finish(self);
    }
}

void attempt_restart(attempt *self) {
    finish(self);
    motion_restart(&self->motion);
}

void attempt_close(attempt *self) {
    finish(self);
    motion_release(&self->motion);
    tr_loaded_release(&self->loaded);
}
