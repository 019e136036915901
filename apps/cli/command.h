/* A subcommand describes itself, and main does the rest: it parses the arguments, prints help, and
 * when the command returns prints its report and, with --json, its result. To add one, define a
 * `command` in a file of its own in commands/, declare it below and give it a row in main.c. */
#ifndef APPS_CLI_COMMAND_H
#define APPS_CLI_COMMAND_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"

enum {
    MAX_OPTIONS = 18
};

typedef enum exit_status {
    STATUS_DONE,
    STATUS_FAILED, /* bad input, or a failed check */
    STATUS_USAGE
} exit_status;

typedef struct option {
    const char *name;  /* "--ticks", or "-o" */
    const char *value; /* its name in help, such as "N"; NULL for a switch */
    const char *help;
    bool required;
} option;

typedef struct invocation {
    const struct command *command;
    const char *operand; /* NULL only if it is optional, and was left out */
    const char *values[MAX_OPTIONS];
    bool json;         /* if so, the command prints nothing to standard output itself */
    tr_report *report; /* for every problem */
    json_t *result;    /* an object to add keys to; main adds ok, errors and warnings */
} invocation;

typedef struct command {
    const char *name;
    const char *operand; /* its name in help: "STAGE", or "[STAGE]" if it is optional */
    const char *summary; /* one line */
    option options[MAX_OPTIONS];
    exit_status (*run)(invocation *call);
} command;

/* Fills in the operand and values from the arguments after the command's name. False after
 * reporting wrong usage. */
bool parse_arguments(invocation *call, int count, char **arguments);

/* The text given for an option ("" for a switch), or NULL if it was left out. */
const char *option_text(const invocation *call, const char *name);

/* Reports wrong usage, and returns STATUS_USAGE. */
exit_status usage_error(invocation *call, const char *format, ...) TR_PRINTF(2, 3);

extern const command board_command, check_command, edit_stage_command, host_command, import_command,
    inputs_command, install_command, join_command, maze_command, mix_command, new_command,
    pack_command, play_command, rate_command, run_command, shot_command, solve_command,
    submit_command, verify_command, watch_command;

#endif
