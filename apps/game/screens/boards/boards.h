/* The leaderboards, as other screens use them. With no server chosen, only the first shows
 * anything. */
#ifndef GAME_SCREENS_BOARDS_BOARDS_H
#define GAME_SCREENS_BOARDS_BOARDS_H

#include "library/entry.h"
#include "shell/game.h"

/* Shared stages, contests, and the choice of a server. */
void hub_open(game *owner);

bool has_server(const game *owner);
/* As many of the best times as fit, the player's own among them, and a hint for the whole board. */
void draw_board_beside(game *owner, const library_entry *entry, rect box);
/* What became of the run with that replay, if it was sent: a pill in the middle of the box. */
void draw_rank_badge(game *owner, const char *replay, rect box);

#endif
