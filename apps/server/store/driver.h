/* All that differs between the databases. A driver logs its own failures. */
#ifndef APPS_SERVER_STORE_DRIVER_H
#define APPS_SERVER_STORE_DRIVER_H

#include "server/store/database.h"

typedef struct driver {
    void *(*open)(const char *place);
    void (*close)(void *link);
    bool (*script)(void *link, const char *sql);
    /* `prepared` starts as NULL, and is kept for that SQL as long as the link. */
    bool (*query)(void *link, const statement *asked, void **prepared, json_t *rows);
    const char *begin_reading, *begin_writing, *clock;
} driver;

extern const driver sqlite_driver, postgresql_driver;

#endif
