/* The parts of the running game that no screen touches. */
#ifndef GAME_SHELL_SHELL_H
#define GAME_SHELL_SHELL_H

#include "profile/settings_file.h"
#include "shell/game.h"
#include "ui/widgets/host.h"

enum {
    TOAST_LIMIT = 3
};

typedef struct screen {
    const screen_kind *kind;
    struct screen *below, *next_retired;
    ui_memory memory;
    void *state;
} screen;

typedef struct toast {
    char text[512];
    icon badge;
    double age, life; /* s */
} toast;

typedef struct shell {
    input *input;
    drop_handler *dropped;
    screen *top;
    screen *retired; /* popped in this frame, the first popped first */
    bool uncovered;  /* the top screen has yet to hear that it is the top again */
    bool quitting;
    double since_change, since_wipe; /* s */
    const screen_kind *world_owner;  /* what drew the last frame's world; NULL for the backdrop */
    GLuint backdrop_program, no_vertices;
    toast toasts[TOAST_LIMIT];
    settings_file file;
    settings applied;
    double save_due; /* on the game's clock; 0 if nothing waits */
    bool save_failed;
    bool steering, capturing; /* asked for in this frame */
    vec2s mouse_tilt;
} shell;

/* Closes the screens that were popped, and tells one that is uncovered. */
void stack_settle(game *self);
/* Whether any screen shows a world that is more than a background, as play and the viewer do. */
bool stack_is_busy(const game *self);
void stack_update(game *self);
void stack_draw(game *self);

bool menu_backdrop_open(shell *self, tr_report *report);
void menu_backdrop_close(shell *self);
/* What uncovers a new world. */
void wipe_draw(game *self);

void toasts_draw(game *self);

/* Reads the settings, with what the options put in their place for this run. */
void settings_open(game *self, const game_options *options);
/* Applies the settings that have changed, or all, and saves them in due course. */
void settings_apply(game *self, bool all);
void settings_close(game *self);

#endif
