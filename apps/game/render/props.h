/* Decides which models show a moment, and where: the ball, the stage's objects, the markers on its
 * mechanics, and sparks. The result is a list of instances for each model. */
#ifndef GAME_RENDER_PROPS_H
#define GAME_RENDER_PROPS_H

#include "render/camera.h"
#include "render/models.h"
#include "render/scene.h"

typedef struct cast {
    tr_list instances[MODEL_COUNT];
    const moment *now;
    const camera *view;
    vec4 planes[6]; /* of the view */
    float seconds;  /* drives idle motion, which goes on while the stage's time stands still */
} cast;

/* Replaces the instances, after the other fields have been set. */
void cast_gather(cast *self, const scene *stage);
void cast_release(cast *self);

void cast_add(cast *self, model which, mat4s placement, uint32_t colour);
/* Whether any of a sphere is in view. */
bool cast_sees(const cast *self, vec3s centre, float radius);

/* 0xRRGGBB. */
uint32_t coin_colour(float value);
uint32_t goal_colour(uint32_t warp, bool open);
uint32_t effect_colour(tr_effect effect);

/* In particles.c. */
void cast_add_motes(cast *self, const tr_node_description *volume, const prop *source, mat4s pose);
void cast_add_sparks(cast *self);

#endif
