/* Runs the autopilot, and checks each finish by recording it and verifying the replay. */
#ifndef TESTS_AUTOPILOT_TRIAL_H
#define TESTS_AUTOPILOT_TRIAL_H

#include "autopilot/autopilot.h"
#include "support/testing.h"

typedef struct trial {
    tr_autopilot_options options;
    uint64_t steps; /* the budget, unless there are seconds */
    double seconds;
    bool polishes; /* it goes on after the first finish */
} trial;

typedef struct verdict {
    bool finished;
    uint64_t time_ms, state_hash;
    double seconds;
    int sharpest_move; /* of the stick, in a tick */
    tr_autopilot_progress farthest;
} verdict;

verdict try_stage(const tr_stage *stage, trial terms);
verdict try_file(const char *path, trial terms);

#endif
