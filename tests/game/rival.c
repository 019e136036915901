#include "game/rival.h"

#include "common/packing.h"
#include "net/parts.h"
#include "screens/play/timeline.h"

static tr_input steer(void *context, uint32_t tick) {
    (void)tick;
    return ((const rival *)context)->stick;
}

static void tend(game *owner, void *state, double seconds) {
    (void)owner;
    rival *self = state;
    for (uint32_t due = ticks_due(&self->ahead, seconds); due && self->session && !self->frozen;
         due--) {
        tr_session_update(self->session, &(tr_match_player){self, steer, NULL});
        if (tr_session_get_status(self->session).wants_stage) {
            tr_session_supply(self->session, self->loaded.stage);
        }
    }
}

void rival_hang_up(game *it, rival *self) {
    tr_transport_hang_up(self->session->transport, 0);
    PLAY_UNTIL(it, self->session->parting)
}

void rival_leave(rival *self) {
    tr_session_close(self->session);
    self->session = NULL;
}

static void close_rival(game *owner, void *state) {
    (void)owner;
    rival *self = state;
    rival_leave(self);
    tr_loaded_release(&self->loaded);
}

rival *rival_open(game *it, const char *name) {
    static const screen_kind kind = {.name = "rival", .tend = tend, .close = close_rival};
    rival *self = game_push(it, &kind, sizeof *self);
    self->loaded = tr_load(write_sprint("sprint"), it->report);
    assert_non_null(self->loaded.stage);
    tr_copy_text(self->wishes.name, TR_NAME_SIZE, name);
    return self;
}

static void connect_rival(rival *self, tr_transport_description transport, const char *password) {
    self->session = tr_session_open(&(tr_session_description){transport, self->wishes, password,
                                                              .seats = 3, .delay = TR_USUAL_DELAY,
                                                              .countdown = TR_USUAL_COUNTDOWN},
                                    NULL);
    assert_non_null(self->session);
}

uint16_t rival_host(rival *self, const char *password) {
    connect_rival(self, (tr_transport_description){.host = true}, password);
    tr_session_choose(self->session, (tr_choice){TR_MODE_RACE, .stage = "Sprint"},
                      self->loaded.stage, pack_stage(&self->loaded, NULL));
    return tr_session_get_status(self->session).port;
}

void rival_join(rival *self, uint16_t port, const char *password) {
    connect_rival(self, (tr_transport_description){.port = port}, password);
}

const tr_lobby *rival_lobby(const rival *self) {
    return tr_session_get_status(self->session).lobby;
}

void rival_get_ready(rival *self) {
    self->wishes.ready_for = rival_lobby(self)->round + 1;
    tr_session_wish(self->session, &self->wishes);
}

tr_match_status match_of(const tr_session *session) {
    return tr_match_get_status(tr_session_get_status(session).match);
}
