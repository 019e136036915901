/* Flat shapes to cut plates from. Those made here have a radius of 1, and a point at the top. */
#ifndef GAME_RENDER_ACTORS_SOLIDS_OUTLINE_H
#define GAME_RENDER_ACTORS_SOLIDS_OUTLINE_H

#include "render/space.h"

/* A closed outline in the XY plane, anticlockwise, all of which can be seen from the origin. */
typedef struct outline {
    vec2s points[64];
    int count;
} outline;

/* `inner` is the radius between the points. */
outline outline_star(int points, float inner);
outline outline_flower(int petals, float inner);
outline outline_gear(int teeth, float inner);
outline outline_flame(void);
outline outline_bolt(void);
outline outline_snowflake(void);

#endif
