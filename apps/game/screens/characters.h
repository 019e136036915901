/* The choice of who rides in the ball. */
#ifndef GAME_SCREENS_CHARACTERS_H
#define GAME_SCREENS_CHARACTERS_H

#include "shell/game.h"

void characters_open(game *owner);

#endif
