#include "server/http/routes.h"

#include "base/arena.h"
#include "server/api/api.h"
#include "server/http/access.h"
#include "server/pages/pages.h"

static const route *const tables[] = {api_routes, page_routes};

static bool read_part(call *self, const char *kind, const char *start, size_t length) {
    if (length == 0 || length >= sizeof self->part) {
        return false;
    }
    snprintf(self->part, sizeof self->part, "%.*s", (int)length, start);
    if (strncmp(kind, "{id}", 4) == 0) {
        return read_number(self->part, &self->id);
    }
    return tr_is_hexadecimal(self->part, 64);
}

static bool matches(call *self, const char *pattern, const char *path) {
    size_t fixed = strcspn(pattern, "{");
    if (!pattern[fixed] || strncmp(pattern, path, fixed) != 0) {
        return strcmp(pattern, path) == 0 && !pattern[fixed];
    }
    size_t length = strcspn(path + fixed, "/");
    return strcmp(strchr(pattern, '}') + 1, path + fixed + length) == 0 &&
           read_part(self, pattern + fixed, path + fixed, length);
}

bool find_route(call *self, const char *path) {
    const char *method = strcmp(self->method, "HEAD") == 0 ? "GET" : self->method;
    for (size_t index = 0; index < TR_COUNT_OF(tables); index++) {
        for (const route *next = tables[index]; next->path; next++) {
            if (!matches(self, next->path, path)) {
                continue;
            }
            if (strcmp(next->method, method) == 0) {
                self->route = next;
                return true;
            }
            size_t used = strlen(self->allowed);
            snprintf(self->allowed + used, sizeof self->allowed - used, "%s%s", used ? ", " : "",
                     next->method);
        }
    }
    return *self->allowed ? refuse(self, 405, "wrong_method", "this path takes %s", self->allowed)
                          : refuse(self, 404, "not_found", "there is nothing at this path");
}

size_t body_limit(const server *self, unsigned traits) {
    if (traits & ROUTE_PACK) {
        return (size_t)self->options->pack_megabytes << 20;
    }
    return traits & ROUTE_REPLAY ? 4 << 20 : 16 << 10;
}

void follow_route(call *self) {
    unsigned traits = self->route->traits;
    if ((traits & ROUTE_SIGNED && !admit_player(self)) ||
        (traits & ROUTE_ADMIN && !admit_admin(self))) {
        return;
    }
    if (traits & (ROUTE_READS | ROUTE_WRITES)) {
        call_begin(self, traits & ROUTE_WRITES);
        self->route->handler(self);
        call_end(self);
    } else {
        self->route->handler(self);
    }
}

/* Of any version, so that a newer game can read why it was refused. */
static bool is_for_api(const char *target) {
    return strncmp(target, "/v", 2) == 0 && target[2] >= '0' && target[2] <= '9';
}

void write_refusal(call *self) {
    if (!is_for_api(self->target)) {
        show_refusal(self);
        return;
    }
    json_t *error = json_pack("{s{so so}}", "error", "id", tidy_text(self->refusal, 40), "message",
                              tidy_text(self->reason, sizeof self->reason));
    answer_json(self, self->status, error);
    json_decref(error);
}

void print_routes(FILE *stream) {
    for (size_t index = 0; index < TR_COUNT_OF(tables); index++) {
        for (const route *next = tables[index]; next->path; next++) {
            const char *who = next->traits & ROUTE_SIGNED ? "player" : "anyone";
            fprintf(stream, "%-6s %-32s %s\n", next->method, next->path,
                    next->traits & ROUTE_ADMIN ? "admin" : who);
        }
    }
}
