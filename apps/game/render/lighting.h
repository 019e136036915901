/* The light and the air of a world. Light is linear, so the square of a colour as a screen shows
 * it. A white floor in the sun shows sun * cosine + sky, which should come to about 1.1: tone
 * mapping leaves what is under 0.7 alone, and bends the rest to reach 1 at 1.3. */
#ifndef GAME_RENDER_LIGHTING_H
#define GAME_RENDER_LIGHTING_H

#include "render/space.h"

enum {
    PALETTE_SIZE = 8
};

typedef struct lighting {
    vec3s sun; /* the unit way to it. Shadows are kept between frames while it stands still */
    vec3s sun_light;
    vec3s sky_light, ground_light; /* on what faces up, and down */
    vec3s zenith, horizon;         /* as on screen: the sky that shiny things reflect */
    vec3s fog;                     /* as on screen */
    float fog_distance;            /* m at which half of a colour is lost */
    float exposure;                /* multiplies all light: 1 */
    float bloom;                   /* how strongly emission spreads: 1 */
    vec4s palette[PALETTE_SIZE];   /* for any pattern to read */
} lighting;

/* A clear day. */
static inline lighting lighting_default(vec3s sun) {
    return (lighting){.sun = sun,
                      .sun_light = {{0.86F, 0.77F, 0.6F}},
                      .sky_light = {{0.35F, 0.42F, 0.57F}},
                      .ground_light = {{0.38F, 0.39F, 0.45F}},
                      .zenith = {{0.3F, 0.55F, 0.95F}},
                      .horizon = {{0.88F, 0.96F, 1}},
                      .fog = {{0.84F, 0.94F, 1}},
                      .fog_distance = 330,
                      .exposure = 1,
                      .bloom = 1};
}

#endif
