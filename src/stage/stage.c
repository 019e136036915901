#include "stage/build.h"

#include <stdlib.h>

static bool out_of_memory(const tr_build *build) {
    return !build->stage || build->stage->arena.failed || build->scratch.failed;
}

static bool run(tr_build *build, void (*step)(tr_build *)) {
    step(build);
    return build->error_count == 0 && !out_of_memory(build);
}

static void release_scratch(tr_build *build) {
    for (uint32_t body = 0; build->cargo && body < build->stage->body_count; body++) {
        tr_list_release(&build->cargo[body].points);
    }
    tr_list_release(&build->movers);
    tr_arena_release(&build->scratch);
}

tr_stage *tr_stage_create(const tr_stage_description *description, tr_report *report) {
    tr_build build = {
        .description = description, .report = report, .stage = calloc(1, sizeof(tr_stage))};
    bool built = build.stage && run(&build, tr_check_description) && run(&build, tr_build_rules) &&
                 run(&build, tr_build_animations) && run(&build, tr_build_clocks) &&
                 run(&build, tr_build_bodies) && run(&build, tr_build_objects) &&
                 run(&build, tr_build_geometry) && run(&build, tr_build_envelope) &&
                 run(&build, tr_build_trees) && run(&build, tr_build_starts) &&
                 run(&build, tr_build_hash);
    if (out_of_memory(&build)) {
        tr_report_add(report, TR_ERROR, "out_of_memory", description->file, NULL,
                      "there is not enough memory to build the stage");
    }
    release_scratch(&build);
    if (!built) {
        tr_stage_destroy(build.stage);
        return NULL;
    }
    return build.stage;
}

void tr_stage_destroy(tr_stage *stage) {
    if (stage) {
        tr_arena_release(&stage->arena);
        free(stage);
    }
}

const tr_stage_facts *tr_stage_get_facts(const tr_stage *stage) {
    return &stage->facts;
}
