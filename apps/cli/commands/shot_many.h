/* `trundle shot` for a folder of stages, a course or a set: a preview of each, into a folder. */
#ifndef APPS_CLI_COMMANDS_SHOT_MANY_H
#define APPS_CLI_COMMANDS_SHOT_MANY_H

#include "cli/command.h"
#include "common/folders.h"
#include "screens/shot.h"

/* Whether the operand names several stages, and then its path. */
bool names_many_stages(char path[PATH_SIZE], const char *operand);

/* A stage that fails is reported, and the rest are still drawn. */
exit_status shoot_many(invocation *call, const shot_options *options, const char *path);

bool write_png(const char *path, const tr_image *image, tr_report *report);

#endif
