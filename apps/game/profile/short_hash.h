/* Names for saved files, from what they hold or belong to. Files are found by them, so they never
 * change. */
#ifndef GAME_PROFILE_SHORT_HASH_H
#define GAME_PROFILE_SHORT_HASH_H

#include "base/hash.h"

static inline uint64_t short_hash(const void *bytes, size_t size) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, bytes, size);
    return tr_hash_finish_short(&hasher);
}

#endif
