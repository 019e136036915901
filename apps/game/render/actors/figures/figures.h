/* The characters' models. Each stands in a ball of radius 1, facing +Z, and is made of rigid parts
 * on one set of joints, so that one set of animations moves them all. */
#ifndef GAME_RENDER_ACTORS_FIGURES_FIGURES_H
#define GAME_RENDER_ACTORS_FIGURES_FIGURES_H

#include "render/actors/characters.h"
#include "render/actors/solids/solids.h"

/* Each follows its parent. A right one, at -X, follows its left. */
typedef enum joint {
    JOINT_BODY,
    JOINT_HEAD,
    JOINT_ARM,
    JOINT_RIGHT_ARM,
    JOINT_LEG,
    JOINT_RIGHT_LEG,
    JOINT_EAR, /* or gills, or an antenna */
    JOINT_RIGHT_EAR,
    JOINT_WING, /* or the end of a scarf */
    JOINT_RIGHT_WING,
    JOINT_TAIL,
    JOINT_KEY,
    JOINT_OPEN_EYES, /* the rest are expressions, of which some are hidden */
    JOINT_HAPPY_EYES,
    JOINT_SHUT_EYES,
    JOINT_SMILE,
    JOINT_OPEN_MOUTH,
    JOINT_COUNT
} joint;

typedef struct figure {
    void (*build)(solids *self);
    vec3s ear, wing, tail; /* pivots, on the left */
    float eye_height;
    float bounce;  /* 1 for a usual spring in the step */
    float waddle;  /* radians of roll in a run */
    float flutter; /* beats of the wings a second */
} figure;

extern const figure figures[CHARACTER_COUNT];

/* False when out of memory. */
bool figure_upload(character who, detail fineness, mesh *into);
/* Where a joint turns, at rest. */
vec3s figure_pivot(const figure *self, joint which);

#endif
