/* Adds a pack that came from elsewhere to the game. */
#ifndef APPS_COMMON_INSTALLING_H
#define APPS_COMMON_INSTALLING_H

#include "common/folders.h"

/* Copies a pack that loads into the saved stages, or courses, and gives its path there. It never
 * replaces another: a different pack of the same name gets a number. */
bool install_pack(char installed[PATH_SIZE], const char *path, tr_report *report);

#endif
