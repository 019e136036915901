/* Closes connections whose clients are too slow. libmicrohttpd only notices silence, so a byte now
 * and then would hold a connection, and its body's memory, for good. */
#ifndef APPS_SERVER_HTTP_DEADLINES_H
#define APPS_SERVER_HTTP_DEADLINES_H

#include <microhttpd.h>
#include <pthread.h>

typedef struct deadlines {
    double patience; /* seconds */
    pthread_mutex_t lock;
    struct deadline *first;
} deadlines;

/* For MHD_OPTION_NOTIFY_CONNECTION. `shared` is the deadlines. */
void deadlines_notify(void *shared, struct MHD_Connection *connection, void **state,
                      enum MHD_ConnectionNotificationCode event);
/* Call about once a second. */
void deadlines_enforce(deadlines *self);

/* It is the client's turn: to take an answer of that size or, with 0, to send a request. */
void deadline_start(struct MHD_Connection *connection, size_t size);
/* Bytes that have come buy time, but none can be saved up. */
void deadline_extend(struct MHD_Connection *connection, size_t size);
/* It is the server's turn. */
void deadline_lift(struct MHD_Connection *connection);

#endif
