/* What can be done with one replay: watch it, race it as a ghost, or delete it. */
#ifndef GAME_SCREENS_BROWSE_REPLAY_ACTIONS_H
#define GAME_SCREENS_BROWSE_REPLAY_ACTIONS_H

#include "library/entry.h"
#include "library/replay_list.h"

struct game;

/* The replay must last until the screen closes. `entry`, its stage or course, may be NULL. */
void replay_actions_open(struct game *owner, const listed_replay *replay,
                         const library_entry *entry);

#endif
