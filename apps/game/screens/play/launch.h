/* Plays stages outside a course. It waits for one to load, opens the play screen on it, and loads
 * the next meanwhile. */
#ifndef GAME_SCREENS_PLAY_LAUNCH_H
#define GAME_SCREENS_PLAY_LAUNCH_H

#include "library/loading.h"
#include "screens/play/play.h"

typedef struct launch_request {
    loading *stage; /* taken over */
    play_mode mode;
    const char *caption, *ghost_file; /* copied; either may be NULL */
    /* The path of the stage after the one in play, or NULL. With `move`, that becomes the one in
     * play. May itself be NULL. */
    const char *(*next)(void *context, bool move);
    void *context;
} launch_request;

void launch_open(struct game *owner, const launch_request *request);

#endif
