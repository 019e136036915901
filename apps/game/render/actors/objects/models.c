#include "render/actors/objects/models.h"

#define WHITE (0xfffdf5U | GLOSSY)
#define SLATE (0x3c4366U | GLOSSY)
#define GOLD (0xffc933U | METAL)
#define STEEL (0xdce6f5U | METAL)
#define ENAMEL (TINT | GLOSSY)
#define LAMP (TINT | GLOWING)

static void build_gem(solids *self) {
    self->sides = 8;
    SOLIDS_LATHE(self, {0, -1.15F, TINT | METAL}, {1, 0.2F, 0xffffff | METAL},
                 {1, 0.27F, TINT | METAL}, {0.6F, 0.75F, 0xd8f8ff | METAL}, {0, 0.78F, 0});
}

static void build_star(solids *self) {
    outline edge = outline_star(5, 0.52F);
    solids_plate(self, &edge, 0, 0.36F, GOLD);
}

static void build_ribbon(solids *self) {
    solids_sheet(self, (vec2s){{0, -0.34F}}, (vec2s){{0.5F, 0.34F}}, WHITE);
    solids_sheet(self, (vec2s){{0.5F, -0.34F}}, (vec2s){{1, 0.34F}}, ENAMEL);
    solids_sheet(self, (vec2s){{0, 0.34F}}, (vec2s){{1, 0.5F}}, 0xffd21f);
    solids_sheet(self, (vec2s){{0, -0.5F}}, (vec2s){{1, -0.34F}}, 0xffd21f);
}

/* The board in a goal that waits for coins, with a padlock over it. */
static void build_lock(solids *self) {
    solids_box(self, xyz(0, 0, 0), xyz(1.56F, 0.66F, 0.08F), 0.04F, WHITE);
    solids_box(self, xyz(0, 0, 0), xyz(1.46F, 0.56F, 0.11F), 0.04F, 0x272c4d);
    SOLIDS_TUBE(self, {-1.05F, 0, 0, 0.025F, STEEL}, {1.05F, 0, 0, 0.025F, 0});
    solids_box(self, xyz(0, 0.46F, 0), xyz(0.42F, 0.32F, 0.18F), 0.06F, GOLD);
    self->placement = facing_at(0, 0.64F, 0);
    solids_torus(self, 0.125F, 0.038F, STEEL, 0);
    self->placement = facing_at(0, 0.47F, 0);
    SOLIDS_LATHE(self, {0, -0.1F, SLATE}, {0.055F, -0.1F, 0}, {0.055F, 0.1F, 0}, {0, 0.1F, 0});
}

static void build_stroke(solids *self) {
    self->sides = 6;
    SOLIDS_TUBE(self, {-0.5F, 0, 0, 0.17F, LAMP}, {0.5F, 0, 0, 0.17F, 0});
}

static void build_bumper(solids *self) {
    SOLIDS_LATHE(self, {1, 0, SLATE}, {1, 0.08F, 0}, {0.88F, 0.15F, GOLD}, {0.74F, 0.19F, WHITE},
                 {0.7F, 0.3F, 0}, {0.7F, 0.72F, GOLD}, {0.9F, 0.79F, ENAMEL}, {1, 0.84F, 0},
                 {1, 0.91F, 0}, {0.93F, 0.97F, 0}, {0.76F, 0.995F, WHITE}, {0, 0.995F, 0});
    outline edge = outline_star(5, 0.5F);
    self->placement = glms_scale_uni(glms_rotate_x(placed_at(0, 0.99F, 0), -GLM_PI_2f), 0.64F);
    solids_plate(self, &edge, 0, 0.08F, ENAMEL);
}

static void build_bumper_ring(solids *self) {
    self->placement = glms_scale(placed_at(0, 0.47F, 0), xyz(1, 0.62F, 1));
    solids_torus(self, 0.78F, 0.22F, ENAMEL, 0);
}

static void build_mine(solids *self) {
    solids_ball(self, xyz(0, 0, 0), 0.8F, 0x343a58 | GLOSSY);
    solids_torus(self, 0.77F, 0.085F, 0xffd21f | GLOSSY, 0x22253a | GLOSSY);
    for (int spike = 0; spike < 12; spike++) {
        float angle = (float)spike / 10 * FULL_TURN;
        float side = spike % 2 ? 1 : -1;
        vec3s way = spike < 10 ? xyz(sinf(angle), 0.62F * side, cosf(angle)) : xyz(0, side, 0);
        self->placement = pointing(xyz(0, 0, 0), way);
        SOLIDS_LATHE(self, {0.19F, 0.75F, ENAMEL}, {0.06F, 1.04F, LAMP}, {0, 1.15F, 0});
    }
}

static void build_switch(solids *self) {
    SOLIDS_LATHE(self, {1, 0, SLATE}, {0.97F, 0.04F, GOLD}, {0.88F, 0.06F, 0}, {0.82F, 0.04F, LAMP},
                 {0.7F, 0.02F, 0});
}

static void build_button(solids *self) {
    SOLIDS_LATHE(self, {0.72F, 0, ENAMEL}, {0.72F, 0.1F, 0}, {0.66F, 0.135F, 0},
                 {0.46F, 0.15F, WHITE}, {0.32F, 0.155F, ENAMEL}, {0, 0.16F, 0});
}

static void build_wormhole(solids *self) {
    for (int corner = 0; corner < 4; corner++) {
        self->placement = glms_rotate_z(placed_at(0, 1, 0), (float)corner * GLM_PI_2f);
        solids_box(self, xyz(1.11F, 0, 0), xyz(0.15F, 2.2F, 0.2F), 0.045F, SLATE);
        SOLIDS_TUBE(self, {1.03F, -1.03F, 0, 0.045F, LAMP}, {1.03F, 1.03F, 0, 0.045F, 0});
        solids_box(self, xyz(1.12F, 0, 0), xyz(0.2F, 0.5F, 0.25F), 0.045F, ENAMEL);
        self->placement = glms_mat4_mul(self->placement, facing_at(1.1F, 1.1F, 0));
        SOLIDS_LATHE(self, {0, -0.19F, LAMP}, {0.11F, -0.15F, WHITE}, {0.2F, -0.1F, 0},
                     {0.2F, 0.1F, 0}, {0.11F, 0.15F, LAMP}, {0, 0.19F, 0});
    }
}

static void build_boost(solids *self) {
    outline edge = outline_bolt();
    solids_plate(self, &edge, 0.14F, 0.2F, 0xffe23d | GLOWING);
}

static void add_arrow(solids *self, float length, float radius, uint32_t paint) {
    float shaft = radius * 0.45F;
    float neck = length * 0.45F;
    SOLIDS_LATHE(self, {0, 0, paint}, {shaft, 0, 0}, {shaft, neck, 0}, {radius, neck, 0},
                 {0, length, 0});
}

static void add_arrows(solids *self, float start, float way) {
    for (int index = 0; index < 4; index++) {
        float angle = ((float)index + 0.5F) * GLM_PI_2f;
        vec3s outward = xyz(cosf(angle), sinf(angle), 0);
        self->placement = pointing(glms_vec3_scale(outward, start), glms_vec3_scale(outward, way));
        add_arrow(self, 0.72F, 0.33F, WHITE);
    }
}

static void build_grow(solids *self) {
    solids_ball(self, xyz(0, 0, 0), 0.4F, 0xffe23d | GLOSSY);
    add_arrows(self, 0.36F, 1);
}

static void build_shrink(solids *self) {
    solids_ball(self, xyz(0, 0, 0), 0.17F, 0xffe23d | GLOSSY);
    add_arrows(self, 0.98F, -1);
}

static void build_arrow(solids *self) {
    self->placement = placed_at(0, -0.5F, 0);
    add_arrow(self, 1, 0.38F, ENAMEL);
}

static void build_coil(solids *self) {
    rib ribs[25];
    for (size_t index = 0; index < TR_COUNT_OF(ribs); index++) {
        float angle = (float)index / 6 * FULL_TURN;
        ribs[index] =
            (rib){0.85F * sinf(angle), (float)index / 12, 0.85F * cosf(angle), 0.12F, STEEL};
    }
    self->placement = glms_scale_make(xyz(1, 0.5F, 1));
    solids_tube(self, ribs, TR_COUNT_OF(ribs));
}

static void build_pad(solids *self) {
    SOLIDS_LATHE(self, {0, -0.2F, SLATE}, {1, -0.2F, ENAMEL}, {1.08F, -0.1F, 0}, {1, 0, 0},
                 {0.62F, 0, WHITE}, {0.34F, 0, ENAMEL}, {0, 0, 0});
}

static void build_hub(solids *self) {
    SOLIDS_LATHE(self, {0, 0, 0xf0483f | GLOSSY}, {1, 0, 0}, {1, 0.25F, 0}, {0.92F, 0.37F, 0},
                 {0.75F, 0.42F, WHITE}, {0, 0.42F, 0});
    self->sides = 6;
    SOLIDS_LATHE(self, {0.48F, 0.42F, GOLD}, {0.48F, 0.64F, 0}, {0.36F, 0.72F, 0}, {0, 0.72F, 0});
}

void model_build(model which, const world_dress *dress, solids *into) {
    static void (*const builders[MODEL_COUNT])(solids *) = {[MODEL_GEM] = build_gem,
                                                            [MODEL_STAR] = build_star,
                                                            [MODEL_RIBBON] = build_ribbon,
                                                            [MODEL_LOCK] = build_lock,
                                                            [MODEL_STROKE] = build_stroke,
                                                            [MODEL_BUMPER] = build_bumper,
                                                            [MODEL_BUMPER_RING] = build_bumper_ring,
                                                            [MODEL_MINE] = build_mine,
                                                            [MODEL_SWITCH] = build_switch,
                                                            [MODEL_BUTTON] = build_button,
                                                            [MODEL_WORMHOLE] = build_wormhole,
                                                            [MODEL_BOOST] = build_boost,
                                                            [MODEL_GROW] = build_grow,
                                                            [MODEL_SHRINK] = build_shrink,
                                                            [MODEL_ARROW] = build_arrow,
                                                            [MODEL_COIL] = build_coil,
                                                            [MODEL_PAD] = build_pad,
                                                            [MODEL_HUB] = build_hub};
    if (which < DRESSED_MODELS) {
        model_build_dressed(which, dress, into);
    } else {
        builders[which](into);
    }
}

void model_build_square(solids *into) {
    solids_sheet(into, (vec2s){{-1, -1}}, (vec2s){{1, 1}}, TINT);
}

void model_build_globe(solids *into) {
    into->sides = 14;
    solids_ball(into, xyz(0, 0, 0), 1.055F, TINT);
}
