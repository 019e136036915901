/* Where each piece of scenery stands, and how it moves. Nothing ever enters the clearing, and the
 * eye never leaves it, so scenery keeps its distance from a stage of any size. The same landscape
 * always gives the same pieces. */
#ifndef GAME_RENDER_WORLD_SCATTER_H
#define GAME_RENDER_WORLD_SCATTER_H

#include "render/world/figure.h"
#include "render/world/terrain.h"

typedef struct piece {
    const layer *layer;
    vec3s position;
    mat4s turn;
    float size;
    float phase; /* from 0 to 1, of its motion */
    vec4s tint;
    extent room; /* at its size, however it turns and bobs */
} piece;

/* Appends pieces. `extents` has one for each figure. */
void scatter_pieces(const landscape *land, const terrain *ground, const extent *extents,
                    bool detailed, tr_list *pieces);

mat4s piece_placement(const piece *self, double seconds);
/* The same for one copy of an attachment, in the frame of its figure. */
mat4s attachment_placement(const part *self, uint32_t copy, float phase, double seconds);

/* Where in the clearing an eye stands, that is at `eye` over a stage inside `stage`. */
vec3s clearing_eye(bounds stage, vec3s eye);

#endif
