/* Help text, made from the commands' own descriptions. */
#ifndef APPS_CLI_HELP_H
#define APPS_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

/* The table ends with NULL. */
void print_overview(FILE *stream, const command *const *commands);
void print_usage(FILE *stream, const command *topic);
void print_help(FILE *stream, const command *topic);

#endif
