/* Notices when a stage's files change, and loads it again. All that touches a file is done on a
 * worker. It looks at times and sizes, so it also works where the system sends no notices. */
#ifndef GAME_LIBRARY_WATCHER_H
#define GAME_LIBRARY_WATCHER_H

#include "format/load.h"
#include "platform/worker.h"

typedef struct watcher watcher;

/* Of the stage that was loaded from that path. NULL when out of memory. */
watcher *watcher_start(worker *by, const char *path, const tr_document *document,
                       const tr_stage *stage);
/* Never waits. Takes NULL. */
void watcher_stop(watcher *self);

/* Call it every frame. After a change it returns the problems of loading the stage again, and fills
 * `loaded`; both are then the caller's. Otherwise NULL. */
tr_report *watcher_poll(watcher *self, double seconds, tr_loaded *loaded);

#endif
