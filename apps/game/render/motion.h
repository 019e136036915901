/* A run as it is shown. The simulation moves in ticks and frames fall between them, so this keeps
 * the last two states. It also keeps what is only for show: the ball's spin, recent events, and the
 * flourish once the attempt has ended. None of it flows back into a state. */
#ifndef GAME_RENDER_MOTION_H
#define GAME_RENDER_MOTION_H

#include <trundle/sim.h>

#include "render/space.h"

#define RECENT_EVENTS 32

typedef struct motion {
    const tr_stage *stage;
    tr_state *previous, *current;
    tr_player before, after;        /* the player in each */
    versors orientation;            /* in the previous state */
    vec3s spin;                     /* radians a second, since then */
    float shown_radius;             /* eased after the real one */
    float descent, earlier_descent; /* radians: how steeply the ball has lately been going down */
    uint32_t ticks;                 /* shown so far, also after the end */
    uint32_t ticks_since_end;
    tr_event recent[RECENT_EVENTS]; /* those that make sparks; `tick` counts as `ticks` does */
    uint32_t event_count;
} motion;

/* One instant of a motion. */
typedef struct moment {
    const motion *motion;
    float ahead;    /* of the previous state, from 0 to 1 */
    double seconds; /* since the start */
    float since_end;
    mat4s ball;   /* with its size */
    vec3s centre; /* of the ball */
    vec3s anchor; /* what the camera follows, which stays behind in the flourish */
    vec3s forward, up, down;
    float radius, tilt_right, tilt_forward, descent; /* metres and radians */
} moment;

/* NULL options mean one player. False when out of memory. */
bool motion_create(motion *self, const tr_stage *stage, const tr_options *options);
void motion_release(motion *self);
void motion_restart(motion *self);

/* `inputs` has one entry a player. The first player is the one shown. */
void motion_step(motion *self, const tr_input *inputs);

moment motion_moment(const motion *self, float ahead);
tr_node_state moment_node(const moment *now, uint32_t node);
/* Seconds since a recent event; negative if it is yet to be shown. */
float moment_age(const moment *now, const tr_event *event);

#endif
