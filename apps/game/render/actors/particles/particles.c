#include "render/actors/particles/particles.h"

#include "render/actors/colours.h"
#include "render/bake.h"

#define MAX_MOTES 70
#define MOTE_TILE 14.0F /* m: a larger volume shows its motes only round the ball */
#define DUST_SPEED 3.5F /* m/s over the ground */
#define SPARK_SPEED 15.0F
#define WAKE_SECONDS ((WAKE_LENGTH - 1) * WAKE_TICKS * TICK_SECONDS)

/* As data/shaders/actors/sprite.frag reads them: from square (-1) by round to star (1); the radius
 * of a hole; the softness of the edge; glow. */
static const vec4s sprite_shapes[SPRITE_COUNT] = {
    [SPRITE_GLOW] = {{0, 0, 0.7F, 1}},        [SPRITE_TWINKLE] = {{1, 0, 0.2F, 1}},
    [SPRITE_PUFF] = {{0, 0, 0.4F, 0}},        [SPRITE_FIRE] = {{0, 0, 0.22F, 0.55F}},
    [SPRITE_RING] = {{0, 0.92F, 0.7F, 0.6F}}, [SPRITE_PAPER] = {{-1, 0, 0.1F, 0}},
    [SPRITE_WISP] = {{0, 0, 0.9F, 0.2F}}};

/* One that comes up to the lens fades away, or it would fill the picture. */
void add_placed_sprite(cast *self, sprite kind, mat4s placement, vec4s colour) {
    float size = glms_vec4_norm(placement.col[0]);
    float away = glms_vec3_distance(origin_of(placement), self->list->camera->eye);
    colour.w *= glm_smoothstep(1.2F, 2.6F, away / fmaxf(size, 1.3F * self->now->radius));
    if (colour.w < 0.02F || size < away * 4e-4F || self->sprites.count >= MAX_SPRITES ||
        !draw_sees(self->list, origin_of(placement), size + glms_vec4_norm(placement.col[1]))) {
        return;
    }
    instance *added = TR_LIST_ADD(&self->sprites, instance);
    if (added) {
        *added = (instance){placement, colour, sprite_shapes[kind]};
    }
}

void add_sprite(cast *self, sprite kind, vec3s centre, float size, vec4s colour) {
    if (kind == SPRITE_GLOW || kind == SPRITE_TWINKLE) {
        size *= 1 + 0.3F * self->list->drawing->pulse.z;
    }
    add_placed_sprite(self, kind, glms_scale_uni(cast_facing(self, centre), size), colour);
}

void add_streak(cast *self, sprite kind, vec3s centre, vec3s reach, float size, vec4s colour) {
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(self->list->camera->eye, centre));
    vec3s across = glms_vec3_scale_as(glms_vec3_cross(reach, to_eye), size);
    reach = glms_vec3_add(reach, glms_vec3_cross(to_eye, across));
    add_placed_sprite(self, kind, matrix_of(across, reach, to_eye, centre), colour);
}

/* What a surface throws up. */
static const struct {
    sprite kind;
    uint32_t colour;
    float from, size, opacity; /* m/s, radii */
} sprays[TR_SURFACE_COUNT] = {
    [TR_SURFACE_NORMAL] = {SPRITE_PUFF, 0xfffaf0, DUST_SPEED, 0.27F, 0.42F},
    [TR_SURFACE_ICE] = {SPRITE_TWINKLE, 0x4db8ff, 1.5F, 0.25F, 1},
    [TR_SURFACE_STICKY] = {SPRITE_PUFF, 0xffb52e, 0.6F, 0.13F, 1},
    [TR_SURFACE_GRAVITY] = {SPRITE_GLOW, 0xb46bff, 1.5F, 0.17F, 1},
    [TR_SURFACE_QUICKSAND] = {SPRITE_PUFF, 0xe8c27a, 0.4F, 0.3F, 0.85F}};

static void add_spray(cast *self, const wake_point *point, float age, float radius) {
    float speed = glms_vec3_norm(point->slip);
    vec3s ground = along(point->centre, point->normal, -0.9F * radius);
    vec3s aside = glms_vec3_normalize(glms_vec3_cross(point->slip, point->normal));
    vec3s share = scatter_in_cube(point->tick, 0);
    float side = share.x < 0.5F ? -0.4F - share.x * 2 : share.x * 2 - 0.6F;
    float life = age / WAKE_SECONDS;
    /* The ball drags it along for a while, which also keeps it from the camera. */
    ground = along(ground, point->slip, age * 0.72F);
    float strength = glm_smoothstep(1, 2.2F, speed / sprays[point->surface].from);
    if (strength > 0 &&
        (self->list->quality != QUALITY_LOW || point->tick % (2 * WAKE_TICKS) == 0)) {
        vec3s place = along(along(ground, aside, side * radius * (0.55F + 1.1F * life)),
                            point->normal, radius * share.y * 0.8F * life);
        float size = radius * sprays[point->surface].size * (0.5F + 0.6F * share.z) *
                     sinf(sqrtf(life) * GLM_PIf);
        add_sprite(self, sprays[point->surface].kind, place, size,
                   rgba(sprays[point->surface].colour, sprays[point->surface].opacity * strength));
    }
    for (uint32_t spark = 1; spark < 3 && speed > SPARK_SPEED && life < 0.5F; spark++) {
        share = scatter_in_cube(point->tick, spark);
        vec3s flight = along(glms_vec3_scale(aside, (share.x - 0.5F) * 13), point->normal,
                             1 + 4 * share.y - 12 * age);
        add_streak(self, SPRITE_GLOW, along(ground, flight, age),
                   glms_vec3_scale(along(flight, point->slip, -0.28F), 0.016F),
                   0.04F * (1 - 2 * life), rgba(0xffa526, 1));
    }
}

/* Streaks from the lower part of the ball's rim, so that the character and the way stay in sight.
 */
static void add_flame(cast *self, const moment *own, const wake_point *point, float age) {
    float life = age / (0.7F * WAKE_SECONDS);
    float speed = glms_vec3_norm(point->slip);
    if (life >= 1 || speed < DUST_SPEED) {
        return;
    }
    float radius = own->radius;
    float strength = glm_smoothstep(DUST_SPEED, 3 * DUST_SPEED, speed);
    vec3s back = glms_vec3_divs(point->slip, -speed);
    vec3s centre = along(own->centre, back, radius * (0.2F + 3 * life));
    vec4s colour = glms_vec4_lerp(rgba(0xffb01f, 1), rgba(0xff3a14, 0.7F), life);
    for (uint32_t flame = 0; flame < 2; flame++) {
        vec3s out = scatter_outwards(point->tick, flame);
        out = along(out, own->up, -fmaxf(1.2F * glms_vec3_dot(out, own->up), 0));
        add_streak(self, SPRITE_FIRE, along(centre, flatten(out, back), radius * 1.05F),
                   glms_vec3_scale(back, radius * (0.4F + 0.7F * life)),
                   radius * 0.11F * strength * (1 - life), colour);
    }
}

void add_wake(cast *self, const moment *own) {
    const roller *ball = &own->motion->balls[own->followed];
    for (const wake_point *point = ball->wake; point < ball->wake + WAKE_LENGTH; point++) {
        float age = (float)(own->seconds - (double)point->tick / TR_TICKS_PER_SECOND);
        if (!point->tick || age < 0 || age >= WAKE_SECONDS) {
            continue;
        }
        if (glms_vec3_norm2(point->normal) > 0) {
            add_spray(self, point, age, own->radius);
        }
        if (point->boosted && own->player->phase == TR_PHASE_PLAYING) {
            add_flame(self, own, point, age);
        }
    }
}

/* In the volume's frame. */
static vec3s mote_velocity(const tr_node_description *volume) {
    if (volume->effect == TR_EFFECT_WIND) {
        return to_vec3(volume->velocity);
    }
    if (volume->effect == TR_EFFECT_GRAVITY) {
        return glms_vec3_scale_as(to_vec3(volume->down), 1.8F);
    }
    return xyz(0, 0.7F, 0);
}

static void add_mote(cast *self, const tr_node_description *volume, uint32_t index, vec3s place,
                     vec3s velocity, float grown) {
    if (volume->effect == TR_EFFECT_WIND) {
        float length = glm_clamp(glms_vec3_norm(velocity) * 0.07F, 0.3F, 1.2F);
        add_streak(self, SPRITE_WISP, place, glms_vec3_scale_as(velocity, length), 0.045F,
                   rgba(0xffffff, grown));
    } else if (volume->effect == TR_EFFECT_GRAVITY && index % 4 == 0) {
        grown *= glm_smoothstep(1.5F, 3, glms_vec3_distance(place, self->list->camera->eye));
        cast_add(self, MODEL_ARROW, cast_detail(self, place, 0.2F),
                 glms_scale_uni(pointing(place, velocity), 0.6F * grown + 0.001F), 0xc08cff);
    } else if (volume->effect == TR_EFFECT_GRAVITY) {
        add_streak(self, SPRITE_GLOW, place, glms_vec3_scale(velocity, 0.1F), 0.05F,
                   rgba(0xb46bff, grown));
    } else {
        uint32_t colour =
            volume->effect == TR_EFFECT_GOAL ? 0xffe46b : effect_colour(volume->effect);
        add_sprite(self, SPRITE_TWINKLE, place, 0.17F * grown, rgba(colour, 1));
    }
}

/* The motes fill a tile that repeats through space, and are shown in one tile's worth of it. */
void add_volume_motes(cast *self, const prop *source, mat4s pose) {
    const tr_node_description *volume = cast_node(self, source->node);
    vec3s tile = glms_vec3_minv(glms_vec3_sub(source->box.high, source->box.low),
                                glms_vec3_broadcast(MOTE_TILE));
    vec3s velocity = mote_velocity(volume);
    if (volume->effect == TR_EFFECT_FALLOUT || glms_vec3_norm2(velocity) == 0 ||
        glms_vec3_min(tile) <= 0) {
        return;
    }
    vec3s focus =
        glms_mat4_mulv3(glms_mat4_inv(pose), along(self->now->anchor, self->now->forward, 3), 1);
    vec3s low =
        glms_vec3_maxv(source->box.low, glms_vec3_minv(along(focus, tile, -0.5F),
                                                       glms_vec3_sub(source->box.high, tile)));
    vec3s travel =
        glms_vec3_div(glms_vec3_sub(glms_vec3_scale(velocity, self->list->seconds), low), tile);
    uint32_t count = (uint32_t)glm_clamp(tile.x * tile.y * tile.z / 2, 16, MAX_MOTES);
    for (uint32_t index = 0; index < count; index++) {
        vec3s share = glms_vec3_add(scatter_in_cube(source->node, index), travel);
        share = xyz(fraction(share.x), fraction(share.y), fraction(share.z));
        float inside = glms_vec3_min(glms_vec3_minv(share, glms_vec3_sub(xyz(1, 1, 1), share)));
        vec3s place = glms_mat4_mulv3(pose, glms_vec3_add(low, glms_vec3_mul(share, tile)), 1);
        add_mote(self, volume, index, place, glms_mat4_mulv3(pose, velocity, 0),
                 fminf(inside * 12, 1));
    }
}

/* A point on the largest of a few triangles picked at random, so that faces win over edges. */
static vec3s point_on_mesh(const tr_mesh_description *shape, vec3s scale, uint32_t seed,
                           vec3s *normal) {
    vec3s point = glms_vec3_zero();
    *normal = glms_vec3_zero();
    for (uint32_t pick = 0; pick < 3; pick++) {
        vec3s share = scatter_in_cube(seed, pick);
        size_t triangle = (size_t)((double)share.z * shape->triangle_count);
        vec3s corners[3];
        for (size_t index = 0; index < 3; index++) {
            corners[index] = glms_vec3_mul(
                to_vec3(shape->vertices[shape->corners[3 * triangle + index]]), scale);
        }
        vec3s area = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                     glms_vec3_sub(corners[2], corners[0]));
        if (glms_vec3_norm2(area) > glms_vec3_norm2(*normal)) {
            *normal = area;
            point = glms_vec3_lerp(corners[0], glms_vec3_lerp(corners[1], corners[2], share.x),
                                   sqrtf(share.y));
        }
    }
    *normal = glms_vec3_scale_as(*normal, glm_signf(scale.x * scale.y * scale.z));
    return point;
}

/* Motes fall onto it from every side, as the ball would. */
void add_gravity_motes(cast *self, const prop *source, mat4s pose) {
    const tr_node_description *node = cast_node(self, source->node);
    const tr_mesh_description *shape =
        &self->list->drawing->scene->document->meshes[node->mesh - 1].shape;
    float radius = bounds_radius(source->box);
    uint32_t count =
        shape->triangle_count ? (uint32_t)glm_clamp(radius * radius * 5, 4, MAX_MOTES * 2) : 0;
    for (uint32_t index = 0; index < count; index++) {
        float age = self->list->seconds / 1.3F + scatter(source->node, index);
        vec3s normal;
        vec3s point = point_on_mesh(shape, bake_scale(node),
                                    (source->node * 977 + index) * 613 + (uint32_t)age, &normal);
        age = fraction(age);
        vec3s place = glms_mat4_mulv3(pose, along(point, normal, 1.3F * (1 - age * age)), 1);
        add_streak(self, SPRITE_GLOW, place,
                   glms_vec3_scale(glms_mat4_mulv3(pose, normal, 0), 0.02F + 0.2F * age), 0.075F,
                   rgba(0xb46bff, fminf(age * 3, 1)));
    }
}
