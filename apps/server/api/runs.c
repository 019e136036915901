/* A submitted run: what can be refused cheaply is, then a worker plays it, and then one transaction
 * checks again what may have changed meanwhile, and stores it. */
#include <inttypes.h>
#include <sodium.h>

#include "arcade/course_replay.h"
#include "base/bytes.h"
#include "replay/playback.h"
#include "server/api/api.h"
#include "server/http/access.h"

typedef struct submission {
    call *call;
    char stage[TR_STAGE_HASH_TEXT_SIZE];
    int64_t contest; /* that it must count for, or 0 */
    const json_t *verdict;
} submission;

/* Only a worker parses the replay. These fields have fixed places in it. */
static bool peek(submission *self) {
    static const char signature[] = "\x89TRUNR\r\n";
    const uint8_t *bytes = self->call->body.items;
    size_t size = self->call->body.count;
    if (size < 20 + TR_STAGE_HASH_SIZE || memcmp(bytes, signature, sizeof signature - 1) != 0) {
        return refuse(self->call, 422, "not_a_replay", "the body must be a replay");
    }
    tr_byte_reader header = {.next = bytes + 12, .left = 4};
    uint64_t rules = tr_read_unsigned(&header, 4);
    tr_stage_hash_text(self->stage, bytes + (tr_is_course_replay(bytes, size) ? 20 : 16));
    return rules == TR_RULES_VERSION ||
           refuse(self->call, 422, "other_rules",
                  "it was played under rules version %" PRIu64 ", and this server has version %d",
                  rules, TR_RULES_VERSION);
}

static bool check_stage(const submission *self, const char *wanted) {
    return !wanted || strcmp(wanted, self->stage) == 0 ||
           refuse(self->call, 422, "wrong_stage",
                  "it was played on the stage with hash %.16s, not %.16s", self->stage, wanted);
}

static bool check_contest(const submission *self) {
    call *asking = self->call;
    json_t *contest = store_contest(asking->store, self->contest, asking->player);
    return require(asking, contest, "contest") && check_contest_time(asking, contest, true) &&
           check_stage(self, text_of(contest, "stage")) &&
           (number_of(contest, "rules") == TR_RULES_VERSION ||
            refuse(asking, 422, "other_rules", "the contest is under another rules version")) &&
           (json_is_true(json_object_get(contest, "signed_up")) ||
            refuse(asking, 403, "not_signed_up", "sign up for the contest first"));
}

static bool check_standing(const submission *self) {
    call *asking = self->call;
    return check_ban(asking, asking->player, "player") && check_ban(asking, self->stage, "stage") &&
           (!self->contest || check_contest(self)) &&
           require(asking, store_stage(asking->store, self->stage), "stage");
}

static const char *digest_of(const submission *self, char text[TR_STAGE_HASH_TEXT_SIZE]) {
    char parts[256];
    uint8_t digest[TR_STAGE_HASH_SIZE];
    snprintf(parts, sizeof parts, "%s %s %.16s %.64s", self->call->player, self->stage,
             text_of(self->verdict, "category"), text_of(self->verdict, "inputs"));
    crypto_generichash(digest, sizeof digest, (const uint8_t *)parts, strlen(parts), NULL, 0);
    return tr_stage_hash_text(text, digest);
}

static bool is_too_old(const json_t *run, const json_t *contest) {
    return number_of(run, "received") < number_of(contest, "opens");
}

/* The same run, if the player has sent it before under these rules. One too simple to be anyone's
 * own may honestly be played again for a contest, and is then new. */
static json_t *find_earlier(const submission *self, const char *digest, const json_t *contests) {
    json_t *earlier = store_run_by_digest(self->call->store, digest);
    earlier = number_of(earlier, "rules") == TR_RULES_VERSION ? earlier : NULL;
    bool simple = json_array_size(json_object_get(self->verdict, "fingerprints")) == 0;
    for (size_t index = 0; earlier && simple && index < json_array_size(contests); index++) {
        earlier = is_too_old(earlier, json_array_get(contests, index)) ? NULL : earlier;
    }
    return earlier;
}

/* Gives the ids of those that it counts for; or NULL, refused, if the one that it must is not
 * there.
 */
static json_t *enter_contests(const submission *self, const json_t *run, const json_t *contests) {
    transaction *store = self->call->store;
    json_t *entered = transaction_keep(store, json_array());
    bool satisfied = !self->contest;
    for (size_t index = 0; index < json_array_size(contests); index++) {
        const json_t *contest = json_array_get(contests, index);
        if (!is_too_old(run, contest)) {
            store_place(store, board_of_contest(contest), run);
            json_array_append(entered, json_object_get(contest, "id"));
            satisfied |= number_of(contest, "id") == self->contest;
        }
    }
    if (!satisfied && check_contest(self)) {
        refuse(self->call, 409, "old_run", "this run was stored before the contest opened");
    }
    return satisfied ? entered : NULL;
}

static json_t *receipt_of(transaction *store, json_t *run, json_t *contests) {
    const char *player = text_of(run, "player");
    json_t *by_time = store_entry(store, board_of_run(run, "time"), player);
    json_t *by_score = store_entry(store, board_of_run(run, "score"), player);
    json_t *board = store_board(store, board_of_run(run, "time"), (page){0, 0}, NULL);
    return transaction_keep(
        store,
        json_pack("{sO sO sO sO sb sb sO}", "run", run, "rank", json_object_get(by_time, "rank"),
                  "score_rank", json_object_get(by_score, "rank"), "total",
                  json_object_get(board, "total"), "best_time",
                  number_of(by_time, "run") == number_of(run, "id"), "best_score",
                  number_of(by_score, "run") == number_of(run, "id"), "contests", contests));
}

static bool check_verdict(const submission *self, const char *digest) {
    call *asking = self->call;
    if (self->contest && !field_is(self->verdict, "category", "unassisted")) {
        return refuse(asking, 422, "assisted_run", "a contest takes only unassisted runs");
    }
    int64_t original = store_find_original(asking->store, self->verdict, asking->player);
    if (original) {
        return refuse(asking, 409, "copied_run",
                      "these are the inputs of run %" PRId64 ", which is another player's",
                      original);
    }
    return check_stage(self, text_of(self->verdict, "stage")) && check_ban(asking, digest, "run");
}

static void keep_run(const submission *self) {
    call *asking = self->call;
    transaction *store = asking->store;
    char digest[TR_STAGE_HASH_TEXT_SIZE];
    if (!check_standing(self) || !check_verdict(self, digest_of(self, digest))) {
        return;
    }
    json_t *contests = field_is(self->verdict, "category", "unassisted")
                           ? store_joined_contests(store, self->stage, asking->player)
                           : NULL;
    json_t *run = find_earlier(self, digest, contests);
    unsigned status = run ? 200 : 201;
    if (!run) {
        store_save_player(store, asking->player, NULL);
        run = store_add_run(store, self->verdict, asking->player, digest, asking->body.items,
                            asking->body.count);
    }
    json_t *entered = enter_contests(self, run, contests);
    if (entered) {
        answer_json(asking, status, receipt_of(store, run, entered));
    }
}

void post_run(call *self) {
    submission sent = {.call = self};
    const char *wanted = NULL;
    if (!query_hash(self, "stage", &wanted) ||
        !query_number(self, "contest", 1, INT32_MAX, &sent.contest) || !peek(&sent) ||
        !check_stage(&sent, wanted)) {
        return;
    }
    call_begin(self, false);
    check_standing(&sent);
    message reply = {0};
    if (call_end(self) && consult_worker(self, sent.stage, &reply)) {
        sent.verdict = reply.head;
        call_begin(self, true);
        keep_run(&sent);
        call_end(self);
    }
    message_release(&reply);
}
