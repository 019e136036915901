/* `trundle host` and `trundle join`, which differ only in how they begin. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/courses.h"
#include "cli/interrupts.h"
#include "cli/json.h"
#include "cli/results.h"
#include "cli/windowed.h"
#include "common/stage_finder.h"
#include "format/text/spelling.h"
#include "online/headless.h"
#include "rollback/referee.h"
#include "screens/race/doors.h"

enum {
    SCRIPT_COUNTDOWN = 60 /* ticks: enough to agree on the time */
};

static bool read_shared_options(invocation *call, tr_session_description *session) {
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
    json_object_set_new(call->result, "replay", *replay ? text_as_json(replay) : json_null());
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

static exit_status play_online(invocation *call, online_plan wanted) {
    return (option_text(call, "--headless") ? play_headless : play_in_window)(call, &wanted);
}

static bool read_mode(invocation *call, tr_mode *mode) {
    const char *text = option_text(call, "--mode");
    *mode = text && strcmp(text, "hunt") == 0 ? TR_MODE_HUNT : TR_MODE_RACE;
    if (text && *mode == TR_MODE_RACE && strcmp(text, "race") != 0) {
        usage_error(call, "there is no mode \"%s\"%s", text,
                    tr_suggest_choice(text, (const char *[]){"race", "hunt", NULL}).text);
        return false;
    }
    return true;
}

static exit_status run_host(invocation *call) {
    online_plan wanted = {
        .session.transport = {.host = true, .address = option_text(call, "--bind")}};
    uint32_t port = TR_DEFAULT_PORT;
    uint32_t seats = TR_MAX_PLAYERS;
    if (!read_shared_options(call, &wanted.session) || !read_mode(call, &wanted.mode) ||
        !option_number(call, "--port", 0, UINT16_MAX, &port) ||
        !option_number(call, "--players", 1, TR_MAX_PLAYERS, &seats)) {
        return STATUS_USAGE;
    }
    wanted.session.transport.port = (uint16_t)port;
    wanted.session.seats = (uint8_t)seats;
    return resolve_course(wanted.path, call->operand) ||
                   resolve_stage(wanted.path, call->operand, call->report)
               ? play_online(call, wanted)
               : STATUS_FAILED;
}

static exit_status run_join(invocation *call) {
    online_plan wanted = {0};
    char address[ADDRESS_SIZE];
    if (!read_shared_options(call, &wanted.session)) {
        return STATUS_USAGE;
    }
    if (!tr_split_address(call->operand, address, sizeof address, &wanted.session.transport.port)) {
        return usage_error(call, "expected an address such as 192.168.1.5:%d, but found \"%s\"",
                           TR_DEFAULT_PORT, call->operand);
    }
    wanted.session.transport.address = address;
    return play_online(call, wanted);
}

/* clang-format off */
#define SHARED_OPTIONS                                                                             \
    {"--name", "NAME", "What the others see", false},                                              \
    {"--password", "WORD", "Of the game", false},                                                  \
    {"--spectate", NULL, "Watches without playing", false},                                        \
    {"--delay", "N", "Ticks before your input acts, from 0 to 12 (2)", false},                     \
    {"--headless", NULL, "Runs with no window or lobby", false},                                   \
    {"--inputs", "FILE", "With --headless: lines of TICKS X Y to play", false},                    \
    {"--ticks", "N", "With --headless: exits once tick N is confirmed", false},                    \
    {"--record", "FILE", "Where to save the match's replay", false},                               \
    {"--fake-lag", "MS", "Holds back what it sends", false},                                       \
    {"--fake-loss", "PERCENT", "Loses some of the inputs' packets that it sends", false},   \
    SIZE_OPTION, FULLSCREEN_OPTION, QUALITY_OPTION
/* clang-format on */

const command host_command = {
    .name = "host",
    .operand = "STAGE",
    .summary = "Hosts online matches on a stage or a course",
    .options = {{"--port", "P", "The UDP port; 0 takes any that is free (24860)", false},
                {"--players", "N", "How many seats, from 1 to 8 (8)", false},
                {"--bind", "ADDRESS", "0.0.0.0 lets other machines in (127.0.0.1)", false},
                {"--mode", "MODE", "race, or hunt for coins (race)", false},
                SHARED_OPTIONS},
    .run = run_host,
};

const command join_command = {
    .name = "join",
    .operand = "HOST:PORT",
    .summary = "Joins an online game",
    .options = {SHARED_OPTIONS},
    .run = run_join,
};
