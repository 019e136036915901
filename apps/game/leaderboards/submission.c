#include "leaderboards/submission.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "profile/replays.h"

static bool is_finished(const any_replay *replay, tr_report *report) {
    tr_arena arena = {0};
    bool finished = result_of_replay(replay, &arena).finished;
    tr_arena_release(&arena);
    if (!finished) {
        tr_report_add(report, TR_ERROR, "not_finished", NULL, NULL, "the run is not finished");
    }
    return finished;
}

/* A stage is not made public for the sake of a run that would then be refused. */
static bool share_stage(tr_client *client, const submission *run, tr_report *report) {
    board_subject found = {0};
    const board_subject *subject = run->subject ? run->subject : &found;
    tr_file pack = {0};
    if ((run->subject || subject_find(&found, run->replay, run->path, report)) &&
        subject_verifies(subject, run->replay, report) && is_finished(run->replay, report)) {
        pack = subject_pack(subject, run->task, report);
    }
    bool shared = pack.bytes ? tr_client_send_pack(client, pack.bytes, pack.size)
                             : tr_client_fail_with(client, report);
    free(pack.bytes);
    subject_close(&found);
    return shared;
}

bool submit_run(tr_client *client, submission *run) {
    tr_report *report = tr_report_create();
    tr_file file = tr_file_read(run->path, TR_REPLAY_MAX_BYTES, report);
    bool stored =
        file.bytes ? tr_client_send_run(client, file.bytes, file.size, run->contest, &run->receipt)
                   : tr_client_fail_with(client, report);
    if (!stored && run->may_share && strcmp(client->failure.id, "stage_not_found") == 0) {
        run->shared = share_stage(client, run, report);
        stored = run->shared &&
                 tr_client_send_run(client, file.bytes, file.size, run->contest, &run->receipt);
    }
    free(file.bytes);
    tr_report_destroy(report);
    return stored;
}
