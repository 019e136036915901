/* A stage made ready to be seen, and one player's sight of it. Play, the viewer and demos all draw
 * through here; a split screen draws one sight for each player. */
#ifndef GAME_SCREENS_PLAY_VENUE_H
#define GAME_SCREENS_PLAY_VENUE_H

#include "format/load.h"
#include "shell/game.h"
#include "ui/hud/hud.h"

typedef struct venue {
    const tr_document *document;
    const tr_stage *stage;
    scene *scene;
    minimap *map;
    bounds subject;
    tr_loaded owned; /* empty if the stage is borrowed */
} venue;

/* Borrows `loaded`, or else loads `path`. False, with the reason in the report, on failure. Close
 * it either way. */
bool venue_open(venue *self, const tr_loaded *loaded, const char *path, tr_report *report);
void venue_close(venue *self);

/* In the user's language; else its file's or folder's name. It may last only through the frame. */
const char *displayed_name(const tr_document *document);

typedef struct sight {
    rect shares; /* of the window, from the top left */
    moment now;
    camera camera;
    moment ghost; /* with no motion, there is none */
} sight;

#define WHOLE_WINDOW ((rect){0, 0, 1, 1})

camera_options camera_options_of(const settings *chosen);

/* From behind a player's ball, with the camera of the settings. */
sight sight_behind(const game *owner, const motion *run, uint32_t player, float ahead, rect shares);
void sight_draw(game *owner, const venue *place, const sight *view);
/* Completes `shown` with the stage's name, the minimap and the ghost, and draws it in the sight's
 * part of the canvas, which stays the viewport. Returns its size. */
vec2s sight_draw_hud(game *owner, const venue *place, const sight *view, hud shown);

/* Tells the sound director of a stage, with the characters of a run on it. */
void venue_begin_sound(game *owner, const venue *place, const motion *run, uint32_t player);
sound_stage venue_sound(const venue *place, const motion *run, uint32_t player);
void venue_end_sound(game *owner);
/* Shakes a seat's pad, or with -1 the pad in use, by what hit a player in the last tick. */
void rumble_for(game *owner, const motion *run, uint32_t player, int seat);

#endif
