/* A meet whose matches run on this machine alone. It keeps a lobby as a host would. */
#include "screens/race/split.h"

#include "online/saving.h"
#include "profile/replays.h"
#include "rollback/referee.h"

const char *split_player_name(uint32_t index) {
    return TRANSLATE("race.player", "number", format_text("%u", index + 1));
}

const char *split_device_name(int seat) {
    if (seat < SEAT_FIRST_PAD) {
        return translate(seat == SEAT_KEYS ? "race.first_keys" : "race.other_keys");
    }
    return TRANSLATE("race.pad", "number", format_text("%d", seat - SEAT_FIRST_PAD + 1));
}

const viewer_seat *split_unplugged(const meet *self) {
    for (const viewer_seat *view = self->views; view < self->views + self->view_count; view++) {
        if (view->device >= SEAT_FIRST_PAD && !self->owner->input.seats[view->device].present) {
            return view;
        }
    }
    return NULL;
}

static void close_replay(meet *self) {
    if (self->local.writer &&
        !replay_writer_close(self->local.writer, self->local.state, self->party.report)) {
        *self->party.replay = '\0';
    }
    self->local.writer = NULL;
}

static void close_couch(meet *self) {
    close_replay(self);
    tr_state_destroy(self->local.state);
    self->local.state = NULL;
}

/* As online, points start over with a new choice, unless it is a course's next stage. */
static void follow_choice(meet *self) {
    self->lobby.choice = self->party.choice;
    for (uint32_t index = 0; self->party.choice.place == 0 && index < self->view_count; index++) {
        self->lobby.members[index].points = 0;
    }
}

static void start(meet *self) {
    tr_lobby *lobby = &self->lobby;
    tr_options options = {.players = lobby->seats, .mode = self->party.choice.mode};
    if (!heat_has_begun(&self->heat)) {
        follow_choice(self);
    }
    close_couch(self);
    lobby->round++;
    *self->party.replay = '\0';
    self->local.state = tr_state_create(self->party.loaded.stage, &options);
    lobby->playing = self->local.state && meet_begin(self, options);
    self->heat.countdown = TR_USUAL_COUNTDOWN;
    self->heat.started = true;
}

static void stop(meet *self) {
    if (self->lobby.playing) {
        close_replay(self);
        tr_lobby_award(&self->lobby, self->heat.confirmed);
    }
    self->lobby.playing = false;
    self->heat.over = true;
    self->heat.countdown = 0;
}

static void open_replay(meet *self) {
    party *players = &self->party;
    const char *name = plain_name(players->loaded.document);
    if (reserve_replay_path(players->replay, name, players->report)) {
        self->local.writer = replay_writer_open(players->replay, players->loaded.stage,
                                                self->local.state, name, players->report);
    }
    if (!self->local.writer) {
        *players->replay = '\0';
    }
}

static void step(meet *self) {
    const tr_stage *stage = self->party.loaded.stage;
    tr_state *state = self->local.state;
    bool playing = self->lobby.playing;
    tr_input inputs[MAX_VIEWS] = {0};
    tr_events events;
    for (uint32_t index = 0; playing && index < self->view_count; index++) {
        inputs[index] = meet_input(self, &self->views[index]);
    }
    if (playing && tr_state_tick(state) == 0) {
        open_replay(self);
    }
    tr_step(stage, state, inputs, &events);
    replay_writer_add(self->local.writer, state, inputs);
    meet_show(self, TR_CHANGE_STEP, state, playing ? state : self->heat.confirmed,
              playing ? &events : NULL);
    if (playing && tr_referee_is_over(stage, state)) {
        stop(self);
    }
}

static void tick(meet *self) {
    if (!heat_has_begun(&self->heat)) {
        follow_choice(self);
    } else if (self->attended && self->heat.countdown > 0) {
        self->heat.countdown--;
    } else if (self->attended || self->heat.over) {
        step(self);
    }
}

meet *split_meet_open(game *owner, const split_player *players, uint32_t count) {
    static const meet_ways ways = {tick, start, stop, close_couch};
    meet *self = meet_open(owner, &ways, false);
    if (!self) {
        return NULL;
    }
    self->party.host = true;
    self->lobby.seats = (uint8_t)count;
    self->view_count = count;
    for (uint8_t seat = 0; seat < self->lobby.seats; seat++) {
        tr_member *member = &self->lobby.members[seat];
        *member = (tr_member){.known = true, .present = true, .has_stage = true, .seat = seat};
        tr_copy_text(member->wishes.name, TR_NAME_SIZE, split_player_name(seat));
        tr_copy_text(member->wishes.character, TR_NAME_SIZE,
                     characters[players[seat].character].id);
        self->views[seat] = (viewer_seat){.device = players[seat].device, .seat = seat};
    }
    if (!meet_choose(self, "", TR_MODE_RACE)) {
        game_toast_report(owner, self->party.report);
        meet_leave(self);
        return NULL;
    }
    follow_choice(self);
    return self;
}
