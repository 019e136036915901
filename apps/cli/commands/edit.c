/* `trundle edit`: opens the stage editor. */
#include "cli/windowed.h"
#include "common/stage_finder.h"
#include "format/course/course.h"
#include "screens/edit/editor.h"

static bool start(game *owner, void *context) {
    invocation *call = context;
    char path[PATH_SIZE];
    bool known = resolve_stage(path, call->operand, NULL) && !tr_is_course(path);
    return edit_open(owner, known ? path : call->operand, call->report);
}

static exit_status run(invocation *call) {
    game_options options;
    return option_window(call, &options) ? run_game(call, &options, start, call) : STATUS_USAGE;
}

const command edit_stage_command = {
    .name = "edit",
    .operand = "STAGE",
    .summary = "Opens the stage editor; a new folder gets a starter stage",
    .options = {SIZE_OPTION, FULLSCREEN_OPTION, QUALITY_OPTION},
    .run = run,
};
