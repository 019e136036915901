/* A landscape worked out at one level of detail, with no OpenGL: the ground, the triangles of each
 * figure, and the pieces that are scattered. */
#ifndef GAME_RENDER_WORLD_SCENERY_SET_H
#define GAME_RENDER_WORLD_SCENERY_SET_H

#include "render/world/scatter.h"

typedef struct scenery_set {
    const landscape *land;
    bool detailed;
    terrain ground;
    tr_list vertices[FIGURE_LIMIT];
    extent extents[FIGURE_LIMIT];
    tr_list pieces;
    tr_list instances[FIGURE_LIMIT]; /* of each figure, as last posed */
} scenery_set;

/* The landscape must outlive it. NULL when out of memory. */
scenery_set *scenery_set_create(const landscape *land, bool detailed);
void scenery_set_destroy(scenery_set *self);

/* Poses a piece and its attachments, adding to `instances`. `placement` is the piece's own. */
void scenery_set_pose(scenery_set *self, const piece *source, mat4s placement, double seconds);

#endif
