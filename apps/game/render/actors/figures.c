#include "render/actors/figures.h"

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

static void reset(solids *self, int which) {
    self->joint = which;
    self->placement = glms_mat4_identity();
}

static float sign_of(int side) {
    return side ? -1 : 1;
}

static void add_eye(solids *self, const face *look, float sign) {
    float wide = look->eye.x;
    float tall = look->eye.y;
    self->placement = blob_frame(look->host, look->yaw * sign, look->pitch);
    self->joint = JOINT_OPEN_EYES;
    solids_blob(self, (blob){xyz(0, 0, 0), xyz(wide, tall, 0.04F)}, look->paint);
    if (look->iris && self->detail != DETAIL_FAR) {
        solids_blob(self,
                    (blob){xyz(0, -0.42F * tall, 0.02F), xyz(0.62F * wide, 0.4F * tall, 0.02F)},
                    look->iris | GLOWING);
        solids_blob(
            self,
            (blob){xyz(0.25F * wide, 0.4F * tall, 0.03F), xyz(0.4F * wide, 0.4F * wide, 0.016F)},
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

static void add_face(solids *self, const face *look) {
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

static void add_limbs(solids *self, float thickness, uint32_t limb, uint32_t hand, uint32_t foot) {
    for (int side = 0; side < 2; side++) {
        float x = sign_of(side);
        reset(self, JOINT_ARM + side);
        SOLIDS_TUBE(self, {shoulder.x * x, shoulder.y, 0, thickness, limb},
                    {0.37F * x, -0.44F, 0.02F, thickness, 0});
        solids_ball(self, xyz(0.39F * x, -0.47F, 0.02F), 0.092F, hand);
        reset(self, JOINT_LEG + side);
        SOLIDS_TUBE(self, {hip.x * x, hip.y, 0, 1.3F * thickness, limb},
                    {0.15F * x, -0.8F, 0, thickness, 0});
        solids_blob(self, (blob){xyz(0.15F * x, -0.85F, 0.04F), xyz(0.11F, 0.085F, 0.15F)}, foot);
    }
}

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

static void build_fox(solids *self) {
    const uint32_t fur = 0xff8424;
    const uint32_t dark = 0x5a2e2a;
    const uint32_t scarf = 0x12c7a0;
    const blob head = {xyz(0, 0.16F, 0.03F), xyz(0.43F, 0.36F, 0.37F)};
    const blob body = {xyz(0, -0.42F, 0), xyz(0.26F, 0.31F, 0.24F)};
    const blob muzzle = {xyz(0, 0.02F, 0.33F), xyz(0.16F, 0.115F, 0.15F)};
    reset(self, JOINT_BODY);
    solids_blob(self, body, fur);
    solids_patch(self, body, (vec4s){{0, 0, 0.75F, 0.8F}}, CREAM);
    self->placement = placed_at(0, -0.18F, 0);
    solids_torus(self, 0.19F, 0.075F, scarf, 0);
    solids_ball(self, xyz(0, 0, -0.27F), 0.07F, scarf);
    reset(self, JOINT_HEAD);
    solids_blob(self, head, fur);
    solids_blob(self, muzzle, CREAM);
    solids_blob(self, (blob){xyz(0, 0.085F, 0.46F), xyz(0.052F, 0.038F, 0.04F)}, INK | GLOSSY);
    for (int side = 0; side < 2; side++) {
        float x = sign_of(side);
        reset(self, JOINT_HEAD);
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
    reset(self, JOINT_TAIL);
    SOLIDS_TUBE(self, {0, -0.57F, -0.17F, 0.06F, fur}, {0.06F, -0.58F, -0.38F, 0.14F, 0},
                {0.2F, -0.44F, -0.53F, 0.195F, 0}, {0.29F, -0.27F, -0.57F, 0.16F, CREAM},
                {0.33F, -0.13F, -0.58F, 0.09F, 0}, {0.4F, 0, -0.62F, 0.01F, 0});
    add_limbs(self, 0.065F, fur, dark, dark);
    add_face(self, &(face){head,
                           0.48F,
                           0.12F,
                           {{0.066F, 0.098F}},
                           INK | GLOSSY,
                           0x9a5a20,
                           blob_frame(muzzle, 0, -0.3F),
                           0.07F});
}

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

static void build_axolotl(solids *self) {
    const uint32_t skin = 0xffb7d0;
    const uint32_t spot = 0xff7fae;
    const blob head = {xyz(0, 0.14F, 0.03F), xyz(0.49F, 0.35F, 0.38F)};
    const blob body = {xyz(0, -0.42F, 0), xyz(0.26F, 0.32F, 0.24F)};
    reset(self, JOINT_BODY);
    solids_blob(self, body, skin);
    solids_patch(self, body, (vec4s){{0, 0.1F, 0.7F, 0.75F}}, 0xfff0f2);
    self->placement = glms_rotate_y(glms_rotate_x(placed_at(0, -0.53F, 0), 0.12F), GLM_PIf / 8);
    solids_torus(self, 0.27F, 0.095F, 0xffd21f | GLOSSY, 0xffffff | GLOSSY);
    reset(self, JOINT_HEAD);
    solids_blob(self, head, skin);
    solids_patch(self, head, (vec4s){{GLM_PIf, 0.55F, 0.2F, 0.2F}}, spot);
    for (int side = 0; side < 2; side++) {
        float x = sign_of(side);
        reset(self, JOINT_HEAD);
        solids_patch(self, head, (vec4s){{0.82F * x, -0.26F, 0.17F, 0.13F}}, spot);
        solids_patch(self, head, (vec4s){{GLM_PIf + 0.42F * x, 0.28F, 0.12F, 0.14F}}, spot);
        add_gills(self, side);
    }
    self->joint = JOINT_TAIL;
    self->placement = glms_rotate_y(placed_at(0, -0.62F, -0.15F), -0.45F);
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
                           INK | GLOSSY,
                           0x6a4a9a,
                           blob_frame(head, 0, -0.2F),
                           0.12F});
}

static void add_key(solids *self) {
    const uint32_t brass = 0xffc93a | METAL;
    reset(self, JOINT_KEY);
    SOLIDS_TUBE(self, {0, -0.4F, -0.2F, 0.045F, brass}, {0, -0.4F, -0.46F, 0.045F, 0});
    solids_ball(self, xyz(0, -0.4F, -0.46F), 0.07F, brass);
    for (int side = 0; side < 2; side++) {
        self->placement = facing_at(0.16F * sign_of(side), -0.4F, -0.47F);
        solids_torus(self, 0.095F, 0.042F, brass, 0);
    }
}

static void build_robot(solids *self) {
    const uint32_t shell = 0xf2f7ff | GLOSSY;
    const uint32_t enamel = 0x2b9dff | GLOSSY;
    const uint32_t steel = 0x66708c | GLOSSY;
    const blob screen = {xyz(0, 0.17F, 0.325F), xyz(0.34F, 0.24F, 0.01F)};
    reset(self, JOINT_BODY);
    solids_box(self, xyz(0, -0.42F, 0), xyz(0.5F, 0.48F, 0.42F), 0.12F, enamel);
    solids_box(self, xyz(0, -0.41F, 0.19F), xyz(0.28F, 0.24F, 0.08F), 0.035F, shell);
    solids_ball(self, xyz(0, -0.41F, 0.21F), 0.06F, 0xff4a3d | GLOWING);
    SOLIDS_TUBE(self, {0, -0.22F, 0, 0.1F, steel}, {0, -0.08F, 0, 0.1F, 0});
    reset(self, JOINT_HEAD);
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
    reset(self, JOINT_EAR);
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

static void add_bee_side(solids *self, int side, blob head) {
    float x = sign_of(side);
    reset(self, JOINT_HEAD);
    solids_patch(self, head, (vec4s){{0.8F * x, -0.32F, 0.19F, 0.14F}}, BLUSH);
    self->placement = glms_rotate_x(blob_frame(head, 0.42F * x, 0.66F), GLM_PI_2f);
    SOLIDS_LATHE(self, {0.115F, -0.02F, 0xe8453c | GLOSSY}, {0.115F, 0.07F, 0},
                 {0.082F, 0.07F, 0x9fe8ff | GLOSSY}, {0.05F, 0.09F, 0}, {0, 0.096F, 0});
    reset(self, JOINT_EAR + side);
    SOLIDS_TUBE(self, {0.1F * x, 0.5F, 0.02F, 0.022F, INK}, {0.15F * x, 0.68F, 0, 0.02F, 0},
                {0.28F * x, 0.77F, 0.03F, 0.018F, 0});
    solids_ball(self, xyz(0.3F * x, 0.77F, 0.03F), 0.062F, 0xffd21f);
    self->joint = JOINT_WING + side;
    for (int wing = 0; wing < 2; wing++) {
        mat4s root = glms_rotate_y(placed_at(0.05F * x, -0.12F, -0.31F), 0.3F * x);
        self->placement = glms_scale(glms_rotate_z(root, (wing ? -1.8F : -1.0F) * x),
                                     glms_vec3_broadcast(wing ? 0.72F : 1));
        solids_blob(self, (blob){xyz(0, 0.29F, 0.02F * (float)wing), xyz(0.15F, 0.29F, 0.025F)},
                    0xdff6ff | GLOSSY);
    }
}

static void build_bee(solids *self) {
    const uint32_t honey = 0xffcb1f;
    const uint32_t brown = 0x452a30;
    const blob head = {xyz(0, 0.21F, 0.08F), xyz(0.37F, 0.33F, 0.34F)};
    reset(self, JOINT_BODY);
    self->placement = pointing(xyz(0, -0.4F, -0.08F), xyz(0, 0.75F, 0.66F));
    SOLIDS_LATHE(self, {0, -0.56F, CREAM | GLOSSY}, {0.07F, -0.415F, brown},
                 {0.18F, -0.375F, honey}, {0.25F, -0.315F, 0}, {0.305F, -0.24F, brown},
                 {0.355F, -0.11F, honey}, {0.37F, 0.03F, brown}, {0.34F, 0.16F, honey},
                 {0.26F, 0.28F, 0}, {0.14F, 0.36F, 0}, {0, 0.38F, 0});
    reset(self, JOINT_BODY);
    for (int tuft = 0; tuft < 9; tuft++) {
        float angle = (float)tuft / 9 * FULL_TURN;
        solids_ball(
            self,
            xyz(0.21F * sinf(angle), -0.11F - 0.04F * cosf(angle), 0.05F + 0.2F * cosf(angle)),
            0.105F, CREAM);
    }
    reset(self, JOINT_HEAD);
    solids_blob(self, head, honey);
    self->placement =
        glms_scale(glms_rotate_x(placed_at(0, 0.3F, 0.05F), -0.4F), xyz(1, 1.7F, 0.94F));
    solids_torus(self, 0.335F, 0.03F, 0xe8453c, 0);
    add_bee_side(self, 0, head);
    add_bee_side(self, 1, head);
    add_limbs(self, 0.045F, brown, CREAM, brown);
    add_face(self, &(face){head,
                           0.44F,
                           0,
                           {{0.062F, 0.088F}},
                           INK | GLOSSY,
                           0x8a4a2a,
                           blob_frame(head, 0, -0.36F),
                           0.07F});
}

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
