/* Fills a draw list with all that one camera sees: the world, the actors, and the stage's batches
 * with their faded runs set apart. */
#ifndef GAME_RENDER_PIPELINE_GATHER_H
#define GAME_RENDER_PIPELINE_GATHER_H

#include "render/actors/actors.h"
#include "render/walls/fades.h"

/* The list must be empty, with what it gives to its fillers set. `faded` may be NULL. `square`
 * reaches from -1 to 1 in X and Y. */
void gather(draw_list *list, actors *models, const fades *faded, const mesh *square);

#endif
