/* The seam between the store and SQLite or PostgreSQL. Both take the same SQL, with $1, $2 for
 * values. Writing transactions run one at a time, across all servers, and reading ones see one
 * moment. A failure is remembered: later statements give no rows, and the commit fails, so a caller
 * does a whole job and checks once. */
#ifndef APPS_SERVER_STORE_DATABASE_H
#define APPS_SERVER_STORE_DATABASE_H

#include "server/fields.h"

typedef struct database database;
typedef struct transaction transaction;

/* `place` is a file or a postgresql:// URL, and must outlive it. Nothing is opened yet. */
database *database_create(const char *place);
void database_destroy(database *self);

/* Never NULL: if the database is away, the transaction has failed already. */
transaction *transaction_begin(database *self, bool writing);
/* Commits or rolls back, and frees every result. False if anything in it failed. */
bool transaction_end(transaction *self, bool commit);

/* Takes over a reference until the transaction ends, and returns it. */
json_t *transaction_keep(transaction *self, json_t *value);
/* Unix seconds by the database's clock, which all servers share. It stands still within a
 * transaction. */
int64_t transaction_time(transaction *self);
/* Several statements with no values. */
void transaction_script(transaction *self, const char *sql);

typedef struct sql_value {
    enum {
        SQL_END,
        SQL_NUMBER,
        SQL_TEXT,
        SQL_BYTES
    } kind;
    int64_t number;
    const char *bytes; /* NULL gives SQL's NULL */
    size_t size;
} sql_value;

static inline sql_value as_number(int64_t number) {
    return (sql_value){.kind = SQL_NUMBER, .number = number};
}

static inline sql_value as_text(const char *text) {
    return (sql_value){.kind = SQL_TEXT, .bytes = text, .size = text ? strlen(text) : 0};
}

static inline sql_value as_bytes(const void *bytes, size_t size) {
    return (sql_value){.kind = SQL_BYTES, .bytes = bytes, .size = size};
}

enum {
    SQL_MOST_VALUES = 12
};

typedef struct statement {
    const char *sql; /* a literal: it is prepared once, and known again by its address */
    sql_value values[SQL_MOST_VALUES];
} statement;

/* An array with an object for each row. Bytes come as strings. Cast sums to BIGINT. */
json_t *transaction_rows(transaction *self, const statement *asked);

/* SQL(store, "SELECT name FROM players WHERE key = $1", {as_text(key)}) */
#define SQL(store, ...) transaction_rows(store, &(statement){.sql = __VA_ARGS__})
/* The first row, or NULL. */
#define SQL_ROW(store, ...) json_array_get(SQL(store, __VA_ARGS__), 0)
/* The first row's first column, or 0. */
#define SQL_NUMBER(store, ...)                                                                     \
    json_integer_value(json_object_iter_value(json_object_iter(SQL_ROW(store, __VA_ARGS__))))

#endif
