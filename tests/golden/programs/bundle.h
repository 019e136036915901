/* A golden stage's description and replay as plain bytes, for builds that have only the core and so
 * cannot read stage files. A bundle is any number of these, one after another. */
#ifndef TESTS_GOLDEN_BUNDLE_H
#define TESTS_GOLDEN_BUNDLE_H

#include <trundle/description.h>

#include "base/arena.h"
#include "base/bytes.h"

typedef struct bundle_entry {
    const char *name;
    tr_stage_description description;
    const uint8_t *replay;
    uint32_t replay_size;
} bundle_entry;

void bundle_write(tr_list *output, bundle_entry entry);
/* Sets the reader's `failed` if it is cut short. */
bundle_entry bundle_read(tr_byte_reader *input, tr_arena *arena);

#endif
