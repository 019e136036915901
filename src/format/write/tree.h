/* Builds JSON and prints it as a person would lay it out. The tr_put functions add a key unless its
 * value is the default: absent, zero, false or empty. Running out of memory marks the arena. */
#ifndef TR_FORMAT_WRITE_TREE_H
#define TR_FORMAT_WRITE_TREE_H

#include <jansson.h>

#include "document/document.h"
#include "format/write/draft.h"

/* An object or a list that is being filled. */
typedef struct tr_branch {
    tr_arena *arena;
    json_t *value;
} tr_branch;

tr_branch tr_new_object(tr_arena *arena);
tr_branch tr_new_list(tr_arena *arena);
json_t *tr_new_fixed(tr_fixed value);
json_t *tr_new_text(tr_arena *arena, const char *text);
json_t *tr_new_numbers(tr_arena *arena, const tr_fixed *values, size_t count);
json_t *tr_new_vector(tr_arena *arena, tr_vector value);
json_t *tr_new_quaternion(tr_arena *arena, tr_quaternion value);

/* These take over the value, and add it whatever it is. */
void tr_set(tr_branch object, const char *key, json_t *value);
void tr_append(tr_branch list, json_t *value);

/* Takes over the child. */
void tr_put_branch(tr_branch object, const char *key, tr_branch child);
void tr_put_text(tr_branch object, const char *key, const char *text);
void tr_put_flag(tr_branch object, const char *key, bool flag);
void tr_put_whole(tr_branch object, const char *key, uint32_t value);
void tr_put_fixed(tr_branch object, const char *key, tr_fixed value);
void tr_put_optional(tr_branch object, const char *key, tr_optional value);
void tr_put_vector(tr_branch object, const char *key, tr_vector value);
/* `words[choice]`; the first is the default. */
void tr_put_choice(tr_branch object, const char *key, const char *const *words, unsigned choice);
void tr_put_metadata(tr_branch root, const tr_metadata *metadata);

/* Writes and frees the root. The file is named `path` and ".part", for tr_draft_rename to finish.
 * Returns that name, or NULL after an error. */
const char *tr_write_json(tr_draft *draft, const char *path, tr_branch root);

#endif
