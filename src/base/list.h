/* A growing array, for when the count is not known beforehand. A zeroed list is empty. */
#ifndef TR_BASE_LIST_H
#define TR_BASE_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct tr_list {
    void *items;
    size_t count, capacity;
    bool failed; /* some growth ran out of memory */
} tr_list;

/* Appends `count` zeroed items and returns the first, or NULL when out of memory. Earlier items
 * may move. Every call on a list must give the same size. */
void *tr_list_grow(tr_list *list, size_t count, size_t size);
void tr_list_release(tr_list *list);

#define TR_LIST_ADD(list, type) ((type *)tr_list_grow(list, 1, sizeof(type)))

#endif
