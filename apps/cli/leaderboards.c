#include "cli/leaderboards.h"

#include "cli/options.h"
#include "common/stage_finder.h"

tr_client *aim_client(invocation *call) {
    static tr_client client; /* a report keeps a pointer to its failure's id until main prints it */
    uint32_t seconds = 0;
    if (!tr_tidy_url(client.url, option_text(call, "--server"))) {
        usage_error(call, "--server needs an http or https address, not \"%s\"",
                    option_text(call, "--server"));
        return NULL;
    }
    bool valid = option_number(call, "--timeout", 1, 86400, &seconds);
    client.seconds = (int)seconds;
    return valid ? &client : NULL;
}

exit_status report_client_failure(invocation *call, const tr_client *client) {
    tr_report_add(call->report, TR_ERROR, client->failure.id, client->url, NULL, "%s",
                  client->failure.message);
    return STATUS_FAILED;
}

bool open_named_subject(invocation *call, board_subject *subject, const char *name) {
    char path[PATH_SIZE];
    return resolve_stage(path, name, call->report) && subject_open(subject, path, call->report);
}
