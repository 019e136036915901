/* A replay being shown, forwards or from any tick: in the viewer, as a ghost or as a demo. It has a
 * state of its own, so it cannot touch anyone's play. */
#ifndef GAME_SCREENS_PLAY_PLAYBACK_H
#define GAME_SCREENS_PLAY_PLAYBACK_H

#include <trundle/replay.h>

#include "document/document.h"
#include "render/motion.h"
#include "screens/play/timeline.h"

typedef struct playback {
    motion motion;
    timeline timeline;
    tr_replay_facts facts;
    uint32_t end; /* the last tick to show: past the replay's own, for the flourish of an outcome */
} playback;

/* Keeps no pointer to the replay. False, with the reason in the report, if it is of another stage
 * or departs from its recording. Close it either way. */
bool playback_open(playback *self, const tr_stage *stage, const tr_replay *replay,
                   tr_report *report);
/* The same for a file, which may be in a pack. */
bool playback_open_file(playback *self, const tr_stage *stage, const char *path, tr_report *report);
void playback_close(playback *self);

/* False, doing nothing, at the end. */
bool playback_step(playback *self);
void playback_seek(playback *self, uint32_t tick);

/* The file of the run that comes with a stage, in the arena; NULL if it has none. */
const char *author_replay(tr_arena *arena, const tr_document *document);

#endif
