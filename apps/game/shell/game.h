/* The running game: what every screen shares, the stack of screens, and the frame. Each frame reads
 * the input, updates the top screen, draws a world and then the flat parts over it, and applies and
 * saves whatever settings were changed. */
#ifndef GAME_SHELL_GAME_H
#define GAME_SHELL_GAME_H

#include <stdio.h>

#include "platform/window.h"
#include "profile/settings.h"
#include "render/renderer.h"
#include "ui/ui.h"

typedef struct game {
    window *window;
    renderer *renderer;
    canvas *canvas;
    ui *ui;
    sound *sound;
    struct records *records;
    struct library *library;
    struct previews *previews;
    struct leaderboards *leaderboards;
    settings settings;
    input_frame input;
    target output;     /* what this frame is drawn on */
    double seconds;    /* since the start */
    double elapsed;    /* since the last frame, at most a quarter of a second */
    FILE *log;         /* for notes to the terminal */
    tr_report *report; /* printed at the end */
    bool flat;         /* the backdrop stands in for every world, for tests of the menus */
    struct shell *shell;
} game;

/* A screen is one file with one of these, and one struct for its state. Any call may be NULL. */
typedef struct screen_kind {
    const char *name;
    bool overlay; /* the screen under it is still drawn, though it is not updated */
    bool instant; /* it appears with no transition */
    bool raw;     /* it reads raw controls, so the full screen action does nothing */
    bool ambient; /* its world is only a background, so a dropped file may open over it */
    /* For the top screen only. */
    void (*update)(game *owner, void *state, double seconds);
    /* After that, wherever it is in the stack: for what no menu may stop. */
    void (*tend)(game *owner, void *state, double seconds);
    /* Fills `output`. With none, a screen that is no overlay gets the menus' backdrop. */
    void (*draw_world)(game *owner, void *state);
    /* The canvas has begun. Widgets go here. */
    void (*draw)(game *owner, void *state);
    /* It is the top screen again. */
    void (*resumed)(game *owner, void *state);
    /* It has left the stack, so this may push others. The state is freed afterwards. */
    void (*close)(game *owner, void *state);
} screen_kind;

/* These may be called at any time: a screen that is popped stays whole until the frame ends, and
 * the press that led to a change is not seen again. The game ends when no screen is left. */

/* Returns its zeroed state, for the caller to fill; NULL when out of memory. */
void *game_push(game *self, const screen_kind *kind, size_t state_size);
void game_pop(game *self);
/* Pops all that is over the screen with that state. */
void game_pop_to(game *self, const void *state);
void game_quit(game *self);
/* The top screen's name; "" if there is none. */
const char *game_screen(const game *self);
void *game_screen_state(const game *self);
/* The key of its focused widget; "" if it has none. */
const char *game_focus(const game *self);

/* Fills `output` with the menus' backdrop. */
void game_draw_backdrop(game *self);
/* Hides a cut from one world to another, as a change of screen does. */
void game_wipe(game *self);

/* A message that shows for a few seconds over any screen. */
void game_toast(game *self, icon badge, const char *text);
/* A toast of the report's first error, or else its first warning, if it has one. */
void game_toast_report(game *self, const tr_report *report);
/* The same for trouble with saved data, in the player's language. It logs the report too, and
 * destroys it. */
void game_tell_of_saving(game *self, tr_report *report);
const char *game_last_toast(const game *self);

/* Unlike writing the defaults to `settings`, this counts as no choice of the player's. */
void game_reset_bindings(game *self);

/* The stick, with mouse steering. Call it in each frame in which the player steers. */
tr_input game_steer(game *self);
/* Shakes a seat's pad, or with -1 the pad in use, as far as the settings allow. */
void game_rumble(game *self, int seat, float strength, double seconds);

/* Takes a file that is dropped on the window. The game is `busy` during play and the like. */
typedef void drop_handler(game *self, const char *path, bool busy);

typedef struct game_options {
    window_options window;
    quality quality; /* unless automatic, in place of the setting */
    bool silent;     /* opens no audio device */
    FILE *log;
    drop_handler *dropped; /* may be NULL */
} game_options;

/* With no screen yet. NULL, with the reason in the report, which must outlive it, on failure. */
game *game_open(const game_options *options, tr_report *report);
void game_close(game *self);
/* One frame that stands for that much time. False once the game has ended. */
bool game_frame(game *self, double seconds);
/* Frames in real time, until it ends. */
void game_run(game *self);

#endif
