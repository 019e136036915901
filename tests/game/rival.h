/* The other machine of an online game: a bare session on loopback that plays Sprint. It runs from a
 * screen at the foot of the game's stack, so it keeps the game's time, and can be frozen. */
#ifndef TESTS_GAME_RIVAL_H
#define TESTS_GAME_RIVAL_H

#include "game/racing.h"

typedef struct rival {
    tr_session *session;
    tr_loaded loaded;
    tr_wishes wishes;
    tr_input stick;
    bool frozen;
    double ahead; /* ticks */
} rival;

/* Call it before any other screen is pushed. It lasts as long as the game. */
rival *rival_open(game *it, const char *name);
/* Returns the port. */
uint16_t rival_host(rival *self, const char *password);
void rival_join(rival *self, uint16_t port, const char *password);
void rival_get_ready(rival *self);
/* As a guest, while the game runs, so that closing need not wait for an answer. */
void rival_hang_up(game *it, rival *self);
void rival_leave(rival *self);

const tr_lobby *rival_lobby(const rival *self);
tr_match_status match_of(const tr_session *session);

#endif
