/* The sky, the sea and their clouds, as one mesh round the eye with its light painted on. It is
 * drawn first, in the order of its triangles, and never comes nearer. */
#ifndef GAME_RENDER_BACKDROP_H
#define GAME_RENDER_BACKDROP_H

#include "render/mesh.h"

#define HAZE_COLOUR 0xd6f0ffU
#define BACKDROP_RADIUS 100.0F

bool backdrop_upload(mesh *target);

#endif
