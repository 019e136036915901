#include "base/list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(tr_list *list, size_t count, size_t size) {
    if (list->items && count <= list->capacity - list->count) {
        return true;
    }
    size_t most = SIZE_MAX / 4 / size;
    if (count > most || list->count > most - count) {
        return false;
    }
    size_t capacity = 2 * list->count + count + 8;
    void *items = realloc(list->items, capacity * size);
    if (!items) {
        return false;
    }
    list->items = items;
    list->capacity = capacity;
    return true;
}

void *tr_list_grow(tr_list *list, size_t count, size_t size) {
    if (!reserve(list, count, size)) {
        list->failed = true;
        return NULL;
    }
    void *first = (unsigned char *)list->items + list->count * size;
    list->count += count;
    return memset(first, 0, count * size);
}

void tr_list_release(tr_list *list) {
    free(list->items);
    *list = (tr_list){0};
}
