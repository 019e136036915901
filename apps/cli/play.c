/* `trundle play`: opens the game on one stage, or on the shipped ones in order. */
#include "screens/play.h"

#include <stdlib.h>
#include <string.h>

#include "cli/command.h"
#include "cli/json.h"
#include "cli/picture_options.h"
#include "common/stage_finder.h"
#include "format/file.h"
#include "format/path.h"

#define MAX_ORDER_BYTES 65536

/* Fills a list with the path of each id in data/stages/order.txt. */
static bool list_shipped_stages(tr_arena *arena, tr_list *paths, tr_report *report) {
    char folder[PATH_SIZE];
    tr_file order = {0};
    if (shipped_path(folder, "stages")) {
        order =
            tr_file_read_text(tr_path_join(arena, folder, "order.txt"), MAX_ORDER_BYTES, report);
    }
    char *rest = NULL;
    for (const char *id = order.bytes ? strtok_r(order.bytes, " \t\r\n", &rest) : NULL; id;
         id = strtok_r(NULL, " \t\r\n", &rest)) {
        const char **added = TR_LIST_ADD(paths, const char *);
        if (added) {
            *added = tr_path_join(arena, folder, id);
        }
    }
    free(order.bytes);
    if (paths->count == 0) {
        tr_report_add(report, TR_ERROR, "missing_file", NULL, NULL,
                      "the shipped stages were not found beside the program; name a stage: "
                      "trundle play STAGE");
    }
    return paths->count > 0;
}

static exit_status play_stages(invocation *call, const play_options *options) {
    attempt_result last = {0};
    if (!play(options, &last, call->report)) {
        return STATUS_FAILED;
    }
    json_object_set_new(call->result, "outcome", json_string(tr_phase_name(last.player.phase)));
    json_object_set_new(call->result, "ticks", json_integer(last.ticks));
    json_object_set_new(call->result, "replay",
                        *last.replay ? text_as_json(last.replay) : json_null());
    return STATUS_DONE;
}

static exit_status run(invocation *call) {
    play_options options = {.window.fullscreen = option_text(call, "--fullscreen") != NULL,
                            .log = stderr};
    if (!option_size(call, &options.window.width, &options.window.height) ||
        !option_quality(call, &options.quality)) {
        return STATUS_USAGE;
    }
    if (call->operand) {
        char path[PATH_SIZE];
        options.stages = (const char *[]){path};
        options.stage_count = 1;
        return resolve_stage(path, call->operand, call->report) ? play_stages(call, &options)
                                                                : STATUS_FAILED;
    }
    tr_arena arena = {0};
    tr_list paths = {0};
    bool found = list_shipped_stages(&arena, &paths, call->report);
    options.stages = paths.items;
    options.stage_count = paths.count;
    exit_status status = found ? play_stages(call, &options) : STATUS_FAILED;
    tr_list_release(&paths);
    tr_arena_release(&arena);
    return status;
}

const command play_command = {
    .name = "play",
    .operand = "[STAGE]",
    .summary = "Play a stage, or the shipped stages in order",
    .options = {{.name = "--size", .value = "WxH", .help = "the window's size (1280x720)"},
                {.name = "--fullscreen", .help = "fill the screen"},
                {.name = "--quality",
                 .value = "LEVEL",
                 .help = "low or high (low on a software renderer, else high)"}},
    .run = run};
