/* The pieces of --json output. */
#ifndef APPS_CLI_JSON_H
#define APPS_CLI_JSON_H

#include <jansson.h>
#include <trundle/fixed.h>
#include <trundle/report.h>

/* A string from any bytes: those that are not UTF-8 become U+FFFD. */
json_t *text_as_json(const char *text);
json_t *vector_as_json(tr_vector vector);
/* A list of objects with id, file, where and message. */
json_t *problems_as_json(const tr_report *report, tr_severity severity);

#endif
