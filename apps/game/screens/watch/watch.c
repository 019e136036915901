/* The viewer's screen and its controls. */
#include "screens/watch/watch.h"

#include "screens/watch/viewer.h"

#define SLOWEST (-3)
#define FASTEST 3

/* A stage that the last run had too is kept. */
static bool load_run(viewer *self, uint32_t index, const tr_loaded *stage, tr_report *report) {
    const reel_run *all = self->reel.runs;
    playback_close(&self->run);
    if (!self->place.scene || all[index].stage != all[self->shown].stage) {
        venue_close(&self->place);
        if (!venue_open(&self->place, stage, all[index].stage, report)) {
            return false;
        }
        renderer_warm_up(self->owner->renderer);
    }
    self->shown = index;
    self->ahead = 0;
    if (!playback_open(&self->run, self->place.stage, all[index].replay, report)) {
        return false;
    }
    if (self->run.motion.players == 1) {
        self->run.motion.balls[0].character = character_named(self->owner->settings.character);
    }
    return true;
}

static void begin_sound(viewer *self) {
    venue_begin_sound(self->owner, &self->place, &self->run.motion, self->player);
}

/* Leaves the viewer if that run cannot be shown. */
static bool show_run(viewer *self, uint32_t index) {
    tr_report *report = tr_report_create();
    sound_end_stage(self->owner->sound);
    bool loaded = load_run(self, index, NULL, report);
    if (loaded) {
        self->player = 0;
        begin_sound(self);
    } else {
        game_toast_report(self->owner, report);
        game_pop(self->owner);
    }
    tr_report_destroy(report);
    return loaded;
}

static void seek(viewer *self, int64_t tick) {
    uint32_t length = self->run.facts.ticks;
    if (tick < length || tick > self->run.motion.ticks) {
        playback_seek(&self->run, tick > 0 ? (uint32_t)tick : 0);
        sound_seek(self->owner->sound);
    }
}

/* The seek bar ends at the outcome, so going back from the flourish starts there. */
static void skip(viewer *self, int way) {
    int64_t tick = self->run.motion.ticks;
    tick = way < 0 && tick > self->run.facts.ticks ? self->run.facts.ticks : tick;
    seek(self, tick + (int64_t)way * (self->paused ? 1 : TR_TICKS_PER_SECOND));
}

static void scrub(viewer *self) {
    const input_frame *frame = &self->owner->input;
    bool grabbed = frame->hit[CONTROL_MOUSE_LEFT] && self->track.width > 0 &&
                   rect_holds(rect_inset(self->track, -12, 0), frame->pointer.position);
    self->scrubbing = grabbed || (self->scrubbing && frame->down[CONTROL_MOUSE_LEFT]);
    if (self->scrubbing) {
        float share = glm_clamp_zo((frame->pointer.position.x - self->track.x) / self->track.width);
        playback_seek(&self->run, (uint32_t)lround((double)share * self->run.facts.ticks));
        sound_seek(self->owner->sound);
    }
}

/* To another attempt of a course, or another player of a race. False if the viewer was left. */
static bool turn_over(viewer *self, int way) {
    uint32_t count = self->reel.count;
    uint32_t players = self->run.motion.players;
    if (count > 1) {
        return show_run(self, (self->shown + count + (uint32_t)way) % count);
    }
    for (uint32_t tried = 1; tried < players; tried++) {
        uint32_t seat = (self->player + (way < 0 ? players - tried : tried)) % players;
        if (self->run.motion.balls[seat].after.phase != TR_PHASE_ABSENT) {
            self->player = seat;
            begin_sound(self);
            break;
        }
    }
    return true;
}

/* False if the viewer was left. */
static bool obey(viewer *self) {
    const input_frame *frame = &self->owner->input;
    if (frame->pressed[ACTION_BACK]) {
        sound_menu(self->owner->sound, SOUND_MENU_BACK);
        game_pop(self->owner);
        return false;
    }
    if (frame->pressed[ACTION_PLAY_PAUSE]) {
        self->paused = !self->paused;
        if (!self->paused && self->run.motion.ticks == self->run.end) {
            playback_seek(&self->run, 0);
            sound_retry(self->owner->sound);
        }
    }
    if (frame->repeated[ACTION_LEFT] != frame->repeated[ACTION_RIGHT]) {
        skip(self, frame->repeated[ACTION_LEFT] ? -1 : 1);
    }
    self->pace += frame->pressed[ACTION_FASTER] && self->pace < FASTEST;
    self->pace -= frame->pressed[ACTION_SLOWER] && self->pace > SLOWEST;
    int way = frame->pressed[ACTION_NEXT_TAB] - frame->pressed[ACTION_PREVIOUS_TAB];
    return !way || turn_over(self, way);
}

static sound_listener ears_of(const viewer *self) {
    camera lens = viewer_sight(self).camera;
    mat4s pose = glms_mat4_inv(lens.view);
    return (sound_listener){glms_vec3(pose.col[3]), glms_vec3_negate(glms_vec3(pose.col[2])),
                            glms_vec3(pose.col[1])};
}

static void play_on(viewer *self, double seconds) {
    motion *run = &self->run.motion;
    for (uint32_t due = ticks_due(&self->ahead, seconds); due > 0; due--) {
        if (playback_step(&self->run)) {
            sound_listener ears = self->flight.on ? ears_of(self) : (sound_listener){0};
            sound_tick(self->owner->sound, run->current, &run->events,
                       self->flight.on ? &ears : NULL);
        } else if (self->shown + 1 < self->reel.count) {
            show_run(self, self->shown + 1);
            return;
        } else {
            self->paused = true;
            return;
        }
    }
}

static void update(game *owner, void *state, double seconds) {
    viewer *self = state;
    input_frame *frame = &owner->input;
    bool busy = self->paused || self->flight.on || self->scrubbing || frame->pointer.moved ||
                frame->first_hit != CONTROL_NONE;
    self->idle_seconds = busy ? 0 : self->idle_seconds + seconds;
    toolbar_poll(&self->bar, frame, seconds);
    scrub(self);
    owner->settings.show_minimap ^= frame->pressed[ACTION_MINIMAP];
    owner->settings.show_inputs ^= frame->pressed[ACTION_INPUT_DISPLAY];
    if (frame->repeated[ACTION_FRAME_STEP]) {
        self->paused = true;
        skip(self, 1);
    }
    if (frame->pressed[ACTION_FREE_CAMERA] || (self->flight.on && frame->pressed[ACTION_BACK])) {
        moment now = motion_follow(&self->run.motion, self->player, 1);
        flight_toggle(&self->flight, owner, &now);
    } else if (self->flight.on) {
        flight_steer(&self->flight, frame, self->bar.held || self->scrubbing, seconds);
    } else if (!obey(self)) {
        return;
    }
    sound_pause(owner->sound, self->paused || self->scrubbing);
    sound_speed(owner->sound, ldexpf(1, self->pace));
    if (!self->paused && !self->scrubbing) {
        play_on(self, ldexp(seconds, self->pace));
    }
}

static void draw_world(game *owner, void *state) {
    const viewer *self = state;
    sight view = viewer_sight(self);
    sight_draw(owner, &self->place, &view);
}

static void draw(game *owner, void *state) {
    (void)owner;
    deck_draw(state);
}

static void release(viewer *self) {
    playback_close(&self->run);
    venue_close(&self->place);
    reel_close(&self->reel);
}

static void close_screen(game *owner, void *state) {
    venue_end_sound(owner);
    release(state);
}

static bool open_viewer(game *owner, const char *path, const char *source, const tr_loaded *stage,
                        tr_report *report) {
    static const screen_kind watch_screen = {.name = "watch",
                                             .update = update,
                                             .draw_world = draw_world,
                                             .draw = draw,
                                             .close = close_screen};
    viewer made = {.owner = owner};
    bool ready =
        reel_open(&made.reel, path, source, !stage, report) && load_run(&made, 0, stage, report);
    viewer *self = ready ? game_push(owner, &watch_screen, sizeof made) : NULL;
    if (!self) {
        release(&made);
        return false;
    }
    *self = made;
    begin_sound(self);
    return true;
}

bool watch_open(game *owner, const char *replay_path, const char *stage_path, tr_report *report) {
    return open_viewer(owner, replay_path, stage_path, NULL, report);
}

bool watch_open_on(game *owner, const char *replay_path, const tr_loaded *stage,
                   tr_report *report) {
    return open_viewer(owner, replay_path, NULL, stage, report);
}
