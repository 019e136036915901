/* Mochi: a wide head with six gills, and a swimming ring. */
#include "render/actors/figures/parts.h"

static void add_gills(solids *self, int side) {
    const uint32_t coral = 0xff3d7f;
    float x = sign_of(side);
    self->joint = JOINT_EAR + side;
    for (int gill = 0; gill < 3; gill++) {
        float angle = -0.12F + 0.52F * (float)gill;
        vec3s root = xyz(0.43F * cosf(angle) * x, 0.13F + 0.3F * sinf(angle), -0.04F);
        self->placement = glms_scale(
            glms_rotate_z(glms_translate_make(root), (angle - GLM_PI_2f) * x), xyz(1, 1, 0.6F));
        SOLIDS_TUBE(self, {0, 0, 0, 0.045F, 0xffa9c6 | FADED}, {0, 0.13F, 0, 0.068F, coral},
                    {-0.02F * x, 0.26F, 0, 0.085F, 0}, {-0.06F * x, 0.37F, 0, 0.04F, 0});
        for (int frond = 0; self->detail == DETAIL_FINE && frond < 4; frond++) {
            float height = frond < 2 ? 0.13F : 0.22F;
            SOLIDS_TUBE(self, {0, height, 0, 0.04F, coral},
                        {0.095F * sign_of(frond % 2) - 0.015F * x, height + 0.06F, 0, 0.03F, 0});
        }
    }
}

void build_axolotl(solids *self) {
    const uint32_t skin = 0xffb7d0;
    const uint32_t spot = 0xff7fae;
    const blob head = {xyz(0, 0.14F, 0.03F), xyz(0.49F, 0.35F, 0.38F)};
    const blob body = {xyz(0, -0.42F, 0), xyz(0.26F, 0.32F, 0.24F)};
    start_part(self, JOINT_BODY);
    solids_blob(self, body, skin);
    solids_patch(self, body, (vec4s){{0, 0.1F, 0.7F, 0.75F}}, 0xfff0f2);
    self->placement = glms_rotate_y(glms_rotate_x(placed_at(0, -0.53F, 0), 0.12F), GLM_PIf / 8);
    solids_torus(self, 0.27F, 0.095F, 0xffd21f | GLOSSY, 0xffffff | GLOSSY);
    start_part(self, JOINT_HEAD);
    solids_blob(self, head, skin);
    solids_patch(self, head, (vec4s){{GLM_PIf, 0.55F, 0.2F, 0.2F}}, spot);
    for (int side = 0; side < 2; side++) {
        float x = sign_of(side);
        start_part(self, JOINT_HEAD);
        solids_patch(self, head, (vec4s){{0.82F * x, -0.26F, 0.17F, 0.13F}}, spot);
        solids_patch(self, head, (vec4s){{GLM_PIf + 0.42F * x, 0.28F, 0.12F, 0.14F}}, spot);
        add_gills(self, side);
    }
    self->joint = JOINT_TAIL;
    self->placement = glms_rotate_z(glms_rotate_y(placed_at(0, -0.62F, -0.15F), -0.6F), -0.55F);
    SOLIDS_TUBE(self, {0, 0, 0, 0.11F, skin}, {0, -0.04F, -0.24F, 0.09F, 0},
                {0, 0.08F, -0.43F, 0.06F, 0}, {0, 0.27F, -0.52F, 0.02F, 0});
    self->placement = glms_scale(self->placement, xyz(0.25F, 1, 1));
    SOLIDS_TUBE(self, {0, -0.02F, -0.15F, 0.1F, spot}, {0, 0.02F, -0.35F, 0.16F, 0},
                {0, 0.2F, -0.5F, 0.13F, 0}, {0, 0.4F, -0.54F, 0.02F, 0});
    add_limbs(self, 0.062F, skin, skin, skin);
    add_face(self, &(face){head,
                           0.55F,
                           0.04F,
                           {{0.072F, 0.082F}},
                           INK,
                           0x6a4a9a,
                           blob_frame(head, 0, -0.2F),
                           0.12F});
}
