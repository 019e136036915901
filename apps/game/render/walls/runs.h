/* Groups a stage's triangles into runs, which fade as one when they hide the ball. A run is a face
 * of a wall for as far as it goes on smoothly, over any number of meshes, with its half of the
 * wall's top; or a floor; or all of a small thing. A wall's run is linked to its other face and to
 * its ends. It takes time in proportion to the triangles. */
#ifndef GAME_RENDER_WALLS_RUNS_H
#define GAME_RENDER_WALLS_RUNS_H

#include "base/list.h"
#include "render/space.h"

#define NO_RUN UINT32_MAX

typedef struct facet {
    vec3s corners[3]; /* in its carrier's frame */
    uint32_t carrier;
    uint32_t run; /* floors have the lowest numbers and undersides the highest */
} facet;

/* Some facets in a row with one carrier, so that a line can pass them by. */
typedef struct facet_block {
    bounds box;
    uint32_t first, count;
} facet_block;

typedef struct runs {
    tr_list facets, blocks;
    tr_list links; /* each a uint64_t: a run, shifted up by 32, and its partner; in order */
} runs;

/* Numbers the facets that have been added, and fills the other lists. False when out of memory. */
bool runs_find(runs *self);
void runs_release(runs *self);

/* Writes at most `room` of the runs that fade with this one, and returns how many. */
size_t runs_partners(const runs *self, uint32_t run, uint32_t *partners, size_t room);

static inline vec3s normal_of_facet(const facet *self) {
    return glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(self->corners[1], self->corners[0]),
                                               glms_vec3_sub(self->corners[2], self->corners[0])));
}

#endif
