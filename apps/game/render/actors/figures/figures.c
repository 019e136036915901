#include "render/actors/figures/parts.h"

const figure figures[CHARACTER_COUNT] = {
    [CHARACTER_FOX] = {build_fox,
                       {{0.22F, 0.38F, 0}},
                       {{0, -0.18F, -0.28F}},
                       {{0, -0.57F, -0.17F}},
                       0.2F,
                       1,
                       0.04F,
                       3},
    [CHARACTER_AXOLOTL] = {build_axolotl,
                           {{0.36F, 0.24F, -0.04F}},
                           {{0, 0, 0}},
                           {{0, -0.62F, -0.15F}},
                           0.155F,
                           0.7F,
                           0.15F,
                           0},
    [CHARACTER_ROBOT] =
        {build_robot, {{0, 0.45F, 0}}, {{0, 0, 0}}, {{0, -0.4F, 0}}, 0.21F, 0.4F, 0.08F, 0},
    [CHARACTER_BEE] = {build_bee,
                       {{0.1F, 0.5F, 0.02F}},
                       {{0.05F, -0.12F, -0.31F}},
                       {{0, 0, 0}},
                       0.21F,
                       1.4F,
                       0.1F,
                       9},
};

vec3s figure_pivot(const figure *self, joint which) {
    const vec3s pairs[] = {shoulder, hip, self->ear, self->wing};
    if (which >= JOINT_ARM && which <= JOINT_RIGHT_WING) {
        vec3s left = pairs[(which - JOINT_ARM) / 2];
        return xyz(left.x * sign_of((int)(which - JOINT_ARM) % 2), left.y, left.z);
    }
    if (which == JOINT_TAIL || which == JOINT_KEY) {
        return self->tail;
    }
    if (which == JOINT_BODY) {
        return xyz(0, hip.y, 0);
    }
    return which == JOINT_HEAD ? neck : xyz(0, self->eye_height, 0);
}

bool figure_upload(character who, detail fineness, mesh *into) {
    solids built = {.placement = glms_mat4_identity(), .detail = fineness};
    figures[who].build(&built);
    solids_shade(&built);
    return mesh_upload(into, &built.vertices);
}
