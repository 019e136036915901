/* A table from names to numbers, with lookups in constant time. A zeroed table is empty. */
#ifndef TR_FORMAT_TEXT_NAMES_H
#define TR_FORMAT_TEXT_NAMES_H

#include <stdint.h>

#include "base/arena.h"
#include "format/text/spelling.h"

typedef struct tr_names {
    struct json_t *table;
    size_t compared; /* by suggestions so far */
} tr_names;

/* Copies the name. Running out of memory marks `arena` as failed. */
void tr_names_set(tr_names *names, tr_arena *arena, const char *name, uint32_t number);
/* 0 for a name that is absent. */
uint32_t tr_names_get(const tr_names *names, const char *name);
/* Suggests the nearest name. It stops doing so once a flood of mistakes would make that slow. */
tr_hint tr_names_suggest(tr_names *names, const char *written);
void tr_names_release(tr_names *names);

#endif
