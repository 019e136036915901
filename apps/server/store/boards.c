#include <trundle/version.h>

#include "server/store/ranks.h"
#include "server/store/store.h"

#define KEY(key)                                                                                   \
    as_text((key).stage), as_number((key).rules), as_text((key).category), as_text((key).by),      \
        as_number((key).contest)

static json_t *find_board(transaction *store, board_key key) {
    return SQL_ROW(store,
                   "SELECT id, size FROM boards WHERE stage = $1 AND rules = $2"
                   " AND category = $3 AND measure = $4 AND contest = $5",
                   {KEY(key)});
}

static json_t *find_entry(transaction *store, int64_t board, const char *player) {
    return SQL_ROW(store, "SELECT value, run FROM entries WHERE board = $1 AND player = $2",
                   {as_number(board), as_text(player)});
}

/* `range` counts from `start`, and the first of it has that rank. */
static json_t *list_entries(transaction *store, int64_t board, position start, page range,
                            int64_t rank) {
    json_t *entries =
        SQL(store,
            "SELECT 0 AS rank, runs.player, players.name, shown.run, time_ms, score, coins,"
            " received FROM (SELECT value, run FROM entries WHERE board = $1"
            "  AND (value, run) >= ($2, $3) ORDER BY value, run LIMIT $4 OFFSET $5) AS shown"
            " JOIN runs ON runs.id = shown.run JOIN players ON players.key = runs.player"
            " ORDER BY shown.value, shown.run",
            {as_number(board), as_number(start.value), as_number(start.run), as_number(range.limit),
             as_number(range.offset)});
    for (size_t index = 0; index < json_array_size(entries); index++) {
        json_integer_set(json_object_get(json_array_get(entries, index), "rank"), rank++);
    }
    return entries;
}

json_t *store_entry(transaction *store, board_key key, const char *player) {
    int64_t board = player ? number_of(find_board(store, key), "id") : 0;
    json_t *found = board ? find_entry(store, board, player) : NULL;
    if (!found) {
        return NULL;
    }
    position place = position_of(found);
    int64_t rank = ranks_find(store, board, place);
    return json_array_get(list_entries(store, board, place, (page){0, 1}, rank), 0);
}

json_t *store_board(transaction *store, board_key key, page range, const char *around) {
    json_t *board = find_board(store, key);
    int64_t id = number_of(board, "id");
    int64_t total = number_of(board, "size");
    json_t *you = store_entry(store, key, around);
    if (you) {
        int64_t offset = number_of(you, "rank") - 1 - range.limit / 2;
        offset = offset < total - range.limit ? offset : total - range.limit;
        range.offset = offset > 0 ? offset : 0;
    }
    page near = range;
    position start = range.offset ? ranks_seek(store, id, &near.offset) : (position){INT64_MIN, 0};
    json_t *entries = list_entries(store, id, start, near, range.offset + 1);
    return transaction_keep(store,
                            json_pack("{ss sI ss ss sI sI sO sO?}", "stage", key.stage, "rules",
                                      (json_int_t)key.rules, "category", key.category, "by", key.by,
                                      "total", (json_int_t)total, "offset",
                                      (json_int_t)range.offset, "entries", entries, "you", you));
}

json_t *store_other_rules(transaction *store, const char *stage) {
    return SQL(store,
               "SELECT DISTINCT rules FROM boards WHERE stage = $1 AND rules <> $2"
               " ORDER BY rules DESC",
               {as_text(stage), as_number(TR_RULES_VERSION)});
}

/* Makes the player's entry their best placing, if they have any. */
static void settle(transaction *store, int64_t board, const char *player) {
    json_t *shown = find_entry(store, board, player);
    json_t *best = SQL_ROW(store,
                           "SELECT value, run FROM placings WHERE board = $1 AND player = $2"
                           " ORDER BY value, run LIMIT 1",
                           {as_number(board), as_text(player)});
    if (number_of(shown, "run") == number_of(best, "run")) {
        return;
    }
    if (shown) {
        ranks_remove(store, board, player, position_of(shown));
    }
    if (best) {
        ranks_add(store, board, player, position_of(best));
    }
}

void store_place(transaction *store, board_key key, const json_t *run) {
    int64_t board = number_of(find_board(store, key), "id");
    if (!board) {
        board = store_new_id(store, "board");
        SQL(store, "INSERT INTO boards VALUES ($6, $1, $2, $3, $4, $5, 0)",
            {KEY(key), as_number(board)});
        ranks_start(store, board);
    }
    const char *player = text_of(run, "player");
    int64_t value =
        strcmp(key.by, "score") == 0 ? -number_of(run, "score") : number_of(run, "time_ms");
    SQL(store, "INSERT INTO placings VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        {as_number(board), as_text(player), as_number(value), as_number(number_of(run, "id"))});
    settle(store, board, player);
}

void store_displace(transaction *store, int64_t run) {
    json_t *placings =
        SQL(store, "DELETE FROM placings WHERE run = $1 RETURNING board, player", {as_number(run)});
    for (size_t index = 0; index < json_array_size(placings); index++) {
        json_t *placing = json_array_get(placings, index);
        settle(store, number_of(placing, "board"), text_of(placing, "player"));
    }
}
