#include "cli/json.h"
#include "common/installing.h"
#include "common/terminal.h"

static exit_status run_install(invocation *call) {
    char path[PATH_SIZE];
    if (!install_pack(path, call->operand, call->report)) {
        return STATUS_FAILED;
    }
    json_object_set_new(call->result, "path", text_as_json(path));
    if (!call->json) {
        print_line(stdout, "Installed as ", path);
    }
    return STATUS_DONE;
}

const command install_command = {
    .name = "install",
    .operand = "PACK",
    .summary = "Checks a pack, and adds it to the game's stages or courses",
    .run = run_install,
};
