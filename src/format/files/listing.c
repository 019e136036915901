#define _XOPEN_SOURCE 700
#include "format/files/listing.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "format/text/spelling.h"

typedef struct entry {
    const char *key, *name;
} entry;

static _Thread_local tr_listings *innermost;

void tr_listings_remember(tr_listings *listings) {
    *listings = (tr_listings){.outer = innermost};
    innermost = listings;
}

void tr_listings_forget(tr_listings *listings) {
    innermost = listings->outer;
    for (size_t index = 0; index < listings->folders.count; index++) {
        tr_list_release((tr_list *)listings->folders.items + index);
    }
    tr_list_release(&listings->folders);
    tr_names_release(&listings->numbers);
    tr_arena_release(&listings->arena);
}

static int compare_keys(const void *first, const void *second) {
    return strcmp(((const entry *)first)->key, ((const entry *)second)->key);
}

static void add_entry(tr_arena *arena, tr_list *entries, const char *name) {
    char *key = tr_name_key(name);
    entry made = {key ? tr_arena_string(arena, key) : NULL, tr_arena_string(arena, name)};
    entry *added = made.key && made.name ? TR_LIST_ADD(entries, entry) : NULL;
    if (added) {
        *added = made;
    }
    free(key);
}

static void read_folder(tr_arena *arena, tr_list *entries, const char *folder) {
    DIR *stream = opendir(folder);
    if (!stream) {
        return;
    }
    for (const struct dirent *next = readdir(stream); next; next = readdir(stream)) {
        add_entry(arena, entries, next->d_name);
    }
    (void)closedir(stream);
    if (entries->count > 0) {
        qsort(entries->items, entries->count, sizeof(entry), compare_keys);
    }
}

/* In order of their keys. NULL when out of memory. */
static const tr_list *entries_of(tr_listings *listings, const char *folder) {
    uint32_t number = tr_names_get(&listings->numbers, folder);
    if (number) {
        return (const tr_list *)listings->folders.items + (number - 1);
    }
    tr_list *entries = TR_LIST_ADD(&listings->folders, tr_list);
    if (entries) {
        tr_names_set(&listings->numbers, &listings->arena, folder,
                     (uint32_t)listings->folders.count);
        read_folder(&listings->arena, entries, folder);
    }
    return entries;
}

static const char *nearest_entry(tr_listings *listings, const tr_list *entries, const char *name) {
    tr_spelling spelling = {.written = name};
    size_t count = tr_may_suggest(&listings->compared, entries->count) ? entries->count : 0;
    for (size_t index = 0; index < count; index++) {
        tr_spelling_offer(&spelling, ((const entry *)entries->items)[index].name);
    }
    return spelling.nearest;
}

static bool has_twin(const tr_list *entries, const entry *found) {
    const entry *first = entries->items;
    return (found > first && compare_keys(found - 1, found) == 0) ||
           (found + 1 < first + entries->count && compare_keys(found + 1, found) == 0);
}

static tr_path search(tr_listings *listings, tr_arena *arena, const char *folder,
                      const char *name) {
    const tr_list *entries = entries_of(listings, folder);
    char *key = entries && entries->count > 0 ? tr_name_key(name) : NULL;
    if (!key) {
        return (tr_path){.status = TR_PATH_MISSING};
    }
    const entry *found =
        bsearch(&(entry){key, name}, entries->items, entries->count, sizeof *found, compare_keys);
    free(key);
    if (found) {
        return (tr_path){has_twin(entries, found) ? TR_PATH_AMBIGUOUS : TR_PATH_FOUND,
                         tr_path_join(arena, folder, found->name), NULL};
    }
    const char *nearest = nearest_entry(listings, entries, name);
    return (tr_path){TR_PATH_MISSING, NULL, nearest ? tr_arena_string(arena, nearest) : NULL};
}

tr_path tr_search_folder(tr_arena *arena, const char *folder, const char *name) {
    if (innermost) {
        return search(innermost, arena, folder, name);
    }
    tr_listings own;
    tr_listings_remember(&own);
    tr_path found = search(&own, arena, folder, name);
    tr_listings_forget(&own);
    return found;
}
