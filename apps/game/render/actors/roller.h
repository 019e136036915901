/* What is kept of one ball only for show: its spin, what its character is doing, and where it has
 * lately been. It is worked out tick by tick from the player's state, and holds no pointers. */
#ifndef GAME_RENDER_ACTORS_ROLLER_H
#define GAME_RENDER_ACTORS_ROLLER_H

#include <trundle/sim.h>

#include "render/actors/characters.h"
#include "render/space.h"

#define TICK_SECONDS (1.0F / TR_TICKS_PER_SECOND)
#define WAKE_LENGTH 32
#define WAKE_TICKS 2 /* between its points */

typedef struct wake_point {
    vec3s centre, normal; /* the normal is zero in the air */
    vec3s slip;           /* m/s over the ground */
    uint32_t tick;        /* 0 for no point */
    tr_surface surface;
    bool boosted;
} wake_point;

/* What a character's pose is made from. */
typedef struct gait {
    float weights[ANIMATION_COUNT]; /* their sum is 1 */
    float stride;                   /* turns of the run's cycle */
    float pace;                     /* from 0 at rest to 1 at a sprint */
    float swerve;                   /* radians a second that it turns to the left */
    float somersault;               /* turns */
    float jolt;                     /* from 1 at a hard knock down to 0 */
} gait;

typedef struct roller {
    character character; /* anyone may set it; it outlasts restarts and jumps */
    tr_player before, after;
    vec3s offset;                   /* m, added in the picture alone; it fades by itself */
    versors orientation;            /* in the previous state */
    vec3s spin;                     /* radians a second, since then */
    float shown_radius;             /* eased after the real one */
    float descent, earlier_descent; /* radians: how steeply the ball has lately been going down */
    uint32_t ticks_since_end;
    uint32_t goal; /* the node that it finished at; 0 for none, or not known after a jump */

    animation animation; /* which the gait eases towards */
    gait gait;
    vec3s facing;
    float daze;     /* seconds of tumbling left */
    float airborne; /* seconds */
    wake_point wake[WAKE_LENGTH];
} roller;

/* At rest in that state, with no past. */
void roller_start(roller *self, character who, const tr_player *player);
/* Likewise, but a ball moved only a little way rolls there, so that rewinding looks right. */
void roller_jump(roller *self, const tr_player *player);
/* Takes one of its player's events, before the step that it belongs to. */
void roller_feel(roller *self, const tr_event *event);
void roller_step(roller *self, const tr_player *player, uint32_t tick);

/* Its orientation `seconds` after the previous state. */
versors roller_orientation(const roller *self, float seconds);
/* Its gait, likewise. */
gait roller_gait(const roller *self, float seconds);

#endif
