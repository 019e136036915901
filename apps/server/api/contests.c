#include <inttypes.h>

#include "server/api/api.h"
#include "server/http/access.h"
#include "server/log.h"

enum {
    LONGEST_NAME = 100,
    MOST_PLACES = 1000,
    LONGEST_WRITE_SECONDS = 60
};

static const int64_t latest_date = 253402300799; /* the end of the year 9999 */

bool check_contest_time(call *self, const json_t *contest, bool must_be_open) {
    char date[DATE_TEXT_SIZE];
    if (field_is(contest, "state", "closed")) {
        return refuse(self, 409, "contest_closed", "the contest closed at %s",
                      date_text(date, number_of(contest, "closes")));
    }
    return !must_be_open || field_is(contest, "state", "open") ||
           refuse(self, 409, "contest_not_open", "the contest opens at %s",
                  date_text(date, number_of(contest, "opens")));
}

bool check_frozen_standings(call *self, const char *player, int64_t run) {
    const char *disqualify = "false";
    if (!query_choice(self, "disqualify", "true|false", &disqualify)) {
        return false;
    }
    int64_t contest = store_find_closed_contest(self->store, player, run);
    return !contest || strcmp(disqualify, "true") == 0 ||
           refuse(self, 409, "in_use",
                  "that would change the standings of contest %" PRId64
                  ", which has closed; if you mean to, add --disqualify",
                  contest);
}

/* A run that was just in time may not be committed yet, here or on another server. Taking a turn
 * among the writers waits for it. */
json_t *find_standings(call *self, const char *player) {
    int64_t closes = number_of(store_contest(self->store, self->id, NULL), "closes");
    int64_t since = transaction_time(self->store) - closes;
    if (since >= 0 && since < LONGEST_WRITE_SECONDS) {
        transaction_end(self->store, false);
        call_begin(self, true);
    }
    return store_standings(self->store, self->id, player);
}

static const char *fault_of(transaction *store, json_t *plan, int64_t now) {
    const json_t *name = json_object_get(plan, "name");
    int64_t opens = number_of(plan, "opens");
    int64_t closes = number_of(plan, "closes");
    if (strspn(text_of(plan, "name"), " ") == json_string_length(name) ||
        !json_equal(name,
                    transaction_keep(store, tidy_text(text_of(plan, "name"), LONGEST_NAME)))) {
        return "name must be one line of 1 to 100 characters";
    }
    if (!field_is(plan, "by", "time") && !field_is(plan, "by", "score")) {
        return "by must be time or score";
    }
    if (number_of(plan, "top") < 1 || number_of(plan, "top") > MOST_PLACES) {
        return "top must be from 1 to 1000";
    }
    if (opens < 0 || closes > latest_date) {
        return "opens and closes must be in Unix seconds";
    }
    return closes <= opens || closes <= now ? "closes must be in the future, and after opens"
                                            : NULL;
}

void post_contest(call *self) {
    transaction *store = self->store;
    json_t *plan = call_json(self);
    if (!plan) {
        return;
    }
    int64_t now = transaction_time(store);
    json_object_update_missing_new(
        plan, json_pack("{sI si ss}", "opens", (json_int_t)now, "top", 10, "by", "time"));
    json_error_t error;
    const char *fault =
        json_unpack_ex(plan, &error, JSON_VALIDATE_ONLY | JSON_STRICT, "{ss ss ss sI sI sI}",
                       "name", "stage", "by", "opens", "closes", "top") == 0
            ? fault_of(store, plan, now)
            : error.text;
    if (fault) {
        refuse(self, 400, "bad_request", "%s", fault);
        return;
    }
    json_t *stage = store_stage(store, store_resolve_stage(store, text_of(plan, "stage")));
    if (require(self, stage, "stage")) {
        json_object_set(plan, "stage", json_object_get(stage, "hash"));
        answer_json(self, 201, store_contest(store, store_add_contest(store, plan), NULL));
    }
}

void post_contestant(call *self) {
    json_t *contest = store_contest(self->store, self->id, NULL);
    if (check_ban(self, self->player, "player") && require(self, contest, "contest") &&
        check_contest_time(self, contest, false)) {
        store_save_player(self->store, self->player, NULL);
        store_sign_up(self->store, self->id, self->player);
        answer_json(self, 200, store_contest(self->store, self->id, self->player));
    }
}
