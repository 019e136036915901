#include <trundle/version.h>

#include "server/store/store.h"

#define SELECT_RUNS                                                                                \
    "SELECT runs.id, player, players.name, stage, stages.name AS stage_name, kind, rules,"         \
    " category, time_ms, score, coins, received FROM runs"                                         \
    " JOIN players ON players.key = player JOIN stages ON stages.hash = stage "

json_t *store_run(transaction *store, int64_t id) {
    return SQL_ROW(store, SELECT_RUNS "WHERE runs.id = $1", {as_number(id)});
}

json_t *store_newest_runs(transaction *store, page range) {
    return SQL(store,
               SELECT_RUNS
               "WHERE runs.id IN (SELECT id FROM runs ORDER BY id DESC LIMIT $1 OFFSET $2)"
               " ORDER BY runs.id DESC",
               {as_number(range.limit), as_number(range.offset)});
}

json_t *store_replay(transaction *store, int64_t id) {
    return json_object_get(
        SQL_ROW(store, "SELECT bytes FROM replays WHERE run = $1", {as_number(id)}), "bytes");
}

json_t *store_run_by_digest(transaction *store, const char *digest) {
    json_t *twins = SQL(store, "SELECT id FROM runs WHERE digest = $1", {as_text(digest)});
    int64_t latest = 0; /* MAX(id) would tempt the planner to walk the index of ids */
    for (size_t index = 0; index < json_array_size(twins); index++) {
        int64_t id = number_of(json_array_get(twins, index), "id");
        latest = id > latest ? id : latest;
    }
    return latest ? store_run(store, latest) : NULL;
}

int64_t store_find_original(transaction *store, const json_t *verdict, const char *player) {
    const json_t *prints = json_object_get(verdict, "fingerprints");
    int64_t original = 0;
    for (size_t index = 0; !original && index < json_array_size(prints); index++) {
        original = SQL_NUMBER(
            store,
            "SELECT run FROM fingerprints JOIN runs ON runs.id = run"
            " WHERE fingerprint = $1 AND player <> $2",
            {as_text(json_string_value(json_array_get(prints, index))), as_text(player)});
    }
    return original;
}

board_key board_of_run(const json_t *run, const char *by) {
    return (board_key){.stage = text_of(run, "stage"),
                       .category = text_of(run, "category"),
                       .by = by,
                       .rules = number_of(run, "rules")};
}

json_t *store_add_run(transaction *store, const json_t *verdict, const char *player,
                      const char *digest, const void *replay, size_t size) {
    int64_t id = store_new_id(store, "run");
    SQL(store, "INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        {as_number(id), as_text(player), as_text(text_of(verdict, "stage")),
         as_number(TR_RULES_VERSION), as_text(text_of(verdict, "category")),
         as_number(number_of(verdict, "time_ms")), as_number(number_of(verdict, "score")),
         as_number(number_of(verdict, "coins")), as_number(transaction_time(store)),
         as_text(digest)});
    SQL(store, "INSERT INTO replays VALUES ($1, $2)", {as_number(id), as_bytes(replay, size)});
    const json_t *prints = json_object_get(verdict, "fingerprints");
    for (size_t index = 0; index < json_array_size(prints); index++) {
        SQL(store, "INSERT INTO fingerprints VALUES ($1, $2) ON CONFLICT DO NOTHING",
            {as_text(json_string_value(json_array_get(prints, index))), as_number(id)});
    }
    json_t *run = store_run(store, id);
    store_place(store, board_of_run(run, "time"), run);
    store_place(store, board_of_run(run, "score"), run);
    return run;
}

const char *store_remove_run(transaction *store, int64_t id) {
    store_displace(store, id);
    json_t *run =
        SQL_ROW(store, "DELETE FROM runs WHERE id = $1 RETURNING digest", {as_number(id)});
    return run ? text_of(run, "digest") : NULL;
}
