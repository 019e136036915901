#include "server/http/query.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <trundle/version.h>

#include "base/text.h"

enum {
    LONGEST_PARAMETER = 256, /* bytes */
    USUAL_PAGE = 50,
    LARGEST_PAGE = 200
};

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

bool query_offset(call *self, int64_t rows, page *range) {
    *range = (page){0, rows};
    return query_number(self, "offset", 0, INT32_MAX, &range->offset);
}

bool query_page(call *self, page *range) {
    return query_offset(self, USUAL_PAGE, range) &&
           query_number(self, "limit", 1, LARGEST_PAGE, &range->limit);
}

bool query_board(call *self, board_key *key) {
    *key = (board_key){self->part, "unassisted", "time", TR_RULES_VERSION, 0};
    return query_choice(self, "by", "time|score", &key->by) &&
           query_choice(self, "category", "unassisted|assisted|autopilot", &key->category) &&
           query_number(self, "rules", 1, UINT32_MAX, &key->rules);
}

bool query_stage_filter(call *self, stage_filter *filter) {
    *filter = (stage_filter){0};
    return query_text(self, "search", &filter->search) &&
           query_choice(self, "kind", "stage|course", &filter->kind) &&
           query_choice(self, "source", "shipped|shared", &filter->source);
}
