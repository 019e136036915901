/* What the browsers and the arcade's screens draw alike: previews, medals, figures and waiting. */
#ifndef GAME_SCREENS_ORNAMENTS_H
#define GAME_SCREENS_ORNAMENTS_H

#include "library/previews.h"
#include "profile/records.h"
#include "shell/game.h"

/* A style for text that came from a file, and so may be of any length. */
text_style foreign_look(text_style look);
/* In the player's language. */
const char *title_of(const library_entry *entry);
/* Its description as one paragraph, in temporary text. */
const char *blurb_of(const library_entry *entry);

/* Its preview, cropped to fill the box, or a placeholder. `entry` may be NULL. */
void draw_preview(game *owner, rect box, float rounding, const library_entry *entry);
/* Any picture, cropped likewise; nothing if it has no texture. */
void draw_picture(game *owner, rect box, float rounding, preview shown);
/* One that is not `won` is only an outline. */
void draw_medal(game *owner, vec2s centre, float side, tr_medal medal, bool won);
bool has_medals(const tr_medals *medals);
/* The medals on offer, side by side, each over its time. */
void draw_medal_times(game *owner, rect box, const tr_medals *medals, tr_medal won);

/* The title at the foot of a card in a grid. Returns the room for its picture. */
rect draw_card_title(game *owner, const list_item *item, const char *title);
/* A field that the search action opens too. True on each change. */
bool draw_search_field(game *owner, rect box, char *query, size_t size);

/* A darker patch on a panel. */
void draw_well(game *owner, rect box);
/* A translated label on the left and a value on the right. */
void draw_fact(game *owner, rect row, icon badge, const char *key, const char *value);
/* The same in a well, with the label over the value. */
void draw_figure(game *owner, rect box, const char *key, const char *value, uint32_t colour);
/* The heading "cannot be loaded", and the reason. */
void draw_problem(game *owner, rect room, const char *problem);
void draw_spinner(game *owner, vec2s centre, float radius);
/* A panel that stands for an empty list. With no key, the list is still loading. */
void draw_notice(game *owner, rect room, icon badge, const char *key);
/* The spinner and a word in mid-screen, once the wait is long enough to notice. */
void draw_waiting(game *owner, double waited);

/* Temporary text. A best that is not set gives a dash. */
const char *format_best(const record *found, measure by);
/* "+1.250" or "−0.300", and the colour for it. */
const char *format_lead(uint64_t time_ms, uint64_t rival_ms);
uint32_t lead_colour(uint64_t time_ms, uint64_t rival_ms);

#endif
