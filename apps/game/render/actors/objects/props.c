/* Places the models of the stage's objects, and of the markers on its mechanics. */
#include "render/actors/colours.h"
#include "render/actors/particles/particles.h"

static float radius_of(const tr_node_description *node, float usual) {
    return node->radius.raw ? to_float(node->radius) : usual;
}

/* Swings out to nearly 1, and rings down to 0. */
static float ringing(float age, float rate) {
    return expf(-age * rate / 4) * sinf(age * rate) * 1.4F;
}

static void add_coin(cast *self, const tr_node_description *node, uint32_t number, mat4s pose) {
    float value = node->value.given ? to_float(node->value.value) : 1;
    float size = radius_of(node, 0.25F);
    float time = self->list->seconds;
    vec3s centre = origin_of(pose);
    model which = value >= 5 ? MODEL_MEDAL : MODEL_COIN;
    which = value >= 10 ? MODEL_GEM : which;
    detail fineness = cast_detail(self, centre, 0.8F * size);
    /* It lingers face on, where it is easiest to see. */
    float turn = time * GLM_PIf + (centre.x + centre.z) * 0.35F;
    mat4s place = glms_scale_uni(glms_rotate_y(pose, turn - 0.3F * sinf(2 * turn)),
                                 value >= 5 ? 1.2F * size : size);
    cast_add(self, which, fineness, place, value >= 5 ? coin_colour(value) : self->dress.coin);
    float glint =
        fraction(time / (value >= 5 ? 1.2F : 3) + scatter(number, 0)) * (value >= 5 ? 2.5F : 7);
    if (glint < 1 && fineness != DETAIL_FAR) {
        vec3s corner = glms_mat4_mulv3(cast_facing(self, centre),
                                       glms_vec3_scale(xyz(0.55F, 0.6F, 1), size), 1);
        add_sprite(self, SPRITE_TWINKLE, corner, 0.8F * size * sinf(glint * GLM_PIf),
                   glms_vec4_one());
    }
}

/* Its sign faces the eye, in a bubble that is its aura. */
static void add_powerup(cast *self, const tr_node_description *node, mat4s pose) {
    float size = radius_of(node, 0.25F);
    float time = self->list->seconds;
    vec4s colour = rgba(effect_colour(node->effect), 1);
    mat4s facing = cast_facing(self, origin_of(pose));
    float throb = 1.1F + 0.08F * sinf(time * FULL_TURN);
    cast_add(self, (model)(MODEL_BOOST + node->effect - TR_EFFECT_BOOST),
             cast_detail(self, origin_of(pose), size),
             glms_scale_uni(glms_rotate_y(facing, 0.5F * sinf(time * GLM_PIf)), size * throb), 0);
    cast_add_glass(self, glms_scale_uni(pose, size * 1.45F), colour,
                   glms_vec4(glms_vec3(colour), 0));
    for (int spark = 0; spark < 3; spark++) {
        float angle = time * 2.4F + (float)spark * FULL_TURN / 3;
        vec3s orbit =
            glms_vec3_scale(xyz(cosf(angle), 0.5F * cosf(angle + 1), sinf(angle)), size * 1.9F);
        add_sprite(self, SPRITE_TWINKLE, glms_mat4_mulv3(pose, orbit, 1), size * 0.45F,
                   glms_vec4_lerp(colour, glms_vec4_one(), 0.5F));
    }
}

static void add_bumper(cast *self, const tr_node_description *node, uint32_t number, mat4s pose) {
    float age = cast_since(self, number, TR_EVENT_BUMPER);
    float kick = ringing(age, 26);
    float radius = radius_of(node, 0.5F);
    float belt = radius * (1 + 0.45F * kick);
    detail fineness = cast_detail(self, origin_of(pose), fmaxf(radius, 0.5F));
    cast_add(self, MODEL_BUMPER, fineness, glms_scale(pose, xyz(radius, 1 - 0.16F * kick, radius)),
             0xff3d7a)
        ->custom.x = 0.5F * expf(-9 * age);
    cast_add(self, MODEL_BUMPER_RING, fineness, glms_scale(pose, xyz(belt, 1, belt)),
             age < 0.3F ? 0xffe95c : 0x22c8ff)
        ->custom.x = expf(-6 * age);
}

static void add_mine(cast *self, const tr_node_description *node, mat4s pose) {
    float radius = radius_of(node, 0.5F);
    float time = self->list->seconds;
    mat4s place = glms_scale_uni(glms_rotate_y(pose, time * 0.6F), radius);
    cast_add(self, MODEL_MINE, cast_detail(self, origin_of(pose), radius), place, 0xff3324)
        ->custom.y = 0.3F + 1.2F * expf(-5 * fraction(time));
}

static void add_switch(cast *self, const tr_node_description *node, uint32_t number, mat4s pose,
                       bool pressed) {
    float radius = radius_of(node, 0.5F);
    float age = cast_since(self, number, pressed ? TR_EVENT_SWITCH : TR_EVENT_SWITCH_EXPIRED);
    float height = pressed ? 0.3F + 0.7F * expf(-25 * age) : 1 + 0.5F * ringing(age, 20);
    uint32_t colour = pressed ? 0x2ee66b : 0xff3b30;
    detail fineness = cast_detail(self, origin_of(pose), radius);
    cast_add(self, MODEL_SWITCH, fineness, glms_scale(pose, xyz(radius, 1, radius)), colour);
    cast_add(self, MODEL_BUTTON, fineness, glms_scale(pose, xyz(radius, height, radius)), colour)
        ->custom.x = 0.7F * expf(-6 * age);
}

static void add_wormhole(cast *self, const tr_node_description *node, uint32_t number, mat4s pose) {
    uint32_t colour = wormhole_colour(number, node->target);
    float age = fminf(cast_since(self, number, TR_EVENT_WARP_IN),
                      cast_since(self, number, TR_EVENT_WARP_OUT));
    cast_add(self, MODEL_WORMHOLE, cast_detail(self, origin_of(pose), 0.6F), pose, colour)
        ->custom.x = 0.7F * expf(-5 * age);
    cast_portal *opening = TR_LIST_ADD(&self->portals, cast_portal);
    if (opening) {
        *opening = (cast_portal){{.placement = pose, .tint = rgba(colour, 1)}, number};
    }
    for (uint32_t index = 0; index < 14; index++) {
        float life = fraction(self->list->seconds / 1.6F + scatter(number, index));
        float angle = (float)index * 2.4F + life * 1.5F;
        float reach = 1.7F - 0.8F * life;
        vec3s place = xyz(reach * cosf(angle), 1 + reach * sinf(angle),
                          (index % 2 ? 0.8F : -0.8F) * (1 - life));
        add_sprite(self, SPRITE_GLOW, glms_mat4_mulv3(pose, place, 1), 0.09F * sinf(life * GLM_PIf),
                   rgba(colour, 1));
    }
}

/* A coil behind the pad, whose head shoots out through it, and arrows before it: all along the
 * launch. */
static void add_spring(cast *self, const tr_node_description *node, const prop *source,
                       mat4s pose) {
    vec3s way = glms_vec3_normalize(to_vec3(node->spring));
    vec3s size = glms_vec3_sub(source->box.high, source->box.low);
    float depth = glms_vec3_min(glms_vec3_div(size, glms_vec3_adds(glms_vec3_abs(way), 1e-4F))) / 2;
    float middle_side = size.x + size.y + size.z - glms_vec3_min(size) - glms_vec3_max(size);
    float radius = glm_clamp(middle_side * 0.3F, 0.05F, 1);
    float age = cast_since(self, source->node, TR_EVENT_SPRING);
    float flex =
        expf(-3.5F * age) * (1 - expf(-40 * age) * cosf(age)) * (1 + 0.45F * sinf(age * 24));
    float head = -depth + flex * (2 * depth + 2.4F * radius);
    float foot = -depth - 2 * radius;
    mat4s axis = glms_mat4_mul(pose, pointing(bounds_centre(source->box), way));
    detail fineness = cast_detail(self, origin_of(axis), radius);
    cast_add(
        self, MODEL_COIL, fineness,
        glms_scale(glms_translate_y(axis, foot), xyz(radius, head - foot - 0.1F * radius, radius)),
        0);
    cast_add(self, MODEL_PAD, fineness, glms_scale_uni(glms_translate_y(axis, foot), radius),
             0xff4a3d);
    if (flex > 0.01F) {
        cast_add(self, MODEL_PAD, fineness, glms_scale_uni(glms_translate_y(axis, head), radius),
                 0xff4a3d);
    }
    for (int arrow = 0; arrow < 2; arrow++) {
        float life = fraction(self->list->seconds * 0.8F + 0.5F * (float)arrow);
        float grown = 0.6F * fminf(2 * sinf(life * GLM_PIf), 1) + 0.01F;
        cast_add(self, MODEL_ARROW, fineness,
                 glms_scale_uni(glms_translate_y(axis, depth + 0.6F + 1.7F * life), grown),
                 0xffd21f);
    }
}

/* A hub at each end of the axle. */
static void add_seesaw(cast *self, const tr_node_description *node, const prop *source,
                       mat4s pose) {
    int axis = (int)node->seesaw.axis - TR_AXIS_X;
    for (int end = 0; end < 2; end++) {
        vec3s place = glms_vec3_zero();
        vec3s way = glms_vec3_zero();
        place.raw[axis] = (end ? source->box.high : source->box.low).raw[axis];
        way.raw[axis] = end ? 1 : -1;
        mat4s hub = glms_scale_uni(glms_mat4_mul(pose, pointing(place, way)), 0.45F);
        cast_add(self, MODEL_HUB, cast_detail(self, origin_of(hub), 0.45F), hub, 0);
    }
}

static void add_markers(cast *self, const tr_node_description *node, const prop *source,
                        mat4s pose) {
    if (node->seesaw.axis != TR_AXIS_NONE) {
        add_seesaw(self, node, source, pose);
    }
    if (glms_vec3_norm2(to_vec3(node->spring)) > 0) {
        add_spring(self, node, source, pose);
    }
    if (node->surface == TR_SURFACE_GRAVITY && node->mesh) {
        add_gravity_motes(self, source, pose);
    }
}

void cast_add_prop(cast *self, const prop *source, const tr_node_state *state) {
    const tr_node_description *node = cast_node(self, source->node);
    mat4s pose = to_mat4(state->pose);
    switch (node->type) {
    case TR_NODE_COIN:
        add_coin(self, node, source->node, pose);
        break;
    case TR_NODE_POWERUP:
        add_powerup(self, node, pose);
        break;
    case TR_NODE_GOAL:
        cast_add_goal(self, source->node, pose, state->active);
        break;
    case TR_NODE_BUMPER:
        add_bumper(self, node, source->node, pose);
        break;
    case TR_NODE_MINE:
        add_mine(self, node, pose);
        break;
    case TR_NODE_SWITCH:
        add_switch(self, node, source->node, pose, state->active);
        break;
    case TR_NODE_WORMHOLE:
        add_wormhole(self, node, source->node, pose);
        break;
    case TR_NODE_VOLUME:
        add_volume_motes(self, source, pose);
        break;
    default:
        add_markers(self, node, source, pose);
        break;
    }
}
