#include "cli/json.h"
#include "cli/loading.h"
#include "cli/results.h"
#include "cli/verify_course.h"
#include "common/replay_file.h"
#include "common/terminal.h"
#include "replay/playback.h"

/* A verified run may still be no fair record, so say all that sets it apart. */
static json_t *marks_of(const tr_replay_facts *facts) {
    const struct {
        const char *name;
        bool applies;
    } marks[] = {
        {"assisted", (facts->marks & TR_MARK_ASSISTED) != 0},
        {"autopilot", (facts->marks & TR_MARK_AUTOPILOT) != 0},
        {"unknown", (facts->marks & ~(uint32_t)(TR_MARK_ASSISTED | TR_MARK_AUTOPILOT)) != 0},
        {"no_timer", (facts->options.rules & TR_RULE_NO_TIMER) != 0},
        {"race", facts->options.mode == TR_MODE_RACE},
        {"hunt", facts->options.mode == TR_MODE_HUNT}};
    json_t *names = json_array();
    for (size_t index = 0; index < TR_COUNT_OF(marks); index++) {
        if (marks[index].applies) {
            json_array_append_new(names, json_string(marks[index].name));
        }
    }
    return names;
}

static void show_verdict(invocation *call, const tr_replay *replay, const named_stage *stage,
                         bool verified) {
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    json_t *marks = marks_of(facts);
    if (!call->json) {
        printf("replay    %s", verified ? "verified" : "REFUSED");
        for (size_t index = 0; index < json_array_size(marks); index++) {
            printf(", %s", json_string_value(json_array_get(marks, index)));
        }
        fputs("\nstage     ", stdout);
        print_escaped(stdout, stage_title(stage));
        putchar('\n');
    }
    json_object_update_new(call->result,
                           json_pack("{so ss so}", "stage", text_as_json(stage_title(stage)),
                                     "stage_hash", tr_stage_hash_text(hash, facts->stage_hash),
                                     "marks", marks));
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
