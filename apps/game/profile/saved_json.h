/* The JSON files among the saved data. Each is an object with a "version", which rises only when a
 * key changes its meaning: new keys need no new version, since those that are unknown are kept.
 *
 * A damaged file is renamed, with the warning "damaged_file". One from a newer version is neither
 * used nor changed, with the warning "newer_file". Names are relative to the saved data. */
#ifndef GAME_PROFILE_SAVED_JSON_H
#define GAME_PROFILE_SAVED_JSON_H

#include <jansson.h>
#include <stdbool.h>

#include "base/report.h"

enum {
    SAVED_JSON_VERSION = 1,
    SAVED_JSON_LIMIT = 1 << 20 /* bytes */
};

/* NULL if there is nothing to use. */
json_t *saved_json_read(const char *name, tr_report *report);
/* Lays `changes` over the file as it is now, under a lock, so that those of a second running copy
 * stay. Objects are merged, and a null takes its key away. */
bool saved_json_change(const char *name, json_t *changes, tr_report *report);

#endif
