/* `trundle play`: opens the game on a stage, or on the stages of a course in order. */
#include "screens/play.h"

#include <time.h>

#include "cli/command.h"
#include "cli/courses.h"
#include "cli/json.h"
#include "cli/picture_options.h"
#include "common/stage_finder.h"

static const char first_course[] = "courses/beginner";

static exit_status play_stages(invocation *call, const play_options *options) {
    attempt_result last = {0};
    if (!play(options, &last, call->report)) {
        return STATUS_FAILED;
    }
    if (last.ticks > 0 && !*last.replay) {
        tr_report_add(call->report, TR_WARNING, "replay_not_saved", NULL, NULL,
                      "the last attempt has no replay; the cause is on standard error");
    }
    json_object_set_new(call->result, "outcome", json_string(tr_phase_name(last.player.phase)));
    json_object_set_new(call->result, "ticks", json_integer(last.ticks));
    json_object_set_new(call->result, "course_time_ms",
                        json_integer((json_int_t)last.course_time_ms));
    json_object_set_new(call->result, "replay",
                        *last.replay ? text_as_json(last.replay) : json_null());
    return STATUS_DONE;
}

static exit_status play_course(invocation *call, play_options options, const char *path) {
    tr_course *course = read_course(path, call->report);
    if (!course || course->flawed) {
        tr_course_destroy(course);
        return STATUS_FAILED;
    }
    uint32_t *picks = TR_ARENA_ARRAY(&course->arena, uint32_t, course->place_count);
    const char **files = TR_ARENA_ARRAY(&course->arena, const char *, course->place_count);
    exit_status status = STATUS_FAILED;
    if (picks && files && tr_course_pick(course, (uint64_t)time(NULL), picks)) {
        for (uint32_t place = 0; place < course->place_count; place++) {
            files[place] = course->stages[picks[place]].file;
        }
        options.stages = files;
        options.stage_count = course->place_count;
        status = play_stages(call, &options);
    }
    tr_course_destroy(course);
    return status;
}

static exit_status run(invocation *call) {
    play_options options = {.window.fullscreen = option_text(call, "--fullscreen") != NULL,
                            .log = stderr};
    if (!option_size(call, &options.window.width, &options.window.height) ||
        !option_quality(call, &options.quality)) {
        return STATUS_USAGE;
    }
    char path[PATH_SIZE];
    if (!call->operand && !shipped_path(path, first_course)) {
        tr_report_add(call->report, TR_ERROR, "missing_file", NULL, NULL,
                      "the shipped stages were not found beside the program; name a stage: "
                      "trundle play STAGE");
        return STATUS_FAILED;
    }
    if (!call->operand || resolve_course(path, call->operand)) {
        return play_course(call, options, path);
    }
    options.stages = (const char *[]){path};
    options.stage_count = 1;
    return resolve_stage(path, call->operand, call->report) ? play_stages(call, &options)
                                                            : STATUS_FAILED;
}

const command play_command = {
    .name = "play",
    .operand = "[STAGE]",
    .summary = "Plays a stage or a course; alone, the shipped stages",
    .options = {{.name = "--size", .value = "WxH", .help = "The window's size (1280x720)"},
                {.name = "--fullscreen", .help = "Fills the screen"},
                {.name = "--quality",
                 .value = "LEVEL",
                 .help = "Low or high (low on a software renderer, else high)"}},
    .run = run};
