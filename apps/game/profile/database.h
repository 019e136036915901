/* profile.sqlite, opened for one transaction at a time, so that several copies of the game can
 * share it. Opening brings an older schema up to date. */
#ifndef GAME_PROFILE_DATABASE_H
#define GAME_PROFILE_DATABASE_H

#include <sqlite3.h>
#include <stdbool.h>
#include <trundle/report.h>

typedef enum database_status {
    DATABASE_DONE,
    DATABASE_FAILED,   /* full, busy, unreadable or newer: it is as it was */
    DATABASE_SET_ASIDE /* it was damaged, so the next transaction starts a new one */
} database_status;

/* Returns an SQLite result code. */
typedef int database_work(sqlite3 *database, void *context);

/* Does all of the work or none of it, and warns of any failure. With `thorough`, the whole file is
 * first checked for damage. */
database_status database_transact(database_work *work, void *context, bool thorough,
                                  tr_report *report);

#endif
