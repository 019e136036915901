/* The admin's commands. Most are one request to a running server. */
#ifndef APPS_SERVER_COMMANDS_H
#define APPS_SERVER_COMMANDS_H

#include "server/options.h"

/* Returns the exit status. */
int run_command(const options *chosen);
void print_commands(FILE *stream);

#endif
