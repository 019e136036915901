#include "online/headless.h"

#include <inttypes.h>
#include <time.h>

#include "base/report.h"
#include "common/terminal.h"
#include "rollback/referee.h"

enum {
    FRAME_NANOSECONDS = 1000000000 / TR_TICKS_PER_SECOND,
    /* In frames. */
    WAIT_FOR_MORE = 10 * TR_TICKS_PER_SECOND, /* when all are ready and seats are free */
    WAIT_FOR_IDLE = 60 * TR_TICKS_PER_SECOND, /* when only some are */
    RESULTS_TIME = 6 * TR_TICKS_PER_SECOND    /* before a course moves on */
};

typedef struct headless {
    party *game;
    const headless_options *options;
    uint32_t present;       /* members, as bits */
    uint32_t all_ready_for; /* frames */
    uint32_t any_ready_for, resting_for;
    uint32_t moved_round; /* after which the course last moved on */
} headless;

static tr_input read_script(void *context, uint32_t tick) {
    const headless *self = context;
    return *tr_text_inputs_at(self->options->script, tick);
}

static void wait_for_frame(struct timespec *due) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (now.tv_sec > due->tv_sec + 1) { /* after a stall, do not race to make it up */
        *due = now;
    }
    due->tv_nsec += FRAME_NANOSECONDS;
    due->tv_sec += due->tv_nsec / 1000000000;
    due->tv_nsec %= 1000000000;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, due, NULL);
}

static void log_members(headless *self, const tr_lobby *lobby) {
    for (uint32_t index = 1; index < TR_MAX_MEMBERS; index++) {
        const tr_member *member = &lobby->members[index];
        if (member->present != (self->present >> index & 1)) {
            self->present ^= 1U << index;
            print_escaped(self->options->log, member->wishes.name);
            fputs(member->present ? " has joined\n" : " has left\n", self->options->log);
        }
    }
}

static bool is_anyone_ready(const tr_lobby *lobby) {
    bool any = false;
    for (const tr_member *each = lobby->members; each < lobby->members + TR_MAX_MEMBERS; each++) {
        any |= each->present && !each->wishes.spectator && tr_member_is_ready(lobby, each);
    }
    return any && !lobby->playing;
}

static void serve(headless *self, const tr_lobby *lobby) {
    self->all_ready_for = tr_lobby_is_ready(lobby) ? self->all_ready_for + 1 : 0;
    self->any_ready_for = is_anyone_ready(lobby) ? self->any_ready_for + 1 : 0;
    self->resting_for = lobby->playing ? 0 : self->resting_for + 1;
    if (self->game->course && lobby->round != self->moved_round) {
        if (self->resting_for > RESULTS_TIME) {
            self->moved_round = lobby->round;
            party_move_on(self->game);
        }
        return;
    }
    uint32_t wait = tr_lobby_players(lobby) >= lobby->seats ? 0 : WAIT_FOR_MORE;
    if ((self->all_ready_for > wait || self->any_ready_for > WAIT_FOR_IDLE) &&
        tr_session_start(self->game->session)) {
        fprintf(self->options->log, "Match %" PRIu32 " starts on ", lobby->round);
        print_escaped(self->options->log, lobby->choice.stage);
        fputc('\n', self->options->log);
    }
}

/* A server runs for months, so its problems are told as they come and not kept. */
static void tell_problems(const headless *self) {
    if (tr_report_count(self->game->report) > 0) {
        print_report(self->options->log, self->game->report);
        tr_report_clear(self->game->report);
    }
}

static void get_ready(const headless *self, const tr_lobby *lobby) {
    const tr_member *me = &lobby->members[lobby->you];
    if (!self->game->host && tr_member_is_ready(lobby, me)) {
        return;
    }
    tr_wishes wishes = self->options->wishes;
    wishes.ready_for = lobby->round + 1;
    tr_session_wish(self->game->session, &wishes);
    if (self->game->host && tr_lobby_is_ready(lobby) && tr_lobby_players(lobby) >= lobby->seats) {
        tr_session_start(self->game->session);
    }
}

static bool is_complete(const headless *self, const tr_session_status *status) {
    tr_match_status match = tr_match_get_status(status->match);
    uint32_t tick = tr_state_tick(match.confirmed);
    if (self->options->last_tick && status->lobby->endless) {
        return tick == self->options->last_tick;
    }
    return (tick > 0 && (tick == status->lobby->final_tick || tick == self->options->last_tick)) ||
           (!status->lobby->endless &&
            tr_referee_is_over(self->game->loaded.stage, match.confirmed));
}

static bool conclude(const headless *self, const tr_session_status *status) {
    if (status->match && !status->desync.hashes.tick && is_complete(self, status)) {
        return true;
    }
    if (status->parting && status->parting != TR_PARTING_OTHER_VERSION) {
        tr_report_parting(self->game->report, status->parting);
    } else if (status->match) {
        tr_report_add(self->game->report, TR_ERROR, "match_cut_short", NULL, NULL,
                      "the match stopped at tick %" PRIu32,
                      tr_state_tick(tr_match_get_status(status->match).confirmed));
    }
    return false;
}

static bool has_ended(const headless *self, const tr_session_status *status) {
    bool over = status->match && tr_match_get_status(status->match).over;
    return status->parting || self->game->stranded ||
           (over && !(self->game->host && status->lobby->playing));
}

bool run_headless(party *game, const headless_options *options) {
    headless self = {.game = game, .options = options};
    struct timespec due = {0};
    while (!options->stop()) {
        wait_for_frame(&due);
        party_update(game, &(tr_match_player){&self, read_script, NULL});
        tr_session_status status = tr_session_get_status(game->session);
        if (game->host) {
            log_members(&self, status.lobby);
        }
        if (options->serves) {
            serve(&self, status.lobby);
            tell_problems(&self);
        } else if (has_ended(&self, &status)) {
            return conclude(&self, &status);
        } else if (status.lobby && !status.match) {
            get_ready(&self, status.lobby);
        }
    }
    if (!options->serves) {
        tr_report_add(game->report, TR_ERROR, "interrupted", NULL, NULL, "it was interrupted");
    }
    return options->serves;
}
