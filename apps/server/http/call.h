/* One request and its answer, as a handler sees them. Each runs on a thread of its own. */
#ifndef APPS_SERVER_HTTP_CALL_H
#define APPS_SERVER_HTTP_CALL_H

#include "base/list.h"
#include "base/report.h"
#include "server/server.h"

enum {
    ADDRESS_SIZE = 64,
    PART_SIZE = 65
};

typedef struct call {
    server *server;
    struct MHD_Connection *connection;
    const struct route *route;
    const char *method, *target; /* the target is as it was sent, with its query */
    char address[ADDRESS_SIZE];
    char part[PART_SIZE]; /* what stood for {hash}, {key} or {id} in the route */
    int64_t id;           /* the same as a number */
    tr_list body;
    char player[TR_KEY_TEXT_SIZE]; /* who signed it */
    transaction *store;            /* while one is open */

    unsigned status; /* 0 until it is answered */
    const char *type;
    tr_list answer;
    const char *cache;  /* Cache-Control; NULL forbids keeping it */
    char file_name[80]; /* makes it a download; it must need no escaping */
    char allowed[48];   /* methods, for 405 */
    int retry_after;    /* seconds */
    char refusal[40];   /* the id, if it is refused; routes.c then writes the answer */
    char reason[1024];
} call;

/* Each replaces any earlier answer. They copy what they are given. */
void answer_bytes(call *self, unsigned status, const char *type, const void *bytes, size_t size);
void answer_json(call *self, unsigned status, const json_t *value);
/* Returns false, so that a check can end with it. */
bool refuse(call *self, unsigned status, const char *id, const char *format, ...) TR_PRINTF(4, 5);
/* 404 unless `found`, which it returns. `what` is a noun, such as "run". */
bool require(call *self, bool found, const char *what);

/* For routes that open their own transactions. Ending one commits unless the call was refused. If
 * the database failed, it answers 503 whatever was said before. Returns whether to go on. */
void call_begin(call *self, bool writing);
bool call_end(call *self);

const char *call_header(const call *self, const char *name);

/* The body as a JSON object that lasts as long as the open transaction; or NULL, refused. */
json_t *call_json(call *self);

#endif
