#include <sqlite3.h>
#include <stdio.h>

#include "server/log.h"
#include "server/store/driver.h"

enum {
    PATIENCE_MS = 30000
};

static bool complain(sqlite3 *link) {
    log_line("database: %s", sqlite3_errmsg(link));
    return false;
}

static bool run_script(void *link, const char *sql) {
    return sqlite3_exec(link, sql, NULL, NULL, NULL) == SQLITE_OK || complain(link);
}

static void close_link(void *link) {
    for (sqlite3_stmt *left = sqlite3_next_stmt(link, NULL); left;
         left = sqlite3_next_stmt(link, NULL)) {
        sqlite3_finalize(left);
    }
    sqlite3_close(link);
}

/* SQLite does not wait for the lock that this takes, which another program may have just then. */
static int use_write_ahead_log(sqlite3 *link) {
    int status = SQLITE_BUSY;
    for (int waited = 0; status == SQLITE_BUSY && waited < 50; waited++) {
        sqlite3_sleep(waited ? 100 : 0);
        status = sqlite3_exec(link, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    return status;
}

/* A page of a large board touches hundreds of scattered blocks, which mapping reads with no calls.
 */
static const char settings[] =
    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA mmap_size = 2000000000; PRAGMA journal_size_limit = 67108864";

static void *open_link(const char *place) {
    sqlite3 *link = NULL;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(place, &link, flags, NULL) != SQLITE_OK ||
        sqlite3_busy_timeout(link, PATIENCE_MS) != SQLITE_OK ||
        use_write_ahead_log(link) != SQLITE_OK ||
        sqlite3_exec(link, settings, NULL, NULL, NULL) != SQLITE_OK) {
        log_line("database: %s: %s", place, sqlite3_errmsg(link));
        sqlite3_close(link);
        return NULL;
    }
    /* Otherwise each connection would have a database of its own. */
    if (!*sqlite3_db_filename(link, "main")) {
        log_line("database: %s is not a file", place);
        sqlite3_close(link);
        return NULL;
    }
    return link;
}

/* To SQLite "$2" is a name, whose index goes by where it first stands. */
static int bind_value(sqlite3_stmt *prepared, int number, const sql_value *value) {
    char name[16];
    snprintf(name, sizeof name, "$%d", number);
    int index = sqlite3_bind_parameter_index(prepared, name);
    if (value->kind == SQL_NUMBER) {
        return sqlite3_bind_int64(prepared, index, value->number);
    }
    return value->kind == SQL_TEXT
               ? sqlite3_bind_text(prepared, index, value->bytes, (int)value->size, SQLITE_STATIC)
               : sqlite3_bind_blob(prepared, index, value->bytes, (int)value->size, SQLITE_STATIC);
}

static json_t *read_column(sqlite3_stmt *prepared, int column) {
    int type = sqlite3_column_type(prepared, column);
    if (type == SQLITE_NULL) {
        return json_null();
    }
    if (type == SQLITE_INTEGER) {
        return json_integer(sqlite3_column_int64(prepared, column));
    }
    const char *bytes = sqlite3_column_blob(prepared, column);
    return json_stringn_nocheck(bytes ? bytes : "", (size_t)sqlite3_column_bytes(prepared, column));
}

static bool add_row(json_t *rows, sqlite3_stmt *prepared) {
    json_t *row = json_object();
    int failure = json_array_append_new(rows, row);
    for (int column = 0; !failure && column < sqlite3_column_count(prepared); column++) {
        failure = json_object_set_new_nocheck(row, sqlite3_column_name(prepared, column),
                                              read_column(prepared, column));
    }
    return !failure;
}

static bool run_query(void *link, const statement *asked, void **kept, json_t *rows) {
    sqlite3_stmt *prepared = *kept;
    int status = prepared ? SQLITE_OK : sqlite3_prepare_v2(link, asked->sql, -1, &prepared, NULL);
    *kept = prepared;
    for (int index = 0; !status && index < SQL_MOST_VALUES && asked->values[index].kind; index++) {
        status = bind_value(prepared, index + 1, &asked->values[index]);
    }
    status = status ? status : sqlite3_step(prepared);
    while (status == SQLITE_ROW && add_row(rows, prepared)) {
        status = sqlite3_step(prepared);
    }
    bool done = status == SQLITE_DONE || complain(link);
    sqlite3_reset(prepared);
    return done;
}

const driver sqlite_driver = {
    .open = open_link,
    .close = close_link,
    .script = run_script,
    .query = run_query,
    .begin_reading = "BEGIN",
    .begin_writing = "BEGIN IMMEDIATE",
    .clock = "SELECT CAST(strftime('%s', 'now') AS BIGINT)",
};
