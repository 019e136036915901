/* Every stage and course that can be played: shipped, downloaded, generated, and Neverball's.
 * Worker threads find and index them, and keep the index in a cache. The calls here are for the
 * game's thread, and none but library_close waits for a file. */
#ifndef GAME_LIBRARY_LIBRARY_H
#define GAME_LIBRARY_LIBRARY_H

#include "library/entry.h"
#include "platform/worker.h"

typedef struct library library;

typedef struct catalogue {
    const library_entry *const *stages, *const *courses; /* by source, then in course order */
    uint32_t stage_count, course_count;
    uint32_t pending;  /* stages that are still to be read */
    uint32_t revision; /* rises with every change */
    bool complete;     /* the last rescan is over */
} catalogue;

/* It is empty until the first rescan. NULL if memory or threads have run out. */
library *library_open(void);
void library_close(library *self);

/* Starts to look, and returns at once. Only what has changed is read. */
void library_rescan(library *self);

/* All that is known so far. The lists last until the next call; the entries, for good. */
catalogue library_catalogue(library *self);
/* The stage or course with that hash, or NULL. It counts as a call of library_catalogue. */
const library_entry *library_find(library *self, bool course,
                                  const uint8_t hash[TR_STAGE_HASH_SIZE]);

/* For slow work that a screen waits for, such as loading the next stage. */
worker *library_loader(library *self);

#endif
