/* What the library knows of one stage or course, without loading it. An entry never changes, and
 * lasts as long as its library. Its strings are never NULL. */
#ifndef GAME_LIBRARY_ENTRY_H
#define GAME_LIBRARY_ENTRY_H

#include "document/document.h"

typedef enum entry_source {
    SOURCE_SHIPPED,
    SOURCE_DOWNLOADED,
    SOURCE_GENERATED,
    SOURCE_NEVERBALL,
    SOURCE_COUNT
} entry_source;

typedef enum entry_status {
    ENTRY_PENDING, /* found, but not yet read: it has only a path and a name */
    ENTRY_READY,
    ENTRY_BROKEN
} entry_status;

typedef struct library_entry {
    bool is_course;
    entry_source source;
    entry_status status;
    const char *path;
    uint64_t stamp;      /* changes when its files do */
    const char *problem; /* why it is broken */
    const char *name;    /* its file's or folder's, for when the metadata has none */
    const char *picture; /* the file of its preview, or "" if one must be rendered */
    tr_metadata metadata;
    uint8_t hash[TR_STAGE_HASH_SIZE];

    /* Of a stage. */
    const char *author_replay; /* or "" */
    const char *world;
    uint32_t time_limit_ms; /* 0 for none */
    uint32_t coins;
    bool bonus;

    /* Of a course. */
    uint32_t length;
    const struct library_entry *const *members; /* each of its stages, once */
    uint32_t member_count;
} library_entry;

/* Its name in that language, or the best there is. */
const char *entry_title(const library_entry *entry, const char *language);

/* Whether every word of the query is in its names, author, tags or world, in any letter case. */
bool entry_matches(const library_entry *entry, const char *query);
bool entry_has_tag(const library_entry *entry, const char *tag);

#endif
