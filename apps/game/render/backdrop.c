#include "render/backdrop.h"

#include "base/arena.h"
#include "render/shape.h"

#define SEA_DEPTH 12.0F

static void paint(vertex *target, vec4s colour) {
    for (int channel = 0; channel < 3; channel++) {
        target->colour[channel] = (uint8_t)(colour.raw[channel] * 255 + 0.5F);
    }
}

/* `rise` is the sine of the angle above the horizon. */
static vec4s sky_colour(float rise) {
    static const struct {
        float rise;
        uint32_t colour;
    } stops[] = {{-1, 0x1560b8}, {-0.55F, 0x2286d8}, {-0.25F, 0x4db4ec}, {-0.08F, 0xa0e0f8},
                 {0, 0xe6f7ff},  {0.1F, 0xb5e2ff},   {0.35F, 0x66b4fb},  {1, 0x2f74e0}};
    size_t upper = 1;
    while (upper + 1 < TR_COUNT_OF(stops) && stops[upper].rise < rise) {
        upper++;
    }
    float share = (rise - stops[upper - 1].rise) / (stops[upper].rise - stops[upper - 1].rise);
    return glms_vec4_lerpc(rgba(stops[upper - 1].colour, 1), rgba(stops[upper].colour, 1), share);
}

/* The profile runs downwards, so that the dome faces in. Its rings crowd at the horizon. */
static void add_dome(shape *self) {
    ring profile[25];
    for (int index = 0; index < 25; index++) {
        float share = 1 - (float)index / 12;
        float angle = share * fabsf(share) * GLM_PI_2f;
        profile[index] = (ring){BACKDROP_RADIUS * cosf(angle), BACKDROP_RADIUS * sinf(angle)};
    }
    shape_lathe(self, profile, TR_COUNT_OF(profile), 24);
    vertex *vertices = self->vertices.items;
    for (size_t index = 0; index < self->vertices.count; index++) {
        paint(&vertices[index], sky_colour(vertices[index].position.y / BACKDROP_RADIUS));
    }
}

/* Lights the vertices from `first` on from above, and fades them into the sky behind them. */
static void shade(shape *self, size_t first, uint32_t dark, uint32_t light, float haze) {
    vertex *vertices = self->vertices.items;
    for (size_t index = first; index < self->vertices.count; index++) {
        vertex *point = &vertices[index];
        float lit = glm_smoothstep(-0.7F, 0.7F, point->normal.y + 0.25F * point->normal.x);
        vec4s colour = glms_vec4_lerp(rgba(dark, 1), rgba(light, 1), lit);
        vec4s behind = sky_colour(glms_vec3_normalize(point->position).y);
        paint(point, glms_vec4_lerp(colour, behind, haze));
    }
}

static void add_mound(shape *self, vec3s centre, vec3s size, int sides) {
    self->placement = glms_scale(glms_translate_make(centre), size);
    shape_sphere(self, 1, sides);
}

static vec3s on_circle(float turns, float distance, float height) {
    return xyz(sinf(turns * FULL_TURN) * distance, height, cosf(turns * FULL_TURN) * distance);
}

static void add_island(shape *self, uint32_t seed, float distance) {
    static const uint32_t colours[3][2] = {
        {0x6fdcec, 0x6fdcec}, {0xf7ecc0, 0xf7ecc0}, {0x2f9a6a, 0x7fd66f}};
    vec3s centre = on_circle((float)seed * 0.382F, distance, -SEA_DEPTH);
    float size = 0.6F + distance * 0.025F * (0.5F + scatter(seed, 0));
    for (uint32_t part = 0; part < 9; part++) {
        uint32_t layer = part / 3;
        vec3s place = along(centre, on_circle(scatter(seed, part % 3 + 1), 1, 0), size);
        float reach = size * (0.5F + 0.6F * scatter(seed, part % 3 + 4));
        float outer = reach + size * (0.5F - 0.25F * (float)layer);
        size_t first = self->vertices.count;
        self->placement = glms_translate_make(place);
        if (layer < 2) {
            SHAPE_LATHE(self, 16, {outer, 0}, {0, 0});
        } else {
            SHAPE_LATHE(self, 12, {reach, 0}, {reach * 0.7F, reach * 0.4F},
                        {reach * 0.3F, reach * 0.6F}, {0, reach * 0.63F});
        }
        vertex *vertices = self->vertices.items;
        for (size_t index = first; index < self->vertices.count; index++) {
            vertices[index].normal = glms_vec3_divs(
                along(glms_vec3_sub(vertices[index].position, place), xyz(0, reach, 0), -0.2F),
                reach * 0.6F);
        }
        shade(self, first, colours[layer][0], colours[layer][1], 0.42F + distance / 220);
    }
}

static void add_cloud(shape *self, uint32_t seed, vec3s centre, float size, float haze) {
    size_t first = self->vertices.count;
    vec3s across = glms_vec3_normalize(xyz(centre.z, 0, -centre.x));
    static const float offsets[] = {-1.9F, 1.9F, -1, 1, 0};
    for (uint32_t puff = 0; puff < TR_COUNT_OF(offsets); puff++) {
        float radius =
            size * (1.15F - 0.33F * fabsf(offsets[puff])) * (0.75F + 0.45F * scatter(seed, puff));
        vec3s place = along(centre, across, offsets[puff] * size);
        place.y += radius * 0.55F;
        add_mound(self, place, xyz(radius, radius * 0.72F, radius), 14);
    }
    shade(self, first, 0xb9d6f7, 0xffffff, haze);
}

bool backdrop_upload(mesh *target) {
    shape built = {.placement = glms_mat4_identity()};
    add_dome(&built);
    for (uint32_t index = 0; index < 22; index++) {
        add_island(&built, index, 85 * powf(0.9F, (float)index));
    }
    for (uint32_t index = 0; index < 14; index++) {
        float turns = ((float)index + 0.6F * scatter(index, 10)) / 14;
        float height = index % 2 ? 9 + 16 * scatter(index, 11) : 2 * scatter(index, 11);
        add_cloud(&built, index, on_circle(turns, 85, height), 3 + 2.5F * scatter(index, 12),
                  0.15F);
    }
    for (uint32_t index = 20; index < 32; index++) {
        float distance = 62 - 4.2F * (float)(index - 20);
        add_cloud(&built, index, on_circle((float)index * 0.382F + 0.1F, distance, -8),
                  0.45F + distance * 0.025F, 0.2F);
    }
    return mesh_upload(target, &built.vertices);
}
