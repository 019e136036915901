#include "library/mazes.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "profile/short_hash.h"

enum {
    FIRST_SIDE = 13,
    LAST_SIDE = 41,
    MAZES_A_DIFFICULTY = 2
};

tr_maze_options seeded_maze(uint32_t seed, uint32_t difficulty) {
    tr_maze_options options = tr_maze_defaults();
    options.seed = seed;
    options.difficulty = difficulty;
    options.world = seed % TR_MAZE_WORLDS;
    return options;
}

tr_maze_options daily_maze(time_t now) {
    struct tm date = {0};
    gmtime_r(&now, &date);
    int seed = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return seeded_maze((uint32_t)seed, tr_maze_defaults().difficulty);
}

tr_maze_options endless_maze(uint64_t run_seed, uint32_t depth) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_integer(&hasher, (int64_t)run_seed);
    tr_hash_integer(&hasher, depth);
    uint32_t step = depth / MAZES_A_DIFFICULTY;
    tr_maze_options options =
        seeded_maze((uint32_t)(tr_hash_finish_short(&hasher) % 1000000),
                    step < TR_MAZE_DIFFICULTIES ? step + 1 : TR_MAZE_DIFFICULTIES);
    options.width = depth < (LAST_SIDE - FIRST_SIDE) / 2 ? FIRST_SIDE + 2 * depth : LAST_SIDE;
    options.height = options.width;
    options.world = step % TR_MAZE_WORLDS;
    return options;
}

uint32_t typed_seed(const char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    unsigned long long number = strtoull(text, NULL, 10);
    if (strspn(text, "0123456789") == length && number <= UINT32_MAX) {
        return (uint32_t)number;
    }
    return (uint32_t)short_hash(text, length);
}

void endless_hash(uint8_t hash[TR_STAGE_HASH_SIZE]) {
    static const char name[] = "endless maze";
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, name, sizeof name);
    tr_hash_integer(&hasher, TR_MAZE_VERSION);
    tr_hash_finish(&hasher, hash);
}
