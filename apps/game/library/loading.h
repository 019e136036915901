/* Stages and courses, loaded on a worker. Each call returns a job that has been posted, or NULL
 * when out of memory. Once it is done, what it holds may be used until it is released. */
#ifndef GAME_LIBRARY_LOADING_H
#define GAME_LIBRARY_LOADING_H

#include "common/folders.h"
#include "format/course/course.h"
#include "maze/maze.h"
#include "platform/worker.h"

typedef struct loading {
    job job;
    char path[PATH_SIZE]; /* empty for a maze that is not on disk */
    tr_report *report;
    tr_loaded loaded;  /* its stage is NULL after an error */
    tr_course *course; /* likewise; otherwise all its stages are checked */
    uint8_t course_hash[TR_STAGE_HASH_SIZE];
    tr_maze_options maze;
} loading;

loading *load_stage(worker *by, const char *path);
loading *load_course(worker *by, const char *path);
/* One that is `kept` is also written among the saved data, where the library and its replays will
 * find it. */
loading *load_maze(worker *by, const tr_maze_options *options, bool kept);

/* Both take NULL. The second never waits, and clears the pointer. */
bool loading_is_done(const loading *self);
void loading_release(loading **self);

#endif
