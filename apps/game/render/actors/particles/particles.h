/* Particles keep no state: each one's place is a function of its number and its age, so a picture
 * of any tick has them. All are flat sprites, drawn in one call. */
#ifndef GAME_RENDER_ACTORS_PARTICLES_PARTICLES_H
#define GAME_RENDER_ACTORS_PARTICLES_PARTICLES_H

#include "render/actors/cast.h"

#define MAX_SPRITES 3000

typedef enum sprite {
    SPRITE_GLOW,
    SPRITE_TWINKLE,
    SPRITE_PUFF,
    SPRITE_FIRE,
    SPRITE_RING,
    SPRITE_PAPER,
    SPRITE_WISP,
    SPRITE_COUNT
} sprite;

/* Facing the eye. `size` is a radius. */
void add_sprite(cast *self, sprite kind, vec3s centre, float size, vec4s colour);
/* Facing the eye too, and drawn out from `centre - reach` to `centre + reach`. */
void add_streak(cast *self, sprite kind, vec3s centre, vec3s reach, float size, vec4s colour);
/* In the XY plane of a placement, with a radius of 1. */
void add_placed_sprite(cast *self, sprite kind, mat4s placement, vec4s colour);

/* For the recent events. */
void add_bursts(cast *self);
/* Dust, spray, sparks and the boost's trail behind one ball. */
void add_wake(cast *self, const moment *own);
void add_volume_motes(cast *self, const prop *source, mat4s pose);
void add_gravity_motes(cast *self, const prop *source, mat4s pose);

/* Within the ball of radius 1, and mostly near its surface. */
static inline vec3s scatter_outwards(uint32_t seed, uint32_t index) {
    vec3s way = glms_vec3_subs(scatter_in_cube(seed, index), 0.5F);
    return glms_vec3_scale_as(way, 0.45F + 0.55F * scatter(index, seed));
}

#endif
