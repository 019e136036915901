/* The least change that satisfies several contacts at once, for a position or for a velocity. It is
 * solved exactly, plane by plane, so there is no iteration count to run out of. */
#ifndef TR_COLLIDE_SOLVER_H
#define TR_COLLIDE_SOLVER_H

#include "collide/contacts.h"

typedef struct tr_demands {
    const tr_contacts *contacts;
    tr_fixed needs[TR_MAX_CONTACTS]; /* the least change along each contact's normal */
    tr_fixed tolerance;              /* a need missed by this much is met */
    tr_fixed limit;                  /* the longest change allowed */
} tr_demands;

/* Returns true if every need is met. Otherwise the ball is squeezed, and `change` shares the
 * shortfall equally among the needs that conflict. */
bool tr_solve(const tr_demands *demands, tr_vector *change);

#endif
