/* The options, a tab for each subject. Changes take effect at once. */
#ifndef GAME_SCREENS_OPTIONS_OPTIONS_H
#define GAME_SCREENS_OPTIONS_OPTIONS_H

#include "shell/game.h"

void options_open(game *owner);

#endif
