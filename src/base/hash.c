#include "base/hash.h"

#include <stdbool.h>
#include <string.h>

static const uint64_t initial_chain[8] = {
    0x6A09E667F3BCC908, 0xBB67AE8584CAA73B, 0x3C6EF372FE94F82B, 0xA54FF53A5F1D36F1,
    0x510E527FADE682D1, 0x9B05688C2B3E6C1F, 0x1F83D9ABFB41BD6B, 0x5BE0CD19137E2179};

/* The order in which each round reads the block's words, a hexadecimal digit a word. */
static const uint64_t word_orders[10] = {0x0123456789ABCDEF, 0xEA489FD61C02B753, 0xB8C052FDAE367194,
                                         0x7931DCBE265A40F8, 0x905724AFE1BC683D, 0x2C6A0B834D75FE19,
                                         0xC51FED4A0763928B, 0xDB7EC13950F4862A, 0x6FE9B308C2D714A5,
                                         0xA2847615FB9E3CD0};

static inline uint64_t load_word(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

static inline void store_word(uint8_t *bytes, uint64_t word) {
#pragma GCC unroll 8
    for (int index = 0; index < 8; index++) {
        bytes[index] = (uint8_t)(word >> (8 * index));
    }
}

static inline uint64_t rotate_right(uint64_t word, int bits) {
    return word >> bits | word << (64 - bits);
}

/* Mixes 0 to 3 take the columns of the 4 x 4 work matrix, and 4 to 7 its diagonals. */
static inline void mix(uint64_t work[16], int number, uint64_t first, uint64_t second) {
    int slant = number / 4;
    uint64_t *a = &work[number % 4];
    uint64_t *b = &work[4 + (number + slant) % 4];
    uint64_t *c = &work[8 + (number + 2 * slant) % 4];
    uint64_t *d = &work[12 + (number + 3 * slant) % 4];
    *a += *b + first;
    *d = rotate_right(*d ^ *a, 32);
    *c += *d;
    *b = rotate_right(*b ^ *c, 24);
    *a += *b + second;
    *d = rotate_right(*d ^ *a, 16);
    *c += *d;
    *b = rotate_right(*b ^ *c, 63);
}

static void compress(tr_hasher *hasher, bool last) {
    uint64_t words[16];
    uint64_t work[16];
    for (size_t index = 0; index < 16; index++) {
        words[index] = load_word(hasher->block + 8 * index);
    }
    memcpy(work, hasher->chain, sizeof hasher->chain);
    memcpy(work + 8, initial_chain, sizeof initial_chain);
    hasher->length += hasher->filled;
    hasher->filled = 0;
    work[12] ^= hasher->length;
    work[14] ^= last ? UINT64_MAX : 0;
#pragma GCC unroll 12
    for (int round = 0; round < 12; round++) {
#pragma GCC unroll 8
        for (int number = 0; number < 8; number++) {
            uint64_t pair = word_orders[round % 10] >> (56 - 8 * number);
            mix(work, number, words[pair >> 4 & 15], words[pair & 15]);
        }
    }
    for (int index = 0; index < 8; index++) {
        hasher->chain[index] ^= work[index] ^ work[index + 8];
    }
}

void tr_hash_start(tr_hasher *hasher) {
    *hasher = (tr_hasher){0};
    memcpy(hasher->chain, initial_chain, sizeof initial_chain);
    hasher->chain[0] ^= 0x01010000U | TR_HASH_SIZE; /* sequential mode, no key */
}

void tr_hash_bytes(tr_hasher *hasher, const void *bytes, size_t count) {
    const uint8_t *next = bytes;
    while (count > 0) {
        if (hasher->filled == TR_HASH_BLOCK_SIZE) {
            compress(hasher, false);
        }
        size_t room = TR_HASH_BLOCK_SIZE - hasher->filled;
        size_t taken = count < room ? count : room;
        memcpy(hasher->block + hasher->filled, next, taken);
        hasher->filled += taken;
        next += taken;
        count -= taken;
    }
}

void tr_hash_integer(tr_hasher *hasher, int64_t value) {
    if (hasher->filled + 8 <= TR_HASH_BLOCK_SIZE) {
        store_word(hasher->block + hasher->filled, (uint64_t)value);
        hasher->filled += 8;
        return;
    }
    uint8_t bytes[8];
    store_word(bytes, (uint64_t)value);
    tr_hash_bytes(hasher, bytes, sizeof bytes);
}

void tr_hash_vector(tr_hasher *hasher, tr_vector value) {
    tr_hash_integer(hasher, value.x.raw);
    tr_hash_integer(hasher, value.y.raw);
    tr_hash_integer(hasher, value.z.raw);
}

void tr_hash_finish(tr_hasher *hasher, uint8_t digest[TR_HASH_SIZE]) {
    memset(hasher->block + hasher->filled, 0, TR_HASH_BLOCK_SIZE - hasher->filled);
    compress(hasher, true);
    for (size_t index = 0; index < TR_HASH_SIZE / 8; index++) {
        store_word(digest + 8 * index, hasher->chain[index]);
    }
}

uint64_t tr_hash_finish_short(tr_hasher *hasher) {
    uint8_t digest[TR_HASH_SIZE];
    tr_hash_finish(hasher, digest);
    return load_word(digest);
}
