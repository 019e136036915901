#include "render/props.h"

#define SHADOW_MARGIN 3.0F /* m: an object just out of view may cast its shadow into it */
#define DETAIL_RANGE 60.0F /* radii: further off, a coin is a plain disc */
#define SIGHT_RANGE 700.0F /* radii: further off, an object is under a pixel */

uint32_t coin_colour(float value) {
    if (value >= 10) {
        return 0x45d4ff;
    }
    return value >= 5 ? 0xff5470 : 0xffc21f;
}

uint32_t goal_colour(uint32_t warp, bool open) {
    if (!open) {
        return 0x8a90a0;
    }
    if (warp >= 3) {
        return 0xf5322f;
    }
    return warp == 2 ? 0x14c94a : 0x1f6bff;
}

uint32_t effect_colour(tr_effect effect) {
    static const uint32_t colours[TR_EFFECT_COUNT] = {
        [TR_EFFECT_FALLOUT] = 0xff2a2a, [TR_EFFECT_WIND] = 0xe4fbff,
        [TR_EFFECT_GRAVITY] = 0xa050ff, [TR_EFFECT_TELEPORT] = 0xff4fd8,
        [TR_EFFECT_BOOST] = 0xff7a14,   [TR_EFFECT_GROW] = 0x00b8d9,
        [TR_EFFECT_SHRINK] = 0xb04dff};
    return colours[effect];
}

void cast_add(cast *self, model which, mat4s placement, uint32_t colour) {
    instance *added = TR_LIST_ADD(&self->instances[which], instance);
    if (added) {
        *added = (instance){placement, .tint = rgba(colour, 1)};
    }
}

bool cast_sees(const cast *self, vec3s centre, float radius) {
    for (int side = 0; side < 4; side++) {
        const float *plane = self->planes[side];
        if (glms_vec3_dot(xyz(plane[0], plane[1], plane[2]), centre) + plane[3] < -radius) {
            return false;
        }
    }
    return true;
}

static float radius_of(const tr_node_description *node, float usual) {
    return node->radius.raw ? to_float(node->radius) : usual;
}

/* From 1 at a recent event of that node down to 0. */
static float pulse(const cast *self, uint32_t node, tr_event_kind kind) {
    const motion *run = self->now->motion;
    float strongest = 0;
    for (uint32_t index = 0; index < run->event_count && index < RECENT_EVENTS; index++) {
        const tr_event *event = &run->recent[index];
        if (event->node == node && event->kind == kind) {
            strongest = fmaxf(strongest, glm_clamp_zo(1 - moment_age(self->now, event) * 4));
        }
    }
    return strongest;
}

static mat4s twirled(const cast *self, mat4s pose, float size) {
    float phase = (pose.col[3].x + pose.col[3].z) * 0.35F;
    return glms_scale_uni(glms_rotate_y(pose, self->seconds * GLM_PIf + phase), size);
}

static void add_coin(cast *self, const tr_node_description *node, mat4s pose) {
    float value = node->value.given ? to_float(node->value.value) : 1;
    float size = radius_of(node, 0.25F) * (value >= 5 ? 1.5F : 1.2F);
    model near = value >= 5 ? MODEL_MEDAL : MODEL_COIN;
    bool crowded = self->instances[MODEL_COIN].count + self->instances[MODEL_MEDAL].count > 100;
    bool far = glms_vec3_distance(glms_vec3(pose.col[3]), self->view->eye) >
               size * DETAIL_RANGE * (crowded ? 0.5F : 2);
    if (far) {
        near = MODEL_FAR_PICKUP;
    }
    cast_add(self, value >= 10 ? MODEL_GEM : near, twirled(self, pose, size), coin_colour(value));
}

/* It faces the eye, so that its sign can always be read. */
static void add_powerup(cast *self, const tr_node_description *node, mat4s pose) {
    static const model models[TR_EFFECT_COUNT] = {[TR_EFFECT_BOOST] = MODEL_BOOST,
                                                  [TR_EFFECT_GROW] = MODEL_GROW,
                                                  [TR_EFFECT_SHRINK] = MODEL_SHRINK};
    vec3s centre = glms_vec3(pose.col[3]);
    vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(self->view->eye, centre));
    vec3s up = flatten(self->now->up, to_eye);
    mat4s facing = matrix_of(glms_vec3_cross(up, to_eye), up, to_eye, centre);
    mat4s placement = glms_scale_uni(glms_rotate_y(facing, 0.5F * sinf(self->seconds * GLM_PIf)),
                                     radius_of(node, 0.25F) * 1.9F);
    cast_add(self, models[node->effect], placement, effect_colour(node->effect));
    cast_add(self, MODEL_BUBBLE, placement, effect_colour(node->effect));
}

/* A star for each stage that it advances tells the goals apart without their colour. */
static void add_goal(cast *self, const tr_node_description *node, mat4s pose, bool open) {
    uint32_t colour = goal_colour(node->warp, open);
    cast_add(self, MODEL_GOAL, pose, colour);
    if (!open) {
        cast_add(self, MODEL_LOCK, glms_scale_uni(glms_translate_y(pose, 1.4F), 0.4F), colour);
        return;
    }
    if (self->now->motion->after.phase != TR_PHASE_GOAL) {
        cast_add(self, MODEL_TAPE, pose, colour);
    }
    int stars = (int)glm_clamp((float)node->warp, 1, 3);
    for (int star = 0; star < stars; star++) {
        vec3s place = xyz(0.75F * ((float)star - (float)(stars - 1) / 2), 3.05F, 0);
        cast_add(self, MODEL_STAR, twirled(self, glms_translate(pose, place), 0.38F), colour);
    }
}

static void add_bumper(cast *self, const tr_node_description *node, uint32_t number, mat4s pose) {
    float hit = pulse(self, number, TR_EVENT_BUMPER);
    float radius = radius_of(node, 0.5F) * (1 + 0.25F * hit);
    cast_add(self, MODEL_BUMPER, glms_scale(pose, xyz(radius, 1, radius)),
             hit > 0.4F ? 0xffe95c : 0xff3d7a);
}

static void add_switch(cast *self, const tr_node_description *node, mat4s pose, bool pressed) {
    float radius = radius_of(node, 0.5F);
    cast_add(self, MODEL_SWITCH, glms_scale(pose, xyz(radius, 1, radius)), 0);
    cast_add(self, MODEL_BUTTON, glms_scale(pose, xyz(radius, pressed ? 0.3F : 1, radius)),
             pressed ? 0x2ee66b : 0xff3b30);
}

/* The two ends of a pair have one colour. */
static void add_wormhole(cast *self, const tr_node_description *node, uint32_t number, mat4s pose) {
    static const uint32_t colours[] = {0xb04dff, 0xff8a1f, 0x19d3c5, 0xff4fa8, 0xffd91f};
    uint32_t colour = colours[(number < node->target ? number : node->target) % 5];
    cast_add(self, MODEL_WORMHOLE, pose, colour);
    cast_add(self, MODEL_PORTAL, pose, colour);
}

/* A coil behind the pad, and an arrow before it, both along the launch. */
static void add_spring(cast *self, const tr_node_description *node, const prop *source,
                       mat4s pose) {
    vec3s way = glms_vec3_normalize(to_vec3(node->spring));
    vec3s size = glms_vec3_sub(source->box.high, source->box.low);
    float depth = glms_vec3_min(glms_vec3_div(size, glms_vec3_adds(glms_vec3_abs(way), 1e-4F))) / 2;
    float middle_side = size.x + size.y + size.z - glms_vec3_min(size) - glms_vec3_max(size);
    float radius = fminf(middle_side * 0.3F, 1);
    float stretch = 1 + 0.5F * pulse(self, source->node, TR_EVENT_SPRING);
    mat4s axis = glms_mat4_mul(pose, pointing(bounds_centre(source->box), way));
    float length = radius * 2 * stretch;
    cast_add(self, MODEL_COIL,
             glms_scale(glms_translate_y(axis, -depth - length), xyz(radius, length, radius)), 0);
    float hover = depth + 1.5F + 0.25F * sinf(self->seconds * FULL_TURN);
    cast_add(self, MODEL_ARROW, glms_scale_uni(glms_translate_y(axis, hover), 0.8F), 0xffd21f);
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
        cast_add(self, MODEL_HUB, glms_scale_uni(glms_mat4_mul(pose, pointing(place, way)), 0.45F),
                 0);
    }
}

static void add_prop(cast *self, const tr_node_description *node, const prop *source,
                     const tr_node_state *state) {
    mat4s pose = to_mat4(state->pose);
    switch (node->type) {
    case TR_NODE_COIN:
        add_coin(self, node, pose);
        break;
    case TR_NODE_POWERUP:
        add_powerup(self, node, pose);
        break;
    case TR_NODE_GOAL:
        add_goal(self, node, pose, state->active);
        break;
    case TR_NODE_BUMPER:
        add_bumper(self, node, source->node, pose);
        break;
    case TR_NODE_MINE:
        cast_add(self, MODEL_MINE, glms_scale_uni(pose, radius_of(node, 0.5F)),
                 fraction(self->seconds) < 0.7F ? 0xff2a1f : 0xffb01f);
        break;
    case TR_NODE_SWITCH:
        add_switch(self, node, pose, state->active);
        break;
    case TR_NODE_WORMHOLE:
        add_wormhole(self, node, source->node, pose);
        break;
    case TR_NODE_VOLUME:
        cast_add_motes(self, node, source, pose);
        break;
    default:
        if (node->seesaw.axis != TR_AXIS_NONE) {
            add_seesaw(self, node, source, pose);
        }
        if (glms_vec3_norm2(to_vec3(node->spring)) > 0) {
            add_spring(self, node, source, pose);
        }
        break;
    }
}

static bool is_worth_drawing(const cast *self, const prop *source, mat4s pose) {
    vec3s centre = glms_mat4_mulv3(pose, bounds_centre(source->box), 1);
    float radius = bounds_radius(source->box);
    return cast_sees(self, centre, radius + SHADOW_MARGIN) &&
           glms_vec3_distance(centre, self->view->eye) < radius * SIGHT_RANGE;
}

static void add_balls(cast *self) {
    for (uint32_t index = 0; index < self->now->motion->players; index++) {
        moment own = motion_follow(self->now->motion, index, self->now->ahead);
        if (own.player->phase != TR_PHASE_ABSENT) {
            cast_add(self, MODEL_BALL, own.ball, player_colour(index));
        }
    }
}

void cast_gather(cast *self, const scene *stage) {
    for (int which = 0; which < MODEL_COUNT; which++) {
        self->instances[which].count = 0;
    }
    add_balls(self);
    const prop *props = stage->props.items;
    for (size_t index = 0; index < stage->props.count; index++) {
        const prop *source = &props[index];
        if (!source->moves && !is_worth_drawing(self, source, source->pose)) {
            continue;
        }
        tr_node_state state = moment_node(self->now, source->node);
        if (!state.spent &&
            (!source->moves || is_worth_drawing(self, source, to_mat4(state.pose)))) {
            add_prop(self, &stage->document->nodes[source->node - 1].play, source, &state);
        }
    }
    cast_add_sparks(self);
}

void cast_release(cast *self) {
    for (int which = 0; which < MODEL_COUNT; which++) {
        tr_list_release(&self->instances[which]);
    }
}
