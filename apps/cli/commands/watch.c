/* `trundle watch`: opens the replay viewer. */
#include "screens/watch/watch.h"

#include "cli/windowed.h"
#include "common/course_finder.h"
#include "common/stage_finder.h"
#include "screens/watch/reel.h"

typedef struct showing {
    invocation *call;
    const char *source; /* the stage or the course, if it was named */
} showing;

static bool start(game *owner, void *context) {
    const showing *self = context;
    return watch_open(owner, self->call->operand, self->source, self->call->report);
}

/* So that a bad file is refused without a window flashing by. */
static bool can_be_shown(invocation *call, const char *source) {
    reel tried;
    tr_report *report = tr_report_create();
    bool opened = reel_open(&tried, call->operand, source, true, report);
    if (!opened) {
        tr_report_append(call->report, report);
    }
    reel_close(&tried);
    tr_report_destroy(report);
    return opened;
}

static exit_status run(invocation *call) {
    game_options options;
    if (!option_window(call, &options)) {
        return STATUS_USAGE;
    }
    char path[PATH_SIZE];
    const char *name = option_text(call, "--stage");
    if (name && !resolve_stage(path, name, call->report)) {
        return STATUS_FAILED;
    }
    showing wanted = {call, name ? path : NULL};
    return can_be_shown(call, wanted.source) ? run_game(call, &options, start, &wanted)
                                             : STATUS_FAILED;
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
