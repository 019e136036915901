/* Split screen: two to four players on one machine. */
#ifndef GAME_SCREENS_RACE_SPLIT_H
#define GAME_SCREENS_RACE_SPLIT_H

#include "screens/race/meet.h"

typedef struct split_player {
    int device; /* a seat of the input */
    character character;
    bool ready;
} split_player;

/* Pushes their lobby. NULL, having told why, on failure. */
meet *split_meet_open(game *owner, const split_player *players, uint32_t count);
const char *split_player_name(uint32_t index);

#endif
