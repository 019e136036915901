/* What the player has chosen about leaderboards, kept in leaderboards/account.json. Zeroed, it
 * allows nothing. */
#ifndef GAME_LEADERBOARDS_ACCOUNT_H
#define GAME_LEADERBOARDS_ACCOUNT_H

#include "net/boards/client.h"

#define LEADERBOARDS_FOLDER "leaderboards" /* under the saved data */

enum {
    PLAYER_NAME_SIZE = 4 * TR_PLAYER_NAME_LIMIT + 1
};

typedef struct account {
    char server[TR_URL_SIZE]; /* empty: no request of any kind is made */
    char name[PLAYER_NAME_SIZE];
    bool consent;      /* to send runs, the name and the key, to that server alone */
    bool share_stages; /* and the stage of a run, if the server lacks it */
} account;

/* A file that is missing, damaged or from a newer version allows nothing. */
account account_read(tr_report *report);
bool account_write(const account *self, tr_report *report);

/* The player's key, which is made if there is none. */
bool open_own_identity(tr_identity *identity, tr_report *report);

#endif
