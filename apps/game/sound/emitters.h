/* Nodes that sound all the time, from where they are. Only the nearest few have a voice. The rest
 * are looked at a few a tick, and the farther off the more seldom, so thousands cost little. */
#ifndef GAME_SOUND_EMITTERS_H
#define GAME_SOUND_EMITTERS_H

#include <trundle/audio.h>

#include "base/list.h"
#include "sound/sound.h"

#define EMITTER_VOICES 12

typedef struct emitter_voice {
    struct emitter *emitter; /* NULL while it is free */
    tr_voice voice;
    float range;    /* m at which it has faded out */
    float distance; /* as a share of that */
} emitter_voice;

typedef struct emitters {
    tr_list all;
    size_t next;      /* to look at */
    uint32_t wakings; /* so far: each makes every emitter due */
    emitter_voice voices[EMITTER_VOICES];
} emitters;

/* Lists a stage's, into a zeroed or released `self`. */
void emitters_find(emitters *self, const tr_document *document);
void emitters_release(emitters *self);
/* The ears or the nodes have jumped, so any may now be near. */
void emitters_wake(emitters *self);

void emitters_update(sound *director, const tr_state *state);
void emitters_stop(sound *director);

#endif
