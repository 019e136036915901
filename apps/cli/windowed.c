#include "cli/windowed.h"

#include "cli/picture_options.h"
#include "screens/dropped.h"

bool option_window(invocation *call, game_options *options) {
    *options = (game_options){.window.fullscreen = option_text(call, "--fullscreen") != NULL,
                              .log = stderr,
                              .dropped = dropped_open};
    return option_size(call, &options->window.width, &options->window.height) &&
           option_quality(call, &options->quality);
}

exit_status run_game(invocation *call, const game_options *options,
                     bool (*start)(game *owner, void *context), void *context) {
    game *owner = game_open(options, call->report);
    bool started = owner && start(owner, context);
    if (started) {
        game_run(owner);
    }
    game_close(owner);
    return started && tr_report_error_count(call->report) == 0 ? STATUS_DONE : STATUS_FAILED;
}
