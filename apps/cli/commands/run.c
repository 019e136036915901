#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <trundle/real.h>

#include "cli/loading.h"
#include "cli/options.h"
#include "cli/results.h"
#include "common/replay_file.h"
#include "common/stage_finder.h"
#include "format/text_inputs.h"
#include "replay/outcome.h"

enum {
    DEFAULT_TICKS = 72000
};

typedef struct simulation {
    uint32_t ticks;
    named_stage stage;
    tr_text_inputs script;
    tr_state *state;
    FILE *trace;
    int trace_error; /* the first errno */
    replay_writer *writer;
} simulation;

static bool is_dash(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static bool read_inputs(invocation *call, simulation *run) {
    const char *path = option_text(call, "--inputs");
    bool has_stage = load_named_stage(call, &run->stage, call->operand);
    bool has_script = !path || tr_text_inputs_read(
                                   &run->script, is_dash(path) ? "/dev/stdin" : path, call->report);
    if (!has_stage || !has_script) {
        return false;
    }
    run->state = tr_state_create(run->stage.loaded.stage, &run->script.options);
    if (!run->state) {
        tr_report_add(call->report, TR_ERROR, "cannot_start", path, NULL,
                      "cannot start: the options are not valid together, or memory ran out");
    }
    return run->state != NULL;
}

static exit_status open_outputs(invocation *call, simulation *run) {
    const char *trace = option_text(call, "--trace");
    const char *record = option_text(call, "--record");
    if (!check_output(call, "--trace", &run->stage) ||
        !check_output(call, "--record", &run->stage)) {
        return STATUS_USAGE;
    }
    if (trace) {
        run->trace = is_dash(trace) ? stdout : fopen(trace, "w");
        if (!run->trace || fputs("tick,x,y,z,vx,vy,vz\n", run->trace) < 0) {
            run->trace_error = errno;
            return STATUS_FAILED;
        }
    }
    if (!record) {
        return STATUS_DONE;
    }
    if (!check_output(call, "--record", &run->stage)) { /* the trace exists only now */
        return STATUS_USAGE;
    }
    run->writer = replay_writer_open(record, run->stage.loaded.stage, run->state,
                                     stage_title(&run->stage), call->report);
    if (!run->writer) {
        return STATUS_FAILED;
    }
    remember_stage(run->stage.loaded.stage, run->stage.path);
    return STATUS_DONE;
}

static bool trace_tick(simulation *run) {
    if (!run->trace) {
        return true;
    }
    tr_player ball = tr_state_player(run->stage.loaded.stage, run->state, 0);
    if (fprintf(run->trace, "%" PRIu32 ",%.9f,%.9f,%.9f,%.9f,%.9f,%.9f\n",
                tr_state_tick(run->state), tr_fixed_to_double(ball.position.x),
                tr_fixed_to_double(ball.position.y), tr_fixed_to_double(ball.position.z),
                tr_fixed_to_double(ball.velocity.x), tr_fixed_to_double(ball.velocity.y),
                tr_fixed_to_double(ball.velocity.z)) < 0) {
        run->trace_error = errno;
    }
    return !run->trace_error;
}

static void simulate(simulation *run) {
    const tr_stage *stage = run->stage.loaded.stage;
    bool writing = trace_tick(run);
    for (uint32_t tick = 0; writing && tick < run->ticks && !tr_run_is_over(stage, run->state);
         tick++) {
        const tr_input *inputs = tr_text_inputs_at(&run->script, tick);
        tr_step(stage, run->state, inputs, NULL);
        writing = replay_writer_add(run->writer, run->state, inputs) && trace_tick(run);
    }
}

static void warn_if_cut_short(invocation *call, const simulation *run) {
    uint32_t length = tr_text_inputs_length(&run->script);
    if (!option_text(call, "--ticks") && length > run->ticks &&
        !tr_run_is_over(run->stage.loaded.stage, run->state)) {
        tr_report_add(call->report, TR_WARNING, "inputs_left", option_text(call, "--inputs"), NULL,
                      "stopped at the default of %d ticks; --ticks %" PRIu32 " plays all of it",
                      DEFAULT_TICKS, length);
    }
}

static bool close_outputs(invocation *call, simulation *run) {
    if (run->trace && run->trace != stdout && fclose(run->trace) != 0 && !run->trace_error) {
        run->trace_error = errno;
    }
    if (run->trace_error) {
        tr_report_add(call->report, TR_ERROR, "cannot_write", option_text(call, "--trace"), NULL,
                      "cannot write the trace: %s", strerror(run->trace_error));
    }
    return replay_writer_close(run->writer, run->state, call->report) && !run->trace_error;
}

static exit_status run_stage(invocation *call) {
    simulation run = {.ticks = DEFAULT_TICKS};
    bool piped = is_dash(option_text(call, "--trace"));
    if (!option_number(call, "--ticks", 0, TR_MAX_TICKS, &run.ticks)) {
        return STATUS_USAGE;
    }
    if (piped && call->json) {
        return usage_error(call, "--trace - and --json cannot share standard output");
    }
    exit_status status = read_inputs(call, &run) ? open_outputs(call, &run) : STATUS_FAILED;
    if (status == STATUS_DONE) {
        simulate(&run);
    }
    if (!close_outputs(call, &run)) {
        status = STATUS_FAILED;
    }
    if (status == STATUS_DONE) {
        warn_if_cut_short(call, &run);
        show_results(call, piped ? stderr : stdout, run.stage.loaded.stage, run.state);
    }
    tr_state_destroy(run.state);
    tr_text_inputs_release(&run.script);
    tr_loaded_release(&run.stage.loaded);
    return status;
}

const command run_command = {
    .name = "run",
    .operand = "STAGE",
    .summary = "Simulates a stage with no window, until the attempt ends",
    .options =
        {
            {"--inputs", "FILE", "Lines of TICKS X Y; - is standard input", false},
            {"--ticks", "N", "Stops after N ticks, at 120 a second (72000)", false},
            {"--trace", "FILE", "Writes each tick as CSV; - is standard output", false},
            {"--record", "FILE", "Writes a replay", false},
        },
    .run = run_stage,
};
