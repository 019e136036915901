/* Where the player's replays are kept: replays/ under the saved data, a file for each of the
 * latest attempts and courses. The best runs are copied into a folder of their own. */
#ifndef GAME_PROFILE_REPLAYS_H
#define GAME_PROFILE_REPLAYS_H

#include <time.h>

#include "common/replay_file.h"
#include "profile/records.h"

#define RECENT_REPLAYS "replays"
#define BEST_REPLAYS "replays/best"

enum {
    RECENT_REPLAY_LIMIT = 200
};

/* Creates an empty file, named after the time and the stage, that no other attempt has or can get,
 * in this process or another. The oldest files with such names make way for it. */
bool reserve_replay_path(char path[PATH_SIZE], const char *stage_name, tr_report *report);

/* Negative if the first is the earlier. Quick retries leave several files within a second. */
int compare_times(struct timespec one, struct timespec other);

/* What a replay claims, unchecked. It is finished only under this build's rules. It points into the
 * replay and the arena, and has no hash if the replay is empty. */
run_result result_of_replay(const any_replay *replay, tr_arena *arena);

#endif
