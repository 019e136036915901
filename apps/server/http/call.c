#include "server/http/call.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <trundle/version.h>

#include "base/bytes.h"
#include "base/text.h"

enum {
    LONGEST_PARAMETER = 256, /* bytes */
    USUAL_PAGE = 50,
    LARGEST_PAGE = 200
};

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

bool query_text(call *self, const char *name, const char **text) {
    const char *value = NULL;
    size_t size = 0;
    MHD_lookup_connection_value_n(self->connection, MHD_GET_ARGUMENT_KIND, name, strlen(name),
                                  &value, &size);
    for (size_t index = 0; index < size; index += tr_character_length(value + index, NULL)) {
        if (size > LONGEST_PARAMETER || !value[index] ||
            !tr_character_length(value + index, NULL)) {
            return refuse(self, 400, "bad_request", "%s must be UTF-8 text of up to %d bytes", name,
                          LONGEST_PARAMETER);
        }
    }
    *text = size ? value : *text;
    return true;
}

bool query_hash(call *self, const char *name, const char **hash) {
    return query_text(self, name, hash) &&
           (!*hash || tr_is_hexadecimal(*hash, 64) ||
            refuse(self, 400, "bad_request", "%s must be 64 lower-case hexadecimal digits", name));
}

bool query_number(call *self, const char *name, int64_t least, int64_t most, int64_t *number) {
    const char *text = NULL;
    return query_text(self, name, &text) &&
           (!text || (read_number(text, number) && *number >= least && *number <= most) ||
            refuse(self, 400, "bad_request", "%s must be a number from %" PRId64 " to %" PRId64,
                   name, least, most));
}

bool query_choice(call *self, const char *name, const char *choices, const char **choice) {
    if (!query_text(self, name, choice)) {
        return false;
    }
    for (const char *next = choices; *choice && *next; next += *next == '|') {
        size_t length = strcspn(next, "|");
        if (strlen(*choice) == length && strncmp(*choice, next, length) == 0) {
            return true;
        }
        next += length;
    }
    return !*choice || refuse(self, 400, "bad_request", "%s must be one of %s", name, choices);
}

bool query_page(call *self, page *range) {
    *range = (page){0, USUAL_PAGE};
    return query_number(self, "offset", 0, INT32_MAX, &range->offset) &&
           query_number(self, "limit", 1, LARGEST_PAGE, &range->limit);
}

bool query_board(call *self, board_key *key) {
    *key = (board_key){self->part, "unassisted", "time", TR_RULES_VERSION, 0};
    return query_choice(self, "by", "time|score", &key->by) &&
           query_choice(self, "category", "unassisted|assisted|autopilot", &key->category) &&
           query_number(self, "rules", 1, UINT32_MAX, &key->rules);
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
