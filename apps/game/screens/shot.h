/* One picture of a stage, drawn with no display. */
#ifndef GAME_SCREENS_SHOT_H
#define GAME_SCREENS_SHOT_H

#include <trundle/replay.h>

#include "format/load.h"
#include "render/renderer.h"

typedef struct shot_options {
    int width, height;
    quality quality;
    const tr_replay *replay; /* NULL for the whole stage, at its start */
    uint32_t tick;           /* the player's view after this many of the replay's ticks */
} shot_options;

/* False, with the reason in the report, on failure. */
bool take_shot(const tr_loaded *loaded, const shot_options *options, tr_image *image,
               tr_report *report);

#endif
