/* The models of the ball and of every kind of object, built from simple solids to the sizes that
 * the simulation gives them. Those with a radius are built at radius 1. */
#ifndef GAME_RENDER_MODELS_H
#define GAME_RENDER_MODELS_H

#include "render/mesh.h"
#include "render/style.h"

typedef enum model {
    MODEL_BALL,
    MODEL_COIN,
    MODEL_MEDAL,
    MODEL_GEM,
    MODEL_FAR_PICKUP,
    MODEL_GOAL,
    MODEL_STAR,
    MODEL_TAPE,
    MODEL_LOCK,
    MODEL_BUMPER,
    MODEL_MINE,
    MODEL_SWITCH,
    MODEL_BUTTON,
    MODEL_WORMHOLE,
    MODEL_PORTAL,
    MODEL_BOOST,
    MODEL_GROW,
    MODEL_SHRINK,
    MODEL_BUBBLE,
    MODEL_ARROW,
    MODEL_COIL,
    MODEL_HUB,
    MODEL_SPARK,
    MODEL_COUNT
} model;

bool model_upload(model which, mesh *target);
style model_style(model which);
bool model_casts_shadow(model which);

#endif
