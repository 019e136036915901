/* What the solids are made with: closed rows of corners, each joined to the next by triangles. */
#ifndef GAME_RENDER_ACTORS_SOLIDS_HOOP_H
#define GAME_RENDER_ACTORS_SOLIDS_HOOP_H

#include "render/actors/solids/solids.h"

#define MAX_SIDES 64

typedef struct corner {
    vec3s position, normal;
    uint32_t paint;
} corner;

/* One closed row of a surface. */
typedef struct hoop {
    corner corners[MAX_SIDES];
} hoop;

/* Seen from outside, with `high` above, a hoop's corners run to the right. */
void join_hoops(solids *self, const hoop *low, const hoop *high, int sides, bool flat);
/* An even number, for a round solid of that radius. */
int sides_for(const solids *self, float radius);

static inline float part_turn(int step, int steps) {
    return FULL_TURN * (float)step / (float)steps;
}

#endif
