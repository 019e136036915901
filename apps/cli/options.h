/* Readers of options' values. Each leaves its results alone if the option was left out, and returns
 * false after reporting wrong usage. */
#ifndef APPS_CLI_OPTIONS_H
#define APPS_CLI_OPTIONS_H

#include "cli/command.h"

bool option_number(invocation *call, const char *name, uint32_t low, uint32_t high,
                   uint32_t *value);
/* --seconds, which may have a fraction. */
bool option_seconds(invocation *call, int longest, double *seconds);
/* One of a list of words that ends with NULL, in any letter case. Gives its index. */
bool option_choice(invocation *call, const char *name, const char *const *words, uint32_t *chosen);
/* --size WxH */
bool option_sides(invocation *call, const char *example, int low, int high, int *width,
                  int *height);

#endif
