/* The command line of trundle-server. */
#ifndef APPS_SERVER_OPTIONS_H
#define APPS_SERVER_OPTIONS_H

#include <stdint.h>
#include <stdio.h>

#include "common/folders.h"

typedef struct options {
    const char *command, *operand; /* NULL if not given; with no command, it serves */
    bool help, version;

    const char *bind, *database, *name, *data;
    const char *urls, *proxies; /* lists with commas, or NULL */
    int64_t port, rate, pack_megabytes, workers, worker_seconds, worker_megabytes;
    int64_t connections, transfer_megabytes, patience;

    const char *server, *stage, *opens, *closes, *by; /* for the admin's commands */
    int64_t top;
    bool disqualify;

    /* The defaults that must be worked out. */
    char own_database[PATH_SIZE], own_data[PATH_SIZE], own_server[32];
} options;

/* False after saying what is wrong. */
bool read_options(options *chosen, int count, char **arguments);
void print_options(FILE *stream);

/* Digits only, from 0 to 10^15. */
bool read_number(const char *text, int64_t *number);

#endif
