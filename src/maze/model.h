/* A mesh being made, in whole centimetres. Points are turned and then moved as they are added, so
 * that one description serves every side of every tile. */
#ifndef TR_MAZE_MODEL_H
#define TR_MAZE_MODEL_H

#include "base/list.h"
#include "maze/grid.h"

enum {
    TR_HALF_TILE = TR_MAZE_TILE / 2,
    TR_SLAB_DEPTH = 60,
    TR_BEND_STEPS = 6,
    TR_MODEL_RECENT = 4096,
    TR_MODEL_SLOTS = 4
};

typedef struct tr_spot {
    int32_t x, y, z;
} tr_spot;

/* Zeroed, it is empty. */
typedef struct tr_maze_model {
    tr_spot origin;
    uint32_t turns; /* quarters, clockwise from above */
    uint32_t slot;  /* of the triangles to come */
    uint32_t materials[TR_MODEL_SLOTS];
    tr_list spots, corners, slots;
    uint32_t recent[TR_MODEL_RECENT]; /* spots by their hash, from 1, to share most of them */
} tr_maze_model;

/* A circle of a shape that is turned about Y, and the slot of the band that leads to it. */
typedef struct tr_lathe_ring {
    int32_t radius, y;
    uint32_t slot;
} tr_lathe_ring;

tr_fixed tr_hundredths(int32_t count);
tr_vector tr_spot_vector(tr_spot spot);
tr_spot tr_spot_turned(tr_spot spot, uint32_t turns);
/* On a bend about a tile's south-west corner, from its west side at step 0 to its south side. */
tr_spot tr_spot_on_bend(int32_t radius, int32_t step, int32_t y);

/* Corners go anticlockwise, seen from outside. */
void tr_maze_triangle(tr_maze_model *model, tr_spot a, tr_spot b, tr_spot c);
void tr_maze_quad(tr_maze_model *model, tr_spot a, tr_spot b, tr_spot c, tr_spot d);
/* A face that hangs from the edge between two spots down to `bottom`. */
void tr_maze_skirt(tr_maze_model *model, tr_spot from, tr_spot to, int32_t bottom);
/* A box with no underside. */
void tr_maze_block(tr_maze_model *model, tr_spot low, tr_spot high);
/* The rings go upwards. */
void tr_maze_lathe(tr_maze_model *model, const tr_lathe_ring *rings, size_t count);

/* Moves it into the document, and returns its reference; 0 if it is empty or memory ran out. */
uint32_t tr_maze_model_finish(tr_maze_model *model, tr_document *document, const char *name);

#endif
