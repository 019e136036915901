/* Values travel in binary both ways, so no replay or pack is ever escaped. */
#include <endian.h>
#include <libpq-fe.h>
#include <stdio.h>

#include "server/log.h"
#include "server/store/driver.h"

enum { /* PostgreSQL's own numbers for its types */
    TYPE_BYTEA = 17,
    TYPE_INT8 = 20,
    TYPE_INT4 = 23,
    TYPE_TEXT = 25
};

static bool succeeded(PGconn *link, const PGresult *result) {
    ExecStatusType status = PQresultStatus(result);
    if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) {
        log_line("database: %s", PQerrorMessage(link));
        return false;
    }
    return true;
}

static bool conclude(PGconn *link, PGresult *result) {
    bool done = succeeded(link, result);
    PQclear(result);
    return done;
}

static bool run_script(void *link, const char *sql) {
    return conclude(link, PQexec(link, sql));
}

static void close_link(void *link) {
    PQfinish(link);
}

static void ignore_notice(void *unused, const char *notice) {
    (void)unused;
    (void)notice;
}

/* The limits keep a database or another server that has frozen from holding this one for good. A
 * commit must reach the disk, whatever the database's default; a stricter setting stays. */
static const char settings[] =
    "SET lock_timeout = '30s'; SET idle_in_transaction_session_timeout = '30s'; SET jit = off;"
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'";

/* Those before `dbname` are defaults, which the URL may change. */
static void *open_link(const char *place) {
    const char *keys[] = {"connect_timeout",
                          "tcp_user_timeout",
                          "keepalives_idle",
                          "application_name",
                          "dbname",
                          "client_encoding",
                          NULL};
    const char *values[] = {"5", "15000", "10", "trundle-server", place, "UTF8", NULL};
    PGconn *link = PQconnectdbParams(keys, values, 1);
    PQsetNoticeProcessor(link, ignore_notice, NULL);
    if (PQstatus(link) != CONNECTION_OK) {
        log_line("database: %s", PQerrorMessage(link));
    } else if (run_script(link, settings)) {
        return link;
    }
    PQfinish(link);
    return NULL;
}

static json_t *read_column(const PGresult *result, int row, int column) {
    const char *bytes = PQgetvalue(result, row, column);
    if (PQgetisnull(result, row, column)) {
        return json_null();
    }
    if (PQftype(result, column) == TYPE_INT8) {
        uint64_t number = 0;
        memcpy(&number, bytes, sizeof number);
        return json_integer((int64_t)be64toh(number));
    }
    if (PQftype(result, column) == TYPE_INT4) {
        uint32_t number = 0;
        memcpy(&number, bytes, sizeof number);
        return json_integer((int32_t)be32toh(number));
    }
    return json_stringn_nocheck(bytes, (size_t)PQgetlength(result, row, column));
}

static bool add_rows(json_t *rows, const PGresult *result) {
    int failure = 0;
    for (int index = 0; !failure && index < PQntuples(result); index++) {
        json_t *row = json_object();
        failure = json_array_append_new(rows, row);
        for (int column = 0; !failure && column < PQnfields(result); column++) {
            failure = json_object_set_new_nocheck(row, PQfname(result, column),
                                                  read_column(result, index, column));
        }
    }
    return !failure;
}

static bool run_query(void *link, const statement *asked, void **prepared, json_t *rows) {
    static const Oid type_of[] = {
        [SQL_NUMBER] = TYPE_INT8, [SQL_TEXT] = TYPE_TEXT, [SQL_BYTES] = TYPE_BYTEA};
    Oid types[SQL_MOST_VALUES] = {0};
    uint64_t numbers[SQL_MOST_VALUES] = {0};
    const char *values[SQL_MOST_VALUES] = {0};
    int sizes[SQL_MOST_VALUES] = {0};
    int binary[SQL_MOST_VALUES] = {0};
    int count = 0;
    for (; count < SQL_MOST_VALUES && asked->values[count].kind; count++) {
        const sql_value *value = &asked->values[count];
        bool number = value->kind == SQL_NUMBER;
        types[count] = type_of[value->kind];
        numbers[count] = htobe64((uint64_t)value->number);
        values[count] = number ? (const char *)&numbers[count] : value->bytes;
        sizes[count] = (int)(number ? sizeof *numbers : value->size);
        binary[count] = 1;
    }
    char name[32];
    snprintf(name, sizeof name, "%p", (const void *)asked->sql);
    if (!*prepared && !conclude(link, PQprepare(link, name, asked->sql, count, types))) {
        return false;
    }
    *prepared = link;
    PGresult *result = PQexecPrepared(link, name, count, values, sizes, binary, 1);
    bool done = succeeded(link, result) && add_rows(rows, result);
    PQclear(result);
    return done;
}

const driver postgresql_driver = {
    .open = open_link,
    .close = close_link,
    .script = run_script,
    .query = run_query,
    .begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    /* The lock's number is "trundle" in ASCII. */
    .begin_writing =
        "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(32776945987251301)",
    .clock = "SELECT CAST(floor(extract(epoch FROM clock_timestamp())) AS BIGINT)",
};
