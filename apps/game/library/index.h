/* The index: an entry for each path that has been read, and the cache that carries those of stages
 * from one run to the next. One thread uses it, though any may read its entries. Zeroed, it is
 * empty. */
#ifndef GAME_LIBRARY_INDEX_H
#define GAME_LIBRARY_INDEX_H

#include "base/list.h"
#include "format/course/course.h"
#include "format/text/names.h"
#include "library/entry.h"

#define PREVIEW_CACHE "cache/previews"

typedef struct stage_index {
    tr_arena arena;  /* of every entry there has been */
    tr_list entries; /* pointers */
    tr_names paths;  /* to the latest of those, counted from 1 */
    bool loaded, changed;
} stage_index;

void index_release(stage_index *self);

/* Changes with the size or time of any file that a stage at that path is likely to be made of. */
uint64_t stamp_of(const char *path);

/* These take the path, source and stamp from `found`, and give NULL only when out of memory. */

/* What is known of it, or else an entry that is pending. Reads no file. */
const library_entry *index_look_up(stage_index *self, const library_entry *found);
const library_entry *index_read_stage(stage_index *self, const library_entry *found);
/* `course` is NULL if the report says that nothing could be read. `members` has an entry for each
 * of its stages, or NULL where one is missing. */
const library_entry *index_add_course(stage_index *self, const library_entry *found,
                                      tr_course *course, const library_entry *const *members,
                                      const tr_report *report);

/* The indices of all its stages, in the order that its places first name them. NULL when out of
 * memory. */
const uint32_t *course_order(tr_course *course);

/* A cache that is missing, damaged or another build's is simply not used. */
void index_load_cache(stage_index *self);
void index_save_cache(stage_index *self, const library_entry *const *stages, size_t count);

/* For the two halves of the index. */
void encode_entry(tr_list *bytes, const library_entry *entry);
struct tr_byte_reader;
library_entry *index_decode_entry(stage_index *self, struct tr_byte_reader *bytes);

#endif
