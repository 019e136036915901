/* Sending one replay, as the game and `trundle submit` both do. It waits for the server. */
#ifndef GAME_LEADERBOARDS_SUBMISSION_H
#define GAME_LEADERBOARDS_SUBMISSION_H

#include "leaderboards/subject.h"
#include "net/boards/client.h"

typedef struct submission {
    const char *path;
    const any_replay *replay;     /* as read from there */
    const board_subject *subject; /* NULL to find it by its hash, should the server lack it */
    bool may_share;               /* its stage or course may be sent too */
    int64_t contest;              /* 0 for none */
    const job *task;              /* of which this is a part, or NULL */

    bool shared;
    tr_receipt receipt;
} submission;

/* False, with the reason in the client's failure, unless the server has stored the run. */
bool submit_run(tr_client *client, submission *run);

#endif
