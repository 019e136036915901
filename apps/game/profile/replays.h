/* Where the player's replays are kept: replays/ under the saved data, a file for each attempt. */
#ifndef GAME_PROFILE_REPLAYS_H
#define GAME_PROFILE_REPLAYS_H

#include "common/folders.h"

/* Creates an empty file, named after the time and the stage, that no other attempt has or can get,
 * in this process or another. */
bool reserve_replay_path(char path[PATH_SIZE], const char *stage_name, tr_report *report);

#endif
