/* BLAKE2b-256 (RFC 7693), fed with explicit little-endian values so that machines agree. */
#ifndef TR_BASE_HASH_H
#define TR_BASE_HASH_H

#include <stddef.h>
#include <trundle/fixed.h>

enum {
    TR_HASH_SIZE = 32,
    TR_HASH_BLOCK_SIZE = 128
};

typedef struct tr_hasher {
    uint64_t chain[8];
    uint64_t length; /* bytes compressed so far */
    size_t filled;
    uint8_t block[TR_HASH_BLOCK_SIZE];
} tr_hasher;

void tr_hash_start(tr_hasher *hasher);
void tr_hash_bytes(tr_hasher *hasher, const void *bytes, size_t count);
/* Eight bytes, little-endian. */
void tr_hash_integer(tr_hasher *hasher, int64_t value);
void tr_hash_vector(tr_hasher *hasher, tr_vector value);
void tr_hash_finish(tr_hasher *hasher, uint8_t digest[TR_HASH_SIZE]);
/* The digest's first eight bytes, read as little-endian. */
uint64_t tr_hash_finish_short(tr_hasher *hasher);

#endif
