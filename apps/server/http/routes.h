/* From a method and a path to the function that answers. */
#ifndef APPS_SERVER_HTTP_ROUTES_H
#define APPS_SERVER_HTTP_ROUTES_H

#include "server/http/call.h"

typedef enum route_trait {
    ROUTE_READS = 1, /* the handler runs in a transaction of that kind */
    ROUTE_WRITES = 2,
    ROUTE_SIGNED = 4,
    ROUTE_ADMIN = 8,
    ROUTE_REPLAY = 16, /* the body is one, so it may be large */
    ROUTE_PACK = 32
} route_trait;

/* A path may have one part that varies: {hash} or {key}, 64 hexadecimal digits, or {id}, a number.
 * A table ends with a zeroed route. */
typedef struct route {
    const char *method, *path;
    void (*handler)(call *self);
    unsigned traits;
} route;

/* Sets the call's route and part, or refuses it. HEAD counts as GET. */
bool find_route(call *self, const char *path);
/* In bytes. */
size_t body_limit(const server *self, unsigned traits);
/* Checks who is asking, and runs the handler. */
void follow_route(call *self);
/* Turns the id and reason of a refused call into its answer: JSON for the API, or else a page. */
void write_refusal(call *self);

/* A line each: method, path, and "anyone", "player" or "admin". */
void print_routes(FILE *stream);

#endif
