/* A second opinion on the loaded level, in doubles and from its file's own records: where each body
 * is, and whether a point is inside one of its solid lumps. It takes only each route's time from
 * the simulation. */
#ifndef TESTS_NEVERBALL_REFEREE_H
#define TESTS_NEVERBALL_REFEREE_H

#include "neverball/installed.h"

#include "format/import/neverball/sol.h"

typedef struct judged_body {
    uint32_t mover, turner; /* the groups that follow its routes, or 0 */
    double position[3], rotation[4];
    uint32_t jumps; /* how many its routes have begun */
    bool jumping;
} judged_body;

typedef struct referee {
    tr_arena arena;
    tr_sol level;
    judged_body *bodies;
    double (*planes)[4];
} referee;

void referee_open(referee *self, const char *path);
void referee_close(referee *self);

/* Moves the bodies to a state's time, and fails unless the simulation has them there too. */
void referee_follow(referee *self, const tr_state *state);

/* A solid lump of the body that holds the point when each plane is moved out by `margin`, or -1. */
long referee_find_lump(const referee *self, uint32_t body, tr_vector point, double margin);

#endif
