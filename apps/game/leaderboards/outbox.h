/* The runs that are still to be sent: a folder for each server, with a copy of each replay. A copy
 * goes only once the server has stored or refused it, so a crash can at worst send one twice. */
#ifndef GAME_LEADERBOARDS_OUTBOX_H
#define GAME_LEADERBOARDS_OUTBOX_H

#include "common/folders.h"
#include "leaderboards/account.h"
#include "platform/worker.h"

enum {
    OUTBOX_LIMIT = 1000
};

bool outbox_add(char copy[PATH_SIZE], const char *server, const char *replay, tr_report *report);
size_t outbox_count(const char *server);
void outbox_empty(const char *server);

/* A job that sends the name if it is due, and then one run if there is any. */
typedef struct delivery {
    job job;
    account account;
    tr_identity identity;
    bool name_due; /* cleared once the server has heard it */
    size_t turn;   /* which run, counted round: one that always fails must not hold up the rest */

    char path[PATH_SIZE]; /* of the run; empty if none was tried */
    char label[TR_SHORT_TEXT_SIZE];
    uint64_t time_ms;
    tr_failure failure;
    tr_receipt receipt;
} delivery;

/* Copies the fields of the first group. NULL when out of memory. */
delivery *deliver(worker *by, const delivery *plan);

/* A client that gives up once the job is released. `identity` may be NULL. */
tr_client client_for_job(const job *task, const char *server, const tr_identity *identity);

#endif
