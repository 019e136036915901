#include <inttypes.h>

#include "cli/json.h"
#include "common/replay_file.h"
#include "format/text_inputs.h"

static void write_inputs(FILE *stream, const void *replay) {
    const tr_replay_facts *facts = tr_replay_get_facts(replay);
    fprintf(stream, "# TICKS X Y. To repeat the run, give this file and --ticks %" PRIu32 "\n",
            facts->ticks);
    tr_text_inputs_write(stream, replay);
}

static exit_status print_inputs(invocation *call) {
    tr_replay *replay = replay_file_read(call->operand, call->report);
    if (!replay) {
        return STATUS_FAILED;
    }
    json_object_set_new(call->result, "ticks", json_integer(tr_replay_get_facts(replay)->ticks));
    exit_status status = show_text(call, "inputs", write_inputs, replay);
    tr_replay_destroy(replay);
    return status;
}

const command inputs_command = {
    .name = "inputs",
    .operand = "REPLAY",
    .summary = "Prints a replay's inputs, as the text that `run` reads",
    .run = print_inputs,
};
