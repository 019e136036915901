/* What the characters' models share: where their limbs are fixed, the limbs, and a face with every
 * expression. */
#ifndef GAME_RENDER_ACTORS_FIGURES_PARTS_H
#define GAME_RENDER_ACTORS_FIGURES_PARTS_H

#include "render/actors/figures/figures.h"

#define INK 0x2a1c33U
#define CREAM 0xfff3dcU
#define BLUSH 0xff8f9eU

static const vec3s neck = {{0, -0.14F, 0}};
static const vec3s shoulder = {{0.21F, -0.25F, 0}};
static const vec3s hip = {{0.13F, -0.6F, 0}};

typedef struct face {
    blob host;
    float yaw, pitch; /* of the left eye */
    vec2s eye;        /* half its width and height */
    uint32_t paint, iris;
    mat4s mouth;
    float smile; /* half its width */
} face;

static inline void start_part(solids *self, int which) {
    self->joint = which;
    self->placement = glms_mat4_identity();
}

/* Side 0 is the left, at +X. */
static inline float sign_of(int side) {
    return side ? -1 : 1;
}

void add_face(solids *self, const face *look);
void add_limbs(solids *self, float thickness, uint32_t limb, uint32_t hand, uint32_t foot);

void build_fox(solids *self);
void build_axolotl(solids *self);
void build_robot(solids *self);
void build_bee(solids *self);

#endif
