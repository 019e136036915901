/* `trundle watch`: opens the replay viewer. */
#include "screens/watch.h"

#include "cli/courses.h"
#include "cli/windowed.h"
#include "common/stage_finder.h"

typedef struct showing {
    invocation *call;
    const char *source; /* the stage or the course, if it was named */
} showing;

static bool start(game *owner, void *context) {
    const showing *self = context;
    return watch_open(owner, self->call->operand, self->source, self->call->report);
}

static exit_status run(invocation *call) {
    game_options options;
    if (!option_window(call, &options)) {
        return STATUS_USAGE;
    }
    char path[PATH_SIZE];
    const char *name = option_text(call, "--stage");
    if (name && !resolve_course(path, name) && !resolve_stage(path, name, call->report)) {
        return STATUS_FAILED;
    }
    return run_game(call, &options, start, &(showing){call, name ? path : NULL});
}

const command watch_command = {
    .name = "watch",
    .operand = "REPLAY",
    .summary = "Shows a replay of a stage, a race or a course",
    .options = {{.name = "--stage",
                 .value = "STAGE",
                 .help = "Its stage or course, if that cannot be found by its hash"},
                SIZE_OPTION,
                FULLSCREEN_OPTION,
                QUALITY_OPTION},
    .run = run};
