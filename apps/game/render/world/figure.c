#include "render/world/figure.h"

#include "render/world/paint.h"

/* One copy of a part, being turned. */
typedef struct turning {
    const part *source;
    mat4s placement;
    uint32_t copy, seed, sides;
    size_t stride; /* points of the profile to a band */
    span heights;
} turning;

mat4s part_placement(const part *self, uint32_t copy) {
    mat4s turn = glms_euler_yxz(glms_vec3_scale(self->turn, glm_rad((float)copy)));
    mat4s moved = glms_translate_make(glms_vec3_scale(self->step, (float)copy));
    return glms_mat4_mul(glms_mat4_mul(moved, turn), self->placement);
}

static vertex turned_corner(const turning *job, size_t index, uint32_t side) {
    const part *source = job->source;
    side = source->sweep < 1 ? side : side % job->sides;
    vec2s point = source->profile[index];
    float angle = ((float)side / (float)job->sides * source->sweep + source->twist) * FULL_TURN;
    /* A side keeps most of its roughness from band to band, which makes ridges. */
    float jitter = 1.2F * scatter(job->seed, side) +
                   0.8F * scatter(job->seed + 1 + (uint32_t)(point.y * 997 + 1e9F), side) - 1;
    float radius = point.x * (1 + source->rough * jitter) *
                   (source->outline_count ? source->outline[side % source->outline_count] : 1);
    vec2s slope = glms_vec2_sub(source->profile[index + (index + 1 < source->profile_count)],
                                source->profile[index - (index > 0)]);
    vec3s normal = point.x < 1e-4F ? xyz(0, -slope.x, 0)
                                   : xyz(slope.y * sinf(angle), -slope.x, slope.y * cosf(angle));
    vec3s scale = glms_decompose_scalev(job->placement);
    normal = glms_vec3_div(normal, glms_vec3_mul(scale, scale));
    return (vertex){
        .position = glms_mat4_mulv3(job->placement,
                                    xyz(radius * sinf(angle), point.y, radius * cosf(angle)), 1),
        .normal = glms_vec3_normalize(glms_mat4_mulv3(job->placement, normal, 0)),
        .uv = {{source->glow, 0}}};
}

static vec4s corner_colour(const turning *job, size_t band, size_t index, uint32_t side) {
    const part *source = job->source;
    vec4s colour = source->stripes.count && side % 2
                       ? swatch_colour(&source->stripes, side / 2)
                       : swatch_colour(&source->colours, source->copies > 1 ? job->copy : band);
    if (!source->fade.count || job->heights.high <= job->heights.low) {
        return colour;
    }
    return glms_vec4_lerp(
        colour, swatch_colour(&source->fade, 0),
        glm_percent(job->heights.low, job->heights.high, source->profile[index].y));
}

/* Half of the quad between two points of the profile and two sides. */
static void add_half(const turning *job, size_t band, uint32_t side, int half, tr_list *vertices) {
    static const uint32_t steps[2][3][2] = {{{0, 0}, {0, 1}, {1, 1}}, {{1, 1}, {1, 0}, {0, 0}}};
    if (fabsf(job->source->profile[band + (size_t)half * job->stride].x) < 1e-4F) {
        return;
    }
    vertex corners[3];
    for (int corner = 0; corner < 3; corner++) {
        const uint32_t *step = steps[half][corner];
        corners[corner] = turned_corner(job, band + step[0] * job->stride, side + step[1]);
    }
    vec3s flat = face_normal(corners[0].position, corners[1].position, corners[2].position);
    for (int corner = 0; corner < 3; corner++) {
        size_t index = band + steps[half][corner][0] * job->stride;
        corners[corner].normal = job->source->smooth ? corners[corner].normal : flat;
        add_painted(vertices, corners[corner], corner_colour(job, band, index, side));
    }
}

static void add_copy(turning job, bool detailed, tr_list *vertices) {
    const part *source = job.source;
    bool coarse = !detailed && !source->outline_count && !source->stripes.count;
    job.sides = coarse && source->sides >= 10 ? source->sides * 3 / 5 : source->sides;
    job.stride = coarse && source->smooth && source->profile_count % 2 &&
                         source->profile_count > 6 && source->colours.count == 1
                     ? 2
                     : 1;
    job.heights = (span){FLT_MAX, -FLT_MAX};
    for (size_t index = 0; index < source->profile_count; index++) {
        float height = source->profile[index].y;
        job.heights = (span){fminf(job.heights.low, height), fmaxf(job.heights.high, height)};
    }
    for (size_t band = 0; band + 1 < source->profile_count; band += job.stride) {
        for (uint32_t side = 0; side < job.sides; side++) {
            add_half(&job, band, side, 0, vertices);
            add_half(&job, band, side, 1, vertices);
        }
    }
}

void figure_build(const figure *self, bool detailed, tr_list *vertices) {
    for (uint32_t index = 0; index < self->part_count; index++) {
        const part *source = &self->parts[index];
        for (uint32_t copy = 0; copy < source->copies && (detailed || !source->detail); copy++) {
            add_copy((turning){source, part_placement(source, copy), copy,
                               .seed = index * COPY_LIMIT + copy},
                     detailed, vertices);
        }
    }
}

void figure_build_shadow(tr_list *vertices) {
    const part disc = {.profile = {{{1, 0}}, {{0.55F, 0}}, {{0, 0}}},
                       .profile_count = 3,
                       .sides = 9,
                       .sweep = 1,
                       .colours = {{0x502030}, 1}};
    add_copy((turning){&disc, .placement = glms_mat4_identity()}, true, vertices);
    vertex *corners = vertices->items;
    for (size_t index = 0; index < vertices->count; index++) {
        corners[index].uv.x = glms_vec3_norm(corners[index].position) < 0.9F ? 0.3F : 0;
    }
}

static void include(extent *room, vec3s centre, float radius) {
    room->radius = fmaxf(room->radius, hypotf(centre.x, centre.z) + radius);
    room->heights.low = fminf(room->heights.low, centre.y - radius);
    room->heights.high = fmaxf(room->heights.high, centre.y + radius);
}

/* A triangle comes no nearer to the Z axis than its corners do, measured along any one way. */
static float distance_from_axis(const vertex corners[3]) {
    float best = 0;
    for (int edge = 0; edge < 3; edge++) {
        vec3s middle = glms_vec3_add(corners[edge].position, corners[(edge + 1) % 3].position);
        vec3s way = flatten(middle, xyz(0, 0, 1));
        float distance = FLT_MAX;
        for (int corner = 0; corner < 3; corner++) {
            distance = fminf(distance, glms_vec3_dot(way, corners[corner].position));
        }
        best = fmaxf(best, distance);
    }
    return best;
}

extent figure_measure(const figure *self, const tr_list *vertices, const extent *earlier) {
    extent room = {.hollow = FLT_MAX};
    const vertex *corners = vertices->items;
    for (size_t index = 0; index < vertices->count; index++) {
        include(&room, corners[index].position, 0);
    }
    for (size_t first = 0; first + 2 < vertices->count; first += 3) {
        room.hollow = fminf(room.hollow, distance_from_axis(corners + first));
    }
    for (size_t index = 0; index < self->part_count; index++) {
        const part *source = &self->parts[index];
        for (uint32_t copy = 0; source->figure && copy < source->copies; copy++) {
            mat4s placement = part_placement(source, copy);
            float scale = glms_vec3_max(glms_decompose_scalev(placement));
            float reach =
                extent_reach(earlier[source->figure - 1]) + glms_vec3_norm(source->motion.bob);
            vec3s half = glms_vec3_scale(source->motion.travel, 0.5F);
            include(&room, glms_mat4_mulv3(placement, half, 1), reach * scale);
            include(&room, glms_mat4_mulv3(placement, glms_vec3_negate(half), 1), reach * scale);
            room.hollow = 0;
        }
    }
    return room;
}
