#include "screens/play.h"

#define FIRST_COUNTDOWN 1.4 /* s */
#define RETRY_COUNTDOWN 0.4
#define LONGEST_FRAME 0.25 /* s: after a longer stall the game slows down, and does not leap */

typedef struct game {
    const play_options *options;
    attempt_result *result;
    tr_report *report;
    display display;
    controls input;
    size_t stage_index;
    attempt attempt;
    scene *scene;
    double countdown;    /* seconds until the first tick */
    bool approaching;    /* the camera flies in during this countdown */
    double ahead;        /* ticks earned and not yet run; under 1 between frames */
    double idle_seconds; /* spent unpaused */
    double last_frame;   /* the clock then; 0 to start afresh */
    bool paused, quitting;
} game;

static void leave_stage(game *self) {
    scene_destroy(self->scene);
    self->scene = NULL;
    attempt_close(&self->attempt);
}

static bool load_stage(game *self, size_t index) {
    self->stage_index = index;
    return attempt_open(&self->attempt, self->options->stages[index], self->options->log,
                        self->result, self->report);
}

static void start_countdown(game *self, bool first) {
    self->countdown = first ? FIRST_COUNTDOWN : RETRY_COUNTDOWN;
    self->approaching = first;
    self->ahead = 0;
    self->paused = false;
}

static bool show_stage(game *self) {
    char title[256];
    (void)snprintf(title, sizeof title, "%.200s - Trundle", self->attempt.title);
    window_set_title(self->display.window, title);
    self->scene =
        scene_create(self->attempt.loaded.document, self->attempt.loaded.stage, self->report);
    renderer_warm_up(self->display.renderer);
    start_countdown(self, true);
    self->last_frame = 0;
    return self->scene != NULL;
}

static hud_next what_follows(const game *self) {
    size_t count = self->options->stage_count;
    if (count == 1) {
        return HUD_NEXT_NONE;
    }
    return self->stage_index + 1 < count ? HUD_NEXT_STAGE : HUD_NEXT_RESTART;
}

/* A warp skips stages, but never the last one. */
static bool advance(game *self) {
    size_t last = self->options->stage_count - 1;
    size_t next = self->stage_index + self->attempt.motion.after.warp;
    next = next < last ? next : last;
    leave_stage(self);
    if (self->stage_index == last) {
        next = 0;
        self->result->course_time_ms = 0;
    }
    return load_stage(self, next) && show_stage(self);
}

static bool obey(game *self, unsigned commands) {
    tr_phase phase = self->attempt.motion.after.phase;
    bool ended = phase != TR_PHASE_PLAYING;
    bool confirmed = commands & COMMAND_CONFIRM;
    if (commands & COMMAND_FULLSCREEN) {
        window_toggle_fullscreen(self->display.window);
    }
    if (commands & COMMAND_QUIT ||
        (commands & (COMMAND_BACK | COMMAND_LEAVE) && (ended || self->paused))) {
        self->quitting = true;
    } else if (confirmed && phase == TR_PHASE_GOAL && what_follows(self) != HUD_NEXT_NONE) {
        return advance(self);
    } else if (commands & COMMAND_RETRY || (confirmed && ended)) {
        attempt_restart(&self->attempt);
        start_countdown(self, false);
    } else if (self->paused) {
        self->paused = !(commands & (COMMAND_CONFIRM | COMMAND_PAUSE));
    } else if (!ended) {
        self->paused = commands & (COMMAND_BACK | COMMAND_PAUSE | COMMAND_INTERRUPT);
        self->countdown = confirmed ? 0 : self->countdown;
    }
    return true;
}

static void pass_time(game *self, double seconds) {
    const play_driver *driver = &self->options->driver;
    double waited = fmin(seconds, self->countdown);
    self->idle_seconds += seconds;
    self->countdown -= waited;
    self->ahead += (seconds - waited) * TR_TICKS_PER_SECOND;
    while (self->ahead >= 1) {
        uint32_t tick = self->attempt.motion.ticks;
        attempt_step(&self->attempt,
                     driver->stick ? driver->stick(driver->context, tick) : self->input.stick);
        self->ahead--;
    }
}

static bool draw(game *self) {
    target screen = {0};
    window_size(self->display.window, &screen.width, &screen.height);
    moment now = motion_moment(&self->attempt.motion, (float)self->ahead);

    camera view = camera_follow(&now, (float)screen.width / (float)screen.height, NULL);
    if (!renderer_draw(self->display.renderer, &(drawing){self->scene, &now, &view, &screen,
                                                          .seconds = self->idle_seconds})) {
        return false;
    }
    hud overlay = {.stage_name = self->attempt.title,
                   .live = true,
                   .ready = self->countdown > 0,
                   .paused = self->paused,
                   .using_pad = self->input.using_pad,
                   .next = what_follows(self),
                   .course_time_ms = self->result->course_time_ms};
    hud_draw(self->display.canvas, &overlay, &now, screen.width, screen.height);
    window_present(self->display.window);
    return true;
}

static bool run_frame(game *self) {
    const play_driver *driver = &self->options->driver;
    if (!draw(self)) {
        return false;
    }
    double now = platform_seconds();
    double seconds = self->last_frame > 0 ? now - self->last_frame : 0;
    self->last_frame = now;
    renderer_note_frame(self->display.renderer, seconds);
    controls_poll(&self->input);
    if (driver->frame) {
        seconds = driver->frame(driver->context, &self->attempt.motion, &self->input);
    }
    if (!obey(self, self->input.commands)) {
        return false;
    }
    if (!self->paused && !self->quitting) {
        pass_time(self, fmin(seconds, LONGEST_FRAME));
    }
    return true;
}

bool play(const play_options *options, attempt_result *result, tr_report *report) {
    game self = {.options = options, .result = result, .report = report};
    /* The stage comes first, so that a bad one is refused without a window flashing by. */
    bool well = load_stage(&self, 0) &&
                display_open(&self.display, &options->window, options->quality, true, report) &&
                show_stage(&self);
    if (well) {
        controls_start();
    }
    while (well && !self.quitting) {
        well = run_frame(&self);
    }
    leave_stage(&self);
    display_close(&self.display);
    return well;
}
