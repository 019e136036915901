/* A small stage written in place and a motion on it, for tests of what is kept for show. */
#ifndef TESTS_GAME_REHEARSAL_H
#define TESTS_GAME_REHEARSAL_H

#include "format/load.h"
#include "game/harness.h"
#include "render/motion.h"

/* A long floor, left open for more keys. */
#define FLOOR "{'type':'mesh','mesh':'builtin:box','position':[0,-0.5,0],'scale':[20,1,400]"
#define FORWARD 127

extern struct rehearsal {
    tr_loaded loaded;
    motion run;
} rehearsal;

/* Replaces the last one. `settings` are keys of the stage, each followed by a comma. */
void rehearse(const char *settings, const char *nodes, uint8_t players);
/* Only the first player steers. */
void roll_on(motion *which, int ticks, int8_t forward);
/* Rolls forwards, and fails if no such event comes. */
void roll_until(tr_event_kind kind);

/* Instead of harness_stop. */
int rehearsal_stop(void **unused);

#endif
