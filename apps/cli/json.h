/* The pieces of --json output. */
#ifndef APPS_CLI_JSON_H
#define APPS_CLI_JSON_H

#include <stdio.h>
#include <trundle/stage.h>

#include "cli/command.h"

/* A string from any bytes: those that are not UTF-8 become \xNN, as in a problem. */
json_t *text_as_json(const char *text);
/* The same, or null for an empty one. */
json_t *path_as_json(const char *path);
json_t *hash_as_json(const uint8_t hash[TR_STAGE_HASH_SIZE]);
/* To nine decimals, so that 0.1 reads as it was written. */
json_t *fixed_as_json(tr_fixed value);
json_t *vector_as_json(tr_vector vector);
/* A list of objects with id, file, where and message. */
json_t *problems_as_json(const tr_report *report, tr_severity severity);

/* Text goes to standard output or, with --json, into the result under `key`. */
exit_status show_text(invocation *call, const char *key, void (*write)(FILE *, const void *),
                      const void *subject);

#endif
