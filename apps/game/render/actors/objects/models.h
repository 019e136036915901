/* The models of every kind of object, built to the sizes that the simulation gives them. Those with
 * a radius are built at radius 1. */
#ifndef GAME_RENDER_ACTORS_OBJECTS_MODELS_H
#define GAME_RENDER_ACTORS_OBJECTS_MODELS_H

#include "render/actors/solids/solids.h"
#include "render/world/world.h"

typedef enum model {
    MODEL_COIN, /* these are dressed by the world */
    MODEL_MEDAL,
    MODEL_GOAL,
    MODEL_WARP_GOAL,
    MODEL_FAR_WARP_GOAL,
    MODEL_EMBLEM,
    MODEL_GEM, /* these are not */
    MODEL_STAR,
    MODEL_RIBBON, /* a piece of tape: X from 0 to 1, and 1 tall */
    MODEL_LOCK,
    MODEL_STROKE, /* of a digit: X from -0.5 to 0.5 */
    MODEL_BUMPER,
    MODEL_BUMPER_RING,
    MODEL_MINE,
    MODEL_SWITCH,
    MODEL_BUTTON,
    MODEL_WORMHOLE,
    MODEL_BOOST,
    MODEL_GROW,
    MODEL_SHRINK,
    MODEL_ARROW,
    MODEL_COIL, /* 1 tall, standing on its origin */
    MODEL_PAD,
    MODEL_HUB,
    MODEL_COUNT,
    DRESSED_MODELS = MODEL_GEM
} model;

void model_build(model which, const world_dress *dress, solids *into);
/* Those of them that are dressed. */
void model_build_dressed(model which, const world_dress *dress, solids *into);

/* A square of side 2 in the XY plane, and a ball that holds the ball of radius 1. */
void model_build_square(solids *into);
void model_build_globe(solids *into);

#endif
