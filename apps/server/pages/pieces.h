/* Parts that several pages show. They take the store's objects. */
#ifndef APPS_SERVER_PAGES_PIECES_H
#define APPS_SERVER_PAGES_PIECES_H

#include "server/pages/layout.h"

/* Markup for a row that has `player` and `name`. Names need not be unique, so a ball in the key's
 * colour and the key's first digits stand by it. */
#define PLAYER_LINK                                                                                \
    "<a class='player' href='/players/{player}'><i class='ball hue-{player|hue}'></i>"             \
    "<bdi>{name}</bdi><small class='wide'>{player|short}</small></a>"

/* A Stage's preview, or a stand-in. */
void put_picture(call *self, const json_t *stage);
void put_stage_cards(call *self, const json_t *stages);
void put_players(call *self, const json_t *players);
/* When a Contest opens or closes. */
void put_contest_state(call *self, const json_t *contest);
/* Those of the Contests that are in a state, under a heading. Nothing if there are none. */
void put_contest_cards(call *self, const json_t *contests, const char *state);
/* A table of Entries, ranked `by` time or score. The row of `marked`, a key or NULL, stands out. */
void put_entries(call *self, const json_t *entries, const char *by, const char *marked);
/* A cell for a row with `stage`, `stage_name`, `category` and `rules`, which leads to that board
 * around the player. */
void put_board_cell(call *self, const json_t *row, const char *player);
void put_replay_cell(call *self, int64_t run);
/* The first item of a list of steps: how to reach this server from the game. */
void put_connecting_step(call *self);

#endif
