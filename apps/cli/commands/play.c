/* `trundle play`: opens the game on a stage, on a course, or at its title. */
#include "screens/play/play.h"
#include "cli/courses.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/windowed.h"
#include "common/stage_finder.h"
#include "screens/modes.h"
#include "screens/title.h"

typedef struct outing {
    invocation *call;
    named_stage stage;
    tr_report *warnings; /* of loading it */
    attempt_result last;
    uint64_t total_ms; /* of every attempt */
    course_result course;
} outing;

static bool start_title(game *owner, void *context) {
    (void)context;
    title_open(owner);
    return true;
}

static bool start_course(game *owner, void *context) {
    outing *self = context;
    return arcade_open(owner, self->stage.path, &self->course, self->call->report);
}

static void note_attempt(void *context, const attempt_result *result, play_standing *standing) {
    (void)standing;
    outing *self = context;
    self->last = *result;
    self->total_ms += result->player.time_ms;
}

static bool start_stage(game *owner, void *context) {
    outing *self = context;
    const char *ghost = option_text(self->call, "--ghost");
    play_request request = {.path = self->stage.path,
                            .loaded = &self->stage.loaded,
                            .warnings = self->warnings,
                            .ghost = ghost ? GHOST_FILE : GHOST_PREFERRED,
                            .ghost_file = ghost,
                            .context = self,
                            .attempt_ended = note_attempt};
    return play_open(owner, &request, self->call->report);
}

static void add_results(invocation *call, const char *outcome, uint64_t time_ms,
                        const char *replay) {
    json_object_update_new(call->result,
                           json_pack("{ss sI so}", "outcome", outcome, "course_time_ms",
                                     (json_int_t)time_ms, "replay", path_as_json(replay)));
}

static exit_status play_course(outing *self, const game_options *options) {
    if (option_text(self->call, "--ghost")) {
        return usage_error(self->call, "--ghost needs a stage, and this is a course");
    }
    exit_status status = run_game(self->call, options, start_course, self);
    const tr_arcade *arcade = &self->course.arcade;
    add_results(self->call, course_outcome(arcade), arcade->time_ms, self->course.replay);
    return status;
}

/* The stage comes first, so that a bad one is refused without a window flashing by. */
static exit_status play_stage(outing *self, const game_options *options) {
    invocation *call = self->call;
    if (!resolve_stage(self->stage.path, call->operand, call->report)) {
        return STATUS_FAILED;
    }
    self->stage.loaded = tr_load(self->stage.path, self->warnings);
    if (!self->stage.loaded.stage || call->json) {
        tr_report_append(call->report, self->warnings);
    }
    if (!self->stage.loaded.stage) {
        return STATUS_FAILED;
    }
    exit_status status = run_game(call, options, start_stage, self);
    if (self->last.ticks > 0 && !*self->last.replay) {
        tr_report_add(call->report, TR_WARNING, "replay_not_saved", NULL, NULL,
                      "the last attempt has no replay; the cause is on standard error");
    }
    add_results(call, tr_phase_name(self->last.player.phase), self->total_ms, self->last.replay);
    json_object_set_new(call->result, "ticks", json_integer(self->last.ticks));
    return status;
}

static exit_status run(invocation *call) {
    game_options options;
    if (!option_window(call, &options)) {
        return STATUS_USAGE;
    }
    if (!call->operand) {
        return option_text(call, "--ghost") ? usage_error(call, "--ghost needs a stage")
                                            : run_game(call, &options, start_title, NULL);
    }
    outing self = {call, .warnings = tr_report_create()};
    exit_status status = resolve_course(self.stage.path, call->operand)
                             ? play_course(&self, &options)
                             : play_stage(&self, &options);
    tr_loaded_release(&self.stage.loaded);
    tr_report_destroy(self.warnings);
    return status;
}

const command play_command = {
    .name = "play",
    .operand = "[STAGE]",
    .summary = "Plays a stage or a course; alone, opens the game",
    .options = {{.name = "--ghost", .value = "REPLAY", .help = "Races this run of the stage"},
                SIZE_OPTION,
                FULLSCREEN_OPTION,
                QUALITY_OPTION},
    .run = run};
