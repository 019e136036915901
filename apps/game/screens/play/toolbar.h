/* A row of buttons along the bottom of a stage, each for an action. It shows keys and pads what
 * their controls are, and takes no focus, as their sticks are busy steering. For a mouse, pressing
 * a button is pressing its action. */
#ifndef GAME_SCREENS_PLAY_TOOLBAR_H
#define GAME_SCREENS_PLAY_TOOLBAR_H

#include "shell/game.h"

#define TOOLBAR_MAX_BUTTONS 10
#define TOOLBAR_HEIGHT 62.0F

typedef struct tool_button {
    action action;
    icon icon;
    const char *label;
    bool lit; /* what it turns on is on */
} tool_button;

/* A zeroed one is empty. */
typedef struct toolbar {
    tool_button buttons[TOOLBAR_MAX_BUTTONS];
    rect boxes[TOOLBAR_MAX_BUTTONS]; /* as last drawn */
    size_t count;
    action held; /* by the mouse */
    double held_seconds;
} toolbar;

/* Turns the mouse's work into actions. Call it first in each update. */
void toolbar_poll(toolbar *self, input_frame *frame, double seconds);

/* The buttons are listed anew for each frame. */
void toolbar_clear(toolbar *self);
void toolbar_add(toolbar *self, action which, icon badge, const char *label, bool lit);
/* Returns the box round them. */
rect toolbar_draw(toolbar *self, game *owner, vec2s size);

#endif
