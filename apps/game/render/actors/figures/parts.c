#include "render/actors/figures/parts.h"

static void add_eye(solids *self, const face *look, float sign) {
    float wide = look->eye.x;
    float tall = look->eye.y;
    self->placement = blob_frame(look->host, look->yaw * sign, look->pitch);
    self->joint = JOINT_OPEN_EYES;
    solids_blob(self, (blob){xyz(0, 0, 0), xyz(wide, tall, 0.026F)}, look->paint);
    if (look->iris && self->detail == DETAIL_FINE) {
        solids_blob(self,
                    (blob){xyz(0, -0.42F * tall, 0.016F), xyz(0.6F * wide, 0.38F * tall, 0.014F)},
                    look->iris | GLOWING);
    }
    if (look->iris && self->detail != DETAIL_FAR) {
        solids_blob(self,
                    (blob){xyz(0.25F * wide, 0.38F * tall, 0.022F),
                           xyz(0.42F * wide, 0.42F * wide, 0.012F)},
                    0xffffff | GLOWING);
    }
    self->joint = JOINT_HAPPY_EYES;
    SOLIDS_TUBE(self, {-1.1F * wide, -0.03F, 0.005F, 0.02F, look->paint},
                {0, 0.045F, 0.015F, 0.026F, 0}, {1.1F * wide, -0.03F, 0.005F, 0.02F, 0});
    self->joint = JOINT_SHUT_EYES;
    for (int stroke = 0; stroke < 2; stroke++) {
        SOLIDS_TUBE(self, {-wide * sign, 0, 0.012F, 0.022F, look->paint},
                    {wide * sign, 0.06F * sign_of(stroke), 0.005F, 0.018F, 0});
    }
}

void add_face(solids *self, const face *look) {
    add_eye(self, look, 1);
    add_eye(self, look, -1);
    if (self->detail == DETAIL_FAR) {
        return;
    }
    float wide = look->smile;
    self->placement = look->mouth;
    self->joint = JOINT_SMILE;
    SOLIDS_TUBE(self, {-wide, 0.025F, -0.004F, 0.012F, look->paint},
                {-0.5F * wide, -0.008F, 0.008F, 0.014F, 0},
                {0.5F * wide, -0.008F, 0.008F, 0.014F, 0}, {wide, 0.025F, -0.004F, 0.012F, 0});
    self->joint = JOINT_OPEN_MOUTH;
    solids_blob(self, (blob){xyz(0, -0.01F, 0), xyz(0.85F * wide, 0.065F, 0.028F)},
                look->iris ? 0x7a1730 : look->paint);
    if (look->iris) {
        solids_blob(self, (blob){xyz(0, -0.038F, 0.014F), xyz(0.55F * wide, 0.032F, 0.018F)},
                    0xff7088);
    }
}

void add_limbs(solids *self, float thickness, uint32_t limb, uint32_t hand, uint32_t foot) {
    for (int side = 0; side < 2; side++) {
        float x = sign_of(side);
        start_part(self, JOINT_ARM + side);
        SOLIDS_TUBE(self, {shoulder.x * x, shoulder.y, 0, thickness, limb},
                    {0.37F * x, -0.44F, 0.02F, thickness, 0});
        solids_ball(self, xyz(0.39F * x, -0.47F, 0.02F), 0.092F, hand);
        start_part(self, JOINT_LEG + side);
        SOLIDS_TUBE(self, {hip.x * x, hip.y, 0, 1.3F * thickness, limb},
                    {0.15F * x, -0.8F, 0, thickness, 0});
        solids_blob(self, (blob){xyz(0.15F * x, -0.85F, 0.04F), xyz(0.11F, 0.085F, 0.15F)}, foot);
    }
}
