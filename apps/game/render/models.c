#include "render/models.h"

#include "render/shape.h"

#define WHITE 0xfffdf5U
#define SLATE 0x39405aU
#define GOLD 0xffcf33U

static mat4s at(float x, float y, float z) {
    return glms_translate_make(xyz(x, y, z));
}

/* Lays what is turned about Y so that it faces along Z. */
static mat4s facing(float x, float y, float z) {
    return pointing(xyz(x, y, z), xyz(0, 0, 1));
}

static void build_ball(shape *self) {
    shape_sphere(self, 1, 48);
}

static void build_disc(shape *self, int sides) {
    shape_at(self, facing(0, 0, 0), TINT);
    SHAPE_LATHE(self, sides, {0, -0.08F}, {0.76F, -0.08F}, {0.84F, -0.18F}, {1, -0.1F}, {1, 0.1F},
                {0.84F, 0.18F}, {0.76F, 0.08F}, {0, 0.08F});
    shape_at(self, at(0, 0, 0), 0xfff6c8);
    shape_star(self, 0.85F, 0.3F);
}

static void build_coin(shape *self) {
    build_disc(self, 16);
}

static void build_medal(shape *self) {
    build_disc(self, 6);
}

static void build_gem(shape *self) {
    SHAPE_LATHE(self, 7, {0, -1}, {1, 0.25F}, {0.6F, 0.75F}, {0, 0.75F});
}

static void build_far_pickup(shape *self) {
    shape_at(self, facing(0, 0, 0), TINT);
    SHAPE_LATHE(self, 6, {0, -0.25F}, {1, 0}, {0, 0.25F});
}

static void build_goal(shape *self) {
    for (int side = -1; side <= 1; side += 2) {
        float x = 1.1F * (float)side;
        for (int stripe = 0; stripe < 5; stripe++) {
            shape_at(self, at(x, 0.2F + 0.4F * (float)stripe, 0), stripe % 2 ? WHITE : TINT);
            shape_box(self, xyz(0, 0, 0), xyz(0.2F, 0.4F, 0.2F));
        }
        shape_at(self, at(x, 2.36F, 0), GOLD);
        shape_sphere(self, 0.17F, 12);
    }
    shape_at(self, at(0, 0, 0), TINT);
    shape_box(self, xyz(0, 2.1F, 0), xyz(2.4F, 0.2F, 0.2F));
    for (int square = 0; square < 20; square++) {
        int row = square / 10;
        shape_at(self, at(0.2F * (float)(square % 10) - 0.9F, 2.3F + 0.2F * (float)row, 0),
                 (square + row) % 2 ? WHITE : SLATE);
        shape_box(self, xyz(0, 0, 0), xyz(0.2F, 0.2F, 0.06F));
    }
}

static void build_star(shape *self) {
    shape_star(self, 1, 0.3F);
}

static void build_opening(shape *self) {
    shape_triangle(self, xyz(-1, 0, 0), xyz(1, 0, 0), xyz(1, 2, 0));
    shape_triangle(self, xyz(1, 2, 0), xyz(-1, 2, 0), xyz(-1, 0, 0));
}

/* The sign over a goal that waits for coins. */
static void build_lock(shape *self) {
    shape_at(self, at(0, 0, 0), GOLD);
    shape_box(self, xyz(0, -0.3F, 0), xyz(1.5F, 1.2F, 0.5F));
    shape_at(self, facing(0, 0.4F, 0), 0xdde3ee);
    shape_torus(self, 0.48F, 0.13F, 16);
    shape_at(self, facing(0, -0.2F, 0), SLATE);
    shape_cylinder(self, 0.18F, -0.27F, 0.27F, 10);
    shape_box(self, xyz(0, 0, 0.22F), xyz(0.14F, 0.54F, 0.4F));
}

static void build_bumper(shape *self) {
    shape_at(self, at(0, 0, 0), SLATE);
    SHAPE_LATHE(self, 20, {0, 0}, {1, 0}, {1, 0.12F}, {0.8F, 0.2F});
    self->colour = WHITE;
    SHAPE_LATHE(self, 20, {0.8F, 0.2F}, {0.8F, 0.8F});
    self->colour = TINT;
    SHAPE_LATHE(self, 20, {0.8F, 0.33F}, {1, 0.41F}, {1, 0.59F}, {0.8F, 0.67F});
    SHAPE_LATHE(self, 20, {0.8F, 0.8F}, {1, 0.83F}, {1, 0.92F}, {0.8F, 0.99F}, {0, 0.99F});
    shape_at(self, glms_rotate_x(at(0, 0.99F, 0), -GLM_PI_2f), GOLD);
    shape_star(self, 0.7F, 0.06F);
}

static void build_mine(shape *self) {
    shape_at(self, at(0, 0, 0), 0x2b2f40);
    shape_sphere(self, 0.84F, 16);
    self->colour = TINT;
    shape_torus(self, 0.82F, 0.07F, 16);
    for (int spike = 0; spike < 10; spike++) {
        float angle = (float)spike / 8 * FULL_TURN;
        float side = spike % 2 ? 1 : -1;
        vec3s way = spike < 8 ? xyz(sinf(angle), 0.6F * side, cosf(angle)) : xyz(0, side, 0);
        shape_at(self, pointing(xyz(0, 0, 0), way), TINT);
        SHAPE_LATHE(self, 8, {0.2F, 0.78F}, {0, 1.2F});
    }
}

static void build_switch(shape *self) {
    shape_at(self, at(0, 0, 0), SLATE);
    SHAPE_LATHE(self, 24, {1, 0}, {0.95F, 0.04F});
    self->colour = WHITE;
    SHAPE_LATHE(self, 24, {0.95F, 0.04F}, {0.78F, 0.04F}, {0.78F, 0});
}

static void build_button(shape *self) {
    SHAPE_LATHE(self, 24, {0.76F, 0}, {0.76F, 0.08F}, {0.68F, 0.1F}, {0.45F, 0.1F});
    SHAPE_LATHE(self, 24, {0.3F, 0.1F}, {0, 0.1F});
    self->colour = WHITE;
    SHAPE_LATHE(self, 24, {0.45F, 0.1F}, {0.3F, 0.1F});
}

static void build_wormhole(shape *self) {
    for (int corner = 0; corner < 4; corner++) {
        mat4s side = glms_rotate_z(at(0, 1, 0), (float)corner * GLM_PI_2f);
        shape_at(self, glms_translate_x(side, 1.06F), SLATE);
        shape_cylinder(self, 0.07F, -1.06F, 1.06F, 8);
        shape_at(self, glms_translate(side, xyz(1.06F, 1.06F, 0)), TINT);
        shape_sphere(self, 0.17F, 12);
    }
}

static void build_boost(shape *self) {
    for (int index = 0; index < 2; index++) {
        shape_at(self, at(0, 0.65F * (float)index - 0.6F, 0), TINT);
        SHAPE_LATHE(self, 10, {0, 0}, {0.55F, 0}, {0, 0.8F});
    }
}

static void build_arrows(shape *self, float start, float way) {
    for (int index = 0; index < 4; index++) {
        float angle = ((float)index + 0.5F) * GLM_PI_2f;
        vec3s outward = xyz(cosf(angle), sinf(angle), 0);
        shape_at(self, pointing(glms_vec3_scale(outward, start), glms_vec3_scale(outward, way)),
                 TINT);
        shape_arrow(self, 0.68F, 0.27F);
    }
}

static void build_grow(shape *self) {
    shape_sphere(self, 0.3F, 10);
    build_arrows(self, 0.25F, 1);
}

static void build_shrink(shape *self) {
    build_arrows(self, 0.86F, -1);
}

static void build_bubble(shape *self) {
    shape_sphere(self, 1, 20);
}

static void build_arrow(shape *self) {
    shape_at(self, at(0, -0.5F, 0), TINT);
    shape_arrow(self, 1, 0.32F);
}

/* Radius 1 and height 1, standing on its origin. */
static void build_coil(shape *self) {
    const int steps = 48;
    for (int step = 0; step < steps; step++) {
        vec3s ends[2];
        for (int end = 0; end < 2; end++) {
            float share = (float)(step + end) / (float)steps;
            ends[end] = xyz(sinf(share * 4 * FULL_TURN), share, cosf(share * 4 * FULL_TURN));
        }
        shape_at(self, pointing(ends[0], glms_vec3_sub(ends[1], ends[0])), 0xdde3ee);
        SHAPE_LATHE(self, 8, {0.06F, -0.02F}, {0.06F, glms_vec3_distance(ends[0], ends[1])});
    }
}

static void build_hub(shape *self) {
    shape_at(self, at(0, 0, 0), 0xe8433f);
    shape_cylinder(self, 1, 0, 0.4F, 16);
    self->colour = WHITE;
    shape_cylinder(self, 0.45F, 0.4F, 0.75F, 6);
}

static void build_spark(shape *self) {
    SHAPE_LATHE(self, 4, {0, -1}, {1, 0}, {0, 1});
}

static const struct {
    void (*build)(shape *self);
    const char *pattern;
    bool shadowless, unlit;
} models[MODEL_COUNT] = {
    /* The ball has a contact shadow instead: two would make its height hard to read. */
    [MODEL_BALL] = {build_ball, "patterns:BALL", .shadowless = true},
    [MODEL_COIN] = {build_coin, .pattern = "patterns:MODEL"},
    [MODEL_MEDAL] = {build_medal, .pattern = "patterns:MODEL"},
    [MODEL_GEM] = {build_gem, .pattern = "patterns:MODEL"},
    [MODEL_FAR_PICKUP] = {build_far_pickup, .pattern = "patterns:MODEL"},
    [MODEL_GOAL] = {build_goal, .pattern = "patterns:MODEL"},
    [MODEL_STAR] = {build_star, .pattern = "patterns:MODEL"},
    [MODEL_TAPE] = {build_opening, "patterns:TAPE", true, true},
    [MODEL_LOCK] = {build_lock, .pattern = "patterns:MODEL"},
    [MODEL_BUMPER] = {build_bumper, .pattern = "patterns:MODEL"},
    [MODEL_MINE] = {build_mine, .pattern = "patterns:MODEL"},
    [MODEL_SWITCH] = {build_switch, "patterns:MODEL", .shadowless = true},
    [MODEL_BUTTON] = {build_button, "patterns:MODEL", .shadowless = true},
    [MODEL_WORMHOLE] = {build_wormhole, .pattern = "patterns:MODEL"},
    [MODEL_PORTAL] = {build_opening, "patterns:PORTAL", true, true},
    [MODEL_BOOST] = {build_boost, .pattern = "patterns:MODEL"},
    [MODEL_GROW] = {build_grow, .pattern = "patterns:MODEL"},
    [MODEL_SHRINK] = {build_shrink, .pattern = "patterns:MODEL"},
    [MODEL_BUBBLE] = {build_bubble, "patterns:BUBBLE", true, true},
    [MODEL_ARROW] = {build_arrow, "patterns:MODEL", .shadowless = true},
    [MODEL_COIL] = {build_coil, .pattern = "patterns:MODEL"},
    [MODEL_HUB] = {build_hub, .pattern = "patterns:MODEL"},
    [MODEL_SPARK] = {build_spark, "patterns:MODEL", true, true},
};

bool model_upload(model which, mesh *target) {
    shape built = {.placement = glms_mat4_identity(), .colour = TINT};
    models[which].build(&built);
    return mesh_upload(target, &built.vertices);
}

style model_style(model which) {
    bool sheet = which == MODEL_TAPE || which == MODEL_PORTAL;
    style look = style_of(models[which].pattern);
    look.base = sheet || which == MODEL_BUBBLE ? TR_BASE_TRANSLUCENT : TR_BASE_OPAQUE;
    look.shading = models[which].unlit ? SHADING_UNLIT : SHADING_LIT;
    look.closed = !sheet;
    return look;
}

bool model_casts_shadow(model which) {
    return !models[which].shadowless;
}
