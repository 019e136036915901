#include <stdlib.h>

#include "cli/json.h"
#include "cli/loading.h"
#include "cli/review.h"
#include "common/packing.h"
#include "common/replace_file.h"
#include "common/terminal.h"

static void describe(invocation *call, const named_stage *stage, size_t size) {
    const uint8_t *hash = tr_stage_get_facts(stage->loaded.stage)->hash;
    json_object_update_new(
        call->result, json_pack("{so sI}", "hash", hash_as_json(hash), "bytes", (json_int_t)size));
    if (!call->json) {
        fputs("Packed ", stdout);
        print_escaped(stdout, stage_title(stage));
        fputs(" into ", stdout);
        print_escaped(stdout, option_text(call, "-o"));
        printf(" (%zu bytes)\n", size);
    }
}

static exit_status write_pack(invocation *call, const named_stage *stage) {
    if (!check_output(call, "-o", stage)) {
        return STATUS_USAGE;
    }
    review_stage(&stage->loaded, call->report);
    tr_file pack = pack_stage(&stage->loaded, call->report);
    bool done =
        pack.bytes && replace_file(option_text(call, "-o"), pack.bytes, pack.size, call->report);
    if (done) {
        describe(call, stage, pack.size);
    }
    free(pack.bytes);
    return done ? STATUS_DONE : STATUS_FAILED;
}

static exit_status run_pack(invocation *call) {
    named_stage stage = {0};
    exit_status status =
        load_named_stage(call, &stage, call->operand) ? write_pack(call, &stage) : STATUS_FAILED;
    tr_loaded_release(&stage.loaded);
    return status;
}

const command pack_command = {
    .name = "pack",
    .operand = "STAGE",
    .summary = "Makes one zip file of a stage, to share",
    .options = {{"-o", "FILE", "The pack to write", true}},
    .run = run_pack,
};
