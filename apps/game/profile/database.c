#include "profile/database.h"

#include <stdio.h>
#include <sys/stat.h>

#include "base/arena.h"
#include "base/report.h"
#include "common/folders.h"
#include "common/replace_file.h"

enum {
    APPLICATION_ID = 0x54524E44, /* "TRND" */
    BUSY_WAIT_MS = 500,
    SMALLEST_FILE = 512,
    NEWER_SCHEMA = -1 /* beside SQLite's own codes */
};

/* Step N turns schema N into N + 1. Once released, a step never changes: add another. */
static const char *const migrations[] = {
    "CREATE TABLE progress (kind INTEGER NOT NULL, hash BLOB NOT NULL, rules INTEGER NOT NULL,"
    " attempts INTEGER NOT NULL, finishes INTEGER NOT NULL, furthest INTEGER NOT NULL,"
    " PRIMARY KEY (kind, hash, rules)) WITHOUT ROWID;"
    "CREATE TABLE bests (kind INTEGER NOT NULL, hash BLOB NOT NULL, rules INTEGER NOT NULL,"
    " measure INTEGER NOT NULL, time_ms INTEGER NOT NULL, score INTEGER NOT NULL,"
    " replay TEXT NOT NULL, splits BLOB, set_at INTEGER NOT NULL,"
    " PRIMARY KEY (kind, hash, rules, measure)) WITHOUT ROWID;"};

static int execute(sqlite3 *database, const char *statements) {
    return sqlite3_exec(database, statements, NULL, NULL, NULL);
}

static int ask(sqlite3 *database, const char *question, int *answer) {
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(database, question, -1, &statement, NULL);
    if (code == SQLITE_OK && sqlite3_step(statement) == SQLITE_ROW) {
        *answer = sqlite3_column_int(statement, 0);
    }
    return code == SQLITE_OK ? sqlite3_finalize(statement) : code;
}

static int migrate(sqlite3 *database) {
    const int newest = (int)TR_COUNT_OF(migrations);
    int version = 0;
    int application = 0;
    int tables = 0;
    int code = ask(database, "PRAGMA user_version", &version);
    code = code ? code : ask(database, "PRAGMA application_id", &application);
    if (code || (application == APPLICATION_ID && version > newest)) {
        return code ? code : NEWER_SCHEMA;
    }
    code = ask(database, "SELECT count(*) FROM sqlite_master", &tables);
    bool fresh = version == 0 && tables == 0;
    if (!code && !fresh && (application != APPLICATION_ID || version < 1)) {
        return SQLITE_NOTADB;
    }
    for (; !code && version < newest; version++) {
        char marks[96];
        (void)snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                       APPLICATION_ID, version + 1);
        code = execute(database, migrations[version]);
        code = code ? code : execute(database, marks);
    }
    return code;
}

static int check_whole(sqlite3 *database) {
    int faults = 0;
    int code =
        ask(database, "SELECT count(*) FROM pragma_quick_check WHERE quick_check != 'ok'", &faults);
    return !code && faults ? SQLITE_CORRUPT : code;
}

/* Closing rolls back whatever was not committed. */
static int transact(const char *path, database_work *work, void *context, bool thorough) {
    struct stat file;
    if (stat(path, &file) == 0 && file.st_size > 0 && file.st_size < SMALLEST_FILE) {
        return SQLITE_NOTADB; /* SQLite would take a single byte for an empty database */
    }
    sqlite3 *database = NULL;
    int code = sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL);
    code = code ? code : sqlite3_busy_timeout(database, BUSY_WAIT_MS);
    if (!code) {
        code =
            execute(database, sqlite3_db_readonly(database, "main") ? "BEGIN" : "BEGIN IMMEDIATE");
    }
    code = code ? code : migrate(database);
    code = code || !thorough ? code : check_whole(database);
    code = code ? code : work(database, context);
    code = code ? code : execute(database, "COMMIT");
    sqlite3_close(database);
    return code;
}

database_status database_transact(database_work *work, void *context, bool thorough,
                                  tr_report *report) {
    char folder[PATH_SIZE];
    char path[PATH_SIZE] = "";
    char aside[PATH_SIZE];
    bool placed =
        saved_path(folder, "") && saved_path(path, "profile.sqlite") && make_folders(folder, NULL);
    int code = placed ? transact(path, work, context, thorough) : SQLITE_CANTOPEN;
    /* The statements are fixed, so a plain error means that the tables are not as they should be.
     */
    bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    if (damaged && set_aside(path, aside)) {
        tr_report_add(report, TR_WARNING, "damaged_profile", path, NULL,
                      "the records are damaged, and were set aside as %s", aside);
        return DATABASE_SET_ASIDE;
    }
    if (code == NEWER_SCHEMA) {
        tr_report_add(report, TR_WARNING, "newer_profile", path, NULL,
                      "the records are from a newer version of Trundle, and are left alone");
    } else if (code) {
        tr_report_add(report, TR_WARNING, "records_not_saved", path, NULL,
                      "the records cannot be saved now: %s", sqlite3_errstr(code));
    }
    return code ? DATABASE_FAILED : DATABASE_DONE;
}
