/* The table of format/text/names.h as a plain list, for platforms that lack Jansson. */
#include <string.h>

#include "format/text/names.h"

struct json_t {
    struct json_t *next;
    const char *name;
    uint32_t number;
};

void tr_names_set(tr_names *names, tr_arena *arena, const char *name, uint32_t number) {
    struct json_t entry = {names->table, tr_arena_string(arena, name), number};
    struct json_t *kept = entry.name ? tr_arena_copy(arena, &entry, 1, sizeof entry) : NULL;
    names->table = kept ? kept : names->table;
}

uint32_t tr_names_get(const tr_names *names, const char *name) {
    const struct json_t *entry = names->table;
    while (entry && strcmp(entry->name, name) != 0) {
        entry = entry->next;
    }
    return entry ? entry->number : 0;
}

void tr_names_release(tr_names *names) {
    *names = (tr_names){0};
}
