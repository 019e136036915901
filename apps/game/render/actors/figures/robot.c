/* Sprocket: a screen for a face, an antenna, and a key that turns on the back. */
#include "render/actors/figures/parts.h"

static void add_key(solids *self) {
    const uint32_t brass = 0xffc93a | METAL;
    start_part(self, JOINT_KEY);
    SOLIDS_TUBE(self, {0, -0.4F, -0.2F, 0.045F, brass}, {0, -0.4F, -0.46F, 0.045F, 0});
    solids_ball(self, xyz(0, -0.4F, -0.46F), 0.07F, brass);
    for (int side = 0; side < 2; side++) {
        self->placement = facing_at(0.16F * sign_of(side), -0.4F, -0.47F);
        solids_torus(self, 0.095F, 0.042F, brass, 0);
    }
}

void build_robot(solids *self) {
    const uint32_t shell = 0xf2f7ff | GLOSSY;
    const uint32_t enamel = 0x2b9dff | GLOSSY;
    const uint32_t steel = 0x66708c | GLOSSY;
    const blob screen = {xyz(0, 0.17F, 0.325F), xyz(0.34F, 0.24F, 0.01F)};
    start_part(self, JOINT_BODY);
    solids_box(self, xyz(0, -0.42F, 0), xyz(0.5F, 0.48F, 0.42F), 0.12F, enamel);
    solids_box(self, xyz(0, -0.41F, 0.19F), xyz(0.28F, 0.24F, 0.08F), 0.035F, shell);
    solids_ball(self, xyz(0, -0.41F, 0.21F), 0.06F, 0xff4a3d | GLOWING);
    SOLIDS_TUBE(self, {0, -0.22F, 0, 0.1F, steel}, {0, -0.08F, 0, 0.1F, 0});
    start_part(self, JOINT_HEAD);
    solids_box(self, xyz(0, 0.17F, 0), xyz(0.8F, 0.6F, 0.6F), 0.17F, shell);
    self->placement = glms_scale(placed_at(0, 0.17F, 0.27F), xyz(1, 1, 0.4F));
    solids_box(self, xyz(0, 0, 0), xyz(0.62F, 0.42F, 0.27F), 0.12F, 0x1a2244 | GLOSSY);
    self->placement = glms_scale(placed_at(0, 0.17F, -0.28F), xyz(1, 1, 0.4F));
    solids_box(self, xyz(0, 0, 0), xyz(0.5F, 0.3F, 0.2F), 0.09F, enamel);
    for (int lamp = 0; lamp < 3; lamp++) {
        static const uint32_t lamps[] = {0xff5a4d, 0xffd83d, 0x5dff8a};
        solids_ball(self, xyz(0.13F * (float)(lamp - 1), 0, -0.1F), 0.045F, lamps[lamp] | GLOWING);
    }
    for (int side = 0; side < 2; side++) {
        self->placement = pointing(xyz(0.39F * sign_of(side), 0.17F, 0), xyz(sign_of(side), 0, 0));
        SOLIDS_LATHE(self, {0.15F, 0, enamel}, {0.15F, 0.06F, 0}, {0.11F, 0.09F, 0xffc93a | METAL},
                     {0.07F, 0.125F, 0}, {0, 0.135F, 0});
    }
    start_part(self, JOINT_EAR);
    solids_ball(self, xyz(0, 0.45F, 0), 0.085F, enamel);
    SOLIDS_TUBE(self, {0, 0.48F, 0, 0.022F, steel}, {0, 0.72F, 0, 0.018F, 0});
    solids_ball(self, xyz(0, 0.76F, 0), 0.078F, 0xffd83d | GLOWING);
    add_key(self);
    add_limbs(self, 0.045F, steel, shell, 0xff5a3d | GLOSSY);
    add_face(self, &(face){screen,
                           0.44F,
                           0.18F,
                           {{0.058F, 0.088F}},
                           0x5df6ff | GLOWING,
                           0,
                           blob_frame(screen, 0, -0.46F),
                           0.075F});
}
