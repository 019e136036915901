#include "format/text/names.h"

#include <jansson.h>

void tr_names_set(tr_names *names, tr_arena *arena, const char *name, uint32_t number) {
    if (!names->table) {
        names->table = json_object();
    }
    if (json_object_set_new_nocheck(names->table, name, json_integer(number)) != 0) {
        arena->failed = true;
    }
}

uint32_t tr_names_get(const tr_names *names, const char *name) {
    return (uint32_t)json_integer_value(json_object_get(names->table, name));
}

tr_hint tr_names_suggest(tr_names *names, const char *written) {
    tr_spelling spelling = {.written = written};
    void *entry = tr_may_suggest(&names->compared, json_object_size(names->table))
                      ? json_object_iter(names->table)
                      : NULL;
    for (; entry; entry = json_object_iter_next(names->table, entry)) {
        tr_spelling_offer(&spelling, json_object_iter_key(entry));
    }
    return tr_did_you_mean(spelling.nearest);
}

void tr_names_release(tr_names *names) {
    json_decref(names->table);
    *names = (tr_names){0};
}
