/* Turns a model of the scenery into triangles, and measures the room that it needs. */
#ifndef GAME_RENDER_WORLD_FIGURE_H
#define GAME_RENDER_WORLD_FIGURE_H

#include "base/list.h"
#include "render/world/landscape.h"

/* Round a figure's origin, with its attachments wherever they may move. */
typedef struct extent {
    float radius; /* about Y */
    span heights;
    float hollow; /* the radius about Z that is free of it */
} extent;

/* Appends the vertices of its own parts, without its attachments. */
void figure_build(const figure *self, bool detailed, tr_list *vertices);
/* A disc of radius 1 whose opacity, in uv.x, fades outwards. */
void figure_build_shadow(tr_list *vertices);
/* `earlier` holds the extents of the figures before it. */
extent figure_measure(const figure *self, const tr_list *vertices, const extent *earlier);

mat4s part_placement(const part *self, uint32_t copy);

static inline float extent_reach(extent room) {
    return hypotf(room.radius, fmaxf(-room.heights.low, room.heights.high));
}

#endif
