/* The sky, the ground and the scenery carry their colours on their vertices, which costs a software
 * renderer least. data/shaders/world/ says what their other fields mean. */
#ifndef GAME_RENDER_WORLD_PAINT_H
#define GAME_RENDER_WORLD_PAINT_H

#include "render/mesh.h"
#include "render/world/landscape.h"

/* Its w is 0. */
static inline vec4s ramp_colour(const ramp *self, float value) {
    vec4s colour = self->stops[0];
    for (size_t upper = 1; upper < self->count && value > self->stops[upper - 1].w; upper++) {
        const vec4s *pair = &self->stops[upper - 1];
        colour = glms_vec4_lerpc(pair[0], pair[1], (value - pair[0].w) / (pair[1].w - pair[0].w));
    }
    colour.w = 0;
    return colour;
}

/* Goes round and round a swatch that is not empty. Its w is 1 for one that takes the tint. */
static inline vec4s swatch_colour(const swatch *self, size_t index) {
    uint32_t colour = self->colours[index % self->count];
    return rgba(colour, (colour & TAKES_TINT) != 0);
}

static inline void add_painted(tr_list *vertices, vertex corner, vec4s colour) {
    vertex *added = TR_LIST_ADD(vertices, vertex);
    for (int channel = 0; channel < 4; channel++) {
        corner.colour[channel] = (uint8_t)(glm_clamp_zo(colour.raw[channel]) * 255 + 0.5F);
    }
    if (added) {
        *added = corner;
    }
}

static inline float within(span range, float share) {
    return range.low + (range.high - range.low) * share;
}

#endif
