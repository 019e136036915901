/* What a replay file holds, as runs to show in turn: a stage's one, or a course's attempts. */
#ifndef GAME_SCREENS_WATCH_REEL_H
#define GAME_SCREENS_WATCH_REEL_H

#include "common/folders.h"
#include "common/replay_file.h"

typedef struct reel_run {
    const tr_replay *replay;
    const char *stage; /* the path; NULL if the caller has the stage */
    tr_arcade before;  /* how its course stood */
} reel_run;

typedef struct reel {
    any_replay file;
    tr_course *course; /* NULL for a stage's replay */
    tr_arena arena;
    reel_run *runs;
    uint32_t count; /* at least 1 */
} reel;

/* `source` is the path of the stage or the course; with NULL it is found by its hash, if `search`
 * is set. False, with the reason in the report, on failure. Close it either way. */
bool reel_open(reel *self, const char *path, const char *source, bool search, tr_report *report);
void reel_close(reel *self);

#endif
