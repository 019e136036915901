#include "screens/play/attempt.h"

#include <inttypes.h>
#include <string.h>

#include "common/terminal.h"
#include "profile/replays.h"

bool attempt_open(attempt *self, const attempt_setup *setup) {
    tr_options options = {.rules = setup->rules};
    *self = (attempt){.setup = *setup};
    return motion_create(&self->motion, setup->stage, &options) &&
           timeline_create(&self->timeline, setup->stage, &options);
}

void attempt_close(attempt *self) {
    attempt_finish(self);
    motion_release(&self->motion);
    timeline_release(&self->timeline);
}

uint32_t attempt_tick(const attempt *self) {
    return timeline_length(&self->timeline);
}

/* Prints the report, and destroys it. */
static void log_problems(const attempt *self, tr_report *report) {
    if (report) {
        print_report(self->setup.log, report);
    }
    tr_report_destroy(report);
    fflush(self->setup.log);
}

static void open_writer(attempt *self, const tr_state *start, tr_report *report) {
    self->writer =
        replay_writer_open(self->replay, self->setup.stage, start, self->setup.title, report);
    replay_writer_mark(self->writer, self->marks);
    if (!self->writer) {
        self->replay[0] = '\0';
    }
}

static void close_writer(attempt *self, const tr_state *last, tr_report *report) {
    if (!replay_writer_close(self->writer, last, report) && !self->spliced) {
        self->replay[0] = '\0';
    }
    self->writer = NULL;
}

static void begin(attempt *self) {
    FILE *log = self->setup.log;
    self->running = true;
    self->spliced = attempt_tick(self) > 0;
    self->replay[0] = '\0';
    if (!self->setup.title) {
        return;
    }
    tr_report *report = tr_report_create();
    if (reserve_replay_path(self->replay, self->setup.title, report)) {
        open_writer(self, timeline_state(&self->timeline, 0), report);
    } else {
        self->replay[0] = '\0';
    }
    if (self->spliced) {
        close_writer(self, timeline_state(&self->timeline, 0), NULL);
    }
    fputs(*self->replay ? "Recording " : "This attempt is not being recorded:", log);
    print_escaped(log, self->replay);
    fputc('\n', log);
    log_problems(self, report);
}

static void write_again(attempt *self, tr_report *report) {
    const timeline *line = &self->timeline;
    tr_state *state = line->cursor;
    tr_state_restart(line->stage, state);
    self->spliced = false;
    open_writer(self, state, report);
    for (uint32_t tick = 0; tick < timeline_length(line); tick++) {
        tr_step(line->stage, state, timeline_inputs(line, tick), NULL);
        replay_writer_add(self->writer, state, timeline_inputs(line, tick));
    }
    close_writer(self, state, report);
}

void attempt_finish(attempt *self) {
    if (!self->running) {
        return;
    }
    const tr_state *state = self->motion.current;
    tr_report *report = tr_report_create();
    self->running = false;
    if (self->spliced && *self->replay) {
        write_again(self, report);
    }
    close_writer(self, state, report);
    attempt_result result = {self->motion.after, tr_state_tick(state),
                             tr_state_hash(self->setup.stage, state), self->marks, ""};
    memcpy(result.replay, self->replay, sizeof result.replay);
    tr_phase phase = result.player.phase;
    fprintf(self->setup.log, "Ended: %s after %.3f s, score %" PRIu64 "%s\n",
            phase == TR_PHASE_PLAYING ? "stopped" : tr_phase_name(phase),
            (double)result.player.time_ms / 1000, result.player.score,
            self->marks & TR_MARK_ASSISTED ? ", assisted" : "");
    log_problems(self, report);
    if (self->setup.ended) {
        self->setup.ended(self->setup.context, &result);
    }
}

void attempt_step(attempt *self, tr_input input) {
    if (tr_state_ended(self->motion.current)) {
        motion_step(&self->motion, &(tr_input){0});
        return;
    }
    if (!self->running) {
        begin(self);
    }
    if (!timeline_append(&self->timeline, &input, 1)) {
        return;
    }
    motion_step(&self->motion, &input);
    timeline_note(&self->timeline, self->motion.current);
    replay_writer_add(self->writer, self->motion.current, &input);
    if (tr_state_ended(self->motion.current)) {
        attempt_finish(self);
    }
}

void attempt_restart(attempt *self) {
    attempt_finish(self);
    motion_restart(&self->motion);
    timeline_cut(&self->timeline, 0);
    self->marks = 0;
}

void attempt_mark(attempt *self, uint32_t marks) {
    if (marks & ~self->marks && !tr_state_ended(self->motion.current)) {
        self->marks |= marks;
        replay_writer_mark(self->writer, marks);
    }
}

/* The file keeps the run so far, in case the game is killed before it is written again. */
static void leave_the_present(attempt *self) {
    self->marks |= TR_MARK_ASSISTED;
    self->spliced = true;
    replay_writer_mark(self->writer, self->marks);
    close_writer(self, self->motion.current, NULL);
}

void attempt_rewind(attempt *self, uint32_t ticks) {
    uint32_t now = attempt_tick(self);
    if (now == 0 || ticks == 0) {
        return;
    }
    uint32_t wanted = now > ticks ? now - ticks : 0;
    leave_the_present(self);
    timeline_cut(&self->timeline, wanted);
    motion_jump(&self->motion, timeline_state(&self->timeline, wanted));
}

bool attempt_save(attempt *self, savestate *slot) {
    tr_options options = {.rules = self->setup.rules};
    if (tr_state_ended(self->motion.current) ||
        (!slot->motion.stage && !motion_create(&slot->motion, self->setup.stage, &options))) {
        return false;
    }
    attempt_mark(self, TR_MARK_ASSISTED);
    size_t count = attempt_tick(self);
    slot->inputs.count = 0;
    tr_input *inputs = count ? tr_list_grow(&slot->inputs, count, sizeof *inputs) : NULL;
    if (inputs) {
        memcpy(inputs, self->timeline.inputs.items, count * sizeof *inputs);
    }
    motion_copy(&slot->motion, &self->motion);
    slot->filled = inputs || !count;
    return slot->filled;
}

bool attempt_load(attempt *self, const savestate *slot) {
    if (!slot->filled) {
        return false;
    }
    const tr_input *saved = slot->inputs.items;
    uint32_t count = (uint32_t)slot->inputs.count;
    uint32_t shared = 0;
    while (shared < count && shared < attempt_tick(self) &&
           memcmp(saved + shared, timeline_inputs(&self->timeline, shared), sizeof *saved) == 0) {
        shared++;
    }
    leave_the_present(self);
    timeline_cut(&self->timeline, shared);
    if (shared == count || timeline_append(&self->timeline, saved + shared, count - shared)) {
        motion_copy(&self->motion, &slot->motion);
    } else {
        motion_jump(&self->motion, timeline_state(&self->timeline, shared));
    }
    return true;
}

void savestate_release(savestate *slot) {
    motion_release(&slot->motion);
    tr_list_release(&slot->inputs);
    slot->filled = false;
}
