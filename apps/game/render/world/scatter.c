#include "render/world/scatter.h"

#include "render/world/paint.h"
#include "render/world/values.h"

#define GOLDEN_SHARE 0.618034F /* of a turn: any number of such steps is evenly spread */

enum {
    TRIES = 24,
    NEIGHBOURS = 400 /* the first pieces, which later ones make way for */
};

static bool is_set(vec3s vector) {
    return glms_vec3_norm2(vector) > 0;
}

/* From 0 to 1. Time stays a double until here, so that nothing jerks after hours. */
static float cycle(double seconds, double rate, float phase) {
    double turns = seconds * rate + phase;
    return (float)(turns - floor(turns));
}

static vec3s shift_of(const movement *motion, float progress) {
    return along(glms_vec3_scale(motion->bob, sinf(progress * FULL_TURN)), motion->travel,
                 progress - 0.5F);
}

/* What travels grows from nothing and shrinks away again, so that it never pops. */
static mat4s turned_and_grown(mat4s placement, const movement *motion, float phase,
                              double seconds) {
    float progress = cycle(seconds, 1.0 / motion->period, phase);
    if (is_set(motion->sway)) {
        float swing = glm_rad(glms_vec3_norm(motion->sway)) * cosf(progress * FULL_TURN);
        placement = glms_rotate(placement, swing, motion->sway);
    }
    if (is_set(motion->spin)) {
        float turns = cycle(seconds, glms_vec3_norm(motion->spin) / 360.0, phase);
        placement = glms_rotate(placement, turns * FULL_TURN, motion->spin);
    }
    if (is_set(motion->travel)) {
        float size = glm_clamp_zo(fminf(progress * 10, (1 - progress) * 5));
        placement = glms_scale_uni(placement, size * glm_lerp(1, progress, motion->swell));
    }
    return placement;
}

mat4s piece_placement(const piece *self, double seconds) {
    const movement *motion = &self->layer->motion;
    mat4s placement = self->turn;
    vec3s shift = shift_of(motion, cycle(seconds, 1.0 / motion->period, self->phase));
    placement.col[3] = glms_vec4(glms_vec3_add(self->position, shift), 1);
    if (motion->orbit != 0) {
        float angle = -cycle(seconds, motion->orbit / 360.0, 0) * FULL_TURN;
        placement = glms_mat4_mul(glms_rotate_make(angle, xyz(0, 1, 0)), placement);
    }
    return turned_and_grown(glms_scale_uni(placement, self->size), motion, self->phase, seconds);
}

mat4s attachment_placement(const part *self, uint32_t copy, float phase, double seconds) {
    const movement *motion = &self->motion;
    phase += is_set(motion->travel) ? (float)copy / (float)self->copies : 0;
    vec3s shift = shift_of(motion, cycle(seconds, 1.0 / motion->period, phase));
    return turned_and_grown(glms_translate(part_placement(self, copy), shift), motion, phase,
                            seconds);
}

static extent room_of(const layer *plan, extent room, float size, float lean) {
    const movement *motion = &plan->motion;
    bool tumbles = motion->spin.x != 0 || motion->spin.z != 0;
    float tilt = tumbles ? 2 : fminf(glm_rad(fabsf(lean) + glms_vec3_norm(motion->sway)), 2);
    float reach = extent_reach(room);
    float bob = glms_vec3_norm(motion->bob);
    bool faces_along_z = plan->facing.low == 0 && plan->facing.high == 0 && lean == 0 &&
                         motion->spin.x == 0 && motion->spin.y == 0 && !is_set(motion->sway) &&
                         is_set(motion->travel) && motion->orbit == 0 && motion->swell == 0;
    return (extent){fminf(room.radius + tilt * reach, reach) * size + bob,
                    {fmaxf(room.heights.low - tilt * reach, -reach) * size - bob,
                     fminf(room.heights.high + tilt * reach, reach) * size + bob},
                    faces_along_z ? room.hollow * size - bob : 0};
}

/* Whether it is outside the clearing, with its origin anywhere within `slack` of a place. */
static bool is_clear_at(const piece *self, vec3s place, float slack, bool full_size) {
    const extent *room = &self->room;
    float corner = hypotf(CLEARING_RADIUS, CLEARING_HEIGHT);
    return hypotf(place.x, place.z) - room->radius - slack > CLEARING_RADIUS ||
           place.y + room->heights.high + slack < -CLEARING_HEIGHT ||
           place.y + room->heights.low - slack > CLEARING_HEIGHT ||
           (full_size && hypotf(place.x, place.y) + slack + corner < room->hollow);
}

static bool is_clear(const piece *self) {
    const int steps = 256;
    vec3s travel = self->layer->motion.travel;
    float slack = glms_vec3_norm(travel) / (float)steps / 2;
    for (int step = 0; step < (is_set(travel) ? steps : 1); step++) {
        float progress = ((float)step + 0.5F) / (float)steps;
        bool full_size = progress > 0.11F && progress < 0.79F;
        if (!is_clear_at(self, along(self->position, travel, progress - 0.5F), slack, full_size)) {
            return false;
        }
    }
    return true;
}

/* One that roams or surrounds the clearing has no place of its own. */
static bool holds_its_place(const piece *self) {
    return !is_set(self->layer->motion.travel) && self->layer->motion.orbit == 0 &&
           !self->layer->even && hypotf(self->position.x, self->position.z) > self->room.radius;
}

static bool is_crowded(const piece *self, const tr_list *pieces) {
    const piece *others = pieces->items;
    for (size_t index = 0; holds_its_place(self) && index < pieces->count && index < NEIGHBOURS;
         index++) {
        const piece *other = &others[index];
        vec3s apart = glms_vec3_sub(other->position, self->position);
        if (apart.y + other->room.heights.low < self->room.heights.high &&
            apart.y + other->room.heights.high > self->room.heights.low &&
            hypotf(apart.x, apart.z) < 0.8F * (self->room.radius + other->room.radius) &&
            holds_its_place(other)) {
            return true;
        }
    }
    return false;
}

/* Lifts it onto the ground. False if that is the wrong kind, or too steep. */
static bool find_footing(piece *self, const terrain *ground) {
    footing wanted = self->layer->footing;
    vec3s place = self->position;
    float reach = fminf(self->room.radius * 0.6F, 12);
    span heights = {FLT_MAX, -FLT_MAX};
    for (int corner = 0; corner < 4; corner++) {
        float height = terrain_height(ground, place.x + (corner & 1 ? reach : -reach),
                                      place.z + (corner & 2 ? reach : -reach));
        heights = (span){fminf(heights.low, height), fmaxf(heights.high, height)};
    }
    if (wanted == FOOTING_AIR) {
        return true;
    }
    self->position.y += ground->plan->level + fmaxf(heights.low, 0);
    if (wanted == FOOTING_LAND) {
        return heights.low > 0.1F * ground->plan->relief &&
               heights.high - heights.low < 1.5F * reach;
    }
    return wanted == FOOTING_GROUND || heights.high < 0;
}

static piece propose(const layer *plan, extent room, uint32_t seed, uint32_t index, float spread) {
    float bearing = within(plan->bearing, spread);
    /* As many are twice as far as are half as far, which fills a picture evenly. */
    float distance =
        expf(within((span){logf(plan->distance.low + 1), logf(plan->distance.high + 1)},
                    scatter(seed, 0))) -
        1;
    /* Facing counts from the way to the clearing, unless it only passes by. */
    float facing =
        within(plan->facing, scatter(seed, 1)) + (is_set(plan->motion.travel) ? 0 : bearing);
    float lean = within(plan->lean, scatter(seed, 2));
    piece made = {plan,
                  glms_vec3_scale(direction_of(bearing, 0), distance),
                  glms_euler_yxz(xyz(glm_rad(lean), -glm_rad(facing), 0)),
                  within(plan->size, scatter(seed, 3)),
                  plan->even ? spread : scatter(seed, 4),
                  .tint = glms_vec4(glms_vec3(swatch_colour(&plan->colours, index)), 1)};
    made.position.y = within(plan->height, scatter(seed, 5));
    made.room = room_of(plan, room, made.size, lean);
    return made;
}

static void scatter_layer(const layer *plan, uint32_t number, const terrain *ground, extent room,
                          uint32_t count, tr_list *pieces) {
    for (uint32_t index = 0; index < count; index++) {
        for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
            uint32_t seed = (number * CROWD_LIMIT + index) * TRIES + attempt;
            /* Later tries stray further from its own bearing. */
            float spread = plan->even
                               ? (float)index / (float)count
                               : fraction((float)(index + number) * GOLDEN_SHARE +
                                          powf((float)attempt / TRIES, 3) * scatter(seed, 6));
            piece made = propose(plan, room, seed, index, spread);
            if (find_footing(&made, ground) && is_clear(&made) && !is_crowded(&made, pieces)) {
                piece *added = TR_LIST_ADD(pieces, piece);
                *(added ? added : &made) = made;
                break;
            }
        }
    }
}

void scatter_pieces(const landscape *land, const terrain *ground, const extent *extents,
                    bool detailed, tr_list *pieces) {
    for (uint32_t number = 0; number < land->layer_count; number++) {
        const layer *plan = &land->layers[number];
        scatter_layer(plan, number, ground, extents[plan->figure - 1],
                      detailed ? plan->count : plan->low_count, pieces);
    }
}

/* A distance, as it is up to half of `limit`, and then ever more slowly nearing that. */
static float softly_limited(float distance, float limit) {
    float share = distance / limit;
    return distance / sqrtf(hypotf(1, share * share));
}

vec3s clearing_eye(bounds stage, vec3s eye) {
    const float radius = 0.9F * CLEARING_RADIUS;
    const float height = 0.8F * CLEARING_HEIGHT;
    vec3s half = glms_vec3_scale(glms_vec3_sub(stage.high, stage.low), 0.5F);
    vec3s offset = glms_vec3_sub(eye, bounds_centre(stage));
    float level = hypotf(offset.x, offset.z) / fmaxf(hypotf(half.x, half.z) / radius, 1);
    vec3s place = glms_vec3_scale_as(xyz(offset.x, 0, offset.z), softly_limited(level, radius));
    place.y = softly_limited(offset.y / fmaxf(half.y / height, 1), height);
    return place;
}
