/* The options of the commands that draw. Each reader leaves its results alone if the option was
 * left out, and returns false after reporting wrong usage. */
#ifndef APPS_CLI_PICTURE_OPTIONS_H
#define APPS_CLI_PICTURE_OPTIONS_H

#include "cli/command.h"
#include "render/renderer.h"

/* --size WxH */
bool option_sides(invocation *call, const char *example, int low, int high, int *width,
                  int *height);
bool option_size(invocation *call, int *width, int *height);
/* --quality low|high */
bool option_quality(invocation *call, quality *wanted);

#endif
