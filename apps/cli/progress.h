/* Shows on standard error how far a long job is: a bar on a terminal, else a line for each step. */
#ifndef APPS_CLI_PROGRESS_H
#define APPS_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* Whether standard error is a terminal that can redraw a line. */
bool has_progress_bar(void);

/* `done` of `total` steps are over, and the one called `name` begins. */
void show_progress(uint32_t done, uint32_t total, const char *name);

/* Takes the bar away. */
void end_progress(void);

#endif
