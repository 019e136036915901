#include "screens/race/meet.h"

#include <string.h>

#include "common/terminal.h"
#include "screens/browse/common.h"
#include "screens/play/timeline.h"

#define USUAL_STAGE "stages/first-roll"

void meet_start_sound(meet *self) {
    sound_stage heard = venue_sound(&self->heat.place, &self->heat.run, self->views[0].followed);
    heard.neighbours = self->online ? 0 : (1U << self->view_count) - 1;
    sound_begin_stage(self->owner->sound, &heard);
    self->sounding = true;
}

void meet_end_sound(meet *self) {
    if (self->sounding) {
        venue_end_sound(self->owner);
    }
    self->sounding = false;
}

static void forget_stage(void *context) {
    meet *self = context;
    meet_end_sound(self);
    heat_close(&self->heat);
    self->stage_is_new = true;
}

/* The lobby's preview warms the shaders, since a stall at the start would eat the countdown. */
static void prepare_stage(meet *self) {
    if (!self->stage_is_new) {
        return;
    }
    self->stage_is_new = false;
    if (heat_open(&self->heat, &self->party.loaded, self->party.report)) {
        renderer_warm_up(self->owner->renderer);
    } else {
        heat_close(&self->heat);
    }
}

/* The terminal gets every problem, and the screen those that no other part of it tells. */
static void tell_problems(meet *self) {
    tr_report *report = self->party.report;
    for (size_t index = 0; index < tr_report_count(report); index++) {
        if (strcmp(tr_report_problem(report, index)->id, "no_coins") == 0) {
            game_toast(self->owner, ICON_COIN, translate("race.no_coins"));
        }
    }
    if (tr_report_error_count(report) > 0 && !self->link.status.parting && !self->party.stranded) {
        game_toast_report(self->owner, report);
    }
    print_report(self->owner->log, report);
    tr_report_clear(report);
}

static void dress_balls(meet *self) {
    for (uint32_t seat = 0; seat < self->heat.run.players; seat++) {
        const tr_member *member = tr_lobby_seated(&self->lobby, seat);
        if (member) {
            self->heat.run.balls[seat].character = character_named(member->wishes.character);
        }
    }
}

static void tend(game *owner, void *state, double seconds) {
    (void)owner;
    meet *self = state;
    for (uint32_t due = ticks_due(&self->ahead, seconds); due > 0; due--) {
        self->ways->tick(self);
    }
    for (uint32_t index = 0; index < self->view_count; index++) {
        self->views[index].stick = (tr_input){0};
    }
    self->attended = false;
    prepare_stage(self);
    dress_balls(self);
    tell_problems(self);
}

static void draw_world(game *owner, void *state) {
    (void)owner;
    lobby_draw_world(state);
}

static void draw(game *owner, void *state) {
    (void)owner;
    meet *self = state;
    (self->link.status.parting ? parting_draw : lobby_draw)(self);
}

static void close_meet(game *owner, void *state) {
    meet *self = state;
    forget_stage(self);
    if (self->ways->close) {
        self->ways->close(self);
    }
    party_close(&self->party);
    if (self->link.plan.outcome) {
        self->link.plan.outcome->parting = self->link.status.parting;
        memcpy(self->link.plan.outcome->replay, self->party.replay, PATH_SIZE);
    }
    print_report(owner->log, self->party.report);
    tr_report_destroy(self->party.report);
    portraitist_release(&self->faces);
}

meet *meet_open(game *owner, const meet_ways *ways, bool online) {
    static const screen_kind kind = {.name = "lobby",
                                     .tend = tend,
                                     .draw_world = draw_world,
                                     .draw = draw,
                                     .resumed = resume_menu,
                                     .close = close_meet};
    tr_report *report = tr_report_create();
    meet *self = report ? game_push(owner, &kind, sizeof *self) : NULL;
    if (!self) {
        tr_report_destroy(report);
        return NULL;
    }
    self->owner = owner;
    self->ways = ways;
    self->online = online;
    self->party.report = report;
    self->party.replacing = forget_stage;
    self->party.context = self;
    sound_menu_music(owner->sound);
    return self;
}

void meet_leave(meet *self) {
    game_pop_to(self->owner, self);
    game_pop(self->owner);
}

bool meet_choose(meet *self, const char *path, tr_mode mode) {
    char usual[PATH_SIZE] = "";
    return (*path || shipped_path(usual, USUAL_STAGE)) &&
           party_choose(&self->party, *path ? path : usual, mode);
}

bool meet_begin(meet *self, tr_options options) {
    meet_end_sound(self);
    prepare_stage(self);
    self->round = self->lobby.round;
    game_pop_to(self->owner, self);
    if (!heat_begin(&self->heat, options)) {
        return false;
    }
    dress_balls(self);
    for (viewer_seat *view = self->views; view < self->views + self->view_count; view++) {
        view->followed = view->seat == TR_NO_PLAYER ? 0 : view->seat;
    }
    match_open(self);
    return true;
}

static void sound_step(meet *self) {
    const motion *run = &self->heat.run;
    moment heard = motion_follow(run, self->views[0].followed, 1);
    sound_listener ears = {along(heard.anchor, heard.forward, -3), heard.forward, heard.up};
    if (run->ticks == 1) {
        sound_go(self->owner->sound);
    }
    sound_tick(self->owner->sound, run->current, &run->events, &ears);
    for (const viewer_seat *view = self->views; view < self->views + self->view_count; view++) {
        if (view->seat != TR_NO_PLAYER && (self->online || view->device >= SEAT_FIRST_PAD)) {
            rumble_for(self->owner, run, view->seat, view->device);
        }
    }
}

void meet_show(meet *self, tr_change change, const tr_state *predicted, const tr_state *confirmed,
               const tr_events *events) {
    if (!heat_has_begun(&self->heat)) {
        return;
    }
    heat_show(&self->heat, change, predicted, confirmed, events);
    if (self->sounding && change == TR_CHANGE_STEP) {
        sound_step(self);
    } else if (self->sounding && change == TR_CHANGE_JUMP) {
        sound_seek(self->owner->sound);
    }
}

tr_input meet_input(meet *self, viewer_seat *view) {
    bool asked = view->retry;
    view->retry = false;
    return heat_has_begun(&self->heat) && view->seat != TR_NO_PLAYER
               ? heat_respawn(&self->heat, view->seat, view->stick, asked)
               : (tr_input){0};
}

bool meet_is_ready(const meet *self) {
    return self->wishes.ready_for == self->lobby.round + 1;
}

void meet_set_ready(meet *self, bool ready) {
    if (self->online) {
        self->wishes.ready_for = ready ? self->lobby.round + 1 : 0;
        online_send_wishes(self);
    } else if (ready) {
        self->ways->start(self);
    }
}

void meet_watch_replay(meet *self) {
    meet_end_sound(self);
    watch_or_tell(self->owner, self->party.replay, NULL);
}
