/* What player.c tells the part that works the devices. */
#ifndef TESTS_GAME_PLAYER_HANDS_H
#define TESTS_GAME_PLAYER_HANDS_H

#include <stdbool.h>

/* For a game that has just opened. */
void hands_start(bool real_window);

#endif
