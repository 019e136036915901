/* The latest runs that a server refused, kept in leaderboards/refused.json so that the player can
 * read why at leisure. */
#ifndef GAME_LEADERBOARDS_REFUSALS_H
#define GAME_LEADERBOARDS_REFUSALS_H

#include "net/boards/client.h"

enum {
    REFUSAL_LIMIT = 20
};

typedef struct refusal {
    char label[TR_SHORT_TEXT_SIZE];
    uint64_t time_ms;
    tr_failure why;
} refusal;

typedef struct refusals {
    refusal runs[REFUSAL_LIMIT]; /* the newest first */
    int count;
} refusals;

void refusals_read(refusals *self, tr_report *report);
/* It replaces an earlier one of the same stage and reason. */
void refusals_add(refusals *self, const refusal *entry);

#endif
