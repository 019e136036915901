/* The tables, as a list of migrations. A database's version is how many it has had. Once released,
 * a migration never changes: add another. */
#include <inttypes.h>

#include "base/arena.h"
#include "server/log.h"
#include "server/store/store.h"

static const char boards[] =
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
    "CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);"
    "INSERT INTO counters VALUES ('run', 0), ('board', 0), ('slice_limit', 2048);"
    "CREATE TABLE bans (hash TEXT PRIMARY KEY);"
    "CREATE TABLE nonces (nonce TEXT, player TEXT, expires BIGINT NOT NULL,"
    "  PRIMARY KEY (nonce, player));"
    "CREATE INDEX nonces_by_age ON nonces (expires);"
    "CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, joined BIGINT NOT NULL);"
    "CREATE INDEX players_by_name ON players (lower(name), key);"

    /* `names` and `tags` are JSON, and `search` is all its words in one letter case. */
    "CREATE TABLE stages (hash TEXT PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL,"
    "  names TEXT NOT NULL, author TEXT NOT NULL, description TEXT NOT NULL, tags TEXT NOT NULL,"
    "  search TEXT NOT NULL, shipped TEXT, uploader TEXT REFERENCES players ON DELETE SET NULL,"
    "  added BIGINT NOT NULL, listed BIGINT NOT NULL);"
    "CREATE TABLE files (stage TEXT REFERENCES stages ON DELETE CASCADE, kind TEXT,"
    "  size BIGINT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (stage, kind));"

    /* A digest is equal for one run sent twice, and a fingerprint for an attempt and its copy. */
    "CREATE TABLE runs (id BIGINT PRIMARY KEY, player TEXT NOT NULL REFERENCES players,"
    "  stage TEXT NOT NULL REFERENCES stages ON DELETE CASCADE, rules BIGINT NOT NULL,"
    "  category TEXT NOT NULL, time_ms BIGINT NOT NULL, score BIGINT NOT NULL,"
    "  coins BIGINT NOT NULL, received BIGINT NOT NULL, digest TEXT NOT NULL);"
    "CREATE INDEX runs_by_player ON runs (player);"
    "CREATE INDEX runs_by_digest ON runs (digest);"
    "CREATE TABLE replays (run BIGINT PRIMARY KEY REFERENCES runs ON DELETE CASCADE,"
    "  bytes BYTEA NOT NULL);"
    "CREATE TABLE fingerprints (fingerprint TEXT, run BIGINT REFERENCES runs ON DELETE CASCADE,"
    "  PRIMARY KEY (fingerprint, run));"
    "CREATE INDEX fingerprints_by_run ON fingerprints (run);"

    /* Placings are all the runs that count for a board, and entries are each player's best. The
     * lowest value leads. ranks.c explains slices. */
    "CREATE TABLE boards (id BIGINT PRIMARY KEY,"
    "  stage TEXT NOT NULL REFERENCES stages ON DELETE CASCADE, rules BIGINT NOT NULL,"
    "  category TEXT NOT NULL, measure TEXT NOT NULL, contest BIGINT NOT NULL,"
    "  size BIGINT NOT NULL, UNIQUE (stage, rules, category, measure, contest));"
    "CREATE TABLE placings (board BIGINT REFERENCES boards ON DELETE CASCADE, player TEXT,"
    "  value BIGINT, run BIGINT, PRIMARY KEY (board, player, value, run));"
    "CREATE INDEX placings_by_run ON placings (run);"
    "CREATE TABLE entries (board BIGINT REFERENCES boards ON DELETE CASCADE, player TEXT,"
    "  value BIGINT NOT NULL, run BIGINT NOT NULL, PRIMARY KEY (player, board));"
    "CREATE INDEX entries_in_order ON entries (board, value, run);"
    "CREATE TABLE slices (board BIGINT REFERENCES boards ON DELETE CASCADE, value BIGINT,"
    "  run BIGINT, size BIGINT NOT NULL, PRIMARY KEY (board, value, run));";

static const char contests[] =
    "INSERT INTO counters VALUES ('contest', 0);"
    "CREATE TABLE contests (id BIGINT PRIMARY KEY, name TEXT NOT NULL,"
    "  stage TEXT NOT NULL REFERENCES stages, rules BIGINT NOT NULL, measure TEXT NOT NULL,"
    "  opens BIGINT NOT NULL, closes BIGINT NOT NULL, top BIGINT NOT NULL);"
    "CREATE INDEX contests_by_stage ON contests (stage);"
    /* `final_name` is the one that they had at the close, once they have set another. */
    "CREATE TABLE contestants (contest BIGINT REFERENCES contests ON DELETE CASCADE,"
    "  player TEXT REFERENCES players ON DELETE CASCADE, joined BIGINT NOT NULL,"
    "  final_name TEXT, PRIMARY KEY (contest, player));";

/* With these, a removal reads only what it removes, and contests and their players need no sorting.
 */
static const char indexes[] =
    "CREATE INDEX runs_by_stage ON runs (stage);"
    "CREATE INDEX stages_by_uploader ON stages (uploader);"
    "CREATE INDEX boards_by_contest ON boards (contest);"
    "CREATE INDEX contests_by_close ON contests (closes, id);"
    "CREATE INDEX contestants_by_player ON contestants (player);"
    "CREATE INDEX contestants_in_order ON contestants (contest, joined, player);";

/* Trundle 1.0 has the first three. tests/golden/stored/1/server holds databases that it made. */
static const char *const migrations[] = {boards, contests, indexes};

bool store_migrate(database *source) {
    const int64_t latest = TR_COUNT_OF(migrations);
    transaction *store = transaction_begin(source, true);
    transaction_script(store, "CREATE TABLE IF NOT EXISTS migrations"
                              " (version BIGINT PRIMARY KEY, applied BIGINT NOT NULL)");
    int64_t found = SQL_NUMBER(store, "SELECT MAX(version) FROM migrations");
    bool known = found >= 0 && found <= latest;
    for (int64_t version = found; known && version < latest; version++) {
        transaction_script(store, migrations[version]);
        SQL(store, "INSERT INTO migrations VALUES ($1, $2)",
            {as_number(version + 1), as_number(transaction_time(store))});
    }
    bool done = transaction_end(store, known) && known;
    if (!known) {
        log_line("the database has schema %" PRId64 ", and this server knows up to %" PRId64
                 ": it is left as it is, for a newer server",
                 found, latest);
    } else if (done && found == 0) {
        log_line("the database is new and empty");
    } else if (done && found < latest) {
        log_line("migrated the database from schema %" PRId64 " to %" PRId64, found, latest);
    }
    return done;
}
