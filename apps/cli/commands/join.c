#include "cli/online.h"

static exit_status run_join(invocation *call) {
    online_plan wanted = {0};
    char address[ADDRESS_SIZE];
    if (!read_online_options(call, &wanted.session)) {
        return STATUS_USAGE;
    }
    if (!tr_split_address(call->operand, address, sizeof address, &wanted.session.transport.port)) {
        return usage_error(call, "expected an address such as 192.168.1.5:%d, but found \"%s\"",
                           TR_DEFAULT_PORT, call->operand);
    }
    wanted.session.transport.address = address;
    return play_online(call, wanted);
}

const command join_command = {
    .name = "join",
    .operand = "HOST:PORT",
    .summary = "Joins an online game",
    .options = {ONLINE_OPTIONS},
    .run = run_join,
};
