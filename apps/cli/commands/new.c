#include "cli/json.h"
#include "common/starter.h"
#include "common/terminal.h"

static exit_status run_new(invocation *call) {
    if (!write_starter(call->operand, option_text(call, "--name"), call->report)) {
        return STATUS_FAILED;
    }
    json_object_set_new(call->result, "path", text_as_json(call->operand));
    if (!call->json) {
        fputs("Wrote a stage into ", stdout);
        print_escaped(stdout, call->operand);
        puts(". Give that to `trundle play` or `trundle edit`.");
    }
    return STATUS_DONE;
}

const command new_command = {
    .name = "new",
    .operand = "DIR",
    .summary = "Starts a stage in a folder that is new or empty",
    .options = {{"--name", "NAME", "What players see (the folder's name)", false}},
    .run = run_new,
};
