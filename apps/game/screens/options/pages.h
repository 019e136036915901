/* The parts of the options screen. Each draws in the room that it is given. */
#ifndef GAME_SCREENS_OPTIONS_PAGES_H
#define GAME_SCREENS_OPTIONS_PAGES_H

#include "shell/game.h"

#define OPTION_ROW 66

/* A row for the setting that the key names after "options.". */
void option_row(game *owner, const char *key, rect box);
void languages_draw(game *owner, rect room);
/* The response as a curve, the tilt that the controls give now, and the pads. */
void stick_tester_draw(game *owner, rect room);
/* The table of every action's controls. */
void bindings_draw(game *owner, scroller *scroll, rect room);

/* A screen that waits for a control, and binds it. */
void rebind_open(game *owner, action wanted, binding_slot slot);
const char *action_label(action which);

#endif
