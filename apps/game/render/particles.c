/* Particles keep no state: each one's place is a function of its number and its age. */
#include "render/props.h"

#define MAX_MOTES 60

typedef struct burst {
    uint32_t count;
    float speed, life, size; /* m/s, s and m */
    uint32_t colour;         /* 0 for confetti */
} burst;

/* In the volume's frame. */
static vec3s mote_velocity(const tr_node_description *volume) {
    if (volume->effect == TR_EFFECT_WIND) {
        return to_vec3(volume->velocity);
    }
    if (volume->effect == TR_EFFECT_GRAVITY) {
        return glms_vec3_scale_as(to_vec3(volume->down), 1.5F);
    }
    return xyz(0, 0.7F, 0);
}

void cast_add_motes(cast *self, const tr_node_description *volume, const prop *source, mat4s pose) {
    vec3s size = glms_vec3_sub(source->box.high, source->box.low);
    vec3s velocity = mote_velocity(volume);
    float speed = glms_vec3_norm(velocity);
    if (volume->effect == TR_EFFECT_FALLOUT || speed == 0 || glms_vec3_min(size) <= 0) {
        return;
    }
    bool arrows = volume->effect == TR_EFFECT_GRAVITY;
    bool wind = volume->effect == TR_EFFECT_WIND;
    uint32_t count =
        (uint32_t)glm_clamp(size.x * size.y * size.z / (arrows ? 12 : 3), 8, MAX_MOTES);
    vec3s travel = glms_vec3_div(glms_vec3_scale(velocity, self->seconds), size);
    for (uint32_t index = 0; index < count; index++) {
        vec3s share = glms_vec3_add(scatter_in_cube(source->node, index), travel);
        share = xyz(fraction(share.x), fraction(share.y), fraction(share.z));
        float inside = glms_vec3_min(glms_vec3_minv(share, glms_vec3_sub(xyz(1, 1, 1), share)));
        float grown = fminf(inside * 12 + 0.01F, 1);
        vec3s place = glms_vec3_add(source->box.low, glms_vec3_mul(share, size));
        mat4s placement = glms_scale_uni(glms_mat4_mul(pose, pointing(place, velocity)), grown);
        if (arrows) {
            cast_add(self, MODEL_ARROW, glms_scale_uni(placement, 0.8F), 0xffffff);
        } else {
            cast_add(
                self, MODEL_SPARK,
                glms_scale(placement, wind ? xyz(0.035F, 0.7F, 0.035F) : xyz(0.05F, 0.1F, 0.05F)),
                0xffffff);
        }
    }
}

static burst burst_of(const tr_event *event) {
    float amount = to_float(event->amount);
    switch (event->kind) {
    case TR_EVENT_COIN:
        return (burst){12, 4, 0.4F, 0.045F, coin_colour(amount)};
    case TR_EVENT_GOAL:
        return (burst){140, 9, 3, 0.07F, 0};
    case TR_EVENT_MINE:
        return (burst){60, 12, 0.7F, 0.22F, 0xff8a1f};
    case TR_EVENT_CRUSHED:
        return (burst){40, 7, 1, 0.12F, 0xff4a3d};
    case TR_EVENT_POWERUP:
        return (burst){24, 6, 0.6F, 0.08F, effect_colour((tr_effect)amount)};
    default:
        return (burst){10, 5, 0.35F, 0.05F, 0xfff3b0};
    }
}

static void add_burst(cast *self, const tr_event *event) {
    static const uint32_t confetti[] = {0xff4a6b, 0xffd21f, 0x2ee66b, 0x3d9bff, 0xffffff, 0xc56bff};
    burst kind = burst_of(event);
    float age = moment_age(self->now, event);
    if (age < 0 || age >= kind.life) {
        return;
    }
    float flight = kind.speed * (1 - expf(-3 * age)) / 3; /* slowed by the air */
    float size = kind.size * fminf(2.5F * (1 - age / kind.life), 1);
    /* A pickup's sparks go with the ball, or the camera would at once fly through them. */
    bool carried =
        event->player == 0 && (event->kind == TR_EVENT_COIN || event->kind == TR_EVENT_POWERUP);
    vec3s origin = carried ? along(self->now->centre, self->now->up, self->now->radius)
                           : to_vec3(event->position);
    vec3s centre =
        along(origin, self->now->up, kind.colour ? 0 : flight * 0.7F - 0.35F * age * age);
    for (uint32_t index = 0; index < kind.count; index++) {
        vec3s way = glms_vec3_subs(scatter_in_cube(event->tick, index), 0.5F);
        way = glms_vec3_scale_as(way, 0.4F + 0.6F * scatter(index, event->tick));
        mat4s placement = glms_rotate(glms_translate_make(along(centre, way, flight)),
                                      age * 9 + (float)index, way);
        cast_add(self, MODEL_SPARK, glms_scale(placement, xyz(size, size * 1.4F, size * 0.4F)),
                 kind.colour ? kind.colour : confetti[index % TR_COUNT_OF(confetti)]);
    }
}

void cast_add_sparks(cast *self) {
    const motion *run = self->now->motion;
    for (uint32_t index = 0; index < run->event_count && index < RECENT_EVENTS; index++) {
        add_burst(self, &run->recent[index]);
    }
}
