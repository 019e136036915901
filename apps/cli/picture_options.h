/* The options of the commands that draw, read as those of options.h are. */
#ifndef APPS_CLI_PICTURE_OPTIONS_H
#define APPS_CLI_PICTURE_OPTIONS_H

#include "cli/command.h"
#include "render/renderer.h"

/* --size WxH */
bool option_size(invocation *call, int *width, int *height);
/* --quality low|medium|high */
bool option_quality(invocation *call, quality *wanted);

#endif
