/* A world's ground: heights on a web of rings and spokes round the clearing, finer where they are
 * nearer. Its triangles are cut wherever they cross a stop of the ground's colours, so that shores
 * and strata are crisp with nothing but vertex colours. */
#ifndef GAME_RENDER_WORLD_TERRAIN_H
#define GAME_RENDER_WORLD_TERRAIN_H

#include "base/list.h"
#include "render/world/landscape.h"

#define TERRAIN_RADIUS 1700.0F

enum {
    TERRAIN_RINGS = 88,
    TERRAIN_SPOKES = 176,
    TERRAIN_PATCHES = 9 /* the middle and eight wedges, of which a view needs about half */
};

typedef struct terrain {
    const ground_plan *plan;
    bool detailed;
    int rings, spokes;
    float heights[TERRAIN_RINGS + 1][TERRAIN_SPOKES]; /* above the sea, or below it */
} terrain;

void terrain_shape(terrain *self, const ground_plan *plan, bool detailed);
/* Above the sea, or below it. */
float terrain_height(const terrain *self, float x, float z);
/* Appends each patch's vertices, in the shadows of a sun that lies that way. */
void terrain_build(const terrain *self, vec3s sun, tr_list patches[TERRAIN_PATCHES]);

#endif
