/* The game's records, library and previews: opening and closing them, and telling the player of
 * trouble with the records in their own language. */
#ifndef GAME_SHELL_COLLECTION_H
#define GAME_SHELL_COLLECTION_H

#include "shell/game.h"

/* False if memory or threads have run out. Close it either way. */
bool collection_open(game *self);
void collection_close(game *self);

/* Toasts and logs the warnings of records_submit and the like, and destroys the report. */
void tell_of_saving(game *self, tr_report *report);

#endif
