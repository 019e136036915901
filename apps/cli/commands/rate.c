#include <inttypes.h>
#include <trundle/real.h>

#include "autopilot/follower.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/options.h"
#include "common/replay_file.h"

enum {
    HOLDING_TICKS = 300 * TR_TICKS_PER_SECOND,
    LISTED_FAILURES = 20
};

static void note_failure(invocation *call, json_t *failures, tr_player ending, tr_vector footing) {
    const char *outcome = ending.phase == TR_PHASE_PLAYING ? "stuck" : tr_phase_name(ending.phase);
    json_array_append_new(failures, json_pack("{ss sI so}", "outcome", outcome, "time_ms",
                                              (json_int_t)ending.time_ms, "position",
                                              vector_as_json(footing)));
    if (!call->json) {
        printf("%-8s  at %5.1f s, last on the ground at %.1f %.1f %.1f\n", outcome,
               (double)ending.time_ms / 1000, tr_fixed_to_double(footing.x),
               tr_fixed_to_double(footing.y), tr_fixed_to_double(footing.z));
    }
}

static void rate(invocation *call, tr_follower *follower, uint32_t tries, uint32_t seed) {
    json_t *failures = json_array();
    uint32_t finishes = 0;
    for (uint32_t index = 0; index < tries; index++) {
        tr_vector footing;
        tr_player ending = tr_follower_try(follower, seed + index, &footing);
        finishes += ending.phase == TR_PHASE_GOAL;
        if (ending.phase != TR_PHASE_GOAL && json_array_size(failures) < LISTED_FAILURES) {
            note_failure(call, failures, ending, footing);
        }
    }
    bool forward = tr_follower_hold(follower, TR_STICK_FULL, HOLDING_TICKS).phase == TR_PHASE_GOAL;
    bool idle = tr_follower_idle_falls(follower);
    json_object_update_new(call->result,
                           json_pack("{sI sI so sb sb}", "tries", (json_int_t)tries, "finishes",
                                     (json_int_t)finishes, "failures", failures, "forward_wins",
                                     forward, "idle_falls", idle));
    if (!call->json) {
        printf("The follower finished %" PRIu32 " of %" PRIu32 " tries.\n%s%s", finishes, tries,
               forward ? "Only holding forward wins.\n" : "",
               idle ? "A ball that is left alone falls within two seconds.\n" : "");
    }
}

static exit_status run_rate(invocation *call) {
    uint32_t tries = 100;
    uint32_t seed = 0;
    if (!option_number(call, "--tries", 1, 100000, &tries) ||
        !option_number(call, "--seed", 0, UINT32_MAX, &seed)) {
        return STATUS_USAGE;
    }
    named_stage stage = {0};
    tr_replay *run = replay_file_read(call->operand, call->report);
    tr_follower *follower = run && load_replay_stage(call, &stage, run, call->operand)
                                ? tr_follower_create(stage.loaded.stage, run, call->report)
                                : NULL;
    exit_status status = follower ? STATUS_DONE : STATUS_FAILED;
    if (follower) {
        rate(call, follower, tries, seed);
    }
    tr_follower_destroy(follower);
    tr_loaded_release(&stage.loaded);
    tr_replay_destroy(run);
    return status;
}

const command rate_command = {
    .name = "rate",
    .operand = "REPLAY",
    .summary = "Measures a stage's difficulty, by following a run with a shaky hand",
    .options = {{"--stage", "STAGE", "The replay's stage, if it cannot be found", false},
                {"--tries", "N", "How often to follow it (100)", false},
                {"--seed", "N", "That of the first try; each has the next (0)", false}},
    .run = run_rate,
};
