#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <trundle/real.h>
#include <unistd.h>

#include "autopilot/autopilot.h"
#include "autopilot/workers.h"
#include "cli/json.h"
#include "cli/loading.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cli/results.h"
#include "common/clock.h"
#include "common/replay_file.h"
#include "common/stage_finder.h"

enum {
    DEFAULT_SECONDS = 10,
    MOST_SECONDS = 1000000,
    NAME_SIZE = 96
};

typedef struct request {
    named_stage stage;
    tr_autopilot_options options;
    double started, seconds;
    uint32_t steps; /* 0 when the budget is time */
    bool first;
    bool out_of_time; /* before the stage was mapped */
} request;

static bool read_options(invocation *call, request *job) {
    if (option_text(call, "--seconds") && option_text(call, "--steps")) {
        usage_error(call, "give --seconds or --steps, not both");
        return false;
    }
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    job->options.threads = cores > 1 ? (uint32_t)cores : 1;
    job->options.cautious = option_text(call, "--cautious") != NULL;
    job->first = option_text(call, "--first") != NULL;
    return option_seconds(call, MOST_SECONDS, &job->seconds) &&
           option_number(call, "--steps", 1, UINT32_MAX, &job->steps) &&
           option_number(call, "--seed", 0, UINT32_MAX, &job->options.seed) &&
           option_number(call, "--threads", 1, TR_MOST_THREADS, &job->options.threads);
}

static bool is_goal(const tr_node_description *node) {
    return node->type == TR_NODE_GOAL ||
           (node->type == TR_NODE_VOLUME && node->effect == TR_EFFECT_GOAL);
}

/* By name, or else by its number among the goals. */
static bool find_goal(invocation *call, request *job) {
    const char *wanted = option_text(call, "--goal");
    const tr_document *document = job->stage.loaded.document;
    uint32_t goals = 0;
    for (uint32_t index = 0; wanted && index < document->node_count; index++) {
        const tr_document_node *node = &document->nodes[index];
        if (!is_goal(&node->play)) {
            continue;
        }
        char number[NAME_SIZE];
        snprintf(number, sizeof number, "%" PRIu32, ++goals);
        if (node->name && strcmp(node->name, wanted) == 0) {
            job->options.goal = index + 1;
            break;
        }
        job->options.goal = strcmp(number, wanted) == 0 ? index + 1 : job->options.goal;
    }
    if (wanted && !job->options.goal) {
        usage_error(call,
                    "--goal needs a goal's name or number, not \"%s\"; the stage has %" PRIu32
                    " goal%s",
                    wanted, goals, goals == 1 ? "" : "s");
    }
    return !wanted || job->options.goal;
}

/* Before the search, so that a long one is not wasted. A file that is there is left as it is. */
static bool can_write(invocation *call) {
    const char *path = option_text(call, "-o");
    bool existed = access(path, F_OK) == 0;
    FILE *file = fopen(path, existed ? "ab" : "wbx");
    if (!file) {
        tr_report_add(call->report, TR_ERROR, "cannot_write", path, NULL,
                      "cannot write the replay: %s", strerror(errno));
        return false;
    }
    fclose(file);
    if (!existed) {
        remove(path);
    }
    return true;
}

static double share_spent(const request *job, const tr_autopilot_status *status) {
    return job->steps ? (double)status->steps / job->steps
                      : (steady_seconds() - job->started) / job->seconds;
}

static bool is_out_of_time(void *context) {
    request *job = context;
    job->out_of_time = !job->steps && steady_seconds() - job->started >= job->seconds;
    return job->out_of_time;
}

static void show_search(const tr_autopilot_status *status, uint32_t percent) {
    char text[NAME_SIZE] = "searching";
    if (status->inputs) {
        snprintf(text, sizeof text, "best finish %.3f s", (double)status->time_ms / 1000);
    } else if (status->farthest.coins < status->farthest.coins_needed) {
        snprintf(text, sizeof text, "searching, with %" PRIu64 " of %" PRIu64 " coins",
                 status->farthest.coins, status->farthest.coins_needed);
    }
    show_progress(percent, 100, text);
}

static bool search(const invocation *call, const request *job, tr_autopilot *pilot) {
    const tr_autopilot_status *status = tr_autopilot_get_status(pilot);
    uint32_t stride = has_progress_bar() ? 1 : 10;
    uint32_t due = stride - 1;
    bool working = true;
    while (working && !(job->first && status->inputs)) {
        working = tr_autopilot_work(pilot);
        double spent = share_spent(job, status);
        if (spent >= 1) {
            break;
        }
        uint32_t percent = (uint32_t)(spent * 100);
        if (percent >= due && (!call->json || has_progress_bar())) {
            show_search(status, percent);
            due = percent + stride;
        }
    }
    end_progress();
    return working;
}

static void name_target(const tr_document *document, uint32_t number, char name[NAME_SIZE]) {
    if (number == 0) {
        snprintf(name, NAME_SIZE, "a point of the route");
        return;
    }
    const tr_document_node *node = &document->nodes[number - 1];
    const char *kind = node->play.type == TR_NODE_COIN ? "coin" : "switch";
    kind = is_goal(&node->play) ? "goal" : kind;
    if (node->name && *node->name) {
        snprintf(name, NAME_SIZE, "the %s \"%s\"", kind, node->name);
    } else {
        snprintf(name, NAME_SIZE, "a %s", kind);
    }
}

static void report_failure(invocation *call, const request *job,
                           const tr_autopilot_status *status) {
    const tr_autopilot_progress *far = &status->farthest;
    if (status->steps == 0) {
        tr_report_add(call->report, TR_ERROR, "no_finish_found", job->stage.path, NULL,
                      "the time ran out while the stage was being mapped; give more --seconds");
        return;
    }
    char target[NAME_SIZE];
    char coins[NAME_SIZE] = "";
    name_target(job->stage.loaded.document, far->heading_for, target);
    if (far->coins_needed > 0) {
        snprintf(coins, sizeof coins, ", with %" PRIu64 " of %" PRIu64 " coins", far->coins,
                 far->coins_needed);
    }
    tr_report_add(call->report, TR_ERROR, "no_finish_found", job->stage.path, NULL,
                  "no finish was found, though there may be one. It got as far as [%.1f, %.1f, "
                  "%.1f] after %.1f s%s, %.1f m from %s. A longer search, another --seed or a "
                  "\"route\" in the stage may help",
                  tr_fixed_to_double(far->position.x), tr_fixed_to_double(far->position.y),
                  tr_fixed_to_double(far->position.z), (double)far->tick / TR_TICKS_PER_SECOND,
                  coins, tr_fixed_to_double(far->distance), target);
    json_object_set_new(call->result, "farthest",
                        json_pack("{so sI sI sI so so}", "position", vector_as_json(far->position),
                                  "tick", (json_int_t)far->tick, "coins", (json_int_t)far->coins,
                                  "coins_needed", (json_int_t)far->coins_needed, "heading_for",
                                  text_as_json(target), "distance", fixed_as_json(far->distance)));
}

static bool record(invocation *call, const request *job, const tr_autopilot_status *status,
                   tr_state *state) {
    const tr_stage *stage = job->stage.loaded.stage;
    const char *title = stage_title(&job->stage);
    replay_writer *writer =
        replay_writer_open(option_text(call, "-o"), stage, state, title, call->report);
    if (!writer) {
        return false;
    }
    replay_writer_mark(writer, TR_MARK_AUTOPILOT);
    for (uint32_t tick = 0; tick < status->ticks; tick++) {
        tr_step(stage, state, &status->inputs[tick], NULL);
        replay_writer_add(writer, state, &status->inputs[tick]);
    }
    if (!replay_writer_close(writer, state, call->report)) {
        return false;
    }
    remember_stage(stage, job->stage.path);
    add_run_facts(call->result, &job->stage, marks_as_json(TR_MARK_AUTOPILOT, (tr_options){0}));
    show_results(call, stdout, stage, state);
    return true;
}

static json_t *medals_as_json(uint64_t cautious_ms) {
    tr_medals medals = tr_medals_from_run(cautious_ms);
    json_t *times = json_object();
    for (tr_medal medal = TR_MEDAL_GOLD; medal > TR_MEDAL_NONE; medal--) {
        json_object_set_new(times, tr_medal_names[medal], json_real(medals.time_ms[medal] / 1e3));
    }
    return times;
}

static bool solve(invocation *call, request *job) {
    job->options.gives_up = is_out_of_time;
    job->options.context = job;
    tr_autopilot *pilot = tr_autopilot_create(job->stage.loaded.stage, &job->options);
    tr_state *state = tr_state_create(job->stage.loaded.stage, NULL);
    bool searched = pilot && state && search(call, job, pilot);
    const tr_autopilot_status *status = pilot && state ? tr_autopilot_get_status(pilot) : NULL;
    bool solved = false;
    if (status && status->inputs) {
        solved = record(call, job, status, state);
        if (job->options.cautious) {
            json_object_set_new(call->result, "medals", medals_as_json(status->time_ms));
        }
    } else if (status && searched) {
        report_failure(call, job, status);
    } else if (job->out_of_time) {
        report_failure(call, job, &(tr_autopilot_status){0});
    } else {
        tr_report_add(call->report, TR_ERROR, "out_of_memory", job->stage.path, NULL,
                      "memory ran out before a finish was found");
    }
    json_object_set_new(call->result, "steps",
                        json_integer(status ? (json_int_t)status->steps : 0));
    tr_state_destroy(state);
    tr_autopilot_destroy(pilot);
    return solved;
}

static exit_status solve_stage(invocation *call) {
    request job = {.started = steady_seconds(), .seconds = DEFAULT_SECONDS};
    if (!read_options(call, &job)) {
        return STATUS_USAGE;
    }
    exit_status status = STATUS_FAILED;
    if (load_named_stage(call, &job.stage, call->operand)) {
        job.options.route = job.stage.loaded.document->route;
        job.options.route_count = job.stage.loaded.document->route_count;
        if (!check_output(call, "-o", &job.stage) || !find_goal(call, &job)) {
            status = STATUS_USAGE;
        } else if (can_write(call) && solve(call, &job)) {
            status = STATUS_DONE;
        }
    }
    tr_loaded_release(&job.stage.loaded);
    return status;
}

const command solve_command = {
    .name = "solve",
    .operand = "STAGE",
    .summary = "Lets the autopilot search for a finish, and writes the fastest as a replay",
    .options =
        {
            {"-o", "REPLAY", "The replay to write", true},
            {"--seconds", "S", "Searches for this long (10)", false},
            {"--steps", "N", "Searches for N ticks instead, to the same replay every time", false},
            {"--seed", "N", "Varies the search (0)", false},
            {"--goal", "GOAL", "Aims at one goal: its name, or its number from 1", false},
            {"--cautious", NULL, "Plays with a person's reactions and a smooth stick", false},
            {"--first", NULL, "Stops at the first finish", false},
            {"--threads", "N", "Uses N threads (one for each core)", false},
        },
    .run = solve_stage,
};
