/* A subcommand describes itself, and main does the rest: it parses the arguments, prints help, and
 * when the command returns prints its report and, with --json, its result. To add one, define a
 * `command` in a file of its own, declare it below and give it a row in main.c. */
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

/* Reads a whole number, leaving `value` alone if the option was left out. False after reporting
 * wrong usage. */
bool option_number(invocation *call, const char *name, uint32_t low, uint32_t high,
                   uint32_t *value);

/* Reports wrong usage, and returns STATUS_USAGE. */
exit_status usage_error(invocation *call, const char *format, ...) TR_PRINTF(2, 3);

extern const command check_command, run_command, verify_command, inputs_command;
extern const command play_command, watch_command, shot_command, maze_command, solve_command;
extern const command rate_command, host_command, join_command;
extern const command new_command, edit_stage_command, pack_command, install_command;
extern const command submit_command, board_command;
extern const command mix_command;
extern const command import_command;

#endif
