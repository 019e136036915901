/* The outcome of a simulation, as `run` and `verify` both give it. */
#ifndef APPS_CLI_RESULTS_H
#define APPS_CLI_RESULTS_H

#include <stdio.h>
#include <trundle/sim.h>

#include "cli/command.h"

/* Adds its keys to the result and, without --json, prints it to `stream`. The keys at the top are
 * the first player's; with several, `players` lists them all. */
void show_results(invocation *call, FILE *stream, const tr_stage *stage, const tr_state *state);

#endif
