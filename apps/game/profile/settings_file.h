/* settings.json in the saved data. It holds only what the player has changed, so a later change of
 * default reaches just those who never chose. */
#ifndef GAME_PROFILE_SETTINGS_FILE_H
#define GAME_PROFILE_SETTINGS_FILE_H

#include "profile/settings.h"

typedef struct settings_file {
    settings noted;         /* as last seen */
    struct json_t *changes; /* since the last save; NULL if there are none */

} settings_file;

/* Lays the file, if there is one, over `values`. A bad value gives the warning
 * "bad_setting". */
void settings_file_open(settings_file *self, settings *values, tr_report *report);
void settings_file_close(settings_file *self);

/* Takes whatever differs from last time as the player's choice. Returns whether anything did. */
bool settings_file_note(settings_file *self, const settings *values);
/* Puts the default bindings in `values`, as no choice at all. */
void settings_file_reset_bindings(settings_file *self, settings *values);

/* Does nothing if there are no changes. After a failure they are kept for the next try. */
bool settings_file_save(settings_file *self, tr_report *report);

#endif
