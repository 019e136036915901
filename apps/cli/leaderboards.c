/* `trundle submit` and `trundle board`. Running the first is the consent to send. */
#include <inttypes.h>
#include <string.h>

#include "cli/courses.h"
#include "cli/json.h"
#include "common/stage_finder.h"
#include "common/terminal.h"
#include "leaderboards/account.h"
#include "leaderboards/submission.h"
#include "ui/translate.h"

#define SERVER_OPTION                                                                              \
    { "--server", "URL", "Such as http://127.0.0.1:8470", true }
#define TIMEOUT_OPTION                                                                             \
    { "--timeout", "S", "Seconds to wait for each answer", false }

/* Reports keep a pointer to an id, so the server's must last until they are printed. */
static tr_client client;

static bool aim_client(invocation *call) {
    uint32_t seconds = 0;
    if (!tr_tidy_url(client.url, option_text(call, "--server"))) {
        usage_error(call, "--server needs an http or https address, not \"%s\"",
                    option_text(call, "--server"));
        return false;
    }
    bool valid = option_number(call, "--timeout", 1, 86400, &seconds);
    client.seconds = (int)seconds;
    return valid;
}

static exit_status report_failure(invocation *call) {
    tr_report_add(call->report, TR_ERROR, client.failure.id, client.url, NULL, "%s",
                  client.failure.message);
    return STATUS_FAILED;
}

static bool open_named(invocation *call, board_subject *subject, const char *name) {
    char path[PATH_SIZE];
    return (resolve_course(path, name) || resolve_stage(path, name, call->report)) &&
           subject_open(subject, path, call->report);
}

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

static exit_status send_replay(invocation *call, submission *run) {
    static tr_identity identity;
    const char *name = option_text(call, "--name");
    if (!open_own_identity(&identity, call->report)) {
        return STATUS_FAILED;
    }
    client.identity = &identity;
    if ((name && !tr_client_set_name(&client, name)) ||
        (run->contest && !tr_client_join_contest(&client, run->contest)) ||
        !submit_run(&client, run)) {
        return report_failure(call);
    }
    show_receipt(call, run);
    return STATUS_DONE;
}

static exit_status run_submit(invocation *call) {
    const char *name = option_text(call, "--name");
    const char *stage = option_text(call, "--stage");
    uint32_t contest = 0;
    if (!aim_client(call) || !option_number(call, "--contest", 1, UINT32_MAX, &contest)) {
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
                 (!stage || (open_named(call, &subject, stage) &&
                             subject_verifies(&subject, &replay, call->report)));
    exit_status status = ready ? send_replay(call, &run) : STATUS_FAILED;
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

static void show_board(invocation *call, const tr_answer *board) {
    json_t *entries = json_array();
    if (!call->json) {
        puts(board->items.count ? "  rank          time      score     run  name" : "No entries.");
    }
    for (size_t index = 0; index < board->items.count; index++) {
        const tr_board_entry *entry = (const tr_board_entry *)board->items.items + index;
        json_array_append_new(entries,
                              json_pack("{sI ss sI sI sI ss}", "rank", (json_int_t)entry->rank,
                                        "name", entry->name, "time_ms", (json_int_t)entry->time_ms,
                                        "score", (json_int_t)entry->score, "run",
                                        (json_int_t)entry->run, "player", entry->player));
        if (!call->json) {
            printf("%c%5" PRId64 " %13s %10" PRId64 " %7" PRId64 "  ",
                   entry->rank == board->you.rank ? '>' : ' ', entry->rank,
                   format_time((uint64_t)entry->time_ms), entry->score, entry->run);
            print_escaped(stdout, entry->name);
            putchar('\n');
        }
    }
    if (!call->json && board->items.count && (size_t)board->total > board->items.count) {
        printf("%zu of %" PRId64 " players\n", board->items.count, board->total);
    }
    json_object_update_new(
        call->result, json_pack("{so sI}", "entries", entries, "total", (json_int_t)board->total));
}

/* The option's value, which is the first of the words by default. NULL after wrong usage. */
static const char *option_word(invocation *call, const char *name, const char *const *words,
                               const char *listed) {
    const char *given = option_text(call, name);
    while (given && *words && strcmp(*words, given) != 0) {
        words++;
    }
    if (!*words) {
        usage_error(call, "%s is %s, not \"%s\"", name, listed, given);
    }
    return *words;
}

static bool find_hash(invocation *call, char hash[TR_STAGE_HASH_TEXT_SIZE]) {
    if (tr_is_hexadecimal(call->operand, TR_STAGE_HASH_TEXT_SIZE - 1)) {
        memcpy(hash, call->operand, TR_STAGE_HASH_TEXT_SIZE);
        return true;
    }
    board_subject subject = {0};
    bool found = open_named(call, &subject, call->operand);
    tr_stage_hash_text(hash, subject.hash);
    subject_close(&subject);
    return found;
}

static exit_status run_board(invocation *call) {
    const char *by =
        option_word(call, "--by", (const char *[]){"time", "score", NULL}, "time or score");
    const char *category = option_word(
        call, "--category", (const char *[]){"unassisted", "assisted", "autopilot", NULL},
        "unassisted, assisted or autopilot");
    uint32_t offset = 0;
    uint32_t limit = 50;
    if (!by || !category || !aim_client(call) ||
        !option_number(call, "--offset", 0, INT32_MAX, &offset) ||
        !option_number(call, "--limit", 1, 200, &limit)) {
        return STATUS_USAGE;
    }
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    tr_identity identity = {0};
    if (!find_hash(call, hash) ||
        (option_text(call, "--around-me") && !open_own_identity(&identity, call->report))) {
        return STATUS_FAILED;
    }
    const char *target = format_text(
        "/v1/boards/%s?by=%s&category=%s&rules=%d&offset=%u&limit=%u%s%s", hash, by, category,
        TR_RULES_VERSION, offset, limit, *identity.key ? "&around=" : "", identity.key);
    tr_answer board = {0};
    bool known = tr_client_ask(&client, target, TR_ANSWER_BOARD, &board);
    if (known) {
        show_board(call, &board);
    }
    tr_answer_release(&board);
    return known ? STATUS_DONE : report_failure(call);
}

const command board_command = {
    .name = "board",
    .operand = "STAGE",
    .summary = "Prints the leaderboard of a stage or a course",
    .options = {SERVER_OPTION,
                {"--by", "MEASURE", "time, the default, or score", false},
                {"--category", "NAME", "unassisted, the default, assisted or autopilot", false},
                {"--offset", "N", "How many entries to skip", false},
                {"--limit", "N", "How many to print: 50 by default, at most 200", false},
                {"--around-me", NULL, "The ranks around yours; this sends your public key", false},
                TIMEOUT_OPTION},
    .run = run_board,
};
