/* The order of a board's entries, with ranks that need no count of all that lead them. */
#ifndef APPS_SERVER_STORE_RANKS_H
#define APPS_SERVER_STORE_RANKS_H

#include "server/store/database.h"

/* The lower value leads, and then the earlier run. */
typedef struct position {
    int64_t value, run;
} position;

/* From a row with those two columns. */
position position_of(const json_t *row);

/* Call once for a new board. */
void ranks_start(transaction *store, int64_t board);
void ranks_add(transaction *store, int64_t board, const char *player, position place);
void ranks_remove(transaction *store, int64_t board, const char *player, position place);

/* Counted from 1. */
int64_t ranks_find(transaction *store, int64_t board, position place);
/* A position from which the entry at `*offset` is near, and makes the offset count from there. */
position ranks_seek(transaction *store, int64_t board, int64_t *offset);

#endif
