#include "base/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHARED_BLOCK_SIZE = 1 << 16,
    ALIGNMENT = _Alignof(max_align_t)
};

typedef struct tr_arena_block {
    struct tr_arena_block *next;
    size_t used, size;
    _Alignas(max_align_t) unsigned char bytes[];
} tr_arena_block;

/* Under AddressSanitizer each allocation has its own block, so that overruns are seen. */
#if defined(__SANITIZE_ADDRESS__)
#define LARGEST_SHARED 0
#else
#define LARGEST_SHARED (SHARED_BLOCK_SIZE / 4)
#endif

static tr_arena_block *add_block(tr_arena_block **link, size_t size) {
    tr_arena_block *block = calloc(1, sizeof *block + size);
    if (block) {
        block->size = size;
        block->next = *link;
        *link = block;
    }
    return block;
}

static tr_arena_block *block_with_room(tr_arena *arena, size_t bytes) {
    tr_arena_block *first = arena->blocks;
    if (bytes > LARGEST_SHARED) {
        return add_block(first ? &first->next : &arena->blocks, bytes);
    }
    if (first && first->used + bytes <= first->size) {
        return first;
    }
    return add_block(&arena->blocks, SHARED_BLOCK_SIZE);
}

void *tr_arena_allocate(tr_arena *arena, size_t count, size_t size) {
    bool possible = size == 0 || count <= SIZE_MAX / 2 / size;
    size_t bytes = possible && count * size > 0 ? count * size : 1;
    tr_arena_block *block = possible ? block_with_room(arena, bytes) : NULL;
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    void *memory = block->bytes + block->used;
    block->used += (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return memory;
}

void *tr_arena_copy(tr_arena *arena, const void *source, size_t count, size_t size) {
    void *copy = tr_arena_allocate(arena, count, size);
    if (copy && count > 0) {
        memcpy(copy, source, count * size);
    }
    return copy;
}

char *tr_arena_string(tr_arena *arena, const char *text) {
    return tr_arena_copy(arena, text, strlen(text) + 1, 1);
}

void tr_arena_release(tr_arena *arena) {
    while (arena->blocks) {
        tr_arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->failed = false;
}

const char *tr_print(tr_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = tr_arena_allocate(arena, size, 1);
    if (!text) {
        return "";
    }
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
