/* A world's sky as triangles round the eye, so that no pixel of it needs any working out. */
#ifndef GAME_RENDER_WORLD_SKY_H
#define GAME_RENDER_WORLD_SKY_H

#include "base/list.h"
#include "render/world/landscape.h"

/* Each appends vertices. The dome is the gradient, with the sun's halo, down to where the ground
 * hides it. */
void sky_build_dome(const landscape *land, bool detailed, tr_list *vertices);
/* The stars, the aurora and the sun, which blend over the dome. */
void sky_build_lights(const sky_plan *plan, bool detailed, tr_list *vertices);
/* The bank of clouds on the horizon, just beyond the ground. */
void sky_build_clouds(const sky_plan *plan, bool detailed, tr_list *vertices);

#endif
