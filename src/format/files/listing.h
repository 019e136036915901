/* Finding a name in a folder when it is not spelt as it is on the disk. While a thread remembers
 * listings, each folder is read once, so a stage of many such names still loads in linear time. */
#ifndef TR_FORMAT_FILES_LISTING_H
#define TR_FORMAT_FILES_LISTING_H

#include "base/list.h"
#include "format/files/path.h"
#include "format/text/names.h"

typedef struct tr_listings {
    tr_arena arena;
    tr_names numbers; /* of `folders`, by path, from 1 */
    tr_list folders;
    size_t compared; /* by suggestions so far */
    struct tr_listings *outer;
} tr_listings;

/* Changes to a folder between these two may go unseen. They nest. */
void tr_listings_remember(tr_listings *listings);
void tr_listings_forget(tr_listings *listings);

/* The entry with the same tr_name_key, or else the nearest in spelling. */
tr_path tr_search_folder(tr_arena *arena, const char *folder, const char *name);

#endif
