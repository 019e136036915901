/* What the game is made with. */
#ifndef GAME_SCREENS_CREDITS_H
#define GAME_SCREENS_CREDITS_H

#include "shell/game.h"

void credits_open(game *owner);

#endif
