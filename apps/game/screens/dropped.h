/* What happens to a file that is dropped on the window: a pack is installed, and a stage, a course
 * or a replay is opened. */
#ifndef GAME_SCREENS_DROPPED_H
#define GAME_SCREENS_DROPPED_H

#include "shell/game.h"

/* While `busy`, as during play, it opens nothing. The outcome is told in a toast. */
void dropped_open(game *owner, const char *path, bool busy);

#endif
