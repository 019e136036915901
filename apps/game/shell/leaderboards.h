/* The game's standing with its leaderboard server: the account, and the sending of runs. Consent is
 * kept here and nowhere else. With no server, no request is made; without consent, the key is not
 * even read. These calls are for the game's thread, and none waits for the network. */
#ifndef GAME_SHELL_LEADERBOARDS_H
#define GAME_SHELL_LEADERBOARDS_H

#include "leaderboards/inquiries.h"
#include "leaderboards/outbox.h"
#include "leaderboards/refusals.h"
#include "shell/game.h"

typedef enum run_fate {
    FATE_WAITING,
    FATE_RANKED,
    FATE_REFUSED
} run_fate;

/* Screens may read the first group. */
typedef struct leaderboards {
    account account;
    tr_identity identity; /* zero without consent */
    inquiries *inquiries;
    worker *errands;
    size_t waiting;     /* runs in the outbox */
    tr_failure trouble; /* why they are still there */
    refusals refused;
    struct {
        char replay[PATH_SIZE], copy[PATH_SIZE];
        run_fate fate;
        tr_receipt receipt;
        tr_failure why;
    } latest; /* run */

    worker *sender;
    delivery *delivery;
    bool name_due;      /* the server has not heard it since the game started */
    bool name_is_new;   /* so it goes even with no run */
    size_t failures;    /* in a row */
    bool behind;        /* runs have had to wait, and some still do */
    size_t late;        /* runs that went after waiting, of which the player is yet to hear */
    double due, barred; /* when to try again; and the earliest that the server allows */
} leaderboards;

/* False if memory or threads have run out. Close it either way. */
bool leaderboards_open(game *owner);
void leaderboards_close(game *owner);
void leaderboards_frame(game *owner);

/* Each saves the account. A change of server, to "" for none, ends the consent; runs that were
 * waiting stay for their own server. Withdrawing consent discards them. */
void leaderboards_choose_server(game *owner, const char *url);
void leaderboards_rename(game *owner, const char *name);
void leaderboards_consent(game *owner, bool given);
void leaderboards_share_stages(game *owner, bool allowed);

/* Queues a finished run's replay, if there is consent. */
void leaderboards_note_run(game *owner, const char *replay);
void leaderboards_retry(game *owner);

/* In the player's language where the id is known, as temporary text. */
const char *failure_words(const tr_failure *failure);

#endif
