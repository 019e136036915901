/* Puts a batch's triangles on the graphics card. A large batch is cut into chunks, so that what is
 * out of view can be skipped. Within each, triangles are in the order of their runs: that lets one
 * run be drawn apart, and has floors drawn before the undersides that they hide. */
#ifndef GAME_RENDER_CHUNKS_H
#define GAME_RENDER_CHUNKS_H

#include "render/scene.h"

/* A batch while it is being filled. */
typedef struct heap {
    batch batch;
    uint32_t node;    /* the first that went into it */
    bool shared;      /* other carriers may join it */
    uint32_t current; /* the index of the carrier that is being added to */
    tr_list vertices;
    tr_list facets; /* for each triangle, the uint32_t index of its facet, or NO_RUN */
} heap;

/* Makes the node the current carrier. False if the heap cannot take it. */
bool heap_board(heap *self, uint32_t node);

/* Gives the triangles that have been added since the last call to a facet and the current carrier.
 */
void heap_claim(heap *self, uint32_t owner);

/* Adds batches of at most `limit` triangles to the scene, whose runs must have been found. False
 * when out of memory. */
bool chunks_upload(scene *built, const heap *source, size_t limit);

#endif
