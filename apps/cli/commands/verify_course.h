/* `trundle verify` for the replay of a course. */
#ifndef APPS_CLI_COMMANDS_VERIFY_COURSE_H
#define APPS_CLI_COMMANDS_VERIFY_COURSE_H

#include "arcade/course_replay.h"
#include "cli/command.h"

exit_status verify_course(invocation *call, const tr_course_replay *replay);

#endif
