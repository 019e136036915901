/* Settings as the members of a JSON object. */
#ifndef GAME_PROFILE_SETTINGS_JSON_H
#define GAME_PROFILE_SETTINGS_JSON_H

#include <jansson.h>

#include "profile/settings.h"

/* Lays what the object holds over `result`. A bad value is a warning, and changes nothing. */
void settings_from_json(json_t *object, const char *path, settings *result, tr_report *report);

/* Adds to the object whatever differs in `after`. Returns whether anything did. */
bool settings_changes_to_json(const settings *before, const settings *after, json_t *object);
/* Gives every binding the value null, which takes it out of the file. */
void settings_null_bindings(json_t *object);

#endif
