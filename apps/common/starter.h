/* A new stage to build on: a short track that can be finished, and beside it the schema, with which
 * text editors complete and check its keys. */
#ifndef APPS_COMMON_STARTER_H
#define APPS_COMMON_STARTER_H

#include <stdbool.h>
#include <trundle/report.h>

/* The folder must be new or empty. A NULL name means the folder's. An error leaves nothing. */
bool write_starter(const char *folder, const char *name, tr_report *report);

#endif
