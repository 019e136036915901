#include "replay/takes.h"

#include "base/bytes.h"

tr_stage *make_floor(double goal_distance) {
    static const uint32_t corners[] = {0, 1, 2, 0, 2, 3};
    tr_vector vertices[] = {
        tr_vector_from_doubles(-1000, 0, -1000), tr_vector_from_doubles(-1000, 0, 1000),
        tr_vector_from_doubles(1000, 0, 1000), tr_vector_from_doubles(1000, 0, -1000)};
    tr_mesh_description mesh = {vertices, 4, corners, 2, NULL};
    tr_spawn_description spawn = {.position = tr_vector_from_doubles(0, 0.5, 0)};
    tr_node_description nodes[] = {
        {.type = TR_NODE_MESH, .mesh = 1},
        {.type = TR_NODE_COIN, .position = tr_vector_from_doubles(0, 0.5, -goal_distance / 2)},
        {.type = TR_NODE_GOAL, .position = tr_vector_from_doubles(0, 0, -goal_distance)},
    };
    tr_stage_description description = {.untimed = true,
                                        .spawns = &spawn,
                                        .spawn_count = 1,
                                        .meshes = &mesh,
                                        .mesh_count = 1,
                                        .nodes = nodes,
                                        .node_count = 3};
    tr_stage *stage = tr_stage_create(&description, NULL);
    assert_non_null(stage);
    return stage;
}

take take_start(double goal_distance, tr_options options) {
    take run = {.stage = make_floor(goal_distance)};
    run.state = tr_state_create(run.stage, &options);
    assert_non_null(run.state);
    run.recorder = tr_recorder_create(run.stage, run.state, "Floor");
    assert_non_null(run.recorder);
    take_drain(&run);
    return run;
}

void take_drain(take *run) {
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_true(tr_recorder_drain(run->recorder, &bytes, &size));
    tr_write_bytes(&run->bytes, bytes, size);
}

void take_step(take *run, const tr_input *inputs) {
    tr_step(run->stage, run->state, inputs, NULL);
    tr_recorder_add(run->recorder, run->stage, run->state, inputs);
    take_drain(run);
}

void take_hold(take *run, uint32_t ticks, int8_t x, int8_t y) {
    const tr_input inputs[TR_MAX_PLAYERS] = {{x, y, 0}};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        take_step(run, inputs);
    }
}

void take_close(take *run) {
    tr_recorder_close(run->recorder, run->stage, run->state);
    take_drain(run);
}

void take_release(take *run) {
    tr_list_release(&run->bytes);
    tr_recorder_destroy(run->recorder);
    tr_state_destroy(run->state);
    tr_stage_destroy(run->stage);
}

const char *refusal(const tr_stage *stage, const void *bytes, size_t size) {
    tr_report *report = tr_report_create();
    tr_replay *replay = tr_replay_read(bytes, size, "test.replay", report);
    tr_state *state = replay ? tr_replay_start(replay, stage, report) : NULL;
    bool verified = state && tr_replay_verify(replay, stage, state, report);
    assert_int_equal(verified, tr_report_error_count(report) == 0);
    const char *id = "";
    for (size_t index = 0; index < tr_report_count(report) && !*id; index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        assert_string_equal(problem->file, "test.replay");
        id = problem->severity == TR_ERROR ? problem->id : "";
    }
    tr_state_destroy(state);
    tr_replay_destroy(replay);
    tr_report_destroy(report);
    return id;
}
