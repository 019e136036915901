/* What the tests of the split screen and of online play share. */
#ifndef TESTS_GAME_RACING_H
#define TESTS_GAME_RACING_H

#include "game/player.h"
#include "screens/race/meet.h"

/* Frames of a tenth of a second. */
#define PLAY_UNTIL(it, condition)                                                                  \
    for (int rounds = 0; !(condition); game_frame(it, 0.1)) {                                      \
        keep_waiting(&rounds, #condition);                                                         \
    }

/* "Sprint": a short floor with a coin ahead of each of three balls, and a wide goal. Returns its
 * folder, which is `name` in the scratch folder. */
const char *write_sprint(const char *name);
/* Opens the title, goes on to the multiplayer menu, and returns the game. */
game *open_multiplayer(game *it, device with);
/* Puts Sprint among the downloaded stages of the home in use. */
void install_sprint(void);
/* From the lobby, through the browser. */
void pick_sprint(game *it, device with);

void hold_key(game *it, action which, binding_slot slot, bool down);
/* Fails unless the latest replay verifies, and ends on the confirmed state. */
void assert_replay_kept(const meet *players);

#endif
