/* The colours that tell objects apart, as 0xRRGGBB. Models, particles, volumes and the minimap all
 * take them from here. */
#ifndef GAME_RENDER_ACTORS_COLOURS_H
#define GAME_RENDER_ACTORS_COLOURS_H

#include <trundle/description.h>

uint32_t coin_colour(float value);
uint32_t goal_colour(uint32_t warp, bool open);
uint32_t effect_colour(tr_effect effect);
/* The same for both ends of a pair. */
uint32_t wormhole_colour(uint32_t node, uint32_t target);

#endif
