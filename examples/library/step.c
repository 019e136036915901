/* Loads a stage and holds the stick forward until the attempt ends. Usage: step STAGE */
#include <inttypes.h>
#include <stdio.h>
#include <trundle/trundle.h>

static void hold_forward(const tr_stage *stage, tr_state *state) {
    const tr_input forward = {.y = TR_STICK_FULL};
    while (!tr_state_ended(state) && tr_state_tick(state) < 600 * TR_TICKS_PER_SECOND) {
        tr_step(stage, state, &forward, NULL);
    }
    tr_player player = tr_state_player(stage, state, 0);
    printf("%s after %" PRIu64 " ms, at z = %.2f m; hash %016" PRIx64 "\n",
           tr_phase_name(player.phase), player.time_ms, tr_fixed_to_double(player.position.z),
           tr_state_hash(stage, state));
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("Usage: step STAGE\n", stderr);
        return 2;
    }
    tr_report *report = tr_report_create();
    tr_stage *stage = tr_stage_load(arguments[1], report);
    for (size_t index = 0; report && index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        fprintf(stderr, "%s: %s: %s\n", problem->file, problem->where, problem->message);
    }
    tr_state *state = stage ? tr_state_create(stage, NULL) : NULL;
    int status = state ? 0 : 1;
    if (state) {
        hold_forward(stage, state);
    }
    tr_state_destroy(state);
    tr_stage_destroy(stage);
    tr_report_destroy(report);
    return status;
}
