/* How a stage's own surfaces look: a floor in its world's style, or in its material's colour, and
 * each special surface and volume in a pattern that is the same in every world. */
#ifndef GAME_RENDER_WORLD_FLOORS_H
#define GAME_RENDER_WORLD_FLOORS_H

#include "render/draw_list.h"

/* Gives one of the stage's batches the look of its role. `look` starts as its material at this
 * moment, with no pattern, and `placed` as its pose, with a white tint. */
void floors_dress(const draw_list *list, const batch *source, style *look, instance *placed);

#endif
