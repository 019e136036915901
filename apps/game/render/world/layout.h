/* Where a triangle lies in a floor's pattern. Along a track the pattern follows the track.
 * Elsewhere it is projected along the nearest axis, so that it runs on from one mesh to the next.
 */
#ifndef GAME_RENDER_WORLD_LAYOUT_H
#define GAME_RENDER_WORLD_LAYOUT_H

#include "render/bake.h"

/* The z of a layout. */
typedef enum floor_face {
    FACE_TOP,
    FACE_SIDE,
    FACE_UNDERSIDE
} floor_face;

/* Sets each corner's `layout` from its position and UV. */
void lay_out_floor(const baking *job, vertex corners[3], vec3s normal);

#endif
