#include "net/protocol.h"

#include <string.h>
#include <trundle/version.h>

#include "base/report.h"

void tr_report_parting(tr_report *report, tr_parting parting) {
    static const char *const reasons[TR_PARTING_COUNT][2] = {
        [TR_PARTING_HOST_LEFT] = {"host_left", "the host has left the game"},
        [TR_PARTING_OTHER_VERSION] = {"other_version", "the host has another version of Trundle"},
        [TR_PARTING_WRONG_PASSWORD] = {"wrong_password",
                                       "this game needs a password, and that was not it"},
        [TR_PARTING_FULL] = {"game_full", "this game is full"},
        [TR_PARTING_DESYNC] = {"desync", "this machine and the host no longer agree on the match"},
        [TR_PARTING_REPLACED] = {"replaced", "you have joined this game again from elsewhere"},
        [TR_PARTING_NO_ANSWER] = {"no_answer",
                                  "no game answered there: check the address and the port, and "
                                  "that the host accepts other machines"},
        [TR_PARTING_LOST] = {"connection_lost", "the host has left, or the connection was lost"}};
    tr_report_add(report, TR_ERROR, reasons[parting][0], NULL, NULL, "%s", reasons[parting][1]);
}

void tr_write_versions(tr_list *output) {
    tr_write_unsigned(output, TR_PROTOCOL_VERSION, 4);
    tr_write_unsigned(output, TR_RULES_VERSION, 4);
}

bool tr_read_versions(tr_byte_reader *input, tr_report *report) {
    unsigned protocol = (unsigned)tr_read_unsigned(input, 4);
    unsigned rules = (unsigned)tr_read_unsigned(input, 4);
    bool same_rules = rules == TR_RULES_VERSION;
    if (same_rules && protocol == TR_PROTOCOL_VERSION) {
        return true;
    }
    unsigned theirs = same_rules ? protocol : rules;
    unsigned ours = same_rules ? TR_PROTOCOL_VERSION : TR_RULES_VERSION;
    tr_report_add(report, TR_ERROR, "other_version", NULL, NULL,
                  "the host has version %u of the %s, and you have version %u: to play together, "
                  "%s to update Trundle",
                  theirs, same_rules ? "network protocol" : "physics rules", ours,
                  theirs > ours ? "you need" : "the host needs");
    return false;
}

bool tr_versions_are_newer(tr_byte_reader input) {
    uint64_t protocol = tr_read_unsigned(&input, 4);
    uint64_t rules = tr_read_unsigned(&input, 4);
    return rules == TR_RULES_VERSION ? protocol > TR_PROTOCOL_VERSION : rules > TR_RULES_VERSION;
}

void tr_answer_challenge(uint8_t answer[TR_HASH_SIZE], const uint8_t challenge[TR_CHALLENGE_SIZE],
                         const char *password) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, challenge, TR_CHALLENGE_SIZE);
    if (password) {
        tr_hash_bytes(&hasher, password, strlen(password));
    }
    tr_hash_finish(&hasher, answer);
}
