/* Coins and goals, which take their colours and their motif from the world. */
#include "render/actors/objects/models.h"

#define WHITE (0xfffdf5U | GLOSSY)
#define GOLD (0xffc933U | METAL)
#define ENAMEL (TINT | GLOSSY)
#define POST 1.1F     /* m from the middle */
#define CORNICE 2.36F /* m: the top of the chequered band */

static outline motif_outline(motif which) {
    switch (which) {
    case MOTIF_FLOWER:
        return outline_flower(5, 0.45F);
    case MOTIF_SUN:
        return outline_star(10, 0.66F);
    case MOTIF_SNOWFLAKE:
        return outline_snowflake();
    case MOTIF_GEAR:
        return outline_gear(7, 0.7F);
    case MOTIF_FLAME:
        return outline_flame();
    case MOTIF_BOLT:
        return outline_bolt();
    default:
        return outline_star(5, 0.5F);
    }
}

static uint32_t accent_of(const world_dress *dress) {
    return dress->accent | (dress->glow > 0.5F ? GLOWING : GLOSSY);
}

static void add_motif(solids *self, const world_dress *dress, mat4s place, float size,
                      uint32_t paint) {
    outline edge = motif_outline(dress->motif);
    self->placement = glms_scale_uni(place, size);
    solids_plate(self, &edge, 0.26F, 0.34F, paint);
    self->placement = glms_mat4_identity();
}

static void build_coin(solids *self, const world_dress *dress, bool hexagon) {
    static const int sides[DETAIL_COUNT] = {12, 12, 28};
    self->sides = hexagon ? 6 : sides[self->detail];
    self->placement = facing_at(0, 0, 0);
    if (self->detail == DETAIL_FAR) {
        SOLIDS_LATHE(self, {0, -0.24F, TINT | METAL}, {1, 0, 0}, {0, 0.24F, 0});
        return;
    }
    const uint32_t face = TINTED | METAL | 0xf2dcc0;
    if (self->detail == DETAIL_PLAIN) {
        SOLIDS_LATHE(self, {0, 0.1F, face}, {0.82F, -0.14F, TINT | METAL}, {1, 0, 0},
                     {0.82F, 0.14F, face}, {0, -0.1F, 0});

    } else {
        SOLIDS_LATHE(self, {0, -0.09F, face}, {0.76F, -0.07F, TINT | METAL}, {0.81F, -0.18F, 0},
                     {0.94F, -0.18F, 0}, {1, -0.1F, 0}, {1, 0.1F, 0}, {0.94F, 0.18F, 0},
                     {0.81F, 0.18F, 0}, {0.76F, 0.07F, face}, {0, 0.09F, 0});
    }
    float proud = self->detail == DETAIL_FINE ? 1 : 1.3F; /* of a dish whose sides would bury it */
    add_motif(self, dress, glms_scale_make(xyz(1, 1, proud)), hexagon ? 0.54F : 0.62F,
              dress->emblem | GLOSSY);
}

static void add_post(solids *self, const world_dress *dress, float x) {
    uint32_t frame = dress->frame | GLOSSY;
    self->placement = placed_at(x, 0, 0);
    uint32_t accent = accent_of(dress);
    SOLIDS_LATHE(self, {0.2F, 0, ENAMEL}, {0.2F, 0.1F, 0}, {0.15F, 0.2F, frame},
                 {0.115F, 0.42F, WHITE}, {0.115F, 0.8F, accent}, {0.115F, 0.94F, WHITE},
                 {0.115F, 1.16F, accent}, {0.115F, 1.3F, WHITE}, {0.115F, 1.52F, accent},
                 {0.115F, 1.66F, WHITE}, {0.115F, 1.84F, frame}, {0.16F, 1.98F, ENAMEL},
                 {0.16F, CORNICE, 0}, {0.08F, CORNICE + 0.09F, 0}, {0, CORNICE + 0.09F, 0});
    self->placement = glms_mat4_identity();
}

/* What all goals share, and the simulation knows: two posts, and a chequered lintel. */
static void add_gate(solids *self, const world_dress *dress) {
    add_post(self, dress, -POST);
    add_post(self, dress, POST);
    for (int rail = 0; rail < 2; rail++) {
        float y = rail ? CORNICE - 0.02F : 2.03F;
        self->placement = glms_scale_make(xyz(1, 1, 2.6F));
        SOLIDS_TUBE(self, {-POST, y, 0, 0.036F, GOLD}, {POST, y, 0, 0.036F, 0});
    }
    for (int square = 0; square < 56; square++) {
        int column = square % 14;
        int row = square / 14 % 2;
        self->placement =
            glms_translate_z(glms_rotate_y(glms_mat4_identity(), square < 28 ? 0 : GLM_PIf), 0.07F);
        vec2s low = {{0.14F * (float)(column - 7), 2.05F + 0.14F * (float)row}};
        solids_sheet(self, low, glms_vec2_adds(low, 0.14F),
                     (column + row) % 2 ? 0xffffff : 0x272c4d);
    }
    self->placement = glms_mat4_identity();
}

static void add_bulb(solids *self, float x, float y) {
    for (int face = 0; self->detail != DETAIL_FAR && face < 2; face++) {
        self->sides = self->detail == DETAIL_FINE ? 10 : 4;
        solids_ball(self, xyz(x, y, face ? 0.075F : -0.075F), 0.052F, 0xfff2b0 | GLOWING);
        self->sides = 0;
    }
}

/* Fills a goal's top, so that it stands out from any scenery. The points run from the right post to
 * the middle, measured from the cornice. */
static void add_panel(solids *self, const vec2s *points, int count) {
    outline edge = {.count = 2 * count - 1};
    for (int index = 0; index < edge.count; index++) {
        vec2s point = points[index < count ? index : edge.count - 1 - index];
        edge.points[index] = (vec2s){{index < count ? point.x : -point.x, point.y - 0.37F}};
    }
    self->placement = placed_at(0, CORNICE + 0.37F, 0);
    solids_plate(self, &edge, 0, 0.02F, 0xfffdf5);
    self->placement = facing_at(0, CORNICE + 0.37F, 0);
    SOLIDS_LATHE(self, {0, -0.04F, 0x272c4d}, {0.35F, -0.04F, 0}, {0.35F, 0.04F, 0}, {0, 0.04F, 0});
    self->placement = glms_mat4_identity();
}

/* A round arch, between two finials. */
static void add_arch(solids *self, const world_dress *dress) {
    rib ribs[9];
    vec2s points[9];
    for (int index = 0; index < 9; index++) {
        float angle = (float)index / 8 * GLM_PIf;
        ribs[index] = (rib){0.82F * cosf(angle), CORNICE + 0.85F * sinf(angle), 0, 0.1F, ENAMEL};
        points[index] = (vec2s){{ribs[index].x, ribs[index].y - CORNICE}};
        if (index % 8) {
            add_bulb(self, ribs[index].x, ribs[index].y);
        }
    }
    solids_tube(self, ribs, 9);
    add_panel(self, points, 5);
    solids_ball(self, xyz(-POST, CORNICE + 0.2F, 0), 0.15F, accent_of(dress));
    solids_ball(self, xyz(POST, CORNICE + 0.2F, 0), 0.15F, accent_of(dress));
}

/* A panel, edged with bars. */
static void add_zigzag(solids *self, const vec2s *points, int count) {
    add_panel(self, points, count);
    for (int index = 0; index < 2 * (count - 1); index++) {
        float sign = index % 2 ? -1 : 1;
        vec2s from = points[index / 2];
        vec2s to = points[index / 2 + 1];
        SOLIDS_TUBE(self, {from.x * sign, CORNICE + from.y, 0, 0.09F, ENAMEL},
                    {to.x * sign, CORNICE + to.y, 0, 0.09F, 0});
        add_bulb(self, (from.x + to.x) / 2 * sign, CORNICE + (from.y + to.y) / 2);
    }
}

/* A steep gable, between two spires. */
static void add_gable(solids *self, const world_dress *dress) {
    add_zigzag(self, (vec2s[]){{{0.96F, 0}}, {{0.64F, 0.56F}}, {{0.32F, 1.12F}}, {{0, 1.68F}}}, 4);
    for (int side = -1; side <= 1; side += 2) {
        self->placement = placed_at(POST * (float)side, CORNICE + 0.06F, 0);
        SOLIDS_LATHE(self, {0.05F, 0, accent_of(dress)}, {0.18F, 0.18F, 0}, {0, 0.9F, 0});
    }
}

/* A crown, with a wing on each post. */
static void add_crown(solids *self, const world_dress *dress) {
    add_zigzag(self, (vec2s[]){{{0.9F, 0}}, {{1.15F, 0.95F}}, {{0.52F, 0.68F}}, {{0, 1.2F}}}, 4);
    for (int feather = 0; feather < 6; feather++) {
        float sign = feather % 2 ? -1 : 1;
        int pair = feather / 2;
        float rank = (float)pair;
        mat4s root = glms_rotate_z(placed_at(POST * sign, CORNICE - 0.25F, 0),
                                   -sign * (0.75F + 0.45F * rank));
        self->placement = glms_scale(root, xyz(1 - 0.15F * rank, 1 - 0.2F * rank, 0.4F));
        SOLIDS_TUBE(self, {0, 0, 0, 0.07F, pair == 1 ? accent_of(dress) : WHITE},
                    {0.04F * sign, 0.6F, 0, 0.16F, 0}, {-0.08F * sign, 1, 0, 0.03F, 0});
    }
}

void model_build_dressed(model which, const world_dress *dress, solids *into) {
    if (which == MODEL_COIN || which == MODEL_MEDAL) {
        build_coin(into, dress, which == MODEL_MEDAL);
    } else if (which == MODEL_EMBLEM) {
        for (int face = -1; face <= 1; face += 2) { /* one on each side of the goal's panel */
            add_motif(into, dress,
                      glms_scale(placed_at(0, 0, 0.16F * (float)face), xyz(1, 1, 0.45F)), 1,
                      accent_of(dress));
        }
        if (dress->motif != MOTIF_BOLT && dress->motif != MOTIF_STAR) {
            float y = dress->motif == MOTIF_FLAME ? -0.3F : 0;
            solids_blob(into, (blob){xyz(0, y, 0), xyz(0.36F, 0.36F, 0.42F)}, dress->coin | GLOSSY);
        }
    } else {
        static void (*const tops[])(solids *, const world_dress *) = {add_arch, add_gable,
                                                                      add_crown};
        add_gate(into, dress);
        tops[which - MODEL_GOAL](into, dress);
    }
}
