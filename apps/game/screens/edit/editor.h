/* The stage editor. */
#ifndef GAME_SCREENS_EDIT_EDITOR_H
#define GAME_SCREENS_EDIT_EDITOR_H

#include "shell/game.h"

/* Opens the stage at a path, or what find_editable makes of it. False, with the reason in the
 * report, if there is nothing to edit. */
bool edit_open(game *owner, const char *path, tr_report *report);
/* Offers a new stage, and those of the library. */
void edit_choose(game *owner);

#endif
