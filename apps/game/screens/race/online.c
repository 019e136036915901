/* A meet whose matches run in a session, as its host or as a guest. */
#include <string.h>
#include <sys/random.h>

#include "common/terminal.h"
#include "rollback/referee.h"
#include "screens/browse/common.h"
#include "screens/dialog.h"
#include "screens/race/meet.h"

#define DEPTH_SHOWN_TICKS 120

/* The same for a whole run of the game, so that a host knows who has come back. */
static uint64_t identity(void) {
    static uint64_t chosen;
    if (!chosen && getentropy(&chosen, sizeof chosen) != 0) {
        chosen = fresh_seed();
    }
    return chosen;
}

void online_send_wishes(meet *self) {
    if (self->party.session) {
        tr_session_wish(self->party.session, &self->wishes);
    }
}

static tr_input give_input(void *context, uint32_t tick) {
    (void)tick;
    meet *self = context;
    return meet_input(self, self->views);
}

static void show(void *context, tr_change change, const tr_state *state, const tr_events *events) {
    meet *self = context;
    const tr_match *match = tr_session_get_status(self->party.session).match;
    meet_show(self, change, state, tr_match_get_status(match).confirmed, events);
}

static void follow_match(meet *self, tr_match_status match) {
    connection *link = &self->link;
    if (link->status.round != self->round) {
        self->views[0].seat = self->lobby.members[self->lobby.you].seat;
        meet_begin(self, tr_state_options(match.confirmed));
        self->round = link->status.round;
    }
    self->heat.countdown = match.countdown;
    self->heat.started = match.started || match.over;
    self->heat.over = match.over;
    link->calm_ticks = match.rollbacks == link->rollbacks ? link->calm_ticks + 1 : 0;
    link->rollbacks = match.rollbacks;
    link->depth = link->calm_ticks < DEPTH_SHOWN_TICKS ? match.depth : 0;
}

static void tell_comings_and_goings(const meet *self, const tr_lobby *next) {
    for (uint32_t index = 0; self->lobby.seats && index < TR_MAX_MEMBERS; index++) {
        const tr_member *before = &self->lobby.members[index];
        const tr_member *after = &next->members[index];
        if (before->present != after->present) {
            sound_menu(self->owner->sound, SOUND_MENU_NOTICE);
        }
        if (before->present != after->present && next->playing) {
            game_toast(self->owner, ICON_PERSON,
                       after->present ? TRANSLATE("race.came", "name", after->wishes.name)
                                      : TRANSLATE("race.went", "name", before->wishes.name));
        }
    }
}

/* Two who have not named themselves may well have the same character's name. */
static void number_namesakes(tr_lobby *shown, const tr_lobby *sent) {
    for (uint32_t index = 1; index < TR_MAX_MEMBERS; index++) {
        const char *name = sent->members[index].wishes.name;
        uint32_t number = 1;
        for (const tr_member *other = sent->members; other < sent->members + index; other++) {
            number += other->known && strcmp(other->wishes.name, name) == 0;
        }
        if (number > 1 && sent->members[index].known) {
            char stem[TR_NAME_SIZE - 3];
            tr_copy_text(stem, sizeof stem, name);
            tr_copy_text(shown->members[index].wishes.name, TR_NAME_SIZE,
                         format_text("%s %u", stem, number));
        }
    }
}

/* Results stay up. Any other screen makes way for the lobby's, which says what happened. */
static void face_parting(meet *self) {
    const heat *shown = &self->heat;
    bool finished = heat_has_begun(shown) && self->link.status.parting != TR_PARTING_DESYNC &&
                    tr_referee_is_over(shown->place.stage, shown->confirmed);
    self->link.parting_told = true;
    sound_menu(self->owner->sound, SOUND_MENU_ERROR);
    if (!finished) {
        meet_end_sound(self);
        game_pop_to(self->owner, self);
    }
}

static void follow_session(meet *self) {
    tr_session_status status = tr_session_get_status(self->party.session);
    if (self->party.host && status.desync.hashes.tick > self->link.status.desync.hashes.tick) {
        game_toast(self->owner, ICON_WARNING,
                   TRANSLATE("race.guest_desync", "name", status.desync.other));
    }
    self->link.status = status;
    if (status.lobby) {
        tr_lobby next = *status.lobby;
        number_namesakes(&next, status.lobby);
        tell_comings_and_goings(self, &next);
        self->lobby = next;
    }
    if (status.match) {
        follow_match(self, tr_match_get_status(status.match));
    }
    if (status.parting && !self->link.parting_told) {
        face_parting(self);
    }
}

static void start(meet *self) {
    if (tr_session_start(self->party.session)) {
        follow_session(self);
    }
}

static void tick(meet *self) {
    if (!self->party.session) {
        return;
    }
    party_update(&self->party, &(tr_match_player){self, give_input, show});
    follow_session(self);
    if (self->party.host && meet_is_ready(self) && tr_lobby_is_ready(&self->lobby)) {
        start(self);
    }
}

static void stop(meet *self) {
    tr_session_stop(self->party.session);
}

static bool connect_party(meet *self) {
    tr_session_description wanted = self->link.plan.session;
    wanted.wishes = self->wishes;
    wanted.password = self->link.password;
    wanted.identity = identity();
    wanted.transport.address = *self->link.address ? self->link.address : NULL;
    return party_open(&self->party, &wanted, self->party.report);
}

void online_rejoin(meet *self) {
    party *players = &self->party;
    players->replacing(self);
    party_close(players);
    players->kept_round = players->noted_desync = 0;
    players->stranded = self->stage_is_new = self->link.parting_told = false;
    self->lobby = (tr_lobby){0};
    self->round = self->wishes.ready_for = 0;
    self->link.status = (tr_session_status){0};
    self->link.status.parting = connect_party(self) ? TR_PARTING_NONE : TR_PARTING_NO_ANSWER;
}

/* A host's address becomes the one to give to friends. */
static void name_own_address(connection *link) {
    if (!*link->address) {
        (void)snprintf(link->address, sizeof link->address, "127.0.0.1");
    } else if (strcmp(link->address, "0.0.0.0") == 0 &&
               !tr_local_address(link->address, sizeof link->address)) {
        (void)snprintf(link->address, sizeof link->address, "localhost");
    }
}

bool online_open(game *owner, const online_plan *plan, tr_report *report) {
    static const meet_ways ways = {tick, start, stop, NULL};
    meet *self = meet_open(owner, &ways, true);
    if (!self) {
        return false;
    }
    const tr_session_description *wanted = &plan->session;
    connection *link = &self->link;
    link->plan = *plan;
    (void)snprintf(link->password, sizeof link->password, "%s",
                   wanted->password ? wanted->password : "");
    tr_copy_text(link->address, sizeof link->address, wanted->transport.address);
    self->party.record = plan->record;
    self->wishes = wanted->wishes;
    if (!*self->wishes.name) {
        tr_copy_text(self->wishes.name, TR_NAME_SIZE, own_name(owner));
    }
    tr_copy_text(self->wishes.character, TR_NAME_SIZE, owner->settings.character);
    self->views[self->view_count++] = (viewer_seat){.device = ANY_DEVICE, .seat = TR_NO_PLAYER};
    if (!connect_party(self) ||
        (wanted->transport.host && !meet_choose(self, plan->path, plan->mode))) {
        tr_report_append(report, self->party.report);
        tr_report_clear(self->party.report);
        meet_leave(self);
        return false;
    }
    follow_session(self);
    if (wanted->transport.host) {
        name_own_address(link);
        fprintf(owner->log, "Hosting on %s port %u\n", link->address, (unsigned)link->status.port);
    }
    return true;
}

void online_open_or_tell(game *owner, online_plan plan) {
    tr_report *report = tr_report_create();
    plan.session.delay = TR_USUAL_DELAY;
    plan.session.countdown = TR_USUAL_COUNTDOWN;
    if (report && !online_open(owner, &plan, report) && tr_report_count(report) > 0) {
        const tr_problem *problem = tr_report_problem(report, 0);
        dialog_request told = {plan.session.transport.host ? "race.cannot_host"
                                                           : "race.cannot_join",
                               .text = problem->message};
        if (strcmp(problem->id, "unknown_address") == 0) {
            told.text = "race.unknown_address";
        } else if (strcmp(problem->id, "cannot_open_port") == 0 && plan.session.transport.host) {
            told.text = "race.port_taken";
        }
        print_report(owner->log, report);
        dialog_open(owner, &told);
    }
    tr_report_destroy(report);
}
