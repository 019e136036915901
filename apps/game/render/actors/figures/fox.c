/* Maple: tall ears, a scarf and a great tail. */
#include "render/actors/figures/parts.h"

static void add_fox_ear(solids *self, int side, uint32_t fur, uint32_t dark) {
    float x = sign_of(side);
    self->joint = JOINT_EAR + side;
    mat4s root = glms_rotate_z(placed_at(0.22F * x, 0.36F, -0.02F), -0.4F * x);
    self->placement = glms_scale(root, xyz(1, 1, 0.55F));
    SOLIDS_TUBE(self, {0, 0, 0, 0.15F, fur}, {0, 0.16F, 0, 0.165F, 0}, {0, 0.33F, 0, 0.105F, dark},
                {0, 0.48F, 0, 0.02F, 0});
    self->placement = glms_scale(glms_translate_z(root, 0.06F), xyz(1, 1, 0.45F));
    SOLIDS_TUBE(self, {0, 0.08F, 0, 0.09F, CREAM}, {0, 0.2F, 0, 0.095F, 0},
                {0, 0.37F, -0.04F, 0.015F, 0});
}

void build_fox(solids *self) {
    const uint32_t fur = 0xff8424;
    const uint32_t dark = 0x5a2e2a;
    const uint32_t scarf = 0x12c7a0;
    const blob head = {xyz(0, 0.16F, 0.03F), xyz(0.43F, 0.36F, 0.37F)};
    const blob body = {xyz(0, -0.42F, 0), xyz(0.26F, 0.31F, 0.24F)};
    const blob muzzle = {xyz(0, 0.02F, 0.33F), xyz(0.16F, 0.115F, 0.15F)};
    start_part(self, JOINT_BODY);
    solids_blob(self, body, fur);
    solids_patch(self, body, (vec4s){{0, 0, 0.75F, 0.8F}}, CREAM);
    self->placement = placed_at(0, -0.18F, 0);
    solids_torus(self, 0.19F, 0.075F, scarf, 0);
    solids_ball(self, xyz(0, 0, -0.27F), 0.07F, scarf);
    start_part(self, JOINT_HEAD);
    solids_blob(self, head, fur);

    SOLIDS_TUBE(self, {0, 0.44F, 0.06F, 0.09F, fur}, {0, 0.56F, 0.08F, 0.05F, 0},
                {0.05F, 0.63F, 0.14F, 0.01F, 0});
    solids_blob(self, muzzle, CREAM);
    solids_blob(self, (blob){xyz(0, 0.085F, 0.46F), xyz(0.052F, 0.038F, 0.04F)}, INK | GLOSSY);
    for (int side = 0; side < 2; side++) {
        float x = sign_of(side);
        start_part(self, JOINT_HEAD);
        solids_patch(self, head, (vec4s){{0.72F * x, -0.52F, 0.85F, 0.42F}}, CREAM);
        SOLIDS_TUBE(self, {0.3F * x, 0.06F, 0.05F, 0.13F, CREAM},
                    {0.43F * x, 0.03F, 0.03F, 0.085F, 0}, {0.56F * x, 0.07F, 0, 0.012F, 0});
        SOLIDS_TUBE(self, {0.28F * x, -0.02F, 0.05F, 0.1F, CREAM},
                    {0.49F * x, -0.08F, 0.02F, 0.012F, 0});

        add_fox_ear(self, side, fur, dark);
        self->joint = JOINT_WING + side;
        self->placement = glms_scale(placed_at(0, -0.18F, -0.28F), xyz(1, 1, 0.4F));
        SOLIDS_TUBE(self, {0, 0, 0, 0.03F, scarf}, {0.14F * x, -0.07F, -0.08F, 0.07F, 0},
                    {0.27F * x, -0.12F, -0.1F, 0.012F, 0});
    }
    start_part(self, JOINT_TAIL);
    SOLIDS_TUBE(self, {0, -0.57F, -0.17F, 0.06F, fur}, {0.06F, -0.58F, -0.38F, 0.14F, 0},
                {0.2F, -0.44F, -0.53F, 0.195F, 0}, {0.29F, -0.27F, -0.57F, 0.16F, CREAM},
                {0.33F, -0.13F, -0.58F, 0.09F, 0}, {0.4F, 0, -0.62F, 0.01F, 0});
    add_limbs(self, 0.065F, fur, dark, dark);
    add_face(self, &(face){head,
                           0.48F,
                           0.12F,
                           {{0.066F, 0.092F}},
                           INK,
                           0x9a5a20,
                           blob_frame(muzzle, 0, -0.3F),
                           0.07F});
}
