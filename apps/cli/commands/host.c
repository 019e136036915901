#include "cli/online.h"
#include "cli/options.h"
#include "common/stage_finder.h"

static bool read_mode(invocation *call, tr_mode *mode) {
    uint32_t hunt = 0;
    bool valid = option_choice(call, "--mode", (const char *[]){"race", "hunt", NULL}, &hunt);
    *mode = hunt ? TR_MODE_HUNT : TR_MODE_RACE;
    return valid;
}

static exit_status run_host(invocation *call) {
    online_plan wanted = {
        .session.transport = {.host = true, .address = option_text(call, "--bind")}};
    uint32_t port = TR_DEFAULT_PORT;
    uint32_t seats = TR_MAX_PLAYERS;
    if (!read_online_options(call, &wanted.session) || !read_mode(call, &wanted.mode) ||
        !option_number(call, "--port", 0, UINT16_MAX, &port) ||
        !option_number(call, "--players", 1, TR_MAX_PLAYERS, &seats)) {
        return STATUS_USAGE;
    }
    wanted.session.transport.port = (uint16_t)port;
    wanted.session.seats = (uint8_t)seats;
    return resolve_stage(wanted.path, call->operand, call->report) ? play_online(call, wanted)
                                                                   : STATUS_FAILED;
}

const command host_command = {
    .name = "host",
    .operand = "STAGE",
    .summary = "Hosts online matches on a stage or a course",
    .options = {{"--port", "P", "The UDP port; 0 takes any that is free (24860)", false},
                {"--players", "N", "How many seats, from 1 to 8 (8)", false},
                {"--bind", "ADDRESS", "0.0.0.0 lets other machines in (127.0.0.1)", false},
                {"--mode", "MODE", "race, or hunt for coins (race)", false},
                ONLINE_OPTIONS},
    .run = run_host,
};
