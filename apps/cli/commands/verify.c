#include "cli/commands/verify_course.h"
#include "cli/loading.h"
#include "cli/results.h"
#include "common/replay_file.h"
#include "common/terminal.h"

static void show_verdict(invocation *call, const tr_replay *replay, const named_stage *stage,
                         bool verified) {
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    json_t *marks = marks_as_json(facts->marks, facts->options);
    if (!call->json) {
        print_verdict(verified, marks);
        print_line(stdout, "stage     ", stage_title(stage));
    }
    add_run_facts(call->result, stage, marks);
}

static exit_status verify_run(invocation *call, const tr_replay *replay) {
    named_stage stage = {0};
    tr_state *state = replay && load_replay_stage(call, &stage, replay, call->operand)
                          ? tr_replay_start(replay, stage.loaded.stage, call->report)
                          : NULL;
    bool verified = state && tr_replay_verify(replay, stage.loaded.stage, state, call->report);
    if (state) {
        show_verdict(call, replay, &stage, verified);
        show_results(call, stdout, stage.loaded.stage, state);
    }
    tr_state_destroy(state);
    tr_loaded_release(&stage.loaded);
    return verified ? STATUS_DONE : STATUS_FAILED;
}

static exit_status verify_replay(invocation *call) {
    any_replay replay = any_replay_read(call->operand, call->report);
    exit_status status =
        replay.course ? verify_course(call, replay.course) : verify_run(call, replay.run);
    any_replay_release(&replay);
    return status;
}

const command verify_command = {
    .name = "verify",
    .operand = "REPLAY",
    .summary = "Plays a replay again, and checks that what it claims is what happens",
    .options = {{"--stage", "STAGE", "Its stage or course, if that cannot be found by its hash",
                 false}},
    .run = verify_replay,
};
