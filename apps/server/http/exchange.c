#include "server/http/exchange.h"

#include <poll.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "common/clock.h"
#include "server/http/client.h"
#include "server/http/deadlines.h"
#include "server/http/routes.h"
#include "server/log.h"

enum {
    LINGER_SECONDS = 10,
    RETRY_SECONDS = 5
};

typedef struct exchange {
    call call;
    traffic *traffic;
    double started, refused_at;
    size_t held; /* its part of the traffic's */
    bool under_way, body_unread;
    char target[];
} exchange;

void *exchange_start(void *shared, const char *target, struct MHD_Connection *connection) {
    size_t size = strlen(target) + 1;
    exchange *self = calloc(1, sizeof *self + size);
    if (self) {
        self->traffic = shared;
        self->started = steady_seconds();
        self->call.server = self->traffic->server;
        self->call.connection = connection;
        self->call.target = memcpy(self->target, target, size);
    }
    return self;
}

static void add_header(struct MHD_Response *response, bool wanted, const char *name,
                       const char *value) {
    if (wanted) {
        MHD_add_response_header(response, name, value);
    }
}

static void add_headers(struct MHD_Response *response, const call *answered) {
    char text[128];
    unsigned status = answered->status;
    add_header(response, true, "Content-Type", answered->type);
    add_header(response, true, "Cache-Control", answered->cache ? answered->cache : "no-store");
    add_header(response, true, "X-Content-Type-Options", "nosniff");
    add_header(response, true, "Content-Security-Policy",
               "default-src 'none'; img-src 'self'; style-src 'self'; "
               "form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
    add_header(response, status == 405, "Allow", answered->allowed);
    add_header(response, status == 401, "WWW-Authenticate",
               strcmp(answered->refusal, "bad_token") == 0 ? "Bearer" : TR_SIGNATURE_HEADER);
    snprintf(text, sizeof text, "%d", status == 429 ? answered->retry_after : RETRY_SECONDS);
    add_header(response, status == 429 || status == 503, "Retry-After", text);
    snprintf(text, sizeof text, "attachment; filename=\"%s\"", answered->file_name);
    add_header(response, *answered->file_name, "Content-Disposition", text);
}

static void hold(exchange *self, size_t size) {
    self->held += size;
    self->traffic->held += size;
}

/* Slow clients could otherwise keep any number of packs in memory. Small bodies always pass. */
static bool is_too_much(const exchange *self, const tr_list *body) {
    size_t limit = (size_t)self->call.server->options->transfer_megabytes << 20;
    return body->count > 1 << 20 && self->traffic->held > limit;
}

static enum MHD_Result respond(exchange *self) {
    call *answered = &self->call;
    if (!*answered->refusal && (!answered->status || answered->answer.failed)) {
        refuse(answered, 503, "busy", "the server is out of memory");
    }
    if (is_too_much(self, &answered->answer)) {
        refuse(answered, 503, "busy", "too many large transfers are under way");
    }
    if (*answered->refusal) {
        write_refusal(answered);
    }
    hold(self, answered->answer.count);
    deadline_start(answered->connection, answered->answer.count);
    log_line("%s %.16s %.300s %u %.0f ms%s%.8s%s%s", answered->address, answered->method,
             answered->target, answered->status, 1000 * (steady_seconds() - self->started),
             *answered->player ? " player " : "", answered->player, *answered->refusal ? " " : "",
             answered->refusal);
    struct MHD_Response *response = MHD_create_response_from_buffer(
        answered->answer.count, answered->answer.items, MHD_RESPMEM_PERSISTENT);
    if (!response) {
        return MHD_NO;
    }
    add_headers(response, answered);
    enum MHD_Result queued = MHD_queue_response(answered->connection, answered->status, response);
    MHD_destroy_response(response);
    return queued;
}

static bool check_size(call *asking, unsigned long long size) {
    size_t limit = body_limit(asking->server, asking->route->traits);
    return size <= limit ||
           refuse(asking, 413, "too_large", "the body may have at most %zu bytes", limit);
}

/* All that can be judged before the body is read. */
static bool admit(call *asking, const char *path) {
    find_client(asking);
    bool writing = strcmp(asking->method, "GET") != 0 && strcmp(asking->method, "HEAD") != 0;
    asking->retry_after = limiter_admit(asking->server->limiter, asking->address, writing);
    if (asking->retry_after) {
        return refuse(asking, 429, "rate_limited", "too many requests; wait %d seconds",
                      asking->retry_after);
    }
    const char *length = call_header(asking, "Content-Length");
    return find_route(asking, path) && check_size(asking, length ? strtoull(length, NULL, 10) : 0);
}

/* No answer can be given in the middle of a body, so after a refusal the rest is dropped, for a
 * while. */
static bool receive(exchange *self, const char *bytes, size_t size) {
    call *asking = &self->call;
    deadline_extend(asking->connection, size);
    if (*asking->refusal) {
        return steady_seconds() < self->refused_at + LINGER_SECONDS;
    }
    self->refused_at = steady_seconds();
    if (is_too_much(self, &asking->body)) {
        refuse(asking, 503, "busy", "too many large transfers are under way");
    } else if (check_size(asking, asking->body.count + size)) {
        tr_write_bytes(&asking->body, bytes, size);
        hold(self, size);
    }
    return !asking->body.failed;
}

enum MHD_Result exchange_continue(void *unused, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *bytes,
                                  size_t *size, void **state) {
    (void)unused;
    (void)version;
    exchange *self = *state;
    if (!self) {
        return MHD_NO;
    }
    if (!self->call.method) {
        self->call.method = method;
        self->body_unread = !admit(&self->call, path);
        return self->body_unread ? respond(self) : MHD_YES;
    }
    if (*size > 0) {
        bool going = receive(self, bytes, *size);
        *size = 0;
        return going ? MHD_YES : MHD_NO;
    }
    deadline_lift(connection);
    self->under_way = true;
    self->traffic->under_way++;
    if (self->traffic->stopping) {
        refuse(&self->call, 503, "unavailable", "the server is stopping");
    }
    if (!*self->call.refusal) {
        follow_route(&self->call);
    }
    return respond(self);
}

/* Closing a socket with bytes unread resets it, and a client that is still sending would never see
 * why it was refused. */
static void linger(const exchange *self, struct MHD_Connection *connection) {
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct pollfd wanted = {.fd = socket, .events = POLLIN};
    char dropped[16384];
    shutdown(socket, SHUT_WR);
    while (steady_seconds() < self->started + LINGER_SECONDS && poll(&wanted, 1, 2000) > 0 &&
           recv(socket, dropped, sizeof dropped, 0) > 0) {
    }
}

void exchange_end(void *unused, struct MHD_Connection *connection, void **state,
                  enum MHD_RequestTerminationCode ending) {
    (void)unused;
    exchange *self = *state;
    if (!self) {
        return;
    }
    deadline_start(connection, 0);
    if (self->body_unread && ending == MHD_REQUEST_TERMINATED_COMPLETED_OK) {
        linger(self, connection);
    }
    self->traffic->held -= self->held;
    self->traffic->under_way -= self->under_way;
    tr_list_release(&self->call.body);
    tr_list_release(&self->call.answer);
    free(self);
    *state = NULL;
}
