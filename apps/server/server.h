/* What all requests share. It is set up before the first, and then constant but for the parts that
 * have locks of their own. */
#ifndef APPS_SERVER_SERVER_H
#define APPS_SERVER_SERVER_H

#include "net/boards/signing.h"
#include "server/http/limiter.h"
#include "server/options.h"
#include "server/store/store.h"
#include "server/worker/pool.h"

typedef struct server {
    const options *options;
    char id[TR_SERVER_ID_SIZE];
    database *database;
    pool *workers;
    limiter *limiter;
    json_t *shipped; /* the path of each shipped stage and course, by hash */
} server;

/* Serves until SIGINT or SIGTERM. Returns the exit status. */
int serve(const options *chosen);

/* The part of that before it listens. False, with the reason logged, if it cannot serve. */
bool server_open(server *self, const options *chosen);

/* The database that the options name, migrated; or NULL, with the reason logged. */
database *open_database(const options *chosen);

/* Loads the shipped stages and courses, and lists them in the store. */
bool add_shipped(server *self);

#endif
