/* Where the picture is taken from. The heading is the simulation's; all else here is for show. */
#ifndef GAME_RENDER_CAMERA_H
#define GAME_RENDER_CAMERA_H

#include "render/motion.h"

typedef struct camera {
    vec3s eye;
    mat4s view;
    mat4s sky_view;  /* never tilts, so that the stage seems to */
    float field;     /* of view, from top to bottom, in radians */
    float aspect;    /* width over height */
    float near, far; /* m */
    float haze;      /* m at which half of a colour is lost */
    float cutaway;   /* m round the ball that are cleared of whatever hides it */
    vec3s shadow_centre;
    float shadow_radius; /* m */
} camera;

/* Behind the ball. `approach` runs from 1, high and far off, to 0 for play. */
camera camera_follow(const moment *now, float aspect, float approach);

/* From above the start's right shoulder, as near as shows every point. */
camera camera_overview(const moment *now, float aspect, const vec3s *points, size_t count);

#endif
