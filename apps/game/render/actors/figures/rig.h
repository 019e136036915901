/* Poses a character. Each animation gives an angle for every joint as a function of time, and the
 * angles are blended by the animations' weights. */
#ifndef GAME_RENDER_ACTORS_FIGURES_RIG_H
#define GAME_RENDER_ACTORS_FIGURES_RIG_H

#include "render/actors/figures/figures.h"
#include "render/actors/roller.h"

/* From each joint's rest to its place in a ball of radius 1. A hidden part has no size. */
typedef struct skeleton {
    mat4s joints[JOINT_COUNT];
} skeleton;

/* `seconds` drives all but the stride and the somersault. */
skeleton rig_pose(character who, const gait *moves, float seconds);

#endif
