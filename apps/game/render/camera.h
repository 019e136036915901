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
    float haze;      /* m: the least fog distance, whatever the world's */
    float cutaway;   /* above 0, whatever hides the ball fades */
    vec3s shadow_centre;
    float shadow_radius; /* m */
} camera;

/* The player's taste. */
typedef struct camera_options {
    float distance, height; /* times the usual ones */
    float field;            /* degrees from top to bottom */
    float tilt;             /* the share of the stage's tilt that is shown */
} camera_options;

#define CAMERA_USUAL ((camera_options){.distance = 1, .height = 1, .field = 60, .tilt = 0.6F})

/* A camera that the player moves: it looks at a focus from some way off. */
typedef struct free_camera {
    vec3s focus, heading, up;
    float pitch;    /* radians down */
    float distance; /* m */
} free_camera;

/* Behind the ball; once the attempt has ended, the shot for its outcome. Wherever options are asked
 * for, NULL means the usual ones. */
camera camera_follow(const moment *now, float aspect, const camera_options *options);

/* Flies round a box and down to camera_follow, as `progress` goes from 0 to 1. */
camera camera_intro(const moment *now, float aspect, const camera_options *options, bounds stage,
                    float progress);

/* Circles a box for ever. */
camera camera_circle(const moment *now, float aspect, bounds stage, double seconds);

/* Starts where camera_follow is, without the tilt. */
free_camera free_camera_start(const moment *now, const camera_options *options);
/* In radians to the right, and down. */
void free_camera_turn(free_camera *self, float right, float down);
/* In shares of its distance, which keeps the pace right both near and far. */
void free_camera_move(free_camera *self, float right, float forward, float up);
void free_camera_zoom(free_camera *self, float factor);
camera camera_free(const free_camera *self, float aspect, const camera_options *options);

/* As near as shows every point, from the side at which they fill most of the picture. */
camera camera_overview(const moment *now, float aspect, const vec3s *points, size_t count);

/* A window that is taller than wide keeps the field from side to side instead. In radians. */
static inline float camera_field(float degrees, float aspect) {
    return 2 * atanf(tanf(glm_rad(degrees) / 2) / glm_clamp(aspect, 0.25F, 1));
}

static inline vec3s pitched(vec3s forward, vec3s up, float radians_down) {
    return along(glms_vec3_scale(forward, cosf(radians_down)), up, -sinf(radians_down));
}

#endif
