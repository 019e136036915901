/* One player's attempts at a stage. Each is simulated a tick at a time and written, from its first
 * tick on, to a replay of its own. Going back in time makes it assisted, and its replay is then
 * written again at the end, from the inputs that led there, so that it verifies. A replay that
 * cannot be saved is reported, and play goes on. */
#ifndef GAME_SCREENS_PLAY_ATTEMPT_H
#define GAME_SCREENS_PLAY_ATTEMPT_H

#include <stdio.h>

#include "common/replay_file.h"
#include "render/motion.h"
#include "screens/play/play.h"
#include "screens/play/timeline.h"

typedef struct attempt_setup {
    const tr_stage *stage;
    uint32_t rules;    /* tr_rule bits */
    const char *title; /* names the replays; NULL to write none */
    FILE *log;         /* told of each attempt and its replay */
    /* Called once for each attempt of a tick or more. */
    void (*ended)(void *context, const attempt_result *result);
    void *context;
} attempt_setup;

typedef struct attempt {
    attempt_setup setup;
    motion motion;
    timeline timeline; /* up to now, or to the outcome */
    replay_writer *writer;
    bool running; /* it has begun, and `ended` has not been called for it */
    bool spliced; /* its file does not hold the timeline */
    uint32_t marks;
    char replay[PATH_SIZE];
} attempt;

/* An instant of an attempt, with the inputs that led to it. A zeroed one is empty. */
typedef struct savestate {
    motion motion;
    tr_list inputs;
    bool filled;
} savestate;

/* What the setup points to must outlive it. False when out of memory. Close it either way. */
bool attempt_open(attempt *self, const attempt_setup *setup);
void attempt_close(attempt *self);

/* After the outcome this only moves the scenery and the flourish on. */
void attempt_step(attempt *self, tr_input input);
/* Gives up the one under way, if any. */
void attempt_finish(attempt *self);
/* The next attempt has no marks. */
void attempt_restart(attempt *self);
/* Adds tr_mark bits, for good. Once it has its outcome, it is too late. */
void attempt_mark(attempt *self, uint32_t marks);

/* The tick that play has reached, not counting the flourish. */
uint32_t attempt_tick(const attempt *self);

/* These mark it as assisted. After an outcome, going back begins another attempt. */
void attempt_rewind(attempt *self, uint32_t ticks);
/* False after an outcome, or when out of memory. */
bool attempt_save(attempt *self, savestate *slot);
/* False if the slot is empty. */
bool attempt_load(attempt *self, const savestate *slot);
void savestate_release(savestate *slot);

#endif
