/* What the player waits for: signing up, installing a stage, or getting another's replay. What is
 * downloaded is checked like any outside file, and must be what was asked for. */
#ifndef GAME_LEADERBOARDS_FETCHING_H
#define GAME_LEADERBOARDS_FETCHING_H

#include "leaderboards/outbox.h"

typedef struct fetch_plan {
    tr_shared_stage stage;
    char path[PATH_SIZE]; /* of the stage; if empty, it is installed and this filled in */
    tr_board_entry entry; /* whose replay is wanted, if it has a rank */
    int64_t contest;      /* if not 0, it does nothing but sign up, which needs consent */
} fetch_plan;

typedef struct fetching {
    job job;
    account account;
    tr_identity identity;
    fetch_plan plan;
    bool installed;
    char replay[PATH_SIZE];
    tr_failure failure;
} fetching;

/* Posts the job. NULL when out of memory. */
fetching *start_fetching(worker *by, const account *chosen, const tr_identity *identity,
                         const fetch_plan *plan);

#endif
