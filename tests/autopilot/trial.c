#include "autopilot/trial.h"

#include <stdlib.h>
#include <time.h>
#include <trundle/replay.h>

#include "format/load.h"

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void verify(const tr_stage *stage, const tr_autopilot_status *status, verdict *result) {
    tr_state *state = tr_state_create(stage, NULL);
    tr_recorder *recorder = tr_recorder_create(stage, state, NULL);
    tr_input last = {0};
    for (const tr_input *input = status->inputs; input < status->inputs + status->ticks; input++) {
        tr_step(stage, state, input, NULL);
        tr_recorder_add(recorder, stage, state, input);
        int move = (int)fmax(abs(input->x - last.x), abs(input->y - last.y));
        result->sharpest_move = move > result->sharpest_move ? move : result->sharpest_move;
        last = *input;
    }
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_true(tr_recorder_drain(recorder, &bytes, &size));
    tr_replay *replay = tr_replay_read(bytes, size, "trial", NULL);
    assert_non_null(replay);
    assert_true(tr_replay_verify(replay, stage, state, NULL));
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    assert_int_equal(facts->claims[0].phase, TR_PHASE_GOAL);
    assert_int_equal(facts->claims[0].time_ms, status->time_ms);
    result->finished = true;
    result->time_ms = status->time_ms;
    result->state_hash = facts->state_hash;
    tr_replay_destroy(replay);
    tr_recorder_destroy(recorder);
    tr_state_destroy(state);
}

verdict try_stage(const tr_stage *stage, trial terms) {
    double start = now();
    tr_autopilot *pilot = tr_autopilot_create(stage, &terms.options);
    assert_non_null(pilot);
    const tr_autopilot_status *status = tr_autopilot_get_status(pilot);
    while ((terms.polishes || !status->inputs) &&
           (terms.seconds > 0 ? now() - start < terms.seconds : status->steps < terms.steps)) {
        assert_true(tr_autopilot_work(pilot));
    }
    verdict result = {.seconds = now() - start, .farthest = status->farthest};
    if (status->inputs) {
        verify(stage, status, &result);
    }
    tr_autopilot_destroy(pilot);
    return result;
}

verdict try_file(const char *path, trial terms) {
    tr_loaded loaded = tr_load(path, NULL);
    assert_non_null(loaded.stage);
    verdict result = try_stage(loaded.stage, terms);
    tr_loaded_release(&loaded);
    return result;
}
