/* A run's inputs, and states kept along the way, from which any of its ticks is soon reached. As a
 * run grows the kept states thin out, so their memory has a bound. */
#ifndef GAME_SCREENS_PLAY_TIMELINE_H
#define GAME_SCREENS_PLAY_TIMELINE_H

#include <trundle/sim.h>

#include "base/list.h"

typedef struct timeline {
    const tr_stage *stage;
    uint32_t players;
    tr_list inputs;   /* `players` of them a tick */
    tr_list keys;     /* state number n is at tick n times `spacing` */
    uint32_t spacing; /* ticks */
    size_t budget;    /* bytes, for the kept states */
    tr_state *cursor;
} timeline;

/* NULL options mean one player. False when out of memory. */
bool timeline_create(timeline *self, const tr_stage *stage, const tr_options *options);
void timeline_release(timeline *self);

uint32_t timeline_length(const timeline *self);
/* What takes the state at `tick` to the next; past the end, centred sticks. */
const tr_input *timeline_inputs(const timeline *self, uint32_t tick);

/* False when out of memory. */
bool timeline_append(timeline *self, const tr_input *inputs, uint32_t ticks);
/* Forgets all after that tick. */
void timeline_cut(timeline *self, uint32_t tick);
/* Offers a state of this run, to save working it out again. */
void timeline_note(timeline *self, const tr_state *state);

/* The state at a tick up to its length, which lasts until the next call. */
const tr_state *timeline_state(timeline *self, uint32_t tick);

/* Adds time to `ahead`, the part of a tick left over from the last frame, and takes out the whole
 * ticks. So the frame rate never touches the simulation. */
static inline uint32_t ticks_due(double *ahead, double seconds) {
    *ahead += seconds * TR_TICKS_PER_SECOND;
    uint32_t whole = (uint32_t)*ahead;
    *ahead -= whole;
    return whole;
}

#endif
