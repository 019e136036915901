/* The stage hash. It covers resolved values, each behind a tag, and leaves out those at their
 * defaults, so a key added later changes no old hash. Looks, names, decorations and the order of
 * declarations are no part of it. Tags are frozen: add new ones at the end. */
#include "stage/build.h"

typedef enum tag {
    TAG_GRAVITY = 1,
    TAG_MAX_TILT,
    TAG_TILT_FOLLOW,
    TAG_DRAG,
    TAG_RESTITUTION,
    TAG_BOUNCE_THRESHOLD,
    TAG_BALL_RADIUS,
    TAG_TICK_LIMIT,
    TAG_FIXED_CAMERA,
    TAG_BONUS,
    TAG_FALL_HEIGHT,
    TAG_START,
    TAG_POSITION,
    TAG_VELOCITY,
    TAG_DOWN,
    TAG_FORWARD,
    TAG_CLOCK,
    TAG_SPEED,
    TAG_BODY,
    TAG_POSE,
    TAG_ANGLES,
    TAG_PHASE,
    TAG_ANIMATION,
    TAG_SEESAW,
    TAG_RESPONSIVENESS,
    TAG_SPRING,
    TAG_RETAINED,
    TAG_LIMIT,
    TAG_OBJECT,
    TAG_KINDS,
    TAG_FLOW,
    TAG_LAUNCH,
    TAG_RADIUS,
    TAG_KICK,
    TAG_EFFECT,
    TAG_LASTING,
    TAG_VALUE,
    TAG_WARP,
    TAG_QUOTA,
    TAG_TARGET,
    TAG_ACTION,
    TAG_SECONDS,
    TAG_TOGGLE,
    TAG_REPEAT,
    TAG_REVERT_SPEED,
    TAG_GEOMETRY
} tag;

typedef struct digest {
    bool known;
    uint8_t bytes[TR_HASH_SIZE];
} digest;

typedef struct writer {
    const tr_build *build;
    tr_hasher hasher;
    uint32_t *body_numbers; /* counting only the bodies that play */
    digest *animations;     /* each is hashed once, however many bodies share it */
} writer;

static void put(writer *out, tag name, int64_t value) {
    tr_hash_integer(&out->hasher, name);
    tr_hash_integer(&out->hasher, value);
}

static void put_unless(writer *out, tag name, int64_t value, int64_t usual) {
    if (value != usual) {
        put(out, name, value);
    }
}

static void put_vector(writer *out, tag name, tr_vector value) {
    if (!tr_vector_is_zero(value)) {
        tr_hash_integer(&out->hasher, name);
        tr_hash_vector(&out->hasher, value);
    }
}

static void put_pose(writer *out, const tr_pose *pose) {
    tr_hash_integer(&out->hasher, TAG_POSE);
    tr_hash_vector(&out->hasher, pose->position);
    tr_hash_vector(&out->hasher, pose->rotation.x);
    tr_hash_vector(&out->hasher, pose->rotation.y);
    tr_hash_vector(&out->hasher, pose->rotation.z);
}

static void put_rules(writer *out, const tr_stage *stage) {
    const tr_rules *rules = &stage->rules;
    const tr_rules usual = tr_resolve_rules(&(tr_stage_description){0});
    put_unless(out, TAG_GRAVITY, rules->gravity.raw, usual.gravity.raw);
    put_unless(out, TAG_MAX_TILT, rules->max_tilt.raw, usual.max_tilt.raw);
    put_unless(out, TAG_TILT_FOLLOW, rules->tilt_follow.raw, usual.tilt_follow.raw);
    put_unless(out, TAG_DRAG, rules->drag.raw, usual.drag.raw);
    put_unless(out, TAG_RESTITUTION, rules->restitution.raw, usual.restitution.raw);
    put_unless(out, TAG_BOUNCE_THRESHOLD, rules->bounce_threshold.raw, usual.bounce_threshold.raw);
    put_unless(out, TAG_BALL_RADIUS, rules->ball_radius.raw, usual.ball_radius.raw);
    put_unless(out, TAG_TICK_LIMIT, rules->tick_limit, usual.tick_limit);
    put_unless(out, TAG_FIXED_CAMERA, rules->fixed_camera, false);
    put_unless(out, TAG_BONUS, stage->facts.bonus, false);
    put(out, TAG_FALL_HEIGHT, stage->facts.fall_height.raw);
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_start *start = &stage->starts[player];
        put(out, TAG_START, player);
        put_vector(out, TAG_POSITION, start->position);
        put_vector(out, TAG_VELOCITY, start->velocity);
        put_vector(out, TAG_DOWN, start->down);
        put_vector(out, TAG_FORWARD, start->forward);
    }
}

static void hash_curve(tr_hasher *hasher, const tr_curve *curve) {
    tr_hash_integer(hasher, curve->count);
    for (uint32_t index = 0; index < curve->count; index++) {
        const tr_piece *piece = &curve->pieces[index];
        tr_hash_integer(hasher, piece->start.raw);
        for (int term = 0; term < 4; term++) {
            tr_hash_integer(hasher, piece->terms[term].raw);
        }
        if (piece->arc) {
            tr_hash_vector(hasher, tr_quaternion_vector(piece->arc->start));
            tr_hash_integer(hasher, piece->arc->start.w.raw);
            tr_hash_vector(hasher, piece->arc->axis);
        }
    }
}

static void put_animation(writer *out, const tr_animation *animation) {
    digest *known = &out->animations[animation - out->build->animations];
    if (!known->known) {
        tr_hasher hasher;
        tr_hash_start(&hasher);
        tr_hash_integer(&hasher, animation->loop);
        tr_hash_integer(&hasher, animation->loop_start.raw);
        tr_hash_integer(&hasher, animation->duration.raw);
        for (int channel = 0; channel < TR_CHANNEL_COUNT; channel++) {
            hash_curve(&hasher, &animation->curves[channel]);
        }
        tr_hash_finish(&hasher, known->bytes);
        known->known = true;
    }
    tr_hash_integer(&out->hasher, TAG_ANIMATION);
    tr_hash_bytes(&out->hasher, known->bytes, sizeof known->bytes);
}

static void put_body(writer *out, const tr_body *body) {
    put(out, TAG_BODY, out->body_numbers[body->parent]);
    put_pose(out, &body->mount);
    put_pose(out, &(tr_pose){body->rotation, body->position});
    put_vector(out, TAG_ANGLES, body->angles);
    put_unless(out, TAG_CLOCK, body->clock, 0);
    put_unless(out, TAG_PHASE, body->phase.raw, 0);
    if (body->animation) {
        put_animation(out, body->animation);
        return;
    }
    const tr_seesaw *seesaw = &out->build->stage->seesaws[body->seesaw - 1];
    put(out, TAG_SEESAW, seesaw->axis);
    put(out, TAG_RESPONSIVENESS, seesaw->responsiveness.raw);
    put(out, TAG_SPRING, seesaw->spring.raw);
    put(out, TAG_RETAINED, seesaw->retained.raw);
    put(out, TAG_LIMIT, seesaw->limit.raw);
}

static void put_action(writer *out, const tr_action *action) {
    put(out, TAG_ACTION, action->clock);
    put(out, TAG_SPEED, action->speed.raw);
    put_unless(out, TAG_SECONDS, action->seconds.raw, 0);
    put_unless(out, TAG_TOGGLE, action->toggle, false);
    put_unless(out, TAG_REPEAT, action->repeat, false);
    if (action->revert_speed.given) {
        put(out, TAG_REVERT_SPEED, action->revert_speed.value.raw);
    }
}

/* The order of tr_kind is their priority, and may gain entries anywhere: the hash has its own. */
static int64_t frozen_kinds(const tr_object *object) {
    static const tr_kind order[] = {
        TR_KIND_FLOOR,     TR_KIND_ICE,      TR_KIND_STICKY_FLOOR,  TR_KIND_GRAVITY_FLOOR,
        TR_KIND_QUICKSAND, TR_KIND_CONVEYOR, TR_KIND_SPRING,        TR_KIND_SEESAW,
        TR_KIND_BUMPER,    TR_KIND_SWITCH,   TR_KIND_GRAVITY_FIELD, TR_KIND_GRAVITY_VOLUME,
        TR_KIND_WIND,      TR_KIND_FALLOUT,  TR_KIND_TELEPORT,      TR_KIND_GOAL,
        TR_KIND_COIN,      TR_KIND_POWERUP,  TR_KIND_MINE,          TR_KIND_WORMHOLE};
    _Static_assert(TR_COUNT_OF(order) == TR_KIND_COUNT, "every kind needs a place in the hash");
    int64_t bits = 0;
    for (size_t index = 0; index < TR_COUNT_OF(order); index++) {
        bits |= (int64_t)tr_is_kind(object, order[index]) << index;
    }
    return bits;
}

static void put_object(writer *out, const tr_stage *stage, const tr_object *object) {
    put(out, TAG_OBJECT, object->shape);
    put(out, TAG_KINDS, frozen_kinds(object));
    put_unless(out, TAG_BODY, out->body_numbers[object->anchor.body], 0);
    /* A mesh is where its triangles are, and a sphere has no rotation. */
    if (object->shape == TR_SHAPE_SPHERE) {
        put_vector(out, TAG_POSITION, object->anchor.pose.position);
    } else if (object->shape == TR_SHAPE_GATE || object->radius.raw != 0 || object->target) {
        put_pose(out, &object->anchor.pose);
    }
    put_vector(out, TAG_FLOW, object->flow);
    put_vector(out, TAG_LAUNCH, object->launch);
    put_unless(out, TAG_RADIUS, object->radius.raw, 0);
    put_unless(out, TAG_KICK, object->kick.raw, 0);
    put_unless(out, TAG_EFFECT, object->effect, 0);
    put_unless(out, TAG_LASTING, object->lasting, false);
    put_unless(out, TAG_VALUE, object->value, 0);
    put_unless(out, TAG_WARP, object->warp, 0);
    put_unless(out, TAG_QUOTA, object->quota, 0);
    if (object->target) {
        const tr_anchor *target = &stage->placements[object->target - 1].anchor;
        put(out, TAG_TARGET, out->body_numbers[target->body]);
        put_pose(out, &target->pose);
    }
    for (uint32_t index = 0; index < object->action_count; index++) {
        put_action(out, &stage->actions[object->first_action + index].action);
    }
}

void tr_build_hash(tr_build *build) {
    tr_stage *stage = build->stage;
    writer out = {.build = build,
                  .body_numbers = TR_ARENA_ARRAY(&build->scratch, uint32_t, stage->body_count),
                  .animations =
                      TR_ARENA_ARRAY(&build->scratch, digest, build->description->animation_count)};
    if (build->scratch.failed) {
        return;
    }
    tr_hash_start(&out.hasher);
    put_rules(&out, stage);
    for (uint32_t index = 0; index < stage->playing_clock_count; index++) {
        put(&out, TAG_SPEED, stage->clocks[index].speed.raw);
    }
    uint32_t playing = 0;
    for (uint32_t index = 1; index < stage->body_count; index++) {
        if (stage->bodies[index].plays) {
            out.body_numbers[index] = ++playing;
            put_body(&out, &stage->bodies[index]);
        }
    }
    for (uint32_t index = 0; index < stage->object_count; index++) {
        put_object(&out, stage, &stage->objects[index]);
    }
    uint8_t geometry[TR_HASH_SIZE];
    tr_hash_finish(&build->geometry, geometry);
    tr_hash_integer(&out.hasher, TAG_GEOMETRY);
    tr_hash_bytes(&out.hasher, geometry, sizeof geometry);
    tr_hash_finish(&out.hasher, stage->facts.hash);
}
