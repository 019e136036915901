/* Bumble: round and striped, with goggles and wings that are too small. */
#include "render/actors/figures/parts.h"

static void add_bee_side(solids *self, int side, blob head) {
    float x = sign_of(side);
    start_part(self, JOINT_HEAD);
    solids_patch(self, head, (vec4s){{0.8F * x, -0.32F, 0.19F, 0.14F}}, BLUSH);
    self->placement = glms_rotate_x(blob_frame(head, 0.42F * x, 0.66F), GLM_PI_2f);
    SOLIDS_LATHE(self, {0.115F, -0.04F, 0xe8453c | GLOSSY}, {0.115F, 0.07F, 0},
                 {0.082F, 0.07F, 0x9fe8ff | GLOSSY}, {0.05F, 0.09F, 0}, {0, 0.096F, 0});
    start_part(self, JOINT_EAR + side);
    SOLIDS_TUBE(self, {0.1F * x, 0.5F, 0.02F, 0.022F, INK}, {0.14F * x, 0.65F, 0, 0.02F, 0},
                {0.26F * x, 0.71F, 0.03F, 0.018F, 0});
    solids_ball(self, xyz(0.28F * x, 0.71F, 0.03F), 0.062F, 0xffd21f);
    self->joint = JOINT_WING + side;
    for (int wing = 0; wing < 2; wing++) {
        mat4s root = glms_rotate_y(placed_at(0.05F * x, -0.12F, -0.31F), 0.3F * x);
        self->placement = glms_scale(glms_rotate_z(root, (wing ? -1.8F : -1.0F) * x),
                                     glms_vec3_broadcast(wing ? 0.72F : 1));
        solids_blob(self, (blob){xyz(0, 0.29F, 0.02F * (float)wing), xyz(0.15F, 0.29F, 0.025F)},
                    0xdff6ff | GLOSSY);
    }
}

void build_bee(solids *self) {
    const uint32_t honey = 0xffcb1f;
    const uint32_t brown = 0x452a30;
    const blob head = {xyz(0, 0.21F, 0.08F), xyz(0.37F, 0.33F, 0.34F)};
    start_part(self, JOINT_BODY);
    self->placement = pointing(xyz(0, -0.4F, -0.08F), xyz(0, 0.75F, 0.66F));
    SOLIDS_LATHE(self, {0, -0.56F, CREAM | GLOSSY}, {0.07F, -0.415F, brown},
                 {0.18F, -0.375F, honey}, {0.25F, -0.315F, 0}, {0.305F, -0.24F, brown},
                 {0.355F, -0.11F, honey}, {0.37F, 0.03F, brown}, {0.34F, 0.16F, honey},
                 {0.26F, 0.28F, 0}, {0.14F, 0.36F, 0}, {0, 0.38F, 0});
    start_part(self, JOINT_BODY);
    for (int tuft = 0; tuft < 9; tuft++) {
        float angle = (float)tuft / 9 * FULL_TURN;
        solids_ball(
            self,
            xyz(0.21F * sinf(angle), -0.11F - 0.04F * cosf(angle), 0.05F + 0.2F * cosf(angle)),
            0.105F, CREAM);
    }
    start_part(self, JOINT_HEAD);
    solids_blob(self, head, honey);
    self->placement =
        glms_scale(glms_rotate_x(placed_at(0, 0.34F, 0.06F), -0.2F), xyz(1, 1.5F, 0.93F));
    solids_torus(self, 0.335F, 0.03F, 0xe8453c, 0);
    add_bee_side(self, 0, head);
    add_bee_side(self, 1, head);
    add_limbs(self, 0.045F, brown, CREAM, brown);
    add_face(
        self,
        &(face){
            head, 0.44F, 0, {{0.062F, 0.088F}}, INK, 0x8a4a2a, blob_frame(head, 0, -0.36F), 0.07F});
}
