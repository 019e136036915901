/* Finds what a folder of stages or courses holds, in the same way for the game and the commands. */
#ifndef APPS_COMMON_LIBRARY_SEARCH_H
#define APPS_COMMON_LIBRARY_SEARCH_H

#include "common/folders.h"

typedef struct sightings {
    tr_list stages, courses; /* paths */
} sightings;

/* Adds what lies in the folder, or is sorted into folders there. A folder with nothing playable in
 * it counts as a stage, so that loading it tells the player why. The paths are in the arena. */
void search_library(sightings *seen, tr_arena *arena, const char *folder);
/* The same for the shipped and the installed courses and stages. */
sightings search_all_libraries(tr_arena *arena);
void sightings_release(sightings *seen);

/* The first of the paths whose folder or pack has that name, or NULL. */
const char *path_with_id(const tr_list *paths, const char *id);

#endif
