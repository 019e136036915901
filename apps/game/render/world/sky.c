#include "render/world/sky.h"

#include "render/world/paint.h"
#include "render/world/terrain.h"
#include "render/world/values.h"

#define SKY_RADIUS (TERRAIN_RADIUS + 200)

/* A corner, with the fields that world/sky.vert reads. */
typedef struct speck {
    vec3s way;
    vec4s colour;
    float opacity;
    float flicker, phase;
    float ripple; /* how far it waves, as a share of the radius */
} speck;

static void add_speck(tr_list *vertices, speck point) {
    add_painted(vertices,
                (vertex){.position = glms_vec3_scale(point.way, SKY_RADIUS),
                         .normal = xyz(0, 1, 0),
                         .uv = {{point.opacity, 0}},
                         .layout = xyz(point.flicker, point.phase, point.ripple)},
                point.colour);
}

static void add_triangle(tr_list *vertices, speck a, speck b, speck c) {
    add_speck(vertices, a);
    add_speck(vertices, b);
    add_speck(vertices, c);
}

static void add_quad(tr_list *vertices, speck a, speck b, speck c, speck d) {
    add_triangle(vertices, a, b, c);
    add_triangle(vertices, a, c, d);
}

/* The halo stops at the horizon, where the sky must match the fog. */
static speck dome_speck(const sky_plan *plan, float bearing, float elevation) {
    vec3s way = direction_of(bearing, elevation);
    float aside = glms_vec3_distance(way, plan->sun) / (0.22F + glm_rad(plan->sun_size));
    float halo = plan->sun_size > 0 ? 0.6F * expf(-aside * aside) : 0;
    return (speck){way,
                   glms_vec4_lerp(ramp_colour(&plan->gradient, way.y), rgba(plan->sun_colour, 0),
                                  halo * glm_clamp_zo(way.y * 25)),
                   .opacity = 1};
}

void sky_build_dome(const landscape *land, bool detailed, tr_list *vertices) {
    const sky_plan *plan = &land->sky;
    float hidden =
        land->ground.sea == SEA_NONE
            ? -90
            : glm_deg(atan2f(land->ground.level - CLEARING_HEIGHT, 0.9F * TERRAIN_RADIUS));
    int rings = detailed ? 24 : 9;
    int spokes = detailed ? 64 : 20;
    for (int ring = -rings; ring < rings; ring++) {
        /* Rings crowd at the horizon. */
        float low = 90 * (float)ring * fabsf((float)ring) / (float)(rings * rings);
        float high = 90 * (float)(ring + 1) * fabsf((float)(ring + 1)) / (float)(rings * rings);
        for (int spoke = 0; high > hidden && spoke < spokes; spoke++) {
            float left = 360 * (float)spoke / (float)spokes;
            float right = 360 * (float)((spoke + 1) % spokes) / (float)spokes;
            add_quad(vertices, dome_speck(plan, left, low), dome_speck(plan, right, low),
                     dome_speck(plan, right, high), dome_speck(plan, left, high));
        }
    }
}

/* Moved right and up, in the plane that touches the sky there. */
static speck beside(speck point, float right, float up) {
    vec3s across = glms_vec3_normalize(xyz(-point.way.z, 0, point.way.x));
    point.way = along(along(point.way, across, right), glms_vec3_cross(across, point.way), up);
    return point;
}

static void add_stars(const sky_plan *plan, bool detailed, tr_list *vertices) {
    static const uint32_t colours[] = {0xffffff, 0xcfe6ff, 0xfff0c8, 0xffd8f4};
    uint32_t count = (uint32_t)(plan->stars * (detailed ? 3000 : 900));
    for (uint32_t star = 0; star < count; star++) {
        float rise = 1.96F * scatter(star, 1) - 0.98F;
        float size = 0.0022F + 0.008F * powf(scatter(star, 2), 12);
        speck centre = {direction_of(360 * scatter(star, 0), glm_deg(asinf(rise))),
                        rgba(colours[star % 4], 0), glm_smoothstep(0.01F, 0.12F, fabsf(rise)), 0.7F,
                        .phase = 100 * scatter(star, 3)};
        float waist = size > 0.004F ? size / 4 : size * 0.6F;
        add_quad(vertices, beside(centre, -waist, 0), beside(centre, 0, -size * 0.7F),
                 beside(centre, waist, 0), beside(centre, 0, size * 0.7F));
        if (size > 0.004F) {
            add_quad(vertices, beside(centre, -size * 0.7F, 0), beside(centre, 0, -waist),
                     beside(centre, size * 0.7F, 0), beside(centre, 0, waist));
        }
    }
}

/* `row` is 0 under the hem of the curtain, 1 on it and 2 at its top. */
static speck aurora_speck(const sky_plan *plan, uint32_t curtain, float share, int row) {
    float bearing = 97 * (float)curtain - 70 + 130 * share;
    float hem = 6 + 2.5F * sinf(share * 11 + (float)curtain * 2) + 2 * (float)(curtain % 3) +
                1.0F * sinf(share * 29);
    float height = 9 + 6 * scatter(curtain, (uint32_t)(share * 997));
    const float rises[] = {-0.9F, 0, height};
    return (speck){direction_of(bearing + (row == 2 ? 3 : 0), hem + rises[row]),
                   swatch_colour(&plan->aurora, curtain % 2 + (row == 2)),
                   row == 1 ? 0.85F * sqrtf(fmaxf(sinf(share * GLM_PIf), 0)) : 0,
                   0.45F,
                   share * 40 + 3 * scatter(curtain + 9, (uint32_t)(share * 997)),
                   0.012F};
}

static void add_aurora(const sky_plan *plan, bool detailed, tr_list *vertices) {
    int folds = detailed ? 120 : 48;
    for (uint32_t curtain = 0; plan->aurora.count && curtain < 6; curtain++) {
        for (int step = 0; step < folds * 2; step++) {
            int fold = step / 2;
            int row = step % 2;
            float left = (float)fold / (float)folds;
            float right = (float)(fold + 1) / (float)folds;
            add_quad(vertices, aurora_speck(plan, curtain, left, row),
                     aurora_speck(plan, curtain, right, row),
                     aurora_speck(plan, curtain, right, row + 1),
                     aurora_speck(plan, curtain, left, row + 1));
        }
    }
}

static void add_rays(const sky_plan *plan, tr_list *vertices) {
    for (int ray = 0; plan->rays > 0 && ray < 14; ray++) {
        speck centre = {plan->sun, rgba(plan->sun_colour, 0), plan->rays, 0.4F,
                        .phase = (float)ray * 2};
        float from = (float)ray / 14 * FULL_TURN;
        speck first = beside(centre, 1.2F * cosf(from), 1.2F * sinf(from));
        speck second = beside(centre, 1.2F * cosf(from + 0.2F), 1.2F * sinf(from + 0.2F));
        first.way = glms_vec3_normalize(first.way);
        second.way = glms_vec3_normalize(second.way);
        first.opacity = second.opacity = 0;
        add_triangle(vertices, centre, first, second);
    }
}

/* `rise` runs from -1 to 1 up the disc, and `side` is -1 or 1. It sinks into the horizon. */
static speck sun_speck(const sky_plan *plan, float rise, float side) {
    float radius = tanf(glm_rad(plan->sun_size));
    speck rim = beside((speck){.way = plan->sun}, side * radius * sqrtf(fmaxf(1 - rise * rise, 0)),
                       radius * rise);
    vec4s top = glms_vec4_lerp(rgba(plan->sun_colour, 0), rgba(0xfffff0, 0), 0.6F);
    vec4s bottom = glms_vec4_lerp(top, rgba(plan->sun_colour, 0), 0.5F + plan->sun_bands / 2);
    rim.colour = glms_vec4_lerpc(bottom, top, rise);
    rim.opacity = glm_smoothstep(-0.01F, 0.03F, rim.way.y);
    rim.way = glms_vec3_normalize(rim.way);
    return rim;
}

static void add_sun(const sky_plan *plan, tr_list *vertices) {
    for (int strip = 0; plan->sun_size > 0 && strip < 24; strip++) {
        float low = -cosf((float)strip / 24 * GLM_PIf);
        float high = -cosf((float)(strip + 1) / 24 * GLM_PIf);
        low = glm_lerp(low, high, plan->sun_bands * glm_clamp_zo(0.55F - low) * 0.6F);
        add_quad(vertices, sun_speck(plan, low, -1), sun_speck(plan, low, 1),
                 sun_speck(plan, high, 1), sun_speck(plan, high, -1));
    }
}

void sky_build_lights(const sky_plan *plan, bool detailed, tr_list *vertices) {
    add_stars(plan, detailed, vertices);
    add_aurora(plan, detailed, vertices);
    add_rays(plan, vertices);
    add_sun(plan, vertices);
}

/* The top of a row of round puffs, as a share of the bank's height, at a share of a turn. */
static float skyline(uint32_t row, float turns) {
    const float puffs = 64;
    float top = 0;
    for (int near = -2; near <= 2; near++) {
        float index = floorf(turns * puffs) + (float)near;
        uint32_t puff = (uint32_t)(index + puffs) % (uint32_t)puffs;
        float radius = 0.55F + 0.5F * scatter(row, puff);
        float aside = (turns * puffs - index - 0.5F) / radius;
        float swell = 0.5F + 0.5F * sinf(index / puffs * FULL_TURN * 7 + (float)row * 2.4F);
        float base = 0.75F * swell * (0.4F + 0.6F * scatter(row + 5, puff)) - 0.1F;
        top = aside * aside < 1 ? fmaxf(top, base + 0.5F * radius * sqrtf(1 - aside * aside)) : top;
    }
    return top;
}

static speck cloud_speck(const sky_plan *plan, uint32_t row, float turns, bool top) {
    float height = plan->cloud_height * (1 - 0.75F * (float)row / (float)plan->clouds.count);
    float rise = top ? height * skyline(row, turns) : -0.012F;
    vec3s way = direction_of(360 * turns, 0);
    way.y = rise;
    return (speck){glms_vec3_scale(way, 0.98F - 0.02F * (float)row),
                   glms_vec4_lerpc(ramp_colour(&plan->gradient, 0),
                                   swatch_colour(&plan->clouds, row),
                                   (rise + 0.012F) / height * 1.3F),
                   .opacity = 1};
}

void sky_build_clouds(const sky_plan *plan, bool detailed, tr_list *vertices) {
    int steps = detailed ? 1280 : 384;
    for (uint32_t row = 0; row < plan->clouds.count && row < (detailed ? 3U : 2U); row++) {
        for (int step = 0; step < steps; step++) {
            float left = (float)step / (float)steps;
            float right = (float)((step + 1) % steps) / (float)steps;
            add_quad(vertices, cloud_speck(plan, row, left, false),
                     cloud_speck(plan, row, right, false), cloud_speck(plan, row, right, true),
                     cloud_speck(plan, row, left, true));
        }
    }
}
