/* Memory by lifetime: many allocations, released together. A zeroed arena is empty. */
#ifndef TR_BASE_ARENA_H
#define TR_BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

#include "base/report.h"

typedef struct tr_arena {
    struct tr_arena_block *blocks;
    bool failed; /* some allocation returned NULL */
} tr_arena;

/* Zeroed and aligned for any type. NULL only when out of memory, even for a count of 0. */
void *tr_arena_allocate(tr_arena *arena, size_t count, size_t size);
void *tr_arena_copy(tr_arena *arena, const void *source, size_t count, size_t size);
char *tr_arena_string(tr_arena *arena, const char *text);
/* As printf would print it. "" when out of memory. */
const char *tr_print(tr_arena *arena, const char *format, ...) TR_PRINTF(2, 3);
void tr_arena_release(tr_arena *arena);

#define TR_ARENA_ARRAY(arena, type, count) ((type *)tr_arena_allocate(arena, count, sizeof(type)))
#define TR_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
