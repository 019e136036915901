/* The particles that events throw out. Each kind of event has a few layers, from back to front. */
#include "render/actors/colours.h"
#include "render/actors/particles/particles.h"

#define OWN 0         /* as a colour: that of the event's object */
#define CONFETTI 1    /* as a colour: every bright one */
#define AIR_DRAG 4.0F /* a second */

typedef struct layer {
    tr_event_kind event;
    sprite kind;
    uint32_t count;    /* 1 stays where it is, and swells to its size */
    float reach, life; /* m and s */
    float size;        /* m */
    float rise, fall;  /* m that all are thrown up, and m/s at which they then sink */
    uint32_t colour;
} layer;

static const layer layers[] = {
    {TR_EVENT_IMPACT, SPRITE_PUFF, 8, 0.9F, 0.45F, 0.17F, 0, -0.3F, 0xfffaf0},
    {TR_EVENT_IMPACT, SPRITE_GLOW, 16, 2, 0.4F, 0.045F, 0.3F, 1, 0xffa526},
    {TR_EVENT_BALL_HIT, SPRITE_TWINKLE, 7, 1.3F, 0.4F, 0.17F, 0.3F, 0, 0xffe46b},
    {TR_EVENT_COIN, SPRITE_RING, 1, 0, 0.25F, 0.4F, 0, 0, OWN},
    {TR_EVENT_COIN, SPRITE_TWINKLE, 6, 0.9F, 0.42F, 0.12F, 0, 0.3F, OWN},
    {TR_EVENT_POWERUP, SPRITE_RING, 1, 0, 0.45F, 1.1F, 0, 0, OWN},
    {TR_EVENT_POWERUP, SPRITE_TWINKLE, 20, 1.6F, 0.7F, 0.17F, 0.2F, 0, OWN},
    {TR_EVENT_GOAL, SPRITE_RING, 1, 0, 0.45F, 1.5F, 0, 0, 0xffe46b},
    {TR_EVENT_GOAL, SPRITE_PAPER, 300, 3.2F, 5, 0.065F, 2.2F, 0.75F, CONFETTI},
    {TR_EVENT_GOAL, SPRITE_TWINKLE, 18, 3, 1.1F, 0.13F, 1.6F, 0.3F, 0xffe46b},
    {TR_EVENT_GOAL_OPENED, SPRITE_TWINKLE, 28, 2.4F, 1, 0.25F, 1.6F, 0.4F, 0xffe46b},
    {TR_EVENT_MINE, SPRITE_PUFF, 12, 1.7F, 1.3F, 0.5F, 0.5F, -0.8F, 0x5d566e},
    {TR_EVENT_MINE, SPRITE_FIRE, 12, 1.7F, 0.6F, 0.55F, 0.4F, -0.5F, 0xff5a14},
    {TR_EVENT_MINE, SPRITE_FIRE, 6, 1, 0.45F, 0.45F, 0.3F, -0.5F, 0xffc21f},
    {TR_EVENT_MINE, SPRITE_RING, 1, 0, 0.35F, 2, 0, 0, 0xffe9b0},
    {TR_EVENT_MINE, SPRITE_GLOW, 36, 5, 0.7F, 0.07F, 1, 1.5F, 0xffb52e},
    {TR_EVENT_CRUSHED, SPRITE_PUFF, 10, 1.2F, 0.8F, 0.3F, 0, -0.3F, 0xfffaf0},
    {TR_EVENT_CRUSHED, SPRITE_TWINKLE, 24, 2.6F, 1, 0.17F, 0.8F, 1, 0xbfe8ff},
    {TR_EVENT_BUMPER, SPRITE_RING, 1, 0, 0.28F, 0.9F, 0, 0, 0xffe95c},
    {TR_EVENT_BUMPER, SPRITE_TWINKLE, 9, 1.5F, 0.45F, 0.18F, 0.5F, 0, 0xffe95c},
    {TR_EVENT_SPRING, SPRITE_PUFF, 10, 1.3F, 0.5F, 0.22F, 0, 0, 0xfffaf0},
    {TR_EVENT_SPRING, SPRITE_TWINKLE, 8, 1.3F, 0.6F, 0.17F, 1, 0, 0xffd21f},
    {TR_EVENT_SWITCH, SPRITE_TWINKLE, 10, 1.1F, 0.6F, 0.14F, 0.7F, 0, 0x5dff8a},
    {TR_EVENT_WARP_OUT, SPRITE_TWINKLE, 16, 1.7F, 0.6F, 0.16F, 0, 0, 0xe0b0ff},
    {TR_EVENT_SPAWNED, SPRITE_RING, 1, 0, 0.5F, 1.1F, 0, 0, 0xffffff},
    {TR_EVENT_SPAWNED, SPRITE_TWINKLE, 14, 1.3F, 0.7F, 0.16F, 0.4F, 0, 0xffffff},
    {TR_EVENT_DROPPED, SPRITE_PUFF, 10, 0.8F, 0.6F, 0.3F, 0, -0.5F, 0xfffaf0},
};

typedef struct burst {
    const layer *layer;
    const tr_event *event;
    vec3s origin, up;
    float age;
} burst;

static vec4s colour_of(const cast *self, const burst *from, uint32_t index) {
    static const uint32_t confetti[] = {0xff4a6b, 0xffd21f, 0x2ee66b, 0x3d9bff,
                                        0xffffff, 0xc56bff, 0xff8a1f};
    float amount = to_float(from->event->amount);
    if (from->layer->colour == CONFETTI) {
        return rgba(confetti[index % TR_COUNT_OF(confetti)], 1);
    }
    if (from->layer->colour != OWN) {
        return rgba(from->layer->colour, from->layer->kind == SPRITE_PUFF ? 0.8F : 1);
    }
    if (from->event->kind == TR_EVENT_POWERUP) {
        return rgba(effect_colour((tr_effect)amount), 1);
    }
    return rgba(amount < 5 ? self->dress.coin : coin_colour(amount), 1);
}

static void add_particle(cast *self, const burst *from, uint32_t index) {
    const layer *kind = from->layer;
    uint32_t seed = from->event->tick * 64 + (uint32_t)(kind - layers) + from->event->node * 7919;
    float life = from->age / (kind->life * (0.7F + 0.3F * scatter(seed + 1, index)));
    if (life >= 1) {
        return;
    }
    vec3s way = glms_vec3_scale(scatter_outwards(seed, index), kind->reach);
    if (from->event->kind == TR_EVENT_IMPACT) { /* along the surface, and never into it */
        vec3s normal = to_vec3(from->event->direction);
        way = along(glms_vec3_scale(flatten(way, normal), glms_vec3_norm(way)), normal,
                    0.3F * scatter(seed + 2, index));
    }
    way = along(way, from->up, kind->rise);
    float left = expf(-AIR_DRAG * from->age / fminf(kind->life, 1));
    vec3s place = along(along(from->origin, way, 1 - left), from->up, -kind->fall * from->age);
    float size = kind->size * fminf(3 * (1 - life), 1);
    vec4s colour = colour_of(self, from, index);
    if (kind->kind == SPRITE_PAPER) {
        float phase = from->age * (5 + 6 * scatter(seed + 2, index)) + (float)index;
        place = along(place, flatten(way, from->up), 0.1F * sinf(phase / 2) * (1 - left));
        mat4s paper =
            glms_rotate(glms_translate_make(place), phase, scatter_outwards(seed + 3, index));
        colour = glms_vec4(glms_vec3_scale(glms_vec3(colour), 0.9F + 0.1F * sinf(2 * phase)), 1);
        add_placed_sprite(self, SPRITE_PAPER, glms_scale(paper, xyz(size, 0.6F * size, size)),
                          colour);
    } else if (kind->kind == SPRITE_GLOW) {
        add_streak(self, SPRITE_GLOW, place, glms_vec3_scale(way, 0.02F + 0.16F * left), size,
                   colour);
    } else {
        add_sprite(self, kind->kind, place,
                   size * (kind->kind == SPRITE_TWINKLE ? 1 : 1.15F - 0.75F * left), colour);
    }
}

static void add_layer(cast *self, const burst *from) {
    const layer *kind = from->layer;
    if (kind->count == 1) {
        float left = 1 - from->age / kind->life;
        vec4s colour = colour_of(self, from, 0);
        colour.w = left;
        add_sprite(self, kind->kind, from->origin, kind->size * (1 - 0.8F * left * left), colour);
        return;
    }
    bool soft_knock = kind->event == TR_EVENT_IMPACT && to_float(from->event->amount) < 7;
    if (soft_knock && kind->kind == SPRITE_GLOW) {
        return;
    }
    uint32_t count = self->list->quality == QUALITY_LOW ? kind->count * 2 / 3 : kind->count;
    for (uint32_t index = 0; index < count; index++) {
        add_particle(self, from, index);
    }
}

void add_bursts(cast *self) {
    const motion *run = self->now->motion;
    for (uint32_t index = 0; index < run->event_count && index < RECENT_EVENTS; index++) {
        const tr_event *event = &run->recent[index];
        burst from = {NULL, event, to_vec3(event->position), self->now->up,
                      moment_age(self->now, event)};
        /* A pickup's sparks go with the ball, or the camera would at once fly through them. */
        if (event->player < run->players &&
            (event->kind == TR_EVENT_COIN || event->kind == TR_EVENT_POWERUP)) {
            moment own = motion_follow(run, event->player, self->now->ahead);
            from.origin =
                along(own.centre, own.up, event->kind == TR_EVENT_COIN ? 1.1F * own.radius : 0);
        }
        for (from.layer = layers; from.layer < layers + TR_COUNT_OF(layers); from.layer++) {
            if (from.layer->event == event->kind && from.age >= 0 && from.age < from.layer->life) {
                add_layer(self, &from);
            }
        }
    }
}
