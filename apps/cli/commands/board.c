#include <inttypes.h>
#include <string.h>

#include "cli/leaderboards.h"
#include "cli/options.h"
#include "common/terminal.h"
#include "leaderboards/account.h"
#include "replay/playback.h"
#include "ui/translate.h"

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

static bool find_hash(invocation *call, char hash[TR_STAGE_HASH_TEXT_SIZE]) {
    if (tr_is_hexadecimal(call->operand, TR_STAGE_HASH_TEXT_SIZE - 1)) {
        memcpy(hash, call->operand, TR_STAGE_HASH_TEXT_SIZE);
        return true;
    }
    board_subject subject = {0};
    bool found = open_named_subject(call, &subject, call->operand);
    tr_stage_hash_text(hash, subject.hash);
    subject_close(&subject);
    return found;
}

static exit_status run_board(invocation *call) {
    static const char *const measures[] = {"time", "score", NULL};
    static const char *const categories[] = {"unassisted", "assisted", "autopilot", NULL};
    uint32_t by = 0;
    uint32_t category = 0;
    uint32_t offset = 0;
    uint32_t limit = 50;
    tr_client *client = aim_client(call);
    if (!client || !option_choice(call, "--by", measures, &by) ||
        !option_choice(call, "--category", categories, &category) ||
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
    const char *target =
        format_text("/v1/boards/%s?by=%s&category=%s&rules=%d&offset=%u&limit=%u%s%s", hash,
                    measures[by], categories[category], TR_RULES_VERSION, offset, limit,
                    *identity.key ? "&around=" : "", identity.key);
    tr_answer board = {0};
    bool known = tr_client_ask(client, target, TR_ANSWER_BOARD, &board);
    if (known) {
        show_board(call, &board);
    }
    tr_answer_release(&board);
    return known ? STATUS_DONE : report_client_failure(call, client);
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
