#include "server/http/call.h"

#include <microhttpd.h>
#include <stdlib.h>

#include "base/bytes.h"

void answer_bytes(call *self, unsigned status, const char *type, const void *bytes, size_t size) {
    self->status = status;
    self->type = type;
    tr_list_release(&self->answer);
    tr_write_bytes(&self->answer, bytes, size);
}

void answer_json(call *self, unsigned status, const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    answer_bytes(self, status, "application/json", text, text ? strlen(text) : 0);
    tr_write_bytes(&self->answer, "\n", 1);
    self->answer.failed |= !text;
    free(text);
}

bool refuse(call *self, unsigned status, const char *id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->reason, sizeof self->reason, format, arguments);
    va_end(arguments);
    snprintf(self->refusal, sizeof self->refusal, "%s", id);
    self->status = status;
    self->cache = NULL;
    *self->file_name = '\0';
    return false;
}

bool require(call *self, bool found, const char *what) {
    if (!found) {
        refuse(self, 404, strcmp(what, "stage") == 0 ? "stage_not_found" : "not_found",
               "this server has no such %s", what);
    }
    return found;
}

void call_begin(call *self, bool writing) {
    self->store = transaction_begin(self->server->database, writing);
}

bool call_end(call *self) {
    if (!transaction_end(self->store, !*self->refusal)) {
        refuse(self, 503, "unavailable", "the server cannot reach its database; try again soon");
    }
    self->store = NULL;
    return !*self->refusal;
}

const char *call_header(const call *self, const char *name) {
    return MHD_lookup_connection_value(self->connection, MHD_HEADER_KIND, name);
}

json_t *call_json(call *self) {
    json_error_t error = {0};
    json_t *value = json_loadb(self->body.count ? self->body.items : "", self->body.count,
                               JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(value)) {
        return transaction_keep(self->store, value);
    }
    refuse(self, 400, "bad_request", "the body must be a JSON object%s%s", value ? "" : ": ",
           error.text);
    json_decref(value);
    return NULL;
}
