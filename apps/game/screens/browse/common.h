/* What several menus do alike. */
#ifndef GAME_SCREENS_BROWSE_COMMON_H
#define GAME_SCREENS_BROWSE_COMMON_H

#include "library/entry.h"
#include "profile/records.h"
#include "shell/game.h"

/* For a screen_kind: brings the menus' music back after play. */
void resume_menu(game *owner, void *state);

/* Opens the viewer, or says why it cannot. `stage_path` may be NULL. */
void watch_or_tell(game *owner, const char *replay_path, const char *stage_path);
/* Never NULL: all zero for one that is not ready. */
const record *record_of(const game *owner, const library_entry *entry);
/* Adds a hint to watch the best run, or else the author's, if there is one. */
void offer_replay(game *owner, const library_entry *entry, const record *found);
/* The same as a button on the entry's card, for the mouse, which would select other cards on its
 * way to the hint. Returns whether it was clicked. */
bool offer_replay_at(game *owner, const library_entry *entry, const record *found, rect box);

/* Different on every call. */
uint64_t fresh_seed(void);

#endif
