/* The table of routes, and the handlers that only pass between a request and the store. */
#include "server/api/api.h"

#include <inttypes.h>
#include <time.h>
#include <trundle/version.h>

#include "server/http/access.h"

void answer_found(call *self, const json_t *value, const char *what) {
    if (require(self, value, what)) {
        answer_json(self, 200, value);
    }
}

void answer_done(call *self, bool found, const char *what) {
    static const char done[] = "{\"ok\":true}\n";
    if (require(self, found, what)) {
        answer_bytes(self, 200, "application/json", done, sizeof done - 1);
    }
}

void answer_file(call *self, const json_t *bytes, const char *type, const char *what) {
    if (require(self, bytes, what)) {
        answer_bytes(self, 200, type, json_string_value(bytes), json_string_length(bytes));
    }
}

static void get_health(call *self) {
    answer_done(self, *store_setting(self->store, "server_id"), "database");
}

static void get_info(call *self) {
    const server *owner = self->server;
    json_t *info = json_pack(
        "{so ss ss si sI s{sI sI}}", "name", tidy_text(owner->options->name, 100), "server_id",
        owner->id, "version", TR_VERSION, "rules", TR_RULES_VERSION, "time", (json_int_t)time(NULL),
        "limits", "replay_bytes", (json_int_t)body_limit(owner, ROUTE_REPLAY), "pack_bytes",
        (json_int_t)body_limit(owner, ROUTE_PACK));
    answer_json(self, 200, info);
    json_decref(info);
}

static void get_description(call *self) {
    static const unsigned char description[] = {
#include <openapi.inc>
    };
    answer_bytes(self, 200, "application/json", description, sizeof description);
}

static void put_me(call *self) {
    json_t *body = check_ban(self, self->player, "player") ? call_json(self) : NULL;
    if (body && !tr_is_player_name(text_of(body, "name"))) {
        refuse(self, 400, "bad_name",
               "a name is one line of 1 to %d characters, with no space at either end",
               TR_PLAYER_NAME_LIMIT);
    } else if (body) {
        store_save_player(self->store, self->player, text_of(body, "name"));
        answer_json(self, 200, store_player(self->store, self->player));
    }
}

static void get_player(call *self) {
    page range;
    if (query_page(self, &range)) {
        answer_found(self, store_profile(self->store, self->part, range), "player");
    }
}

static void delete_player(call *self) {
    if (check_frozen_standings(self, self->part, 0)) {
        store_ban(self->store, self->part);
        answer_done(self, store_remove_player(self->store, self->part), "player");
    }
}

static void get_runs(call *self) {
    page range;
    if (query_page(self, &range)) {
        json_t *list = json_pack("{sO}", "runs", store_newest_runs(self->store, range));
        answer_json(self, 200, transaction_keep(self->store, list));
    }
}

static void get_run(call *self) {
    answer_found(self, store_run(self->store, self->id), "run");
}

static void get_replay(call *self) {
    snprintf(self->file_name, sizeof self->file_name, "run-%" PRId64 ".replay", self->id);
    answer_file(self, store_replay(self->store, self->id), "application/octet-stream", "run");
}

static void delete_run(call *self) {
    const char *player = text_of(store_run(self->store, self->id), "player");
    if (!check_frozen_standings(self, player, self->id)) {
        return;
    }
    const char *digest = store_remove_run(self->store, self->id);
    if (digest) {
        store_ban(self->store, digest);
    }
    answer_done(self, digest, "run");
}

static void get_board(call *self) {
    board_key key;
    page range;
    const char *around = NULL;
    if (query_board(self, &key) && query_page(self, &range) &&
        query_hash(self, "around", &around) &&
        require(self, store_stage(self->store, self->part), "stage")) {
        answer_json(self, 200, store_board(self->store, key, range, around));
    }
}

static void get_stages(call *self) {
    stage_filter filter;
    page range;
    if (query_stage_filter(self, &filter) && query_page(self, &range)) {
        answer_json(self, 200, store_stages(self->store, filter, range));
    }
}

static void get_stage(call *self) {
    answer_found(self, store_stage(self->store, self->part), "stage");
}

static void get_pack(call *self) {
    snprintf(self->file_name, sizeof self->file_name, "stage-%.12s.zip", self->part);
    const json_t *pack = store_file(self->store, self->part, "pack");
    if (!pack && *text_of(store_stage(self->store, self->part), "shipped")) {
        refuse(self, 404, "not_found", "this stage comes with the game, and has no pack here");
    } else {
        answer_file(self, pack, "application/zip", "pack");
    }
}

static void get_preview(call *self) {
    const json_t *picture = store_file(self->store, self->part, "preview");
    bool jpeg = picture && *json_string_value(picture) == '\xFF';
    self->cache = "max-age=3600";
    answer_file(self, picture, jpeg ? "image/jpeg" : "image/png", "preview");
}

static void delete_stage(call *self) {
    if (store_has_contests(self->store, self->part)) {
        refuse(self, 409, "in_use", "a contest is on this stage; remove that first");
        return;
    }
    store_ban(self->store, self->part);
    answer_done(self, store_remove_stage(self->store, self->part), "stage");
}

static void get_contests(call *self) {
    const char *player = NULL;
    page range;
    if (query_hash(self, "player", &player) && query_page(self, &range)) {
        answer_json(self, 200, store_contests(self->store, range, player));
    }
}

static void get_contest(call *self) {
    const char *player = NULL;
    if (query_hash(self, "player", &player)) {
        answer_found(self, find_standings(self, player), "contest");
    }
}

static void get_contestants(call *self) {
    page range;
    if (query_page(self, &range)) {
        answer_found(self, store_contestants(self->store, self->id, range), "contest");
    }
}

static void close_contest(call *self) {
    store_close_contest(self->store, self->id);
    answer_found(self, store_contest(self->store, self->id, NULL), "contest");
}

static void delete_contest(call *self) {
    answer_done(self, store_remove_contest(self->store, self->id), "contest");
}

static void delete_ban(call *self) {
    answer_done(self, store_unban(self->store, self->part), "ban");
}

const route api_routes[] = {
    {"GET", "/v1/health", get_health, ROUTE_READS},
    {"GET", "/v1/info", get_info, 0},
    {"GET", "/v1/openapi.json", get_description, 0},
    {"PUT", "/v1/me", put_me, ROUTE_SIGNED | ROUTE_WRITES},
    {"GET", "/v1/players/{key}", get_player, ROUTE_READS},
    {"DELETE", "/v1/players/{key}", delete_player, ROUTE_ADMIN | ROUTE_WRITES},
    {"GET", "/v1/runs", get_runs, ROUTE_READS},
    {"POST", "/v1/runs", post_run, ROUTE_SIGNED | ROUTE_REPLAY},
    {"GET", "/v1/runs/{id}", get_run, ROUTE_READS},
    {"DELETE", "/v1/runs/{id}", delete_run, ROUTE_ADMIN | ROUTE_WRITES},
    {"GET", "/v1/runs/{id}/replay", get_replay, ROUTE_READS},
    {"GET", "/v1/boards/{hash}", get_board, ROUTE_READS},
    {"GET", "/v1/stages", get_stages, ROUTE_READS},
    {"POST", "/v1/stages", post_stage, ROUTE_SIGNED | ROUTE_PACK},
    {"GET", "/v1/stages/{hash}", get_stage, ROUTE_READS},
    {"DELETE", "/v1/stages/{hash}", delete_stage, ROUTE_ADMIN | ROUTE_WRITES},
    {"GET", "/v1/stages/{hash}/pack", get_pack, ROUTE_READS},
    {"GET", "/v1/stages/{hash}/preview", get_preview, ROUTE_READS},
    {"GET", "/v1/contests", get_contests, ROUTE_READS},
    {"POST", "/v1/contests", post_contest, ROUTE_ADMIN | ROUTE_WRITES},
    {"GET", "/v1/contests/{id}", get_contest, ROUTE_READS},
    {"DELETE", "/v1/contests/{id}", delete_contest, ROUTE_ADMIN | ROUTE_WRITES},
    {"POST", "/v1/contests/{id}/close", close_contest, ROUTE_ADMIN | ROUTE_WRITES},
    {"GET", "/v1/contests/{id}/players", get_contestants, ROUTE_READS},
    {"POST", "/v1/contests/{id}/players", post_contestant, ROUTE_SIGNED | ROUTE_WRITES},
    {"GET", "/v1/contests/{id}/results.csv", get_results, ROUTE_READS},
    {"DELETE", "/v1/bans/{hash}", delete_ban, ROUTE_ADMIN | ROUTE_WRITES},
    {0},
};
