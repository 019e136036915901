/* The latest runs that a server refused, kept so that the player can read why at leisure. */
#ifndef GAME_LEADERBOARDS_REFUSALS_H
#define GAME_LEADERBOARDS_REFUSALS_H

#include "leaderboards/service.h"

void refusals_read(leaderboards *self);
/* It replaces an earlier one of the same stage and reason. */
void refusals_add(leaderboards *self, const refusal *entry);

#endif
