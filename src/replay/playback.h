/* The checks that come before playing a replay. */
#ifndef TR_REPLAY_PLAYBACK_H
#define TR_REPLAY_PLAYBACK_H

#include <trundle/replay.h>

/* Stage hashes depend on the rules too, so ask this before looking for a replay's stage. */
bool tr_replay_check_rules(const tr_replay *replay, tr_report *report);

enum {
    TR_STAGE_HASH_TEXT_SIZE = 2 * TR_STAGE_HASH_SIZE + 1
};

/* In lower-case hexadecimal. Returns `text`. */
const char *tr_stage_hash_text(char text[TR_STAGE_HASH_TEXT_SIZE],
                               const uint8_t hash[TR_STAGE_HASH_SIZE]);

#endif
