/* The ways into the game's modes. Each pushes a screen, which pops itself when the player leaves.
 */
#ifndef GAME_SCREENS_MODES_H
#define GAME_SCREENS_MODES_H

#include <trundle/report.h>

#include "arcade/arcade.h"
#include "common/folders.h"

struct game;

void courses_open(struct game *owner); /* Arcade */
void stages_open(struct game *owner);  /* Practice */
void mazes_open(struct game *owner);
void replays_open(struct game *owner);

/* The same two browsers, only to choose. `picked` is called once the browser is popped. */
typedef struct picker {
    void (*picked)(void *context, const char *path);
    void *context;
} picker;

void courses_pick(struct game *owner, picker asker);
void stages_pick(struct game *owner, picker asker);

/* How a course stands. */
typedef struct course_result {
    tr_arcade arcade;
    char replay[PATH_SIZE]; /* of the whole course; empty if there is none */
} course_result;

/* Plays the course at a path, as far as its results. It loads on a worker, and the player is told
 * if it is broken. Unless `result` is NULL, it is filled in when a run ends, and such errors also
 * go to the report: both must then last until the screen closes. False when out of memory. */
bool arcade_open(struct game *owner, const char *path, course_result *result, tr_report *report);

#endif
