/* `trundle submit`. Running it is the consent to send. */
#include <inttypes.h>

#include "cli/leaderboards.h"
#include "cli/options.h"
#include "leaderboards/account.h"
#include "leaderboards/submission.h"

static void show_receipt(invocation *call, const submission *run) {
    const tr_receipt *receipt = &run->receipt;
    json_object_update_new(call->result,
                           json_pack("{sI sI sI sI ss sb sb sI}", "rank", (json_int_t)receipt->rank,
                                     "score_rank", (json_int_t)receipt->score_rank, "total",
                                     (json_int_t)receipt->total, "run", (json_int_t)receipt->run,
                                     "category", receipt->category, "best_time", receipt->best_time,
                                     "stage_sent", run->shared, "contests",
                                     (json_int_t)receipt->contests));
    if (!call->json) {
        printf("%sStored as run %" PRId64 " (%s)%s\nRank %" PRId64 " of %" PRId64
               " by time, %" PRId64 " by score\n",
               run->shared ? "Shared its stage, which the server lacked\n" : "", receipt->run,
               receipt->category, receipt->best_time ? "" : "; your best time stands",
               receipt->rank, receipt->total, receipt->score_rank);
    }
}

static exit_status send_replay(invocation *call, tr_client *client, submission *run) {
    static tr_identity identity;
    const char *name = option_text(call, "--name");
    if (!open_own_identity(&identity, call->report)) {
        return STATUS_FAILED;
    }
    client->identity = &identity;
    if ((name && !tr_client_set_name(client, name)) ||
        (run->contest && !tr_client_join_contest(client, run->contest)) ||
        !submit_run(client, run)) {
        return report_client_failure(call, client);
    }
    show_receipt(call, run);
    return STATUS_DONE;
}

static exit_status run_submit(invocation *call) {
    const char *name = option_text(call, "--name");
    const char *stage = option_text(call, "--stage");
    uint32_t contest = 0;
    tr_client *client = aim_client(call);
    if (!client || !option_number(call, "--contest", 1, UINT32_MAX, &contest)) {
        return STATUS_USAGE;
    }
    if (name && !tr_is_player_name(name)) {
        return usage_error(call,
                           "--name needs one line of 1 to %d characters, with no space at "
                           "either end",
                           TR_PLAYER_NAME_LIMIT);
    }
    any_replay replay = any_replay_read(call->operand, call->report);
    board_subject subject = {0};
    submission run = {call->operand, &replay, stage ? &subject : NULL, true, .contest = contest};
    bool ready = (replay.run || replay.course) &&
                 (!stage || (open_named_subject(call, &subject, stage) &&
                             subject_verifies(&subject, &replay, call->report)));
    exit_status status = ready ? send_replay(call, client, &run) : STATUS_FAILED;
    subject_close(&subject);
    any_replay_release(&replay);
    return status;
}

const command submit_command = {
    .name = "submit",
    .operand = "REPLAY",
    .summary = "Sends a run to a leaderboard, and its stage if the server lacks it",
    .options = {SERVER_OPTION,
                {"--stage", "STAGE", "Its stage or course, if that cannot be found by its hash",
                 false},
                {"--name", "NAME", "Sets the name that the server shows for you", false},
                {"--contest", "ID", "Signs up, and fails unless the run counts for it", false},
                TIMEOUT_OPTION},
    .run = run_submit,
};
