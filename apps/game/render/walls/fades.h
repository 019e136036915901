/* Which runs of one player's view are see-through, and how far. Walls fade when they hide the ball,
 * and so does a roof over it. Floors never do: behind one, the ball shows as an outline instead. A
 * zeroed value has nothing faded. */
#ifndef GAME_RENDER_WALLS_FADES_H
#define GAME_RENDER_WALLS_FADES_H

#include "render/drawing.h"

enum {
    MAX_FADES = 40
};

typedef struct fade {
    uint32_t run;
    float amount; /* from 0, solid, to 1 */
    float unused; /* seconds since it last hid the ball */
} fade;

typedef struct fades {
    uint32_t scene; /* its serial number */
    double seconds;
    fade items[MAX_FADES]; /* in the order of their runs */
    size_t count;
    float outline; /* from 0 to 1 */
} fades;

void fades_update(fades *self, const drawing *view);

#endif
