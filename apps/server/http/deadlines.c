#include "server/http/deadlines.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/clock.h"

enum {
    SLOWEST_PACE = 8 << 10 /* bytes a second */
};

typedef struct deadline {
    struct deadline *next;
    double patience;
    _Atomic double moment;
    int socket; /* libmicrohttpd closes it only after it has said so */
} deadline;

static deadline *add(deadlines *self, int socket) {
    deadline *added = malloc(sizeof *added);
    if (!added) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *added = (deadline){self->first, self->patience, steady_seconds() + self->patience, socket};
    self->first = added;
    return added;
}

static void drop(deadlines *self, deadline *dropped) {
    for (deadline **link = &self->first; *link; link = &(*link)->next) {
        if (*link == dropped) {
            *link = dropped->next;
            free(dropped);
            return;
        }
    }
}

void deadlines_notify(void *shared, struct MHD_Connection *connection, void **state,
                      enum MHD_ConnectionNotificationCode event) {
    deadlines *self = shared;
    pthread_mutex_lock(&self->lock);
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *state =
            add(self,
                MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    } else {
        drop(self, *state);
        *state = NULL;
    }
    pthread_mutex_unlock(&self->lock);
}

void deadlines_enforce(deadlines *self) {
    double now = steady_seconds();
    pthread_mutex_lock(&self->lock);
    for (const deadline *next = self->first; next; next = next->next) {
        if (next->moment < now) {
            shutdown(next->socket, SHUT_RDWR);
        }
    }
    pthread_mutex_unlock(&self->lock);
}

static deadline *deadline_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

void deadline_start(struct MHD_Connection *connection, size_t size) {
    deadline *self = deadline_of(connection);
    if (self) {
        self->moment = steady_seconds() + self->patience + (double)size / SLOWEST_PACE;
    }
}

void deadline_extend(struct MHD_Connection *connection, size_t size) {
    deadline *self = deadline_of(connection);
    if (self) {
        double earned = self->moment + (double)size / SLOWEST_PACE;
        double latest = steady_seconds() + self->patience;
        self->moment = earned < latest ? earned : latest;
    }
}

void deadline_lift(struct MHD_Connection *connection) {
    deadline *self = deadline_of(connection);
    if (self) {
        self->moment = INFINITY;
    }
}
