#include "screens/race/heat.h"

#include "rollback/veil.h"

#define RESPAWN_TICKS 150

bool heat_open(heat *self, const tr_loaded *loaded, tr_report *report) {
    *self = (heat){0};
    return venue_open(&self->place, loaded, NULL, report) &&
           motion_create(&self->idle, loaded->stage, NULL);
}

static void forget_match(heat *self) {
    motion_release(&self->run);
    tr_state_destroy(self->confirmed);
    tr_state_destroy(self->veiled);
    *self = (heat){.place = self->place, .idle = self->idle};
}

void heat_close(heat *self) {
    forget_match(self);
    motion_release(&self->idle);
    venue_close(&self->place);
}

bool heat_begin(heat *self, tr_options options) {
    const tr_stage *stage = self->place.stage;
    forget_match(self);
    if (!stage) {
        return false;
    }
    self->confirmed = tr_state_create(stage, &options);
    self->veiled = tr_state_create(stage, &options);
    return self->confirmed && self->veiled && motion_create(&self->run, stage, &options);
}

tr_player heat_player(const heat *self, uint32_t seat) {
    return tr_state_player(self->place.stage, self->confirmed, seat);
}

static void confirm(heat *self, const tr_state *confirmed) {
    for (uint32_t seat = 0; seat < self->run.players; seat++) {
        if (tr_state_player(self->place.stage, confirmed, seat).phase !=
            heat_player(self, seat).phase) {
            self->phase_ticks[seat] = 0;
        }
    }
    tr_state_copy(self->confirmed, confirmed);
}

void heat_show(heat *self, tr_change change, const tr_state *predicted, const tr_state *confirmed,
               const tr_events *events) {
    confirm(self, confirmed);
    uint32_t held = tr_veil(self->place.stage, self->veiled, predicted, confirmed);
    if (change != TR_CHANGE_STEP) {
        (change == TR_CHANGE_JUMP ? motion_jump : motion_correct)(&self->run, self->veiled);
        return;
    }
    motion_feed(&self->run, self->veiled, events);
    self->over_ticks += self->over;
    for (uint32_t seat = 0; seat < self->run.players; seat++) {
        roller *ball = &self->run.balls[seat];
        self->phase_ticks[seat]++;
        if (held >> seat & 1) { /* the simulation has stopped it, so it coasts in the picture */
            ball->offset = along(ball->offset, to_vec3(ball->after.velocity), TICK_SECONDS);
        }
    }
}

bool heat_has_fallen(const heat *self, uint32_t seat) {
    tr_phase phase = self->run.balls[seat].after.phase;
    return phase == TR_PHASE_FALLOUT || phase == TR_PHASE_CRUSHED;
}

tr_input heat_respawn(const heat *self, uint32_t seat, tr_input stick, bool asked) {
    bool due = asked || self->phase_ticks[seat] >= RESPAWN_TICKS;
    stick.buttons = due && heat_has_fallen(self, seat) ? TR_BUTTON_RESPAWN : 0;
    return stick;
}
