/* The first screen: the logo and the main menu, over the autopilot's runs of shipped stages. */
#ifndef GAME_SCREENS_TITLE_H
#define GAME_SCREENS_TITLE_H

#include "shell/game.h"

void title_open(game *owner);

#endif
