#include "server/http/listener.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/clock.h"
#include "server/http/client.h"
#include "server/http/deadlines.h"
#include "server/http/exchange.h"
#include "server/log.h"

enum {
    PARTING_SECONDS = 60
};

struct listener {
    traffic traffic;
    deadlines deadlines;
    struct MHD_Daemon *daemon;
    int socket;
};

static int listen_on(const struct addrinfo *place) {
    const int on = 1;
    int opened = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (opened >= 0 &&
        (setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
         bind(opened, place->ai_addr, place->ai_addrlen) != 0 || listen(opened, SOMAXCONN) != 0)) {
        int cause = errno;
        close(opened);
        errno = cause;
        return -1;
    }
    return opened;
}

/* `port` is in text, and becomes the one that was given out if it was 0. */
static int open_socket(const char *address, char port[NI_MAXSERV]) {
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    int failure = getaddrinfo(address, port, &wanted, &found);
    int opened = failure ? -1 : listen_on(found);
    if (opened < 0) {
        log_line("cannot listen on %s, port %s: %s", address, port,
                 failure ? gai_strerror(failure) : strerror(errno));
    } else if (getsockname(opened, found->ai_addr, &found->ai_addrlen) == 0) {
        getnameinfo(found->ai_addr, found->ai_addrlen, NULL, 0, port, NI_MAXSERV, NI_NUMERICSERV);
    }
    if (found) {
        freeaddrinfo(found);
    }
    return opened;
}

static bool check_proxies(const char *proxies) {
    char proxy[ADDRESS_SIZE];
    while (next_item(&proxies, proxy, sizeof proxy)) {
        if (!tidy_address(proxy)) {
            log_line("--proxy takes IP addresses, and %s is not one", proxy);
            return false;
        }
    }
    return true;
}

listener *listener_start(server *owner) {
    const options *chosen = owner->options;
    char port[NI_MAXSERV];
    snprintf(port, sizeof port, "%" PRId64, chosen->port);
    listener *self = check_proxies(chosen->proxies) ? calloc(1, sizeof *self) : NULL;
    if (!self) {
        return NULL;
    }
    self->traffic.server = owner;
    self->deadlines.patience = (double)chosen->patience;
    pthread_mutex_init(&self->deadlines.lock, NULL);
    unsigned most = (unsigned)chosen->connections;
    self->socket = open_socket(chosen->bind, port);
    if (self->socket >= 0) {
        self->daemon = MHD_start_daemon(
            MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL,
            NULL, exchange_continue, NULL, MHD_OPTION_LISTEN_SOCKET, self->socket,
            MHD_OPTION_URI_LOG_CALLBACK, exchange_start, &self->traffic,
            MHD_OPTION_NOTIFY_COMPLETED, exchange_end, NULL, MHD_OPTION_CONNECTION_LIMIT, most,
            MHD_OPTION_PER_IP_CONNECTION_LIMIT, chosen->proxies ? 0 : most / 4,
            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)chosen->patience, MHD_OPTION_NOTIFY_CONNECTION,
            deadlines_notify, &self->deadlines, MHD_OPTION_END);
    }
    if (!self->daemon) {
        free(self);
        return NULL;
    }
    bool six = strchr(chosen->bind, ':');
    log_line("listening on http://%s%s%s:%s", six ? "[" : "", chosen->bind, six ? "]" : "", port);
    return self;
}

int listener_socket(const listener *self) {
    return self->socket;
}

void listener_tend(listener *self) {
    deadlines_enforce(&self->deadlines);
}

void listener_stop(listener *self) {
    self->traffic.stopping = true;
    MHD_quiesce_daemon(self->daemon);
    shutdown(self->socket, SHUT_RDWR); /* newcomers are turned away rather than left waiting */
    double deadline = steady_seconds() + PARTING_SECONDS;
    while (self->traffic.under_way > 0 && steady_seconds() < deadline) {
        usleep(10000);
    }
    MHD_stop_daemon(self->daemon);
    close(self->socket);
    free(self);
}
