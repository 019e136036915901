#include <stdio.h>
#include <time.h>

#include "net/boards/signing.h"
#include "server/store/ranks.h"
#include "server/store/store.h"

json_t *store_player(transaction *store, const char *key) {
    return SQL_ROW(store, "SELECT key, name, joined FROM players WHERE key = $1", {as_text(key)});
}

/* The index finds the first name. An upper bound would depend on the database's collation. */
#define LISTED_PLAYERS(columns)                                                                    \
    "SELECT " columns " FROM players WHERE lower(name) >= lower($1)"                               \
    " AND lower(substr(name, 1, length($1))) = lower($1) ORDER BY lower(name), key LIMIT $2"

json_t *store_players(transaction *store, const char *start, page range) {
    int64_t total = SQL_NUMBER(store, "SELECT COUNT(*) FROM (" LISTED_PLAYERS("key") ") AS listed",
                               {as_text(start), as_number(MOST_LISTED_PLAYERS)});
    int64_t skipped = range.offset < total ? range.offset : total;
    int64_t shown = range.limit < total - skipped ? range.limit : total - skipped;
    json_t *players = SQL(store, LISTED_PLAYERS("key, name, joined") " OFFSET $3",
                          {as_text(start), as_number(shown), as_number(skipped)});
    return store_listing(store, "players", players, range, total);
}

#define BEST_TIMES " WHERE entries.player = $1 AND measure = 'time' AND contest = 0 "

json_t *store_profile(transaction *store, const char *key, page range) {
    json_t *player = store_player(store, key);
    if (!player) {
        return NULL;
    }
    json_t *bests =
        SQL(store,
            "SELECT runs.stage, stages.name AS stage_name, kind, runs.rules, runs.category,"
            " size AS total, run, time_ms, score, received, board, value FROM entries"
            " JOIN boards ON boards.id = board JOIN runs ON runs.id = run"
            " JOIN stages ON stages.hash = runs.stage" BEST_TIMES
            "ORDER BY run DESC LIMIT $2 OFFSET $3",
            {as_text(key), as_number(range.limit), as_number(range.offset)});
    for (size_t index = 0; index < json_array_size(bests); index++) {
        json_t *best = json_array_get(bests, index);
        int64_t rank = ranks_find(store, number_of(best, "board"), position_of(best));
        json_object_set_new(best, "rank", json_integer(rank));
        json_object_del(best, "board");
        json_object_del(best, "value");
    }
    int64_t total = SQL_NUMBER(
        store, "SELECT COUNT(*) FROM entries JOIN boards ON boards.id = board" BEST_TIMES,
        {as_text(key)});
    json_object_update(player, store_listing(store, "bests", bests, range, total));
    return player;
}

void store_save_player(transaction *store, const char *key, const char *name) {
    char made[16];
    snprintf(made, sizeof made, "Player %.6s", key);
    SQL(store, "INSERT INTO players VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        {as_text(key), as_text(made), as_number(time(NULL))});
    if (name) {
        SQL(store,
            "UPDATE contestants SET final_name = (SELECT name FROM players WHERE key = $1)"
            " WHERE contest IN (SELECT id FROM contests WHERE closes <= $2) AND player = $1"
            " AND final_name IS NULL",
            {as_text(key), as_number(transaction_time(store))});
        SQL(store, "UPDATE players SET name = $2 WHERE key = $1", {as_text(key), as_text(name)});
    }
}

bool store_remove_player(transaction *store, const char *key) {
    json_t *runs = SQL(store, "SELECT id FROM runs WHERE player = $1", {as_text(key)});
    for (size_t index = 0; index < json_array_size(runs); index++) {
        store_remove_run(store, number_of(json_array_get(runs, index), "id"));
    }
    return SQL_ROW(store, "DELETE FROM players WHERE key = $1 RETURNING key", {as_text(key)});
}

bool store_use_nonce(transaction *store, const char *key, const char *nonce, int64_t expires) {
    /* The margin is for servers whose clocks differ. */
    SQL(store, "DELETE FROM nonces WHERE expires < $1",
        {as_number(time(NULL) - TR_SIGNATURE_SECONDS)});
    return SQL_ROW(store,
                   "INSERT INTO nonces VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING nonce",
                   {as_text(nonce), as_text(key), as_number(expires)});
}
