/* A request's life in libmicrohttpd's callbacks: limits, its body, its route, the answer, the log.
 */
#ifndef APPS_SERVER_HTTP_EXCHANGE_H
#define APPS_SERVER_HTTP_EXCHANGE_H

#include <microhttpd.h>
#include <stdatomic.h>

#include "server/server.h"

typedef struct traffic {
    server *server;
    atomic_bool stopping;
    atomic_int under_way; /* requests that have come whole and are not yet answered */
    atomic_size_t held;   /* bytes of requests and answers in memory */
} traffic;

/* `shared` is the traffic. */
void *exchange_start(void *shared, const char *target, struct MHD_Connection *connection);
enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *bytes,
                                  size_t *size, void **state);
void exchange_end(void *unused, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode ending);

#endif
