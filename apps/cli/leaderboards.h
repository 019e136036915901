/* What `trundle submit` and `trundle board` share. */
#ifndef APPS_CLI_LEADERBOARDS_H
#define APPS_CLI_LEADERBOARDS_H

#include "cli/command.h"
#include "leaderboards/subject.h"
#include "net/boards/client.h"

#define SERVER_OPTION                                                                              \
    { "--server", "URL", "Such as http://127.0.0.1:8470", true }
#define TIMEOUT_OPTION                                                                             \
    { "--timeout", "S", "Seconds to wait for each answer", false }

/* The program's one client, set up from those two. NULL after reporting wrong usage. */
tr_client *aim_client(invocation *call);
/* Returns STATUS_FAILED. */
exit_status report_client_failure(invocation *call, const tr_client *client);

/* Loads STAGE, which may be a course, into a zeroed subject. */
bool open_named_subject(invocation *call, board_subject *subject, const char *name);

#endif
