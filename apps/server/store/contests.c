#include <trundle/version.h>

#include "server/store/store.h"

/* $1 is the time, and $2 the player. */
#define SELECT_CONTESTS                                                                            \
    "SELECT id, contests.name, stage, stages.name AS stage_name, kind, rules, measure AS \"by\","  \
    " opens, closes, top, CASE WHEN $1 >= closes THEN 'closed' WHEN $1 >= opens THEN 'open'"       \
    "  ELSE 'upcoming' END AS state,"                                                              \
    " (SELECT COUNT(*) FROM contestants WHERE contest = id) AS players,"                           \
    " (SELECT COUNT(*) FROM contestants WHERE contest = id AND player = $2) AS signed_up"          \
    " FROM contests JOIN stages ON stages.hash = stage "
#define NOW_FOR(store, player) as_number(transaction_time(store)), as_text(player)

static json_t *present(json_t *contests) {
    for (size_t index = 0; index < json_array_size(contests); index++) {
        json_t *contest = json_array_get(contests, index);
        json_object_set_new(contest, "signed_up", json_boolean(number_of(contest, "signed_up")));
    }
    return contests;
}

json_t *store_contest(transaction *store, int64_t id, const char *player) {
    json_t *found =
        SQL(store, SELECT_CONTESTS "WHERE id = $3", {NOW_FOR(store, player), as_number(id)});
    return json_array_get(present(found), 0);
}

json_t *store_contests(transaction *store, page range, const char *player) {
    json_t *contests =
        SQL(store, SELECT_CONTESTS "ORDER BY closes DESC, id DESC LIMIT $3 OFFSET $4",
            {NOW_FOR(store, player), as_number(range.limit), as_number(range.offset)});
    return store_listing(store, "contests", present(contests), range,
                         SQL_NUMBER(store, "SELECT COUNT(*) FROM contests"));
}

json_t *store_current_contests(transaction *store, const char *stage, int64_t limit) {
    return present(SQL(store,
                       SELECT_CONTESTS
                       "WHERE id IN (SELECT id FROM contests WHERE closes > $1"
                       " AND ($3 IS NULL OR stage = $3) ORDER BY closes, id LIMIT $4)"
                       " ORDER BY closes DESC, id DESC",
                       {NOW_FOR(store, NULL), as_text(stage), as_number(limit)}));
}

board_key board_of_contest(const json_t *contest) {
    return (board_key){.stage = text_of(contest, "stage"),
                       .category = "unassisted",
                       .by = text_of(contest, "by"),
                       .rules = number_of(contest, "rules"),
                       .contest = number_of(contest, "id")};
}

/* By player. */
static json_t *find_final_names(transaction *store, int64_t id) {
    json_t *rows = SQL(store,
                       "SELECT player, final_name FROM contestants"
                       " WHERE contest = $1 AND final_name IS NOT NULL",
                       {as_number(id)});
    json_t *names = transaction_keep(store, json_object());
    for (size_t index = 0; index < json_array_size(rows); index++) {
        const json_t *row = json_array_get(rows, index);
        json_object_set(names, text_of(row, "player"), json_object_get(row, "final_name"));
    }
    return names;
}

static json_t *with_final_name(json_t *entry, const json_t *names) {
    json_t *name = json_object_get(names, text_of(entry, "player"));
    if (name) {
        json_object_set(entry, "name", name);
    }
    return entry;
}

json_t *store_standings(transaction *store, int64_t id, const char *player) {
    json_t *contest = store_contest(store, id, player);
    if (!contest) {
        return NULL;
    }
    board_key key = board_of_contest(contest);
    json_t *board = store_board(store, key, (page){0, number_of(contest, "top")}, NULL);
    json_t *entries = json_object_get(board, "entries");
    const json_t *names = find_final_names(store, id);
    for (size_t index = 0; index < json_array_size(entries); index++) {
        with_final_name(json_array_get(entries, index), names);
    }
    json_t *you = with_final_name(store_entry(store, key, player), names);
    return transaction_keep(store, json_pack("{sO sO sO sO?}", "contest", contest, "total",
                                             json_object_get(board, "total"), "entries", entries,
                                             "you", you));
}

json_t *store_contestants(transaction *store, int64_t id, page range) {
    json_t *contest = store_contest(store, id, NULL);
    json_t *players =
        SQL(store,
            "SELECT key, COALESCE(final_name, name) AS name, players.joined FROM contestants"
            " JOIN players ON players.key = player WHERE contest = $1"
            " ORDER BY contestants.joined, player LIMIT $2 OFFSET $3",
            {as_number(id), as_number(range.limit), as_number(range.offset)});
    return contest ? store_listing(store, "players", players, range, number_of(contest, "players"))
                   : NULL;
}

json_t *store_joined_contests(transaction *store, const char *stage, const char *player) {
    return present(
        SQL(store,
            SELECT_CONTESTS
            "WHERE stage = $3 AND rules = $4 AND opens <= $1 AND $1 < closes AND EXISTS"
            " (SELECT 1 FROM contestants WHERE contest = id AND player = $2) ORDER BY id",
            {NOW_FOR(store, player), as_text(stage), as_number(TR_RULES_VERSION)}));
}

int64_t store_find_closed_contest(transaction *store, const char *player, int64_t run) {
    return SQL_NUMBER(store,
                      "SELECT contests.id FROM entries JOIN boards ON boards.id = board"
                      " JOIN contests ON contests.id = contest WHERE player = $2"
                      " AND closes <= $1 AND $3 IN (0, run) ORDER BY contests.id LIMIT 1",
                      {NOW_FOR(store, player), as_number(run)});
}

bool store_has_contests(transaction *store, const char *stage) {
    return SQL_ROW(store, "SELECT id FROM contests WHERE stage = $1 LIMIT 1", {as_text(stage)});
}

int64_t store_add_contest(transaction *store, const json_t *plan) {
    int64_t id = store_new_id(store, "contest");
    SQL(store, "INSERT INTO contests VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        {as_number(id), as_text(text_of(plan, "name")), as_text(text_of(plan, "stage")),
         as_number(TR_RULES_VERSION), as_text(text_of(plan, "by")),
         as_number(number_of(plan, "opens")), as_number(number_of(plan, "closes")),
         as_number(number_of(plan, "top"))});
    return id;
}

void store_sign_up(transaction *store, int64_t id, const char *player) {
    SQL(store, "INSERT INTO contestants VALUES ($3, $2, $1, NULL) ON CONFLICT DO NOTHING",
        {NOW_FOR(store, player), as_number(id)});
}

void store_close_contest(transaction *store, int64_t id) {
    SQL(store,
        "UPDATE contests SET closes = $2, opens = CASE WHEN opens < $2 THEN opens ELSE $2 END"
        " WHERE id = $1 AND closes > $2",
        {as_number(id), as_number(transaction_time(store))});
}

bool store_remove_contest(transaction *store, int64_t id) {
    bool found = SQL_ROW(store, "DELETE FROM contests WHERE id = $1 RETURNING id", {as_number(id)});
    if (found) {
        SQL(store, "DELETE FROM boards WHERE contest = $1", {as_number(id)});
    }
    return found;
}
