/* What the leaderboards' screens share. */
#ifndef GAME_SCREENS_BOARDS_COMMON_H
#define GAME_SCREENS_BOARDS_COMMON_H

#include "screens/boards/boards.h"
#include "screens/ornaments.h"
#include "shell/leaderboards.h"

enum {
    PAGE_SIZE_IN_ITEMS = 50,
    LISTED_LIMIT = 10000 /* items that a list scrolls through */
};

/* A list on the server, fetched a page at a time as it comes into view. */
typedef struct paged_list {
    tr_answer_kind kind;
    const char *route; /* with a query, and with no offset or limit */
    const finding *first;
    int count;
    bool whole; /* one answer holds it all */
} paged_list;

paged_list list_in_pages(game *owner, tr_answer_kind kind, const char *route);
paged_list list_at_once(game *owner, tr_answer_kind kind, const char *route);
/* NULL while its page is on the way. `size` is that of the kind's items. */
const void *listed_item(game *owner, const paged_list *list, int index, size_t size);

/* Parts of routes, as temporary text. The second is "" without consent. */
const char *board_route(const char *hash, bool by_score, const char *category);
const char *own_key_as(const game *owner, const char *parameter);
const finding *inquire_standings(game *owner, int64_t contest);

/* The library's stage or course with that hash, or NULL. */
const library_entry *entry_for(game *owner, const tr_shared_stage *stage);
/* The library's preview and title if it has the stage, else the server's. */
void draw_shared_preview(game *owner, rect box, float rounding, const tr_shared_stage *stage);
const char *shared_title(game *owner, const tr_shared_stage *stage);

/* In place of a list with nothing in it: a spinner, why it cannot be had, or `empty_key`. */
void draw_absence(game *owner, rect room, const finding *found, const char *empty_key);
/* A rank, on a medal if it is one of the first three. */
void draw_rank(game *owner, rect box, int64_t rank, uint32_t ink);
/* The first entries in a well. `you` takes the last line if it is not among them. */
void draw_brief_board(game *owner, rect box, const finding *top, const tr_board_entry *you,
                      bool by_score);
void draw_brief_times(game *owner, rect box, const tr_shared_stage *stage);
const char *format_result(const tr_board_entry *entry, bool by_score);

/* errand.c: does what needs the server, under a spinner, and then opens what was asked for. */
typedef enum errand_kind {
    ERRAND_INSTALL,
    ERRAND_PLAY,
    ERRAND_RACE,
    ERRAND_WATCH
} errand_kind;

/* A stage that is missing is installed first. `entry` is for the last two. */
void errand_open(game *owner, errand_kind kind, const tr_shared_stage *stage,
                 const tr_board_entry *entry);
void sign_up_open(game *owner, const tr_contest *contest);

/* board.c */
void board_open(game *owner, const tr_shared_stage *stage);
void contest_open(game *owner, const tr_contest *contest);

#endif
