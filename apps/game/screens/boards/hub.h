/* The leaderboards' own screen, with a file for each of its tabs. */
#ifndef GAME_SCREENS_BOARDS_HUB_H
#define GAME_SCREENS_BOARDS_HUB_H

#include "screens/boards/common.h"

typedef struct hub {
    int tab;
    list_view stages, contests, refusals;
    bool wants_focus; /* the tab's list takes it as soon as it has items */
    char query[64];
    char address[TR_URL_SIZE], name[PLAYER_NAME_SIZE]; /* as typed, and not yet in use */
} hub;

void hub_open_at_server(game *owner);

/* `corner` is beside the heading. */
void draw_shared_tab(game *owner, hub *self, rect room, rect corner);
void draw_contests_tab(game *owner, hub *self, rect room);
void draw_server_tab(game *owner, hub *self, rect room);

/* Returns whether the list has items; if not, a panel says why. */
bool hub_shows_list(game *owner, hub *self, const paged_list *list, rect room,
                    const char *empty_key);

/* A contest's state on a coloured pill, cut off the right of the strip. */
void draw_contest_state(game *owner, rect *strip, const tr_contest *contest);
/* Cuts its lines off the top of the room. */
void draw_contest_facts(game *owner, rect *room, const tr_contest *contest);

#endif
