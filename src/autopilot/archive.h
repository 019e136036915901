/* The states that a search has reached. A layer holds those with one situation and target. Within
 * it, each cell of space keeps a few: the earliest and a recent one, at each of three speeds. The
 * recent ones give it other headings and other moments, as when a platform has come round. Cells
 * take turns by their cost, which rises with every turn. */
#ifndef TR_AUTOPILOT_ARCHIVE_H
#define TR_AUTOPILOT_ARCHIVE_H

#include "autopilot/drive.h"
#include "base/list.h"

/* A zeroed archive is empty. */
typedef struct tr_search_archive {
    uint32_t turn_cost; /* what a turn adds to a cell's cost */
    uint32_t time_cost; /* what a second on the clock adds */
    tr_arena arena;
    tr_table layer_numbers, cell_numbers;
    tr_list layers, ranking, cells, trails;
    uint64_t weight; /* roughly its bytes, counted alike on every platform */
    bool failed;     /* memory ran out */

    uint32_t advances; /* times that the layers with the most progress got nearer their target */
    tr_stop front;     /* the last such stop, if there has been one */
    uint32_t front_trail;
} tr_search_archive;

void tr_archive_release(tr_search_archive *archive);

/* Adds beats to a trail, where 0 is the start of the stage, and returns the longer trail. */
uint32_t tr_archive_extend(tr_search_archive *archive, uint32_t trail, const tr_input *beats,
                           uint32_t count);
/* Replaces a list of tr_input with a trail's beats. */
void tr_archive_beats(const tr_search_archive *archive, uint32_t trail, tr_list *beats);

/* Keeps the stops of a drive that are worth keeping. */
void tr_archive_add(tr_search_archive *archive, const tr_guide *guide, tr_drive *drive);
/* Sets a drive's state, driver and trail to go on from. The archive must not be empty. */
void tr_archive_pick(tr_search_archive *archive, tr_drive *drive);

#endif
