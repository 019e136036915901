/* The replay viewer: pause, seek, speed, a free camera and the inputs. It shows one run, or the
 * attempts of a course one after another. */
#ifndef GAME_SCREENS_WATCH_WATCH_H
#define GAME_SCREENS_WATCH_WATCH_H

#include "format/load.h"

struct game;

/* Pushes the viewer for a stage's or a course's replay file. With a NULL `stage_path` the stage is
 * found by its hash, or the course is. False, with the reason in the report, if it cannot be shown.
 */
bool watch_open(struct game *owner, const char *replay_path, const char *stage_path,
                tr_report *report);
/* The same for a run of a stage that is loaded, and stays so while the viewer is open. */
bool watch_open_on(struct game *owner, const char *replay_path, const tr_loaded *stage,
                   tr_report *report);

#endif
