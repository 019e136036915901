/* The open port, and libmicrohttpd's threads behind it: one for each connection. */
#ifndef APPS_SERVER_HTTP_LISTENER_H
#define APPS_SERVER_HTTP_LISTENER_H

#include "server/server.h"

typedef struct listener listener;

/* NULL, with the reason logged, if it cannot. */
listener *listener_start(server *owner);
/* The socket that it listens on. */
int listener_socket(const listener *self);
/* Closes the connections of slow clients. Call it about once a second. */
void listener_tend(listener *self);
/* Takes no more requests, answers those under way, and frees it. */
void listener_stop(listener *self);

#endif
