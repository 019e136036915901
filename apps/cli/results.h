/* The outcome of a simulation, as each command that plays one gives it. */
#ifndef APPS_CLI_RESULTS_H
#define APPS_CLI_RESULTS_H

#include <stdio.h>
#include <trundle/sim.h>

#include "cli/loading.h"

/* Adds its keys to the result and, without --json, prints it to `stream`. The keys at the top are
 * the first player's; with several, `players` lists them all. */
void show_results(invocation *call, FILE *stream, const tr_stage *stage, const tr_state *state);

/* A verified run may still be no fair record. This lists all that sets it apart. */
json_t *marks_as_json(uint32_t bits, tr_options options);
/* Sets `stage`, `stage_hash` and `marks`, which it takes over. */
void add_run_facts(json_t *result, const named_stage *stage, json_t *marks);
void print_verdict(bool verified, const json_t *marks);

#endif
