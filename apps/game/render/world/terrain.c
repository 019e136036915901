#include "render/world/terrain.h"

#include "render/world/paint.h"

#define RING_SPACING 70.0F  /* m: rings are even within this, and then grow apart */
#define PLAIN_BEYOND 380.0F /* m: coarse ground has no beaches or strata further out */

/* From 0 to 1, changing over a distance of about 1. */
static float noise(uint32_t seed, float x, float z) {
    uint32_t row = (uint32_t)(int32_t)floorf(z) + seed * 7919U;
    uint32_t column = (uint32_t)(int32_t)floorf(x);
    float across = glm_smooth(fraction(x));
    return glm_lerp(glm_lerp(scatter(row, column), scatter(row, column + 1), across),
                    glm_lerp(scatter(row + 1, column), scatter(row + 1, column + 1), across),
                    glm_smooth(fraction(z)));
}

/* Each octave is turned, which hides the lattice. */
static float hills(uint32_t seed, float x, float z) {
    return 0.62F * noise(seed, x + 0.37F, z + 0.61F) +
           0.27F * noise(seed + 1, 1.7F * x + 1.3F * z, 1.7F * z - 1.3F * x) +
           0.11F * noise(seed + 2, 4.3F * z + 1.9F * x, 1.9F * z - 4.3F * x);
}

static float terraced(float share, float steps) {
    float step = share * steps;
    return (floorf(step) + glm_smoothstep(0.1F, 0.45F, fraction(step)) * 0.9F +
            0.1F * fraction(step)) /
           steps;
}

static float natural_height(const ground_plan *plan, vec3s place) {
    float x = place.x / plan->breadth;
    float z = place.z / plan->breadth;
    float distance = glms_vec3_norm(place);
    float share = (hills(plan->seed, x, z) - glm_lerp(0.85F, 0.15F, plan->land)) * 2.6F;
    share -= plan->basin * glm_smoothstep(330, 40, distance);
    if (plan->rivers > 0) {
        float bank = fabsf(hills(plan->seed + 3, x * 0.4F, z * 0.4F) - 0.5F);
        share = fminf(share, (bank / plan->rivers * 1.2F - 0.22F) * 1.1F);
    }
    share = plan->terraces > 0 && share > 0 ? terraced(share, plan->terraces) : share;
    float ridge = hills(plan->seed + 6, place.x / 260, place.z / 260);
    float range = glm_smoothstep(600, 1100, distance) * glm_smoothstep(1700, 1400, distance);
    float height = share * plan->relief + plan->peaks * range * fmaxf(ridge * 2.4F - 0.9F, 0);
    float ceiling =
        -plan->level - 2 * CLEARING_HEIGHT + fmaxf(distance - 3 * CLEARING_RADIUS, 0) * 0.3F;
    return fminf(height, ceiling);
}

static vec3s knot(const terrain *self, int ring, int spoke) {
    float share = (float)ring / (float)self->rings;
    float radius = RING_SPACING * (powf(1 + TERRAIN_RADIUS / RING_SPACING, share) - 1);
    float angle = (float)(spoke % self->spokes) / (float)self->spokes * FULL_TURN;
    return xyz(radius * sinf(angle), self->heights[ring][spoke % self->spokes],
               radius * cosf(angle));
}

void terrain_shape(terrain *self, const ground_plan *plan, bool detailed) {
    bool flat = plan->relief == 0 && plan->peaks == 0;
    self->plan = plan;
    self->detailed = detailed;
    self->rings = flat ? 14 : detailed ? TERRAIN_RINGS : 26;
    self->spokes = flat ? 24 : detailed ? TERRAIN_SPOKES : 64;
    for (int ring = 0; ring <= self->rings; ring++) {
        for (int spoke = 0; spoke < self->spokes; spoke++) {
            self->heights[ring][spoke] = 0;
            self->heights[ring][spoke] = natural_height(plan, knot(self, ring, spoke));
        }
    }
}

float terrain_height(const terrain *self, float x, float z) {
    float outward = logf(1 + hypotf(x, z) / RING_SPACING) / logf(1 + TERRAIN_RADIUS / RING_SPACING);
    float ring = fminf(outward, 0.9999F) * (float)self->rings;
    float spoke = (atan2f(x, z) / FULL_TURN + 1) * (float)self->spokes;
    const float *inner = self->heights[(int)ring];
    const float *outer = self->heights[(int)ring + 1];
    int first = (int)spoke % self->spokes;
    int second = (first + 1) % self->spokes;
    return glm_lerp(glm_lerp(inner[first], inner[second], fraction(spoke)),
                    glm_lerp(outer[first], outer[second], fraction(spoke)), fraction(ring));
}

/* A knot, with how deep in shadow it lies as w. */
static vec4s shaded_knot(const terrain *self, vec3s sun, int ring, int spoke) {
    vec3s place = knot(self, ring, spoke);
    float shadow = 0;
    for (int step = 1; step <= 4 && self->plan->relief > 0; step++) {
        vec3s ray = along(xyz(place.x, fmaxf(place.y, 0), place.z), sun, 9.0F * (float)step);
        shadow = fmaxf(shadow, (terrain_height(self, ray.x, ray.z) - ray.y) / 4);
    }
    return glms_vec4(place, fminf(shadow, 1));
}

/* One triangle of the ground, being cut. */
typedef struct facet {
    const ground_plan *plan;
    vec4s corners[3];
    vec3s normal;
    bool plain; /* cut only at the shore, and coloured as further from it */
    tr_list *vertices;
} facet;

static void add_corner(const facet *self, vec4s point, bool wet) {
    const ground_plan *plan = self->plan;
    bool shining = plan->sea == SEA_LAVA || plan->sea == SEA_GRID;
    float offshore = self->plain ? 0.08F * plan->relief : 0;
    float height = wet ? fminf(point.y, -offshore) : fmaxf(point.y, offshore);
    vertex corner = {.position = xyz(point.x, plan->level + fmaxf(point.y, 0), point.z),
                     .normal = wet ? xyz(0, 1, 0) : self->normal,
                     .uv = {{shining ? glm_clamp_zo(1 - height / 6) : 0, point.w}},
                     .layout = xyz(wet, fmaxf(-point.y, 0), 0)};
    add_painted(self->vertices, corner, ramp_colour(&plan->colours, height));
}

/* Adds the part of it between two heights. */
static void add_slice(const facet *self, span heights) {
    vec4s points[9];
    int count = 0;
    for (int edge = 0; edge < 3; edge++) {
        vec4s from = self->corners[edge];
        vec4s to = self->corners[(edge + 1) % 3];
        bool rising = from.y < to.y;
        /* Both triangles on an edge must cut it at the very same point. */
        vec4s lower = rising ? from : to;
        vec4s upper = rising ? to : from;
        if (from.y >= heights.low && from.y <= heights.high) {
            points[count++] = from;
        }
        for (int cut = 0; cut < 2; cut++) {
            float height = (cut == 0) == rising ? heights.low : heights.high;
            if (lower.y < height && height < upper.y) {
                points[count] =
                    glms_vec4_lerp(lower, upper, (height - lower.y) / (upper.y - lower.y));
                points[count++].y = height;
            }
        }
    }
    for (int last = 2; last < count; last++) {
        add_corner(self, points[0], heights.high <= 0);
        add_corner(self, points[last - 1], heights.high <= 0);
        add_corner(self, points[last], heights.high <= 0);
    }
}

/* Whether land is turned away from all of the clearing. */
static bool is_never_seen(const ground_plan *plan, vec3s point, vec3s normal) {
    point.y += plan->level;
    return glms_vec3_dot(normal, point) >
           hypotf(normal.x, normal.z) * CLEARING_RADIUS + normal.y * CLEARING_HEIGHT;
}

/* Where colours change slowly, coarse ground need not be cut. */
static bool is_sharp(const ramp *colours, size_t stop) {
    const float thin = 4; /* m */
    const vec4s *stops = colours->stops;
    return (stop > 0 && stops[stop].w - stops[stop - 1].w < thin) ||
           (stop + 1 < colours->count && stops[stop + 1].w - stops[stop].w < thin);
}

/* Of the slope round a place, over about the width of a facet. */
static vec3s slope_normal(const terrain *self, float x, float z) {
    float step = (hypotf(x, z) + RING_SPACING) * 0.6F * FULL_TURN / (float)self->spokes;
    return glms_vec3_normalize(
        xyz(terrain_height(self, x - step, z) - terrain_height(self, x + step, z), 2 * step,
            terrain_height(self, x, z - step) - terrain_height(self, x, z + step)));
}

static void add_facet(const terrain *ground, vec4s a, vec4s b, vec4s c, tr_list *vertices) {
    const ground_plan *plan = ground->plan;
    facet made = {plan,
                  {a, b, c},
                  face_normal(glms_vec3(a), glms_vec3(b), glms_vec3(c)),
                  !ground->detailed && hypotf(b.x, b.z) > PLAIN_BEYOND,
                  vertices};
    if (fminf(a.y, fminf(b.y, c.y)) > 0 && is_never_seen(plan, glms_vec3(a), made.normal)) {
        return;
    }
    float top = fmaxf(a.y, fmaxf(b.y, c.y));
    if (ground->detailed && top > 0) {
        /* Small facets would make cliffs look ribbed. */
        made.normal = glms_vec3_lerp(
            made.normal, slope_normal(ground, (a.x + b.x + c.x) / 3, (a.z + b.z + c.z) / 3), 0.75F);
    }
    span heights = {-FLT_MAX, -FLT_MAX};
    while (heights.high < top) {
        heights = (span){heights.high, heights.high < 0 ? 0 : FLT_MAX};
        for (size_t stop = 0; !made.plain && stop < plan->colours.count; stop++) {
            float value = plan->colours.stops[stop].w;
            if (value > heights.low && (ground->detailed || is_sharp(&plan->colours, stop))) {
                heights.high = fminf(value, heights.high);
            }
        }
        add_slice(&made, heights);
    }
}

void terrain_build(const terrain *self, vec3s sun, tr_list patches[TERRAIN_PATCHES]) {
    for (int ring = 0; self->plan->sea != SEA_NONE && ring < self->rings; ring++) {
        vec4s inner = shaded_knot(self, sun, ring, 0);
        vec4s outer = shaded_knot(self, sun, ring + 1, 0);
        for (int spoke = 1; spoke <= self->spokes; spoke++) {
            vec4s next_inner = shaded_knot(self, sun, ring, spoke);
            vec4s next_outer = shaded_knot(self, sun, ring + 1, spoke);
            bool central = hypotf(inner.x, inner.z) < 1.3F * CLEARING_RADIUS;
            tr_list *vertices =
                &patches[central ? 0 : 1 + (spoke - 1) * (TERRAIN_PATCHES - 1) / self->spokes];
            /* The diagonal that follows the contour keeps cliffs and shores smooth. */
            if (fabsf(inner.y - next_outer.y) < fabsf(outer.y - next_inner.y)) {
                add_facet(self, inner, outer, next_outer, vertices);
                add_facet(self, inner, next_outer, next_inner, vertices);
            } else {
                add_facet(self, inner, outer, next_inner, vertices);
                add_facet(self, outer, next_outer, next_inner, vertices);
            }
            inner = next_inner;
            outer = next_outer;
        }
    }
}
