/* The JSON API under /v1. openapi.json describes it, and a test holds the two together. */
#ifndef APPS_SERVER_API_API_H
#define APPS_SERVER_API_API_H

#include "server/http/query.h"
#include "server/http/routes.h"

extern const route api_routes[];

/* 200 with the value, or 404 if it is NULL. `what` is a noun. */
void answer_found(call *self, const json_t *value, const char *what);
/* {"ok": true}, or 404. */
void answer_done(call *self, bool found, const char *what);
/* A string of bytes from the store, or 404. */
void answer_file(call *self, const json_t *bytes, const char *type, const char *what);

/* Has a worker verify the call's body on the stage with that hash or, with "", describe it as a
 * pack. No transaction may be open. False, refused, if that fails; release the reply either way. */
bool consult_worker(call *self, const char *hash, message *reply);

/* Refuses a Contest that is closed or, if it `must_be_open`, has not begun. */
bool check_contest_time(call *self, const json_t *contest, bool must_be_open);

/* Refuses to remove the player's run, or with 0 all of them, if a closed contest would change and
 * the admin has not said `disqualify=true`. */
bool check_frozen_standings(call *self, const char *player, int64_t run);

/* The Standings of the call's contest, or NULL. They are final if they say that it is closed. It
 * may replace the call's reading transaction, and so free earlier results. */
json_t *find_standings(call *self, const char *player);

void post_run(call *self);
void post_stage(call *self);
void post_contest(call *self);
void post_contestant(call *self);
void get_results(call *self);

#endif
