#include "cli/online.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/interrupts.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/results.h"
#include "online/headless.h"
#include "rollback/referee.h"

enum {
    SCRIPT_COUNTDOWN = 60 /* ticks: enough to agree on the time */
};

bool read_online_options(invocation *call, tr_session_description *session) {
    const char *name = option_text(call, "--name");
    tr_copy_text(session->wishes.name, sizeof session->wishes.name,
                 name || !option_text(call, "--headless") ? name : "Player");
    session->wishes.spectator = option_text(call, "--spectate") != NULL;
    session->password = option_text(call, "--password");
    session->delay = TR_USUAL_DELAY;
    session->countdown = TR_USUAL_COUNTDOWN;
    if (!option_text(call, "--headless") &&
        (option_text(call, "--inputs") || option_text(call, "--ticks"))) {
        usage_error(call, "--inputs and --ticks need --headless");
        return false;
    }
    return option_number(call, "--ticks", 1, TR_LONGEST_MATCH, &session->last_tick) &&
           option_number(call, "--delay", 0, TR_MAX_DELAY, &session->delay) &&
           option_number(call, "--fake-lag", 0, 2000, &session->transport.fake_lag) &&
           option_number(call, "--fake-loss", 0, 90, &session->transport.fake_loss);
}

static void show_match(invocation *call, const party *players) {
    tr_session_status session = tr_session_get_status(players->session);
    if (!session.match) {
        return;
    }
    tr_match_status match = tr_match_get_status(session.match);
    uint8_t seat = session.lobby->members[session.lobby->you].seat;
    show_results(call, stdout, players->loaded.stage, match.confirmed);
    json_object_update_new(call->result,
                           json_pack("{sI sI so}", "rollbacks", (json_int_t)match.rollbacks,
                                     "bytes_sent", (json_int_t)session.bytes_sent, "seat",
                                     seat == TR_NO_PLAYER ? json_null() : json_integer(seat + 1)));
    if (!call->json) {
        printf("rollbacks %" PRIu32 "\n", match.rollbacks);
    }
}

static void tell_replay(invocation *call, const char *replay) {
    json_object_set_new(call->result, "replay", path_as_json(replay));
    if (*replay) {
        fprintf(stderr, "The replay is %s\n", replay);
    }
}

static exit_status play_headless(invocation *call, online_plan *wanted) {
    tr_session_description *session = &wanted->session;
    const char *inputs = option_text(call, "--inputs");
    tr_text_inputs script = {0};
    bool host = session->transport.host;
    bool serves = host && !inputs && !session->last_tick;
    session->wishes.spectator |= serves;
    session->waits = !serves;
    session->countdown = serves ? TR_USUAL_COUNTDOWN : SCRIPT_COUNTDOWN;
    party players = {.record = option_text(call, "--record")};
    catch_interrupts();
    bool done =
        (!inputs ||
         tr_text_inputs_read(&script, strcmp(inputs, "-") ? inputs : "/dev/stdin", call->report)) &&
        party_open(&players, session, call->report) &&
        (!host || party_choose(&players, wanted->path, wanted->mode));
    if (done && host) {
        const char *address = session->transport.address;
        fprintf(stderr, "Hosting on %s port %u%s\n", address ? address : "127.0.0.1",
                (unsigned)tr_session_get_status(players.session).port,
                address ? "" : "; --bind 0.0.0.0 lets other machines in");
    }
    if (done) {
        done =
            run_headless(&players, &(headless_options){&script, session->wishes, session->last_tick,
                                                       serves, stderr, was_interrupted});
        show_match(call, &players);
    }
    party_close(&players);
    tell_replay(call, players.replay);
    tr_text_inputs_release(&script);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static bool open_lobby(game *owner, void *context) {
    return online_open(owner, context, owner->report);
}

static exit_status play_in_window(invocation *call, online_plan *wanted) {
    game_options options;
    online_outcome outcome = {0};
    if (!option_window(call, &options)) {
        return STATUS_USAGE;
    }
    wanted->record = option_text(call, "--record");
    wanted->outcome = &outcome;
    exit_status status = run_game(call, &options, open_lobby, wanted);
    tell_replay(call, outcome.replay);
    if (outcome.parting && outcome.parting != TR_PARTING_HOST_LEFT) {
        tr_report_parting(call->report, outcome.parting);
        return STATUS_FAILED;
    }
    return status;
}

/* Only when there is a file to lose is the host's stage loaded for this. */
static bool check_record(invocation *call, const online_plan *wanted) {
    const char *record = option_text(call, "--record");
    named_stage stage = {0};
    if (record && *wanted->path && access(record, F_OK) == 0) {
        stage.loaded = tr_load(wanted->path, NULL);
    }
    bool allowed = check_output(call, "--record", stage.loaded.document ? &stage : NULL);
    tr_loaded_release(&stage.loaded);
    return allowed;
}

exit_status play_online(invocation *call, online_plan wanted) {
    if (!check_record(call, &wanted)) {
        return STATUS_USAGE;
    }
    return (option_text(call, "--headless") ? play_headless : play_in_window)(call, &wanted);
}
