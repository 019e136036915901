/* The game's frame loop. Each frame reads the controls, runs as many whole ticks as real time has
 * earned, and draws between the last two, so the frame rate never touches the simulation. */
#ifndef GAME_SCREENS_PLAY_H
#define GAME_SCREENS_PLAY_H

#include "platform/controls.h"
#include "screens/attempt.h"
#include "screens/display.h"

/* Stands in for the player and the clock. A member that is NULL leaves its part to them. */
typedef struct play_driver {
    void *context;
    /* Called once a frame, and may change the controls. Returns the seconds that have passed. */
    double (*frame)(void *context, const motion *run, controls *input);
    tr_input (*stick)(void *context, uint32_t tick);
} play_driver;

typedef struct play_options {
    const char *const *stages; /* paths, in order; at least one */
    size_t stage_count;
    window_options window;
    quality quality;
    FILE *log; /* told of each attempt and its replay */
    play_driver driver;
} play_options;

/* Returns when the player quits, with the last attempt in `result`, which starts zeroed. False,
 * with the reason in the report, if the game could not go on. */
bool play(const play_options *options, attempt_result *result, tr_report *report);

#endif
