/* The play screen: it opens a stage, holds the clock for the intro and the countdown, runs as many
 * whole ticks as real time has earned, and decides what follows an outcome. */
#include <string.h>

#include "common/stage_finder.h"
#include "common/terminal.h"
#include "screens/play/session.h"
#include "screens/play/venue.h"
#include "shell/leaderboards.h"

#define READY_SECONDS 0.9
#define BREATH_SECONDS 0.8
#define DEAF_SECONDS 0.25F /* after an outcome, so that a late press skips nothing */
#define GOAL_SECONDS 2.8F  /* until the arcade moves on */
#define LOSS_SECONDS 2.0F

static const screen_kind play_screen;

session *session_on_top(const game *owner) {
    return strcmp(game_screen(owner), play_screen.name) == 0 ? game_screen_state(owner) : NULL;
}

const record *session_record(const session *self) {
    return records_find(self->request.unrecorded ? NULL : self->owner->records, RECORD_STAGE,
                        tr_stage_get_facts(self->place.stage)->hash);
}

static void note_result(void *context, const attempt_result *result) {
    session *self = context;
    game *owner = self->owner;
    run_result run = {.kind = RECORD_STAGE,
                      .hash = tr_stage_get_facts(self->place.stage)->hash,
                      .finished = result->player.phase == TR_PHASE_GOAL,
                      .assisted = result->marks != 0,
                      .time_ms = result->player.time_ms,
                      .score = result->player.score,
                      .replay = result->replay};
    tr_report *report = tr_report_create();
    self->verdict = records_submit(self->request.unrecorded ? NULL : owner->records, &run, report);
    game_tell_of_saving(owner, report);
    if (run.finished && self->request.path && !self->request.unrecorded) {
        leaderboards_note_run(owner, result->replay);
    }
    if (self->verdict.improved[BY_TIME]) {
        self->ghost.beaten = true;
        fprintf(owner->log, "New record: %.3f s\n", (double)run.time_ms / 1000);
    }
    if (!*result->replay && !self->request.unrecorded && (*self->last.replay || !self->attempts)) {
        game_toast(owner, ICON_WARNING, translate("play.replay_not_saved"));
    }
    self->last = *result;
    self->attempts++;
    self->cheered = false;
    if (self->request.attempt_ended) {
        self->request.attempt_ended(self->request.context, result, &self->request.standing);
    }
}

static uint32_t wanted_rules(const game *owner) {
    return owner->settings.assists.no_timer ? TR_RULE_NO_TIMER : 0;
}

bool session_open_attempt(session *self) {
    const char *title = tr_arena_string(&self->arena, displayed_name(self->place.document));
    attempt_setup setup = {.stage = self->place.stage,
                           .rules = wanted_rules(self->owner),
                           .title = self->request.unrecorded ? NULL : title,
                           .log = self->owner->log,
                           .ended = note_result,
                           .context = self};
    bool opened = attempt_open(&self->attempt, &setup);
    self->attempt.motion.balls[0].character = character_named(self->owner->settings.character);
    return opened;
}

void session_hold(session *self, holdup reason) {
    if (reason == HOLDUP_READY) {
        sound_ready(self->owner->sound);
    }
    self->holdup = reason;
    self->held_seconds = 0;
    self->ahead = 0;
}

void session_note(session *self, const char *text) {
    (void)snprintf(self->note, sizeof self->note, "%s", text);
    self->noted_at = self->owner->seconds;
}

void session_leave(session *self, play_exit how) {
    self->exit = how;
    game_pop_to(self->owner, self);
    game_pop(self->owner);
}

bool session_retry_costs(const session *self) {
    const play_standing *standing = &self->request.standing;
    return self->request.mode == PLAY_ARCADE && !standing->endless_lives && !standing->bonus &&
           self->attempt.running;
}

void session_retry(session *self) {
    if (session_retry_costs(self)) {
        session_note(self, translate("play.life_lost"));
    }
    attempt_finish(&self->attempt);
    if (self->request.standing.last_try) {
        session_leave(self, session_phase(self) == TR_PHASE_GOAL ? PLAY_ONWARD : PLAY_NO_TRIES);
        return;
    }
    attempt_restart(&self->attempt);
    if (wanted_rules(self->owner) != self->attempt.setup.rules) {
        tools_release(&self->tools); /* a savestate holds the rules that it was made under */
        attempt_close(&self->attempt);
        if (!session_open_attempt(self)) {
            session_leave(self, PLAY_LEFT);
            return;
        }
    }
    if (self->ghost.beaten && self->ghost.kind == GHOST_BEST) {
        ghost_choose(self, GHOST_BEST, NULL);
    }

    self->earlier_score = self->request.standing.score;
    tools_reset(&self->tools);
    ghost_keep_up(self);
    sound_retry(self->owner->sound);
    session_hold(self, session_has_tools(self) ? HOLDUP_BREATH : HOLDUP_READY);
}

void session_tick(session *self) {
    game *owner = self->owner;
    motion *run = &self->attempt.motion;
    bool helped = self->attempt.setup.rules || owner->settings.assists.game_speed < 1 ||
                  self->request.standing.endless_lives;
    attempt_mark(&self->attempt, self->request.marks | (helped ? TR_MARK_ASSISTED : 0));
    if (run->ticks == 0) {
        sound_go(owner->sound);
    }
    self->steered |= self->stick.x || self->stick.y;
    attempt_step(&self->attempt, self->stick);
    sound_tick(owner->sound, run->current, &run->events, NULL);
    rumble_for(owner, run, 0, -1);
}

static bool is_confirmed(const input_frame *frame) {
    return frame->pressed[ACTION_CONFIRM] || frame->hit[CONTROL_MOUSE_LEFT];
}

/* Returns the part of `seconds` that is left for play. */
static double wait_out(session *self, double seconds) {
    static const double lengths[] = {[HOLDUP_INTRO] = INTRO_SECONDS,
                                     [HOLDUP_READY] = READY_SECONDS,
                                     [HOLDUP_BREATH] = BREATH_SECONDS};
    const input_frame *frame = &self->owner->input;
    holdup reason = self->holdup;
    if (reason == HOLDUP_NONE) {
        return seconds;
    }
    bool skipped = reason == HOLDUP_INTRO ? is_confirmed(frame) : frame->pressed[ACTION_CONFIRM];
    skipped |= reason == HOLDUP_BREATH &&
               (self->stick.x || self->stick.y || session_phase(self) != TR_PHASE_PLAYING);
    self->held_seconds += seconds;
    double over = self->held_seconds - lengths[reason];
    if (!skipped && over < 0) {
        return 0;
    }
    session_hold(self, reason == HOLDUP_INTRO ? HOLDUP_READY : HOLDUP_NONE);
    if (reason == HOLDUP_INTRO) {
        return 0;
    }
    return skipped ? seconds : over;
}

/* Returns whether the attempt was left behind. */
static bool follow_outcome(session *self) {
    const input_frame *frame = &self->owner->input;
    bool won = session_phase(self) == TR_PHASE_GOAL;
    bool arcade = self->request.mode == PLAY_ARCADE;
    float age = motion_moment(&self->attempt.motion, 0).since_end;
    if (won && age >= RESULT_CHEER_AT && !self->cheered) {
        self->cheered = true;
        if (self->verdict.improved[BY_TIME] || session_medal(self)) {
            sound_menu(self->owner->sound,
                       self->verdict.improved[BY_TIME] ? SOUND_MENU_RECORD : SOUND_MENU_MEDAL);
        }
    }
    bool asked = frame->pressed[ACTION_CONFIRM] && age >= DEAF_SECONDS;
    if (!asked && !(arcade && age >= (won ? GOAL_SECONDS : LOSS_SECONDS))) {
        return false;
    }
    if (won && (self->request.has_next || arcade)) {
        session_leave(self, PLAY_ONWARD);
    } else {
        session_retry(self);
    }
    return true;
}

static void read_stick(session *self) {
    game *owner = self->owner;
    bool steering = session_phase(self) == TR_PHASE_PLAYING && !self->tools.frozen &&
                    self->holdup != HOLDUP_INTRO && !self->bar.held;
    self->stick = steering ? game_steer(owner) : owner->input.stick;
    if (self->tools.frozen) {
        self->stick = stick_merge(self->stick, self->tools.pinned);
    }
}

static void update(game *owner, void *state, double seconds) {
    session *self = state;
    input_frame *frame = &owner->input;
    toolbar_poll(&self->bar, frame, seconds);
    if (frame->pressed[ACTION_PAUSE] && self->request.from_editor) {
        session_leave(self, PLAY_LEFT);
        return;
    }
    bool absent = (frame->interrupted || frame->away) && !self->reload.waiting;
    if (frame->pressed[ACTION_PAUSE] || absent) {
        pause_open(self);
        return;
    }
    if (reload_update(self, seconds) || reload_waits(self)) {
        return;
    }
    owner->settings.show_minimap ^= frame->pressed[ACTION_MINIMAP];
    if (frame->pressed[ACTION_GHOST]) {
        int next = ((int)self->ghost.kind - GHOST_NONE + 1) % ghost_choices(self);
        ghost_prefer(self, GHOST_NONE + (ghost_kind)next);
        session_note(self, TRANSLATE("play.ghost_is", "ghost", ghost_label(self)));
    }
    if (frame->pressed[ACTION_RETRY] && !self->tools.flight.on) {
        session_retry(self);
        return;
    }
    if (session_phase(self) != TR_PHASE_PLAYING && !self->tools.flight.on && follow_outcome(self)) {
        return;
    }
    read_stick(self);
    double speed = session_has_tools(self) ? tools_update(self, seconds) : 1;
    speed *= session_phase(self) == TR_PHASE_PLAYING ? owner->settings.assists.game_speed : 1;
    sound_pause(owner->sound, speed == 0);
    if (speed > 0) {
        sound_speed(owner->sound, (float)speed);
        uint32_t due = ticks_due(&self->ahead, wait_out(self, seconds) * speed);
        for (; due > 0; due--) {
            session_tick(self);
        }
    }
    ghost_keep_up(self);
}

static void draw_world(game *owner, void *state) {
    const session *self = state;
    sight view = session_sight(self);
    sight_draw(owner, &self->place, &view);
}

static void draw(game *owner, void *state) {
    (void)owner;
    overlay_draw(state);
    reload_draw(state);
}

static void release(session *self) {
    reload_release(&self->reload);
    attempt_close(&self->attempt);
    tools_release(&self->tools);
    playback_close(&self->ghost.run);
    venue_close(&self->place);
    tr_arena_release(&self->arena);
}

static void close_screen(game *owner, void *state) {
    session *self = state;
    venue_end_sound(owner);
    window_set_title(owner->window, "Trundle");
    release(self);
    if (self->request.closed) {
        self->request.closed(self->request.context, self->exit);
    }
}

static const screen_kind play_screen = {.name = "play",
                                        .update = update,
                                        .draw_world = draw_world,
                                        .draw = draw,
                                        .close = close_screen};

static const char *keep(session *self, const char *text) {
    return text ? tr_arena_string(&self->arena, text) : NULL;
}

/* The terminal gets every warning, and the screen the first that is no mere note of an import. */
static void show_warnings(game *owner, const tr_report *problems) {
    print_report(owner->log, problems);
    fflush(owner->log);
    for (size_t index = 0; index < tr_report_count(problems); index++) {
        const tr_problem *problem = tr_report_problem(problems, index);
        if (strcmp(problem->id, "not_converted") != 0) {
            game_toast(owner, ICON_WARNING, TRANSLATE("play.warning", "message", problem->message));
            return;
        }
    }
}

static bool prepare(session *self, tr_report *problems) {
    play_request *request = &self->request;
    request->path = keep(self, request->path);
    request->caption = keep(self, request->caption);
    request->ghost_file = keep(self, request->ghost_file);
    self->earlier_score = request->standing.score;
    if (!venue_open(&self->place, request->loaded, request->path, problems) ||
        !session_open_attempt(self)) {
        return false;
    }
    if (request->ghost == GHOST_FILE) {
        return ghost_choose(self, GHOST_FILE, problems);
    }
    ghost_kind preferred = GHOST_NONE + (ghost_kind)self->owner->settings.ghost;
    ghost_choose(self, request->ghost == GHOST_PREFERRED ? preferred : request->ghost, NULL);
    return true;
}

bool play_open(game *owner, const play_request *request, tr_report *report) {
    session made = {owner, *request, .holdup = request->from_editor ? HOLDUP_BREATH : HOLDUP_INTRO};
    tr_report *problems = tr_report_create();
    tr_report_append(problems, request->warnings);
    session *self =
        problems && prepare(&made, problems) ? game_push(owner, &play_screen, sizeof made) : NULL;
    if (self) {
        *self = made;
        self->attempt.setup.context = self;
        show_warnings(owner, problems);
        if (request->path && !request->unrecorded) {
            remember_stage(self->place.stage, request->path);
        }
        window_set_title(owner->window,
                         format_text("%.200s - Trundle", displayed_name(self->place.document)));
        venue_begin_sound(owner, &self->place, &self->attempt.motion, 0);
        renderer_warm_up(owner->renderer);
        reload_start(self);
    } else {
        tr_report_append(report, problems);
        release(&made);
    }
    tr_report_destroy(problems);
    return self != NULL;
}
