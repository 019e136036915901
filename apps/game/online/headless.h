/* Online games with no window: one match played from a script, or a host that has no seat and
 * serves match after match. */
#ifndef GAME_ONLINE_HEADLESS_H
#define GAME_ONLINE_HEADLESS_H

#include <stdio.h>

#include "format/text_inputs.h"
#include "online/party.h"

typedef struct headless_options {
    const tr_text_inputs *script; /* its first player's inputs are this machine's */
    tr_wishes wishes;
    uint32_t last_tick; /* as in the session */
    bool serves;
    FILE *log;
    bool (*stop)(void); /* asked every frame */
} headless_options;

/* Returns whether the match was played to its end; a server's only end is to be stopped. */
bool run_headless(party *game, const headless_options *options);

#endif
