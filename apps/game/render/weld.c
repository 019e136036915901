#include "render/weld.h"

#include <stdlib.h>
#include <string.h>

static size_t hash_words(const uint8_t *bytes, size_t size) {
    uint64_t hash = 0;
    for (size_t offset = 0; offset < size; offset += 4) {
        uint32_t word = 0;
        memcpy(&word, bytes + offset, 4);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return (size_t)hash;
}

uint32_t *weld(const void *items, size_t count, size_t size) {
    const uint8_t *bytes = items;
    size_t capacity = 2;
    while (capacity < count * 2) {
        capacity *= 2;
    }
    uint32_t *table = calloc(capacity, sizeof *table); /* an item's index plus 1 */
    uint32_t *firsts = table ? calloc(count + 1, sizeof *firsts) : NULL;
    for (size_t index = 0; firsts && index < count; index++) {
        const uint8_t *item = bytes + index * size;
        size_t slot = hash_words(item, size) & (capacity - 1);
        while (table[slot] && memcmp(bytes + (table[slot] - 1) * size, item, size) != 0) {
            slot = (slot + 1) & (capacity - 1);
        }
        if (!table[slot]) {
            table[slot] = (uint32_t)index + 1;
        }
        firsts[index] = table[slot] - 1;
    }
    free(table);
    return firsts;
}

uint32_t *weld_edges(const uint32_t *places, size_t count) {
    uint64_t *pairs = calloc(count + 1, sizeof *pairs);
    for (size_t edge = 0; pairs && edge < count; edge++) {
        uint64_t from = places[edge];
        uint64_t to = places[edge - edge % 3 + (edge + 1) % 3];
        pairs[edge] = from < to ? from << 32 | to : to << 32 | from;
    }
    uint32_t *firsts = pairs ? weld(pairs, count, sizeof *pairs) : NULL;
    free(pairs);
    return firsts;
}
