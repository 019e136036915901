/* The part of the library that a browser shows, and the controls that choose it: tabs for where
 * things came from, a search, and a tag. Zeroed, it shows all stages. */
#ifndef GAME_SCREENS_BROWSE_SHELF_H
#define GAME_SCREENS_BROWSE_SHELF_H

#include "base/list.h"
#include "library/library.h"
#include "screens/modes.h"
#include "shell/game.h"

enum {
    SHELF_TAG_LIMIT = 24
};

typedef struct shelf {
    bool courses;
    picker picker; /* with a function, the browser only chooses */
    list_view view;
    tr_list shown; /* pointers to entries */
    catalogue known;

    int tab;
    char query[64];
    const char *tag;                   /* NULL for any */
    const char *tags[SHELF_TAG_LIMIT]; /* the commonest in this tab */
    int tag_count;
} shelf;

/* For the screen_kind of a screen whose state is a shelf. */
void shelf_close(game *owner, void *state);

/* Draws the page and its controls, and brings the list up to date, keeping the selection where it
 * can. Returns the room for the list, and in `beside` that of a panel `panel_width` wide. */
rect shelf_draw(game *owner, shelf *self, float panel_width, rect *beside);
/* NULL past the end. */
const library_entry *shelf_entry(const shelf *self, int index);
/* Whether it can be played; if not, the player hears so. */
bool shelf_may_open(game *owner, const library_entry *entry);
/* Whether its leaderboard belongs beside it. */
bool shelf_shows_board(const game *owner, const shelf *self, const library_entry *entry);

/* If the browser only chooses, pops it, hands the entry over and returns true. */
bool shelf_hand_over(game *owner, const shelf *self, const library_entry *entry);

/* A tag in the player's language, if it is one that the game itself uses. */
const char *tag_words(const char *tag);

#endif
